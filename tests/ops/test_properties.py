"""Seeded draws of shapes, strides, options and plans, against float64. LINGEN_TEST_DRAWS sets how many."""

import contextlib
import functools
import itertools
import os
import random
from unittest import mock

import pytest
import torch
from harness import BF16, FP16, FP32, assert_matches, indices, normal, on_gpu
from rules import RULES

from gen.catalog.candidates import chunk_sizes, configs
from gen.catalog.schedules import legal_schedules, steps
from gen.plans.plan import Plan
from gen.runtime import planner, replay

DRAWS = int(os.environ.get("LINGEN_TEST_DRAWS", 200 if on_gpu else 29))  # the first 29 train every rule


@contextlib.contextmanager
def any_plan(pick):
    """One of the plans that the tuner could try."""

    @functools.cache
    def look_up(problem, card):
        schedule = pick.choice(legal_schedules(problem, pick.choice([0, 0, 8, 24])))
        chunk = pick.choice(chunk_sizes(problem, card))
        found = {
            name: pick.choice(configs(step, chunk, problem, card)) for name, step in steps(problem, schedule).items()
        }
        print(problem, Plan(chunk, found, schedule))
        return planner.Choice(problem, Plan(chunk, found, schedule))

    with mock.patch.object(planner, "_look_up", look_up), replay.suspended():
        yield


def laid_out(pick, x):
    """The same values, perhaps with the axes in another order in memory, gaps of NaN and an offset."""
    if pick.random() < 0.6:
        return x
    order = pick.sample(range(x.ndim), x.ndim) if pick.random() < 0.5 else list(range(x.ndim))
    margins = [pick.choice([0, 0, 1, 8]) for _ in x.shape]
    room = [size + margin for size, margin in zip(x.shape, margins, strict=True)]
    storage = torch.empty_permuted(room, order, dtype=x.dtype, device=x.device).fill_(torch.nan)
    return storage[tuple(slice(margin, None) for margin in margins)].copy_(x)


def add_activations(pick, rule, inputs, options):
    B, T, HV, _ = inputs["v"].shape
    # A gradient per head is a sum that can cancel to nothing, so only float32 holds it to a relative error here.
    per_head = inputs if inputs["v"].dtype == FP32 else options
    if "beta" in rule.scalars and pick.random() < 0.5:
        inputs["q"], inputs["k"] = 3 * inputs["q"], 0.2 * inputs["k"]
        options["use_qk_l2norm_in_kernel"] = True
    if "beta" in rule.scalars and not rule.mesa and pick.random() < 0.5:
        inputs["beta"] = normal(B, T, HV)
        options |= {"use_beta_sigmoid_in_kernel": True, "allow_neg_eigval": pick.random() < 0.5}
    if rule.name == "gated_delta" and pick.random() < 0.5:
        inputs["g"], per_head["A_log"], options["use_gate_in_kernel"] = normal(B, T, HV), normal(HV) - 2, True
        if pick.random() < 0.7:
            per_head["dt_bias"] = normal(HV)
    if rule.name == "kda" and pick.random() < 0.7:
        inputs["g"], per_head["A_log"] = normal(*inputs["g"].shape).to(inputs["v"].dtype) - 2, normal(HV) / 2
        inputs["dt_bias"] = normal(inputs["g"][0, 0].numel())
        options |= {"use_gate_in_kernel": True, "lower_bound": pick.choice([None, -1.0, -5.0, -9.0])}
    if rule.name == "gated" and pick.random() < 0.5:
        per_head["g_gamma"] = -0.1 * normal(HV).abs()


@pytest.mark.parametrize("seed", range(DRAWS))
def test_a_random_call(seed):
    pick = random.Random(seed)
    torch.manual_seed(seed)
    rule, chunked = pick.choice([*RULES.values(), RULES["gated_delta"]]), pick.random() < 0.8
    train, step = chunked and pick.random() < 0.7, rule.mesa and not chunked
    dtype = pick.choice([BF16, BF16, BF16, FP16, FP32])
    widest = (
        {BF16: 128 if rule.mesa else 256, FP16: 128, FP32: 64}[dtype] if on_gpu else 48
    )  # wider ones compile slowly
    widths = [width for width in (24, 32, 48, 64, 100, 128, 192, 256) if width <= widest]
    shape = {"K": pick.choice(widths), "V": pick.choice([16, 20, *widths]), "dtype": dtype}
    shape["H"] = pick.choice([1, 2, 3] if on_gpu else [1])
    shape["HV"] = shape["H"] * (1 if rule.mesa else pick.choice([1, 1, 2, 3] if on_gpu else [1, 1, 2]))
    sizes = [0, 1, 7, 16, 33, 70] + [64, 129, 500] * on_gpu if chunked else [0, 1, 2, 5]
    lengths = pick.sample([pick.choice(sizes), pick.choice(sizes), 40 if chunked else 4], 3)
    options = {}
    if pick.random() < 0.6 and not step:
        options["cu_seqlens"] = indices([0, *itertools.accumulate(lengths)], pick.choice([torch.int32, torch.int64]))
        B, T, N = 1, sum(lengths), len(lengths)
    else:
        B, T, N = 2, max(lengths), 2
    inputs = rule.draw(N * (pick.random() < 0.6), B=B, T=T, **shape)
    if not rule.mesa:
        options |= {"scale": pick.choice([None, 0.3, -1.0]), "state_v_first": pick.random() < 0.5}
        if options["state_v_first"] and (state := inputs.get("initial_state")) is not None:
            inputs["initial_state"] = (state[0].mT, state[1]) if rule.name == "normalized" else state.mT
    if not step:
        add_activations(pick, rule, inputs, options)
    inputs = torch.utils._pytree.tree_map(functools.partial(laid_out, pick), inputs)
    with any_plan(pick):
        assert_matches(rule.function(chunked), inputs, train, rule.reference, **options)
