"""The Hopper kernels against float64. Without a GPU they run in tests/emulator/, which also fails on a race."""

import functools
import math
import os
import random
from dataclasses import replace

import pytest
import torch
from draws import add_activations, any_plan, batch_of, laid_out
from hard_inputs import assert_chunked_within
from harness import (
    BF16,
    DEVICE,
    FP16,
    HOPPER,
    HOPPER_CUT,
    assert_close,
    assert_matches,
    draw,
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
from rules import RULES

from gen.bench import stress_inputs
from gen.bench.calls import TOLERANCES
from gen.plans.plan import Schedule
from gen.reference.exact import exact, relative_error
from gen.runtime.launch import recording
from generated import dispatcher as ops

pytestmark = runs_hopper
SERVED = [RULES[name] for name in ("gated", "delta", "gated_delta")]
DRAWS = int(os.environ.get("LINGEN_TEST_DRAWS", 100 if on_gpu else 24))


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=slow_on_cpu * (seed >= 6)) for seed in range(DRAWS)])
def test_a_random_call(seed):
    pick = random.Random(seed)
    torch.manual_seed(seed)
    rule, train = pick.choice([*SERVED, RULES["gated_delta"]]), pick.random() < 0.7
    shape = {"K": pick.choice([24, 64, 96, 128]), "V": pick.choice([16, 64, 128, 192])}
    shape["dtype"] = FP16 if seed % 3 == 2 else BF16
    shape["H"] = pick.choice([1, 2, 3] if on_gpu else [1])
    shape["HV"] = shape["H"] * pick.choice([2, 3] if on_gpu else [2])  # one head's dg is too few sums for a tolerance
    sizes = [0, 1, 7, 64, 65, 129] + [256, 257, 1500] * on_gpu
    lengths, options = pick.sample([pick.choice(sizes), pick.choice(sizes), 270], 3), {}
    B, T, N = batch_of(lengths, options, pick.choice([torch.int32, torch.int64]) if pick.random() < 0.6 else None)
    inputs = rule.draw(N * (pick.random() < 0.6), B=B, T=T, **shape)
    options |= {"scale": pick.choice([None, 0.3, -1.0]), "state_v_first": pick.random() < 0.5}
    if options["state_v_first"] and "initial_state" in inputs:
        inputs["initial_state"] = inputs["initial_state"].mT
    add_activations(pick, rule, inputs, options)
    if rule.name == "delta" and shape["K"] < 96:
        options.pop("allow_neg_eigval", None)  # a known limit, which has a test of its own
    inputs = {name: laid_out(pick, x) for name, x in inputs.items()}
    with any_plan(pick, hopper=True):
        assert_matches(rule.function(), inputs, train, rule.reference, **options)


@pytest.mark.parametrize("rule", SERVED, ids=lambda rule: rule.name)
@pytest.mark.parametrize("bounds", [None, [0, 3, 3, 610, 640]], ids=["dense", "packed"])
def test_segments_with_slow_decay(rule, bounds):
    """Anchors then fall inside segments, and all history matters."""
    inputs = rule.draw(4 if bounds else 1, T=640, K=64, V=24, dtype=BF16)
    inputs |= {name: inputs[name] / 50 for name in rule.scalars.split()}
    with scheduled(replace(HOPPER_CUT, segments=4)):
        rule.check(inputs, cu_seqlens=bounds and indices(bounds))


@pytest.mark.parametrize("T", [600, pytest.param(32768, marks=needs_gpu)])
@pytest.mark.parametrize("rate", [1, 1 / 16, pytest.param(1 / 1600, marks=slow_on_cpu)])
def test_the_gate_and_its_parameters_without_a_final_state(T, rate):
    """The parameters' gradients are sums of dg, which errors that are correlated along the tokens would spoil."""
    H = 8
    inputs = draw("beta", T=T, H=H, K=16 if T < 1000 else 128, V=16, dtype=BF16) | {"g": normal(1, T, H)}
    inputs |= {"A_log": normal(H) / 2 + math.log(rate), "dt_bias": normal(H)}
    with scheduled(HOPPER):
        assert_matches(
            ops.chunk_gated_delta_rule, inputs, True, exact, use_gate_in_kernel=True, output_final_state=False
        )


@pytest.mark.parametrize("T", [600, pytest.param(32768, marks=needs_gpu)])
@pytest.mark.parametrize("rate", [1, pytest.param(0.01, marks=slow_on_cpu)])
def test_dg_between_anchors_without_a_final_state(T, rate):
    inputs = draw("g beta", T=T, H=2, K=64 if T < 1000 else 128, V=16, dtype=BF16)
    with scheduled(HOPPER):
        assert_matches(
            ops.chunk_gated_delta_rule, inputs | {"g": rate * inputs["g"]}, True, exact, output_final_state=False
        )


