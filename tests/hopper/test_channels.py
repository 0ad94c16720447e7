"""The Hopper kernels of KDA and GLA against float64. Without a GPU they run in tests/emulator/."""

import os
import random
from dataclasses import replace

import pytest
import served
import torch
import torch.nn.functional as F
from draws import add_activations, any_plan, batch_of, laid_out
from hard_inputs import assert_chunked_within
from harness import (
    BF16,
    DEVICE,
    HOPPER,
    HOPPER_CUT,
    HOPPER_INLINE,
    assert_close,
    assert_matches,
    assert_same,
    flat,
    indices,
    needs_gpu,
    normal,
    on_gpu,
    results_and_gradients,
    runs_hopper,
    scheduled,
    slow_on_cpu,
)
from rules import PER_TOKEN, RULES, by_token

from gen.bench import stress_inputs
from gen.bench.calls import TOLERANCES
from gen.ops.autograd import operators
from gen.reference.exact import relative_error
from gen.runtime.launch import recording

pytestmark = runs_hopper
KDA, RAW = RULES["kda"], {"use_gate_in_kernel": True}
DRAWS = int(os.environ.get("LINGEN_TEST_DRAWS", 60 if on_gpu else 24))
WIDTH = 128 if on_gpu else 16  # on a GPU these tests then share their binaries
both_ways = pytest.mark.parametrize("way", [HOPPER, HOPPER_INLINE], ids=["prepared", "inline"])


def drawn(T, raw=False, states=1, rule=KDA, K=WIDTH):
    inputs = rule.draw(states, T=T, H=2 if on_gpu else 1, K=K, V=WIDTH, dtype=BF16)
    g = inputs["g"]
    return inputs | ({"g": (2 * normal(*g.shape) - 2).to(BF16), "dt_bias": normal(g[0, 0].numel())} if raw else {})


def step(inputs, way, function=None, train=True, **options):
    with scheduled(way):
        return flat(results_and_gradients(function or KDA.function(), inputs, options, train))


def check(inputs, way, rule=KDA, **options):
    with scheduled(way):
        assert_matches(rule.function(), inputs, True, rule.reference, **options)


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=slow_on_cpu * (seed >= 3)) for seed in range(DRAWS)])
def test_a_random_call(seed):
    pick = random.Random(seed)
    torch.manual_seed(seed)
    rule, train = pick.choice([KDA, KDA, RULES["gla"]]), seed % 3 != 1
    shape = {"K": pick.choice([24, 64, 96, 128]), "V": pick.choice([16, 64, 72, 128]), "dtype": BF16}
    shape["H"] = pick.choice([1, 2, 3] if on_gpu else [1])
    shape["HV"] = shape["H"] * pick.choice([1, 2])
    sizes = [0, 1, 7, 64, 65] + [256, 257, 1500] * on_gpu
    lengths, options = pick.sample([pick.choice(sizes), pick.choice(sizes), 200], 3), {}
    B, T, N = batch_of(lengths, options, pick.choice([torch.int32, torch.int64]) if pick.random() < 0.6 else None)
    inputs = rule.draw(N * (pick.random() < 0.6), B=B, T=T, **shape)
    inputs["g"] = inputs["g"].to(pick.choice([torch.float32, torch.float16, BF16]))
    options |= {"scale": pick.choice([None, 0.3, -1.0]), "state_v_first": pick.random() < 0.5}
    if options["state_v_first"] and "initial_state" in inputs:
        inputs["initial_state"] = inputs["initial_state"].mT
    add_activations(pick, rule, inputs, options)
    inputs = {name: laid_out(pick, x) for name, x in inputs.items()}
    with scheduled(HOPPER_INLINE) if seed % 6 < 2 else any_plan(pick, hopper=True):
        assert_matches(rule.function(), inputs, train, rule.reference, **options)


