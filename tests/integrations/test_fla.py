"""`patch_fla` on the real FLA, whose kernels run in the interpreter too."""

import importlib
import importlib.util
import inspect
import pickle
import sys
import types
from unittest import mock

import pytest
import torch
import triton.language as tl
from harness import BF16, FP16, FP32, assert_close, assert_same, draw, draw_mesa, flat, indices, normal, on_gpu, python
from parts import SILU, draw_conv, draw_norm, draw_token
from samples import FINAL, fresh, gated, mesa_token
from triton.runtime.autotuner import Autotuner

from gen.integrations import patch_fla, unpatch_fla
from gen.runtime import devices, fallback, planner, replay
from gen.runtime.interpreter import interpret
from generated import dispatcher as ops

slow = pytest.mark.slow
pytestmark = [
    pytest.mark.skipif(not importlib.util.find_spec("fla"), reason="needs FLA"),
    pytest.mark.skipif(on_gpu, reason="FLA would tune for minutes"),
    pytest.mark.filterwarnings("error:lingen passes", "ignore:Triton is not supported"),
]


@pytest.fixture(autouse=True)
def fla(monkeypatch):
    import fla.modules
    import fla.ops

    from gen.integrations import fla_calls

    monkeypatch.setattr(Autotuner, "_bench", lambda *_, **__: [0.0])  # there is no GPU to time a configuration on
    monkeypatch.setattr(fla_calls, "_warned", set())
    yield fla
    unpatch_fla()


@pytest.fixture
def planned(monkeypatch):
    """Has a call for each of lingen's."""
    monkeypatch.setattr(fallback, "run", spy := mock.Mock(wraps=fallback.run))
    with replay.suspended():
        yield spy


def bound(name):
    """What FLA's own module has under that name just now."""
    from gen.integrations.fla_calls import SHARED

    return getattr(importlib.import_module(f"fla.{SHARED[name].module}"), name)


def program(monkeypatch, name, source):
    monkeypatch.setitem(sys.modules, name, module := types.ModuleType(name))
    exec(source, vars(module))
    return module


class Index(int):
    """FLA's kernels cast the index of a loop, which the interpreter leaves an int."""

    def to(self, dtype):
        return tl.full([], int(self), dtype)


def in_fla(function):
    """Runs FLA's kernels with this project's corrections to the interpreter. None of lingen's may run meanwhile."""
    results = []
    with pytest.MonkeyPatch.context() as patch:
        for module in modules_of_fla():
            patch.setitem(vars(module), "range", lambda *bounds: [*map(Index, range(*bounds))])
        interpret(lambda: results.append(function()))
    return results[0]


def modules_of_fla():
    return [module for name, module in sys.modules.items() if name.split(".")[0] == "fla" and module]


def passed_on(reason):
    return pytest.warns(RuntimeWarning, match=f"on to FLA: .*{reason}")


def token(**shape):
    return gated(T=1, **shape)


def test_every_shared_function_is_patched_and_restored(fla):
    from gen.integrations.fla_calls import SHARED

    modules = modules_of_fla()
    places = [(vars(m), name) for m in modules for name in ops.__all__ if inspect.isfunction(vars(m).get(name))]
    assert {name for _, name in places} == set(SHARED)
    before = [names[name] for names, name in places]
    unpatch_fla()
    patch_fla()
    patched = [names[name] for names, name in places]
    assert all(new is not old and new.__wrapped__ is old for new, old in zip(patched, before, strict=True))
    assert [*map(inspect.signature, patched)] == [*map(inspect.signature, before)]  # transformers filters by it
    assert pickle.loads(pickle.dumps(patched)) == patched
    patch_fla()
    assert [names[name] for names, name in places] == patched
    unpatch_fla()
    unpatch_fla()
    assert [names[name] for names, name in places] == before


def test_imports_before_and_after_the_patch(fla, monkeypatch, planned):
    source = "from fla.ops.gated_delta_rule import fused_recurrent_gdn as rule"
    stock, inputs = fla.ops.fused_recurrent_gated_delta_rule, token()
    early = program(monkeypatch, "early", source)
    patch_fla()
    late = program(monkeypatch, "late", source)
    kept = late.rule
    results = [rule(**inputs, **FINAL) for rule in (early.rule, late.rule)]
    assert planned.call_count == 2
    unpatch_fla()
    assert early.rule is late.rule is stock
    assert_same(kept(**inputs, **FINAL), stock(**inputs, **FINAL))
    assert planned.call_count == 2
    assert_same(results, [ops.fused_recurrent_gated_delta_rule(**inputs, **FINAL)] * 2)