@pytest.mark.parametrize("K", [24, pytest.param(128, marks=slow_on_cpu)])
def test_reflections_that_nothing_damps_err_as_in_the_portable_kernels(K):
    """With β up to 2 and no gate, narrow heads exceed the tolerance in both: see docs/accuracy.md."""
    inputs = draw("", T=512, K=K, V=32, dtype=BF16) | {"beta": normal(1, 512, 1)}
    options = {"use_beta_sigmoid_in_kernel": True, "allow_neg_eigval": True, "output_final_state": True}
    expected = flat(results_and_gradients(exact, inputs, options, True, torch.Tensor.double))
    errors = []
    for schedule in (Schedule(), HOPPER):
        with scheduled(schedule, chunk=64):
            found = flat(results_and_gradients(ops.chunk_delta_rule, inputs, options, True))
        errors.append([relative_error(x, y) for x, y in zip(found, expected, strict=True)])
    assert all(ours < 1.25 * portable for portable, ours in zip(*errors, strict=True)), errors
    assert errors[1][0] < 1.02 * errors[0][0]


@pytest.mark.parametrize("schedule", [HOPPER, pytest.param(HOPPER_CUT, marks=slow_on_cpu)], ids=str)
def test_reflections_in_wide_heads_keep_the_tolerance(schedule):
    inputs = draw("", T=2048, K=96, V=16, dtype=BF16) | {"beta": normal(1, 2048, 1)}
    with scheduled(schedule):
        assert_matches(ops.chunk_delta_rule, inputs, False, use_beta_sigmoid_in_kernel=True, allow_neg_eigval=True)


@pytest.mark.parametrize(
    ("stress", "name"),
    [
        pytest.param(stress, name, id=f"{stress.name}-{name}", marks=slow_on_cpu * (name != "gated delta"))
        for stress, name in stress_inputs.trials()
        if name in ("gated", "delta", "gated delta")
    ],
)
def test_a_hard_input(stress, name):
    T = 2048 if "one key" in stress.name else 330  # there the true dg shows only on average, among its rounding
    stress, sizes = (stress, (2, 128)) if on_gpu else (replace(stress, T=min(stress.T, T)), (1, 64))
    reference = stress_inputs.reference_call(stress, stress_inputs.RULES[name], *sizes, DEVICE)
    with scheduled(HOPPER):
        assert_chunked_within(stress, name, RULES[name.replace(" ", "_")], reference)


def test_without_a_gate_one_repeated_key_errs_less_than_in_the_portable_kernels():
    stress = replace(next(x for x in stress_inputs.STRESS_INPUTS if "one key" in x.name), T=256)
    reference = replace(stress_inputs.reference_call(stress, stress_inputs.RULES["delta"], 16, 64, DEVICE), dout=None)
    call, expected, errors = (
        replace(reference, function=ops.chunk_delta_rule),
        reference.mapped(torch.Tensor.double)(),
        [],
    )
    for schedule in (Schedule(), HOPPER):
        with scheduled(schedule, chunk=64):
            errors += stress_inputs.errors(call, expected)
    assert errors[1] < 0.85 * errors[0], errors


def test_a_gradient_that_vanishes_has_no_more_noise_than_float32_explains():
    stress = stress_inputs.StressInput("vanishing", lambda x: {"g": torch.full_like(x["g"], -30.0)}, T=330)
    reference = stress_inputs.reference_call(stress, stress_inputs.RULES["gated delta"], 1, 64, DEVICE)
    with scheduled(HOPPER):
        dg = replace(reference, function=ops.chunk_gated_delta_rule)()[4]
    terms = stress_inputs.size_of_terms(reference, reference.mapped(torch.Tensor.double)())
    assert dg.norm() < TOLERANCES["fp32"][1] * terms


@pytest.mark.parametrize(("size", "small"), [(1, 0.0), (1, 1e-6), (4000, 1), (0.001, 1)], ids=str)
def test_keys_and_steps_beyond_the_range_of_fp16(size, small):
    inputs = draw("g beta", T=130, H=2, dtype=BF16)
    inputs["k"], inputs["beta"] = size * inputs["k"], inputs["beta"] / size**2
    inputs["beta"][:, ::2] *= small
    with scheduled(HOPPER):
        assert_matches(ops.chunk_gated_delta_rule, inputs)


@pytest.mark.parametrize("rule", [SERVED[0], SERVED[2]], ids=lambda rule: rule.name)
@pytest.mark.parametrize(
    ("q", "k", "v", "state", "dout"),
    [
        pytest.param(1e-3, 1, 1e4, 1e6, 1e-2, id="large states"),
        pytest.param(3e3, 1, 1e-3, 1e-7, 1e-1, id="small states"),
        pytest.param(2e3, 2e3, 1e-2, 1e-5, 1e-2, id="large scores", marks=slow_on_cpu),
        pytest.param(1e-2, 1e-2, 1e4, 1e4, 1e2, id="small scores", marks=slow_on_cpu),
    ],
)
def test_in_fp16_no_operand_leaves_the_range(rule, q, k, v, state, dout):
    """A result that fp16 cannot hold is not compared, but must not spoil the others."""
    inputs = rule.draw(1, T=200, H=2, K=16, V=16)
    inputs |= {name: (size * inputs[name]).half() for name, size in {"q": q, "k": k, "v": v}.items()}
    inputs["initial_state"] *= state
    if "beta" in inputs:
        inputs["beta"] /= max(k, 1) ** 2
    upstream = (dout * normal(1, 200, 2, 16)).half()

    def step(function, cast):
        leaves = {name: cast(x).detach().requires_grad_() for name, x in inputs.items()}
        out, last = function(**leaves)
        return out, last, *torch.autograd.grad(out, list(leaves.values()), cast(upstream))

    with scheduled(HOPPER):
        pairs = zip(step(rule.function(), torch.clone), step(rule.reference, torch.Tensor.double), strict=True)
    held = [(i, x, y) for i, (x, y) in enumerate(pairs) if relative_error(y.to(x.dtype), y) < 4e-4]
    assert len(held) >= 5
    for index, x, y in held:
        assert_close(x, y, FP16, index > 1, f"tensor {index}")