@both_ways
@pytest.mark.parametrize(
    ("stress", "name"),
    [
        pytest.param(stress, name, id=f"{stress.name}-{name}", marks=slow_on_cpu * (not is_theirs or name == "GLA"))
        for stress, name in stress_inputs.trials()
        for is_theirs in ["gated" not in stress.rules and "delta" not in stress.rules]
        if name in ("GLA", "KDA") and stress.dtype == "bf16"
    ],
)
def test_a_hard_input(stress, name, way):
    T = 1024 if "one key" in stress.name else 140
    stress, sizes = (stress, (2, 128)) if on_gpu else (replace(stress, T=min(stress.T, T)), (1, 64))
    reference = stress_inputs.reference_call(stress, stress_inputs.RULES[name], *sizes, DEVICE)
    with scheduled(way):
        assert_chunked_within(stress, name, RULES[name.lower()], reference)


@pytest.mark.parametrize("gate", [-5.0, -12.0])
def test_where_every_gate_is_strong_its_gradient_keeps_its_precision(gate):
    inputs = drawn(100)
    check(inputs | {"g": torch.full_like(inputs["g"], gate)}, HOPPER)


@pytest.mark.parametrize(("raw_gate", "size"), [(4.0, 1.0), (8.0, 1e-15), (8.0, 1e15), (-8.0, 1e15)])
def test_the_range_of_the_bounded_shortcut(raw_gate, size):
    inputs = drawn(70, raw=True, K=128)
    inputs |= {"g": torch.full_like(inputs["g"], raw_gate), "q": inputs["q"] * size}
    check(inputs, HOPPER, **RAW, lower_bound=-5.0)


@pytest.mark.parametrize("lower_bound", [None, -5.0, pytest.param(-60.0, marks=slow_on_cpu)])
def test_the_gradient_of_the_rate(lower_bound):
    """It is a sum whose terms cancel, so its error is taken against them."""
    inputs, options = drawn(100, raw=True), RAW | {"lower_bound": lower_bound}
    inputs["A_log"] = normal(inputs["g"].shape[2]) / 2
    *_, dg, _, _, _, drate = flat(results_and_gradients(KDA.reference, inputs, options, True, torch.Tensor.double))
    terms = dg.flatten(2) * (inputs["g"].flatten(2) + inputs["dt_bias"])
    assert (step(inputs, HOPPER, **options)[-1] - drate).norm() < TOLERANCES["bf16"][1] * terms.norm()


@pytest.mark.parametrize("lower_bound", [None, pytest.param(-5.0, marks=slow_on_cpu)])
@pytest.mark.parametrize(
    ("A_log", "dt_bias", "raw"),
    [(100.0, -102.0, 0.0), (-91.0, 3e38, 3e38), (600.0, 0.0, 9.0), (100.0, -3e38, -3e38), (-700.0, 3e38, 3e38)],
)
def test_a_gate_made_from_extreme_values(A_log, dt_bias, raw, lower_bound):
    inputs, options = drawn(40, raw=True), RAW | {"lower_bound": lower_bound}
    inputs |= {"g": inputs["g"] / 4 + raw, "dt_bias": torch.full_like(inputs["dt_bias"], dt_bias)}
    inputs["A_log"] = torch.full_like(inputs["g"][0, 0, :, 0], A_log, dtype=torch.float32)
    found, expected = step(inputs, HOPPER, **options), KDA.reference(**inputs, **options)
    assert all(x.isfinite().all() for x in found)
    assert_close(found[0], expected[0], BF16)


def test_an_infinite_raw_gate_leaves_the_gradient_of_the_rate_finite():
    inputs = drawn(20, raw=True)
    inputs["A_log"], inputs["g"][0, 3, 0, 5] = normal(inputs["g"].shape[2]), -torch.inf
    assert all(x.isfinite().all() for x in step(inputs, HOPPER, **RAW, lower_bound=-5.0))


@pytest.mark.parametrize("T", [1024, pytest.param(32768, marks=needs_gpu)])
def test_gates_too_weak_for_fp16_still_decay(T):
    inputs = drawn(T, rule=RULES["gla"])
    inputs |= {"g": torch.full_like(inputs["g"], -1e-8), "v": 0 * inputs["v"]}
    last = step(inputs, HOPPER_INLINE, RULES["gla"].function(), train=False)[1]
    assert relative_error(inputs["initial_state"] - last, 1e-8 * T * inputs["initial_state"]) < 0.2


