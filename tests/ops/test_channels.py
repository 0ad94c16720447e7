"""What only KDA and GLA have: a gate for each key channel, in all its forms."""

import pytest
import torch
from harness import (
    BF16,
    DEVICE,
    FP16,
    FP32,
    assert_close,
    assert_matches,
    assert_same,
    draw,
    every_dtype,
    flat,
    indices,
    normal,
    results_and_gradients,
    slow_on_cpu,
)
from rules import RULES, both_forms, by_token
from samples import FINAL

from gen.runtime.launch import recording
from generated import dispatcher as ops

KDA = RULES["kda"]
RAW = {"use_gate_in_kernel": True}
both_rules = pytest.mark.parametrize("name", ["gla", "kda"])


def raw_inputs(T, dtype, HV=1, K=16):
    inputs = KDA.draw(1, T=T, HV=HV, K=K, V=16, dtype=dtype)
    return inputs | {"g": (2 * normal(1, T, HV, K) - 2).to(dtype), "dt_bias": normal(HV * K)}


@both_rules
@every_dtype
@pytest.mark.parametrize("chunk_size", [pytest.param(16, marks=slow_on_cpu), pytest.param(32, marks=slow_on_cpu), 64])
def test_gates_of_any_size_side_by_side(name, dtype, chunk_size):
    inputs = RULES[name].draw(1, T=75, K=24, V=16, dtype=dtype)
    inputs["g"] = -(3 * normal(*inputs["g"].shape) - 2).exp()
    inputs["g"][..., :3] = torch.tensor([0, -30, -torch.inf])
    assert_matches(RULES[name].chunked, inputs, ours={"chunk_size": chunk_size})


@both_rules
@pytest.mark.parametrize(("dtype", "gate"), [(BF16, -5.0), (FP16, -11.3), (FP32, -20.0)], ids=str)
def test_where_every_gate_is_strong_its_gradient_keeps_its_precision(name, dtype, gate):
    inputs = RULES[name].draw(1, T=40, K=16, V=16, dtype=dtype)
    RULES[name].check(inputs | {"g": torch.full_like(inputs["g"], gate)})


@both_forms
@pytest.mark.parametrize("lower_bound", [None, -5.0, -30.0])
@pytest.mark.parametrize("dtype", [BF16, pytest.param(FP16, marks=slow_on_cpu), FP32], ids=str)
def test_the_gate_is_made_in_the_kernel(chunked, lower_bound, dtype):
    """The gradient of A_log is one sum for each head, which only float32 holds to a relative error."""
    inputs, rate = raw_inputs(70 if chunked else 3, dtype, HV=2), {"A_log": normal(2) / 2}
    options = RAW | {"lower_bound": lower_bound, "use_qk_l2norm_in_kernel": True, "use_beta_sigmoid_in_kernel": True}
    KDA.check(inputs | rate if dtype == FP32 else inputs, chunked, **options, **({} if dtype == FP32 else rate))


@pytest.mark.parametrize("lower_bound", [None, -5.0])
def test_no_float32_gates_are_written(lower_bound):
    inputs = raw_inputs(70, BF16)
    with recording() as launches:
        results_and_gradients(ops.chunk_kda, inputs, RAW | {"lower_bound": lower_bound}, train=True)
    tensors = [x for launch in launches for x in launch.arguments if isinstance(x, torch.Tensor)]
    assert inputs["g"].data_ptr() in {x.data_ptr() for x in tensors}
    assert max(x.numel() for x in tensors if x.dtype == FP32) < inputs["g"].numel()


@every_dtype
@pytest.mark.parametrize("size", [1.0, pytest.param(1e-3, marks=slow_on_cpu), 30.0])
def test_whole_blocks_at_the_bound(dtype, size):
    inputs = raw_inputs(70, dtype)
    inputs["g"][:, 16:56] = 40
    inputs["q"] *= size
    KDA.check(inputs, **RAW, lower_bound=-5.0, safe_gate=True)


@pytest.mark.parametrize("lower_bound", [None, -5.0])
def test_a_later_token_changes_no_bit_of_an_earlier_output(lower_bound):
    inputs = raw_inputs(32, BF16) | RAW | {"lower_bound": lower_bound, "batch_invariant": True}
    whole, _ = ops.chunk_kda(**inputs)
    for length in (5, 19, 28):
        prefix = {name: inputs[name][:, :length] for name in ("q", "k", "v", "g", "beta")}
        assert_same(ops.chunk_kda(**inputs | prefix)[0], whole[:, :length])


@pytest.mark.parametrize("raw_gate", [-8.0, 8.0], ids=["weak", "at the bound"])
@pytest.mark.parametrize("size", [1e-15, 1e15])
def test_the_range_of_the_bounded_shortcut(raw_gate, size):
    inputs = raw_inputs(20, BF16)
    inputs |= {"g": torch.full_like(inputs["g"], raw_gate), "q": inputs["q"] * size}
    KDA.check(inputs, **RAW, lower_bound=-5.0)