@pytest.mark.parametrize("size", [1000, pytest.param(0.01, marks=slow_on_cpu)])
def test_in_fp16_under_l2norm_tokens_of_zeros_spoil_no_others(size):
    """Their own gradients are so large that they would hide the others' errors."""
    inputs, real = draw("g beta", T=128, H=2, K=64, V=16, dtype=FP16), torch.arange(128, device=DEVICE) % 32 < 30
    inputs |= {name: size * inputs[name] * real[:, None, None] for name in "qk"}
    options = {"use_qk_l2norm_in_kernel": True, "output_final_state": False}
    expected = flat(results_and_gradients(exact, inputs, options, True, torch.Tensor.double))
    with scheduled(HOPPER):
        found = flat(results_and_gradients(ops.chunk_gated_delta_rule, inputs, options, True))
    for index, (x, y) in enumerate(zip(found, expected, strict=True)):
        assert_close(x[:, real], y[:, real], FP16, index > 0, f"tensor {index}")


@pytest.mark.filterwarnings("ignore:All-NaN")
def test_in_fp16_an_infinity_leaves_no_finite_wrong_number():
    inputs = draw("g beta", T=130, dtype=FP16)
    inputs["v"][0, 70, 0, 0] = torch.inf
    with scheduled(HOPPER):
        out, expected = ops.chunk_gated_delta_rule(**inputs)[0], exact(**inputs | {"v": inputs["v"].nan_to_num()})[0]
    assert_close(out[:, :64], expected[:, :64], FP16)
    assert out[:, 70:].isnan().all()


@pytest.mark.parametrize("rule", [SERVED[0], SERVED[2]], ids=lambda rule: rule.name)
@pytest.mark.parametrize("bounds", [None, [0, 5, 1000]], ids=["dense", "packed"])
def test_segments_that_forget_beside_some_that_do_not(rule, bounds):
    inputs = rule.draw(2 if bounds else 1, T=1000, H=2, K=64, V=16, dtype=BF16)
    inputs["g"] *= 6
    inputs["g"][:, 250:800, 1] /= 300
    with scheduled(HOPPER_CUT), recording() as launches:
        rule.check(inputs, cu_seqlens=bounds and indices(bounds))
    decays = next(x for x in launches if x.step == "chain").arguments[2].view(-1, 2)[1:3]
    assert (decays[:, 0] <= 0).all() and decays[0, 1] > 0


def test_a_segment_in_which_the_state_grows_forgets_nothing():
    """Its first tokens reflect one key with a gain of 4, and its last ones take that back."""
    inputs = draw("g beta", T=768, K=16, V=16, dtype=BF16)
    inputs["g"][:, 256:512] = 0
    inputs["g"][:, 448:512], inputs["k"][:, 256:288], inputs["beta"][:, 256:288] = -0.6, 0.25, 5
    inputs["beta"][:, 288:512] = 0
    with scheduled(replace(HOPPER_CUT, segments=3)):
        out = ops.chunk_gated_delta_rule(**inputs)[0]
    assert relative_error(out[:, 512:], exact(**inputs)[0][:, 512:]) < 0.05


@pytest.mark.parametrize("T", [2048, pytest.param(32768, marks=needs_gpu)])
def test_without_a_gate_no_error_grows_with_the_length(T):
    with scheduled(HOPPER):
        RULES["delta"].check(draw("beta", T=T, K=64, V=16, dtype=BF16))


def test_an_unstable_recurrence_overflows_nothing_in_the_solve():
    inputs = draw("beta", T=60, dtype=BF16) | {"k": normal(1, 60, 1, 32, dtype=BF16)}
    expected, _ = exact(**inputs)
    with scheduled(HOPPER):
        assert expected.abs().max() > 1e8
        assert_close(ops.chunk_delta_rule(**inputs)[0], expected, BF16)


def test_a_scale_of_zero_under_l2norm():
    function = functools.partial(ops.chunk_gated_delta_rule, scale=0.0, use_qk_l2norm_in_kernel=True)
    leaves = {name: x.requires_grad_() for name, x in draw("g beta", dtype=BF16).items()}
    with scheduled(HOPPER):
        out = function(**leaves)[0]
        assert not any(x.any() for x in (out, *torch.autograd.grad(out.sum(), list(leaves.values()))))