@both_ways
@pytest.mark.filterwarnings("ignore:All-NaN")
def test_a_nan_in_a_sequence_or_in_the_padding_reaches_no_other(way):
    bounds, T = indices([5, 37, 75, 150]), 160
    inputs, real = drawn(T, states=3), [*range(5, 37), *range(75, 150)]
    clean = step(inputs, way, cu_seqlens=bounds)
    for name in PER_TOKEN:
        inputs[name][:, sorted({*range(T)} - {*real})] = torch.nan
    for x, y in zip(step(inputs, way, cu_seqlens=bounds), clean, strict=True):
        if len(x) == 3:
            assert torch.equal(x[::2], y[::2])
        else:
            assert torch.equal(x[:, real], y[:, real]) and not x[:, :5].any() and not x[:, 150:].any()


@both_ways
@pytest.mark.parametrize("bounds", [[-5, 30, 999], [0, 130, 10, 2**31 - 1], [50, 40, -(2**31), 140]], ids=str)
def test_bad_cu_seqlens_hang_no_barrier_and_read_nothing_outside(way, bounds):
    def fenced(x):
        return F.pad(x, (0, 0) * (x.ndim - 2) + (64, 64), value=torch.nan)[:, 64:-64]

    inputs = by_token(fenced, drawn(140, states=len(bounds) - 1))
    found = step(inputs, way, cu_seqlens=indices(bounds))
    assert found[0].shape == inputs["v"].shape
    assert bounds != sorted(bounds) or all(x.isfinite().all() for x in found)


@both_ways
@pytest.mark.parametrize(("B", "T"), [(0, 5), (2, 0)])
def test_with_nothing_to_do_the_state_passes_through(way, B, T):
    inputs = KDA.draw(B=B, T=T, K=16, V=16, dtype=BF16) | {"initial_state": normal(B, 1, 16, 16)}
    out, last, *_ = step(inputs, way)
    assert out.shape == (B, T, 1, 16) and torch.equal(last, inputs["initial_state"])


@both_ways
def test_a_served_prefill(way):
    with scheduled(way):
        served.check_prefill(KDA, dtype=BF16, K=WIDTH, V=WIDTH)


@both_ways
def test_a_pools_padding_gives_zeros_whatever_its_tokens_hold(way):
    inputs, bounds = drawn(100, states=2), indices([0, 30, 100])
    for name in PER_TOKEN:
        inputs[name][:, :30] = torch.nan
    with scheduled(way):
        out = KDA.function()(**inputs, cu_seqlens=bounds, state_indices=indices([-1, 1]))[0]
    assert not out[:, :30].any() and out.isfinite().all() and inputs["initial_state"].isfinite().all()


@pytest.mark.parametrize("way", [HOPPER_CUT, HOPPER_INLINE], ids=["split", "inline"])
def test_repeated_and_compiled_calls_give_the_same_bits(way):
    inputs, bounds = drawn(200, states=2), indices([0, 9, 200])
    operators._chunks_used.clear()
    compiled = torch.compile(KDA.function(), fullgraph=True, backend="aot_eager")
    first, *others = (step(inputs, way, function, cu_seqlens=bounds) for function in (None, None, compiled))
    for found in others:
        assert_same(found, first)


def test_slices_of_a_fused_projection_are_read_in_place():
    inputs = drawn(70, raw=True)
    projection = torch.cat([inputs[name].flatten(2) for name in "qkvg"], 2)
    inputs |= dict(zip("qkvg", projection.unflatten(2, (4, -1, WIDTH)).unbind(2), strict=True))
    with recording() as launches:
        check(inputs, HOPPER, **RAW)
    assert [x.data_ptr() for x in launches[0].arguments[:6:2]] == [inputs[name].data_ptr() for name in "qkg"]