def test_the_registry_reaches_a_reference_that_no_module_holds(fla, planned):
    held, inputs = fla.ops.fused_recurrent_simple_gla, draw("g", T=1, K=16, V=16)
    wide = draw("g", T=1, K=16, V=272)
    expected = held(**wide)
    patch_fla()
    held(**inputs)
    assert planned.call_count == 1
    with passed_on("v has heads of width 272"):
        assert_same(held(**wide), expected)
    held(**inputs)
    unpatch_fla()
    held(**inputs)
    assert planned.call_count == 2


def test_odd_entries_of_sys_modules_are_left_alone(monkeypatch, tmp_path):
    (tmp_path / "lazy.py").write_text("raise AssertionError('loaded')")
    spec = importlib.util.spec_from_file_location("lazy", tmp_path / "lazy.py")
    spec.loader = importlib.util.LazyLoader(spec.loader)
    spec.loader.exec_module(lazy := importlib.util.module_from_spec(spec))
    with monkeypatch.context() as patch:
        for name, entry in {"lazy": lazy, "blocked": None, "no_module": object()}.items():
            patch.setitem(sys.modules, name, entry)
        patch_fla()
    assert type(lazy) is not types.ModuleType


def test_a_missing_or_older_fla_is_an_error(fla, monkeypatch):
    stock = fla.ops.chunk_kda
    monkeypatch.setattr(fla, "__version__", "0.4.10")
    with pytest.raises(ImportError, match=r"needs flash-linear-attention 0\.6\.2 or later.* is 0\.4\.10"):
        patch_fla()
    monkeypatch.setitem(sys.modules, "fla", None)
    with pytest.raises(ImportError, match="pip install fla-core"):
        patch_fla()
    assert fla.ops.chunk_kda is stock


def test_what_a_later_fla_has_changed_is_left_to_it(fla, monkeypatch):
    def chunk_gla(q, k, v, g, scale=1.0): ...

    stock = fla.ops.chunk_delta_rule
    monkeypatch.setattr(fla, "__version__", "0.10.0.dev1")
    monkeypatch.setattr(sys.modules["fla.ops.gla.chunk"], "chunk_gla", chunk_gla)
    monkeypatch.delattr(sys.modules["fla.ops.kda.chunk"], "chunk_kda")
    monkeypatch.setitem(sys.modules, "fla.ops.mesa_net.chunk", None)
    with pytest.warns(RuntimeWarning, match="leaves chunk_gla, chunk_kda, chunk_mesa_net to FLA 0.10.0"):
        patch_fla()
    assert bound("chunk_gla") is chunk_gla and fla.ops.chunk_delta_rule is not stock


@slow
def test_importing_and_undoing_need_no_fla():
    code = "import sys, gen.integrations as x; x.unpatch_fla(); assert not {'fla', 'torch._dynamo'} & set(sys.modules)"
    assert (result := python("-c", code)).returncode == 0, result.stderr


def sample(names, states=None, **shape):
    inputs = draw(names, **{"T": 20, "K": 16, "V": 32} | shape)
    (HV, V), K = inputs["v"].shape[2:], inputs["q"].shape[3]
    return inputs | ({"initial_state": normal(states, HV, K, V)} if states else {})


def renamed(inputs, **names):
    return {names.get(name, name): x for name, x in inputs.items()}