@pytest.mark.parametrize("raw", [{}, RAW, RAW | {"lower_bound": -40.0}], ids=["given", "softplus", "a low bound"])
def test_safe_gate_promises_nothing(raw):
    inputs = raw_inputs(40, BF16)
    inputs["g"][:, 3:35] = 30 if raw else -30
    inputs["g"] = inputs["g"] if raw else -inputs["g"].abs()
    options = FINAL | {"lower_bound": None if raw else -5.0, "dt_bias": inputs.pop("dt_bias")} | raw
    assert_same(ops.chunk_kda(**inputs, **options, safe_gate=True), ops.chunk_kda(**inputs, **options))
    assert_matches(ops.chunk_kda, inputs, **options, safe_gate=True)


@both_forms
@pytest.mark.parametrize(("name", "plain"), [("gla", "gated"), ("kda", "gated_delta")])
def test_equal_gates_give_the_rule_with_one_for_each_head(name, plain, chunked):
    def spread(g, **others):
        return RULES[name].function(chunked)(g=g[..., None].expand(*g.shape, 16), **others)

    inputs = RULES[plain].draw(1, T=40 if chunked else 3, HV=2, K=16, V=16)
    found, expected = (results_and_gradients(f, inputs, {}, chunked) for f in (spread, RULES[plain].function(chunked)))
    for x, y in zip(flat(found), flat(expected), strict=True):
        assert_close(x, y, FP32)


def test_a_prefill_into_a_pool_and_then_steps():
    inputs, options = raw_inputs(23, BF16), RAW | {"lower_bound": -5.0, "state_v_first": True}
    expected, last = KDA.reference(**inputs, **options)
    pool = torch.zeros(3, 1, 16, 16, device=DEVICE)
    pool[2] = inputs["initial_state"][0]
    options |= {"initial_state": pool, "state_indices": indices([2])}
    outs = [
        function(**by_token(lambda x, tokens=tokens: x[:, tokens], inputs) | options)[0]
        for function, tokens in ((ops.chunk_kda, slice(20)), (ops.fused_recurrent_kda, slice(20, 23)))
    ]
    assert_close(torch.cat(outs, 1), expected, BF16)
    assert_close(pool[2:], last, BF16)
    assert not pool[:2].any()


def test_gla_in_reverse_and_with_no_gate():
    inputs = RULES["gla"].draw(1, T=4, K=16, V=16)
    expected, _ = RULES["gla"].reference(**by_token(lambda x: x.flip(1), inputs))
    assert_close(RULES["gla"].function(False)(**inputs, reverse=True)[0], expected.flip(1), FP32)
    assert_matches(ops.fused_recurrent_gla, draw("", T=4), train=False)


@both_rules
@both_forms
def test_batch_invariance(name, chunked):
    inputs = RULES[name].draw(B=3, T=40 if chunked else 2, K=16, V=16, dtype=BF16)
    together = RULES[name].function(chunked)(**inputs, batch_invariant=True)
    alone = RULES[name].function(chunked)(**by_token(lambda x: x[1:2], inputs), batch_invariant=True)
    assert_same(alone, [x[1:2] for x in together])


@pytest.mark.parametrize(
    ("function", "change", "message"),
    [
        (ops.chunk_kda, {"g": normal(1, 3, 1)}, r"g has shape \(1, 3, 1\), expected \(1, 3, 1, 16\) = \(B, T, HV, K\)"),
        (ops.chunk_kda, {"g": None}, "g is None"),
        (ops.chunk_kda, {"beta": None}, "beta is None"),
        (ops.chunk_kda, RAW | {"A_log": normal(16)}, r"A_log has shape \(16,\), expected \(1\)"),
        (ops.chunk_kda, RAW | {"dt_bias": normal(1)}, r"dt_bias has shape \(1,\), expected \(16\)"),
        (ops.chunk_kda, RAW | {"lower_bound": 0}, "lower_bound is 0, expected a negative number"),
        (ops.fused_recurrent_kda, RAW | {"lower_bound": -torch.inf}, "lower_bound is -inf"),
        (ops.chunk_kda, {"cp_context": object()}, "cp_context is not supported"),
        (ops.chunk_kda, {"return_intermediate_states": True}, "return_intermediate_states is not supported"),
        (ops.chunk_gla, {"return_intermediate_states": True}, "return_intermediate_states is not supported"),
        (RULES["gla"].recurrent, {"gv": normal(1, 3, 1, 16)}, "gv is not supported"),
        (RULES["gla"].recurrent, {"g": normal(1, 3, 1)}, "gk has shape"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_what_is_refused(function, change, message):
    inputs = draw("gk beta" if "kda" in function.__name__ else "gk", T=3, K=16, V=16)
    with pytest.raises(ValueError, match=message):
        function(**inputs | change)
