"""MesaNet's Hopper solves, against float64 and the portable ones. Without a GPU they run in tests/emulator/."""

import os
import random
from dataclasses import replace

import pytest
import torch
from draws import add_activations, any_plan, batch_of, laid_out
from hard_inputs import assert_chunked_within, assert_nan_is_causal, assert_preconditioning_saves_iterations
from harness import (
    BF16,
    DEVICE,
    HOPPER,
    HOPPER_CUT,
    assert_close,
    assert_matches,
    assert_same,
    flat,
    indices,
    on_gpu,
    results_and_gradients,
    runs_hopper,
    scheduled,
    slow_on_cpu,
)
from rules import PER_TOKEN, RULES

from gen.bench import stress_inputs
from gen.ops.autograd import operators
from gen.plans.plan import FUSED

pytestmark = runs_hopper
MESA = RULES["mesa"]
DRAWS = int(os.environ.get("LINGEN_TEST_DRAWS", 30 if on_gpu else 12))
WIDTH = 128 if on_gpu else 32  # on a GPU these tests then share their binaries


def drawn(T, states=1, B=1):
    return MESA.draw(states, B=B, T=T, K=WIDTH, V=WIDTH, dtype=BF16)


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=slow_on_cpu * (seed >= 2)) for seed in range(DRAWS)])
def test_a_random_call(seed):
    pick = random.Random(seed)
    torch.manual_seed(seed)
    shape = {"K": pick.choice([24, 64, 96, 128]), "V": pick.choice([16, 64, 72, 128]), "H": pick.choice([1, 2])}
    lengths, options = pick.sample([pick.choice([0, 1, 7, 64]), pick.choice([65, 700] if on_gpu else [65]), 100], 3), {}
    B, T, N = batch_of(lengths, options, torch.int32 if seed % 2 else None)
    inputs = MESA.draw(N * (pick.random() < 0.6), B=B, T=T, dtype=BF16, **shape)
    add_activations(pick, MESA, inputs, options)
    inputs = {name: laid_out(pick, x) for name, x in inputs.items()}
    with any_plan(pick, hopper=True):
        assert_matches(MESA.function(), inputs, True, MESA.reference, **options)


@pytest.mark.parametrize(
    "stress",
    [
        pytest.param(stress, id=stress.name, marks=slow_on_cpu)
        for stress, name in stress_inputs.trials()
        if name == "MesaNet" and stress.dtype == "bf16"
    ],
)
def test_a_hard_input(stress):
    stress = stress if on_gpu else replace(stress, T=min(stress.T, 1024 if "one key" in stress.name else 140))
    reference = stress_inputs.reference_call(stress, stress_inputs.RULES["MesaNet"], 1 + on_gpu, WIDTH, DEVICE)
    with scheduled(HOPPER):
        assert_chunked_within(stress, "MesaNet", MESA, reference)


@pytest.mark.parametrize("options", [{"cg_tol": 0.01}, {"cg_tol": 0, "max_CG_iteration": 3}], ids=str)
def test_they_iterate_and_report_as_the_portable_ones_do(options):
    inputs, found = drawn(100), []
    inputs["q"][:, 7] = 0
    for way in (HOPPER, FUSED):
        with scheduled(way, 64):
            found.append(MESA.chunked(**inputs, **options, return_cg_info=True))
    (out, *_, info), (portable_out, *_, portable) = found
    same = info.iterations == portable.iterations  # a residual at the tolerance may round either way
    assert same.float().mean() > 0.95 and not info.iterations[:, 7].any() and not out[:, 7].any()
    torch.testing.assert_close(info.residual[same], portable.residual[same], rtol=0.1, atol=1e-3)
    assert_close(out, portable_out.double(), BF16)


@pytest.mark.filterwarnings("ignore:All-NaN")
def test_a_nan_in_a_sequence_or_in_the_padding_reaches_no_other():
    def step():
        with scheduled(HOPPER):
            (out, *_), gradients = results_and_gradients(MESA.function(), inputs, options, True)
            info = MESA.chunked(**inputs, **options, return_cg_info=True)[3]
        return flat([out, *gradients[:5], info.iterations, info.residual])

    inputs, options = drawn(110, states=3), {"cu_seqlens": indices([5, 20, 35, 100])}
    clean, real = step(), [*range(5, 20), *range(35, 100)]
    for name in PER_TOKEN:
        inputs[name][:, sorted({*range(110)} - {*real})] = torch.nan
    for x, y in zip(step(), clean, strict=True):
        assert torch.equal(x[:, real], y[:, real]) and not x[:, :5].any() and not x[:, 100:].any()


@pytest.mark.parametrize("way", [HOPPER, pytest.param(HOPPER_CUT, marks=slow_on_cpu)], ids=["fused", "split"])
def test_repeated_and_compiled_calls_give_the_same_bits(way):
    inputs, options = drawn(140, states=2), {"cu_seqlens": indices([0, 9, 140])}
    operators._chunks_used.clear()
    functions = [MESA.function()] * 2 + [torch.compile(MESA.function(), fullgraph=True, backend="aot_eager")]
    with scheduled(way):
        first, *others = (flat(results_and_gradients(function, inputs, options, True)) for function in functions)
    for found in others:
        assert_same(found, first)


@pytest.mark.parametrize("K", [24, pytest.param(128, marks=slow_on_cpu)])
def test_preconditioning_saves_iterations(K):
    with scheduled(HOPPER):
        assert_preconditioning_saves_iterations(BF16, K)


def test_a_pools_padding_gives_zeros():
    inputs = drawn(40, states=2, B=2)
    expected = MESA.reference(**inputs)[0]
    with scheduled(HOPPER):
        out = MESA.chunked(**inputs, state_indices=indices([-1, 1]))[0]
    assert not out[0].any()
    assert_close(out[1], expected[1], BF16)


def test_a_later_token_changes_no_earlier_bit():
    inputs = drawn(100)
    changed = {name: x.clone() for name, x in inputs.items()}
    for name, factor in zip(PER_TOKEN, (100, 30, 1000, 50, 0.5), strict=True):
        changed[name][:, 90:] *= factor
    with scheduled(HOPPER):
        before, after = (MESA.chunked(**x)[0] for x in (inputs, changed))
    assert torch.equal(before[:, :90], after[:, :90]) and not torch.equal(before[:, 90], after[:, 90])


def test_a_nan_reaches_no_earlier_output():
    with scheduled(HOPPER):
        assert_nan_is_causal(BF16, WIDTH)