PACKED = {"cu_seqlens": indices([0, 3, 20])}
RAW = {"use_gate_in_kernel": True, "use_qk_l2norm_in_kernel": True, "use_beta_sigmoid_in_kernel": True}
# Inputs, options, and whether FLA has a backward.
CALLS = {
    "chunk_linear_attn": (lambda: sample("", positive=True), {}, True),
    "fused_chunk_linear_attn": (lambda: sample("", 2, positive=True), FINAL | PACKED, True),
    "fused_recurrent_linear_attn": (lambda: sample("", 1, T=3), FINAL | {"reverse": True, "scale": 2.0}, True),
    "chunk_simple_gla": (lambda: sample("g", V=16), FINAL | {"state_v_first": True, "chunk_size": 16}, True),
    "fused_recurrent_simple_gla": (lambda: sample("g", 1, T=3), FINAL | {"g_gamma": torch.tensor([-0.3])}, True),
    "chunk_delta_rule": (lambda: sample("beta", 2, dtype=FP16), FINAL | PACKED, True),
    "fused_recurrent_delta_rule": (lambda: sample("beta", T=2), FINAL | {"use_qk_l2norm_in_kernel": True}, True),
    "chunk_gated_delta_rule": (
        lambda: sample("g beta", HV=2) | {"A_log": normal(2) - 1, "dt_bias": normal(2)},
        FINAL | RAW | {"allow_neg_eigval": True, "state_v_first": True},
        True,
    ),
    "fused_recurrent_gated_delta_rule": (lambda: sample("g beta", 1, T=2) | {"A_log": normal(1)}, FINAL | RAW, False),
    "chunk_gla": (lambda: sample("gk", 2), FINAL | PACKED, True),
    "fused_recurrent_gla": (lambda: renamed(sample("gk", T=2), g="gk"), FINAL | {"state_v_first": True}, True),
    "chunk_kda": (
        lambda: sample("gk beta", 1) | {"A_log": normal(1), "dt_bias": normal(16)},
        FINAL | RAW | {"safe_gate": True, "lower_bound": -1.0},
        True,
    ),
    "fused_recurrent_kda": (lambda: sample("gk beta", 1, T=2) | {"A_log": normal(1)}, FINAL | RAW, False),
    # In fp16, FLA's own distance from float64 is above the tolerance.
    "chunk_mesa_net": (
        lambda: draw_mesa(1, T=20, K=16, V=16, dtype=BF16) | {"beta": torch.rand(1, 20, 1)},
        FINAL,
        True,
    ),
    # FLA's solve has an absolute epsilon, which costs a query of norm 1 more than float32's tolerance.
    "mesa_net_decoding_one_step": (lambda: mesa_token() | {"q": 100 * normal(1, 1, 16)}, {}, False),
    "causal_conv1d": (lambda: draw_conv(T=20, N=2, D=64), SILU | PACKED, True),
    "causal_conv1d_update": (draw_token, {"activation": "silu"}, False),
    "rms_norm_gated": (draw_norm, {"activation": "sigmoid"}, True),
}


def outline(value):
    if isinstance(value, torch.Tensor):
        return value.shape, value.dtype, value.is_contiguous()
    return value and tuple(map(outline, value))


def outcome(function, inputs, options, train):
    """The results, then the inputs, which may have been written, and their gradients."""
    leaves = {name: x.clone().requires_grad_(train) for name, x in inputs.items()}
    results = function(**leaves, **options)
    seeded = torch.Generator().manual_seed(1)
    upstream = [torch.randn(x.shape, generator=seeded).to(x) for x in flat(results)]
    gradients = torch.autograd.grad(flat(results), flat(leaves.values()), upstream) if train else ()
    return (results, tuple(leaves.values())), gradients


def assert_like(found, expected, dtype, gradient=False):
    for index, (x, y) in enumerate(zip(flat(found), flat(expected), strict=True)):
        assert x.dtype == y.dtype
        assert_close(x, y, dtype, gradient, f"tensor {index}")


@pytest.mark.parametrize(
    ("name", "train"),
    [pytest.param(name, False, marks=[slow] * ("chunk" in name)) for name in CALLS]
    + [pytest.param(name, True, marks=slow) for name, call in CALLS.items() if call[2]],
)
def test_results_are_those_of_fla(name, train, planned):
    make, options, _ = CALLS[name]
    inputs = make()
    expected, expected_gradients = in_fla(lambda: outcome(bound(name), inputs, options, train))
    patch_fla()
    found, gradients = outcome(bound(name), inputs, options, train)
    assert planned.called and outline(found) == outline(expected)
    assert_like(found, expected, found[1][0].dtype)
    assert_like(gradients, expected_gradients, found[1][0].dtype, gradient=True)


def test_the_other_rules_that_fla_builds_on_ours_are_served(fla, planned):
    inputs = sample("", T=2)
    expected = fla.ops.fused_recurrent_retention(**inputs, **FINAL)
    patch_fla()
    assert_like(fla.ops.fused_recurrent_retention(**inputs, **FINAL), expected, FP32)
    assert planned.call_count == 1


def test_the_modules_of_fla_are_served(fla, planned):
    conv, norm = fla.modules.ShortConvolution(32, 4), fla.modules.FusedRMSNormGated(32)
    x = normal(2, 6, 32)

    @torch.no_grad()
    def prefill_and_step():
        y, cache = conv(x[:, :5], output_final_state=True)
        last, cache = conv(x[:, 5:], cache=cache, output_final_state=True)
        return norm(torch.cat([y, last], 1), x), cache

    expected = in_fla(prefill_and_step)
    patch_fla()
    assert_like(prefill_and_step(), expected, FP32)
    assert planned.call_count == 3


def learned(*shape):
    return (-normal(*shape).abs()).requires_grad_()


