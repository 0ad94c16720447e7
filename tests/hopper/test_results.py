"""The Hopper kernels against float64. Without a GPU they run in tests/emulator/, which also fails on a race."""

import functools
import itertools
import os
import random
from dataclasses import replace

import pytest
import torch
import torch.nn.functional as F
from draws import add_activations, any_plan, laid_out
from harness import (
    BF16,
    DEVICE,
    FP32,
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
from generated import dispatcher as ops

pytestmark = runs_hopper
SERVED = [RULES[name] for name in ("gated", "delta", "gated_delta")]
DRAWS = int(os.environ.get("LINGEN_TEST_DRAWS", 100 if on_gpu else 24))
MAGNIFIED = {"one key, β = 0.99": 16, "nearly equal keys, β = 1.95": 32}  # as for the portable kernels


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=slow_on_cpu * (seed >= 6)) for seed in range(DRAWS)])
def test_a_random_call(seed):
    pick = random.Random(seed)
    torch.manual_seed(seed)
    rule, train = pick.choice([*SERVED, RULES["gated_delta"]]), pick.random() < 0.7
    shape = {"K": pick.choice([24, 64, 96, 128]), "V": pick.choice([16, 64, 128, 192]), "dtype": BF16}
    shape["H"] = pick.choice([1, 2, 3] if on_gpu else [1])
    shape["HV"] = shape["H"] * pick.choice([2, 3] if on_gpu else [2])  # one head's dg is too few sums for a tolerance
    sizes = [0, 1, 7, 64, 65, 129] + [256, 257, 1500] * on_gpu
    lengths, options = pick.sample([pick.choice(sizes), pick.choice(sizes), 270], 3), {}
    if pick.random() < 0.6:
        options["cu_seqlens"] = indices([0, *itertools.accumulate(lengths)], pick.choice([torch.int32, torch.int64]))
        B, T, N = 1, sum(lengths), len(lengths)
    else:
        B, T, N = 1 + on_gpu, max(lengths), 1 + on_gpu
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
    inputs = rule.draw(4 if bounds else 1, T=640, K=16, V=24, dtype=BF16)
    inputs |= {name: inputs[name] / 50 for name in rule.scalars.split()}
    with scheduled(replace(HOPPER_CUT, segments=4)):
        rule.check(inputs, cu_seqlens=bounds and indices(bounds))


@pytest.mark.parametrize("T", [600, pytest.param(32768, marks=needs_gpu)])
@pytest.mark.parametrize("decay", [1.0, 0.01])
def test_the_gate_and_its_parameters_without_a_final_state(T, decay):
    """The parameters' gradients are sums of dg, which can cancel. So dg is checked, and then that they sum it."""
    inputs = draw("beta", T=T, H=4, K=16 if T < 1000 else 128, V=16, dtype=BF16) | {"g": normal(1, T, 4)}
    parameters = {"A_log": normal(4) / 2 + torch.tensor(decay / 16).log(), "dt_bias": normal(4)}
    options = {"use_gate_in_kernel": True, "output_final_state": False}
    with scheduled(HOPPER):
        assert_matches(ops.chunk_gated_delta_rule, inputs, **parameters, **options)
        *_, dg, dA_log, ddt_bias = results_and_gradients(
            ops.chunk_gated_delta_rule, inputs | parameters, options, True
        )[1]
    raw = (inputs["g"] + parameters["dt_bias"]).double()
    assert_close(ddt_bias, dg.double().sum((0, 1)), FP32, gradient=True)
    assert_close(dA_log, (dg * F.softplus(raw) / raw.sigmoid()).sum((0, 1)), FP32, gradient=True)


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


@pytest.mark.parametrize(
    ("stress", "name"),
    [
        pytest.param(stress, name, id=f"{stress.name}-{name}", marks=slow_on_cpu * (name != "gated delta"))
        for stress, name in stress_inputs.trials()
        if name in ("gated", "delta", "gated delta") and stress.dtype == "bf16"
    ],
)
def test_a_hard_input(stress, name):
    T = 2048 if "one key" in stress.name else 330  # there the true dg shows only on average, among its rounding
    stress, sizes = (stress, (2, 128)) if on_gpu else (replace(stress, T=min(stress.T, T)), (1, 32))
    reference = stress_inputs.reference_call(stress, stress_inputs.RULES[name], *sizes, DEVICE)
    with scheduled(HOPPER):
        call = replace(reference, function=RULES[name.replace(" ", "_")].chunked)
        errors = stress_inputs.errors(call, reference.mapped(torch.Tensor.double)())
    magnified = MAGNIFIED.get(stress.name, 1) if "delta" in name else 1
    assert all(error <= magnified * TOLERANCES["bf16"][index > 0] for index, error in enumerate(errors)), errors


def test_a_gradient_that_vanishes_has_no_more_noise_than_float32_explains():
    stress = stress_inputs.StressInput("vanishing", lambda x: {"g": torch.full_like(x["g"], -30.0)}, T=330)
    reference = stress_inputs.reference_call(stress, stress_inputs.RULES["gated delta"], 1, 32, DEVICE)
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
