"""Seeded choices of plans, strides and options, for the property tests."""

import contextlib
import functools
import itertools
from unittest import mock

import torch
from harness import FP32, indices, normal, on_gpu

from gen.catalog.candidates import chunk_sizes, configs
from gen.catalog.schedules import legal_schedules, steps
from gen.plans.plan import Plan
from gen.plans.sizes import HOPPER_CHUNK
from gen.runtime import planner, replay


@contextlib.contextmanager
def any_plan(pick, hopper=False):
    """One of the plans that the tuner could try, of the portable kernels or of the others."""

    @functools.cache
    def look_up(problem, card):
        schedule = pick.choice([x for x in legal_schedules(problem, pick.choice([0, 0, 8, 24])) if x.hopper == hopper])
        chunk = HOPPER_CHUNK if hopper else pick.choice(chunk_sizes(problem, card))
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


def batch_of(lengths, options, index_dtype):
    """B, T and the number of sequences. With a dtype they are packed, and `options` gets their bounds."""
    if index_dtype is None:
        return 1 + on_gpu, max(lengths), 1 + on_gpu
    options["cu_seqlens"] = indices([0, *itertools.accumulate(lengths)], index_dtype)
    return 1, sum(lengths), len(lengths)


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