UNSUPPORTED = {
    "gk is not supported": ("fused_recurrent_gated_delta_rule", lambda: token() | {"gk": -normal(1, 1, 1, 16).abs()}),
    "beta has shape": ("fused_recurrent_delta_rule", lambda: sample("", T=1) | {"beta": normal(1, 1, 1, 32)}),
    "v has heads of width 272": ("fused_recurrent_linear_attn", lambda: sample("", T=1, V=272)),
    "q has dtype torch.float64": ("fused_recurrent_gla", lambda: sample("", T=1, dtype=torch.float64)),
    "no keyword novel": ("fused_recurrent_kda", lambda: sample("gk beta", T=1) | {"novel": 1}),
    # FLA ignores it, and lingen would overwrite the state.
    "no keyword state_indices": (
        "fused_recurrent_kda",
        lambda: sample("gk beta", 1, T=1) | {"state_indices": indices([0])},
    ),
    "prenorm is not supported": ("rms_norm_gated", lambda: draw_norm() | {"prenorm": True}),
    "weight has a width of 5": ("causal_conv1d_update", lambda: draw_token(W=5)),
    "g_gamma needs a gradient": ("fused_recurrent_simple_gla", lambda: sample("", T=1) | {"g_gamma": learned(1)}),
    "g needs a gradient": ("fused_recurrent_kda", lambda: sample("beta", T=1) | {"g": learned(1, 1, 1, 16)}),
}


@pytest.mark.parametrize("reason", UNSUPPORTED)
def test_an_unsupported_call_goes_on_to_fla_with_one_warning(reason, planned):
    name, make = UNSUPPORTED[reason]
    inputs = make() | (FINAL if "recurrent" in name else {})
    expected = bound(name)(**fresh(inputs))
    patch_fla()
    with passed_on(reason) as caught:
        assert_same(bound(name)(**fresh(inputs)), expected)
    assert len([warning for warning in caught if "lingen" in str(warning.message)]) == 1
    assert_same(bound(name)(**inputs), expected)
    assert not planned.called


@pytest.mark.parametrize(
    ("name", "names", "keyword"),
    [
        ("chunk_delta_rule", "beta", "state_v_first"),
        ("chunk_delta_rule", "beta", "use_beta_sigmoid_in_kernel"),
        ("chunk_simple_gla", "g", "transpose_state_layout"),
        ("chunk_gated_delta_rule", "g beta", "batch_invariant"),
    ],
)
def test_lingen_does_not_act_on_what_fla_ignores_and_a_filter_stops_every_such_call(name, names, keyword):
    patch_fla()
    for _ in range(2):
        with pytest.raises(RuntimeWarning, match=f"{name} on to FLA: .*no keyword {keyword}"):
            bound(name)(**sample(names), **{keyword: True})


def test_a_new_shape_is_no_new_reason_and_a_new_reason_warns(fla):
    patch_fla()
    rule = fla.ops.fused_recurrent_delta_rule
    with passed_on("beta has shape"):
        rule(**sample("", T=1, V=8), beta=normal(1, 1, 1, 8))
    rule(**sample("", T=2, V=8), beta=normal(1, 2, 1, 8))
    with passed_on("dtype"):
        rule(**sample("", T=1, V=8, dtype=torch.float64))


def test_a_bad_call_gets_the_error_of_fla(fla):
    patch_fla()
    with passed_on("batch of 2"), pytest.raises(ValueError, match="Please flatten") as caught:
        fla.ops.chunk_kda(**sample("gk beta", B=2), **PACKED)
    assert caught.value.__context__ is None


def test_positional_arguments_and_out(fla, planned):
    q, k, v = sample("", T=1, dtype=BF16).values()
    patch_fla()
    out = torch.empty_like(v, dtype=FP32)
    assert fla.ops.fused_recurrent_linear_attn(q, k, v, 1.0, None, False, False, False, None, out)[0] is out
    assert fla.ops.fused_recurrent_gla(q, k, v, scale=1.0, out=out)[0] is out
    with torch.no_grad():
        assert_close(out, fla.ops.fused_recurrent_simple_gla(q, k, v, None, learned(1) * 0, 1.0)[0], BF16)
    assert planned.call_count == 3
    with passed_on("g_gamma needs a gradient"):
        fla.ops.fused_recurrent_simple_gla(q.float(), k.float(), v.float(), None, learned(1))


def test_a_refused_card_goes_on_to_fla(fla, monkeypatch, planned):
    monkeypatch.setattr(devices, "refusal", lambda _: "the GPU is too old")
    devices.usable_card.cache_clear()
    patch_fla()
    with passed_on("the GPU is too old"):
        fla.ops.fused_recurrent_gated_delta_rule(**token())
    assert not planned.called


