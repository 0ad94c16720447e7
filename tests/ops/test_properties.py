"""Seeded draws of shapes, strides, options and plans, against float64. LINGEN_TEST_DRAWS sets how many."""

import functools
import itertools
import os
import random

import pytest
import torch
from draws import add_activations, any_plan, laid_out
from harness import BF16, FP16, FP32, assert_matches, indices, on_gpu
from rules import RULES

DRAWS = int(os.environ.get("LINGEN_TEST_DRAWS", 200 if on_gpu else 29))  # the first 29 train every rule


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