def test_lingen_check_is_not_swallowed(fla, monkeypatch, planned):
    monkeypatch.setenv("LINGEN_CHECK", "1")
    patch_fla()
    with pytest.raises(ValueError, match="cu_seqlens ends at 20"):
        fla.ops.chunk_gated_delta_rule(**gated(T=5), **PACKED)


def test_a_broken_database_is_not_swallowed(fla, monkeypatch, tmp_path, planned):
    monkeypatch.setenv("LINGEN_TUNING_DB", str(tmp_path / "missing"))
    planner.forget()
    patch_fla()
    with pytest.raises(ValueError, match="no such directory"):
        fla.ops.chunk_gated_delta_rule(**gated())


@pytest.mark.parametrize("error", [fallback.StrictError, torch.OutOfMemoryError, NotImplementedError, TypeError])
def test_a_failure_at_a_launch_is_not_swallowed(fla, planned, error):
    planned.side_effect = error("at a launch")
    patch_fla()
    with pytest.raises(error, match="at a launch"):
        fla.ops.chunk_gated_delta_rule(**gated())


@pytest.mark.parametrize("name", ["fused_recurrent_simple_gla", "fused_recurrent_gated_delta_rule"])
@pytest.mark.parametrize("wide", ["qk", "v"])
def test_under_autocast_the_output_has_the_dtype_of_fla(name, wide, planned):
    inputs = {name: x if name in wide + "g" else x.to(BF16) for name, x in sample("g", T=2).items()}
    with torch.autocast("cpu", BF16):
        expected = in_fla(lambda: bound(name)(**inputs, **FINAL))
        patch_fla()
        assert_like(bound(name)(**inputs, **FINAL), expected, BF16)
    assert planned.called


SCALED = """
from {0.__module__} import {0.__name__} as rule
def scaled(**inputs):
    return 2 * rule(**inputs)[0]
"""


@pytest.mark.parametrize("name", [pytest.param(name, marks=[slow] * (name != "chunk_delta_rule")) for name in CALLS])
def test_a_served_call_is_one_graph(name, planned):
    make, options, train = CALLS[name]
    inputs, train = make(), train and name == "chunk_gated_delta_rule"
    patch_fla()
    compiled = torch.compile(bound(name), fullgraph=True, backend="aot_eager" if train else "eager")
    assert_same(outcome(compiled, inputs, options, train), outcome(getattr(ops, name), inputs, options, train))


def test_compiled_code_follows_the_patch_and_its_undo(monkeypatch, planned):
    inputs = sample("beta", T=1)
    compiled = torch.compile(
        program(monkeypatch, "model", SCALED.format(bound("fused_recurrent_delta_rule"))).scaled, backend="eager"
    )
    expected = compiled(**inputs)
    patch_fla()
    kept = torch.compile(bound("fused_recurrent_delta_rule"), backend="eager")
    assert_like([compiled(**inputs), 2 * kept(**inputs)[0]], [expected] * 2, FP32)
    assert planned.call_count == 2
    unpatch_fla()
    assert_same([compiled(**inputs), 2 * kept(**inputs)[0]], [expected] * 2)
    assert planned.call_count == 2


@pytest.mark.parametrize("dynamic", [False, pytest.param(True, marks=slow)])
@pytest.mark.parametrize("reason", [pytest.param(x, marks=[slow] * ("beta" not in x)) for x in UNSUPPORTED])
def test_a_compiled_call_goes_on_to_fla(reason, dynamic, monkeypatch, planned):
    name, make = UNSUPPORTED[reason]
    inputs, scaled = make(), program(monkeypatch, "model", SCALED.format(bound(name))).scaled
    expected = scaled(**fresh(inputs))
    patch_fla()
    compiled = torch.compile(scaled, backend="eager", dynamic=dynamic)
    with passed_on(reason):
        assert_same(compiled(**fresh(inputs)), expected)
    assert_same(compiled(**inputs), expected)
    assert not planned.called


def test_a_compiled_call_on_a_refused_card_goes_on_to_fla(fla, monkeypatch, planned):
    monkeypatch.setattr(devices, "refusal", lambda _: "the GPU is too old")
    patch_fla()
    with passed_on("the GPU is too old"):
        torch.compile(fla.ops.fused_recurrent_gated_delta_rule, backend="eager")(**token())
    assert not planned.called


def test_a_compiled_call_does_not_swallow_a_failure(fla, monkeypatch):
    monkeypatch.setenv("LINGEN_CHECK", "1")
    patch_fla()
    with pytest.raises(ValueError, match="cu_seqlens ends at 20"):
        torch.compile(fla.ops.chunk_gated_delta_rule, backend="eager")(**gated(T=5), **PACKED)
