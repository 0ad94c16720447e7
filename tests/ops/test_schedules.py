"""Every schedule gives the results and gradients of the recurrence."""

import pytest
import torch
from harness import BF16, DEVICE, FP16, FP32, assert_matches, draw, draw_mesa, flat, indices, scheduled, slow_on_cpu
from rules import RULES

from gen.bench.cases import Case
from gen.catalog.candidates import schedules
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload
from gen.plans.plan import Schedule
from gen.reference.exact import exact_mesa
from gen.runtime.launch import recording
from gen.targets.cards import CARDS
from generated import dispatcher as ops

CHUNKED = [pytest.param(name, marks=slow_on_cpu * (name == "gla")) for name in RULES if name != "mesa"]
# With spans of 16, the second sequence and the last are cut.
BOUNDS = [0, 7, 60, 60, 90, 125]


def problem_inputs(rule, states, **shape):
    inputs = RULES[rule].draw(states, **shape)
    if "g" in inputs:
        inputs["g"] /= 8  # so that the first state reaches the last segment
    return (
        RULES[rule].chunked,
        inputs,
        RULES[rule].options | ({"use_qk_l2norm_in_kernel": True} if rule in ("gated_delta", "kda") else {}),
    )


def steps_of(launches):
    return {launch.step for launch in launches}


@pytest.mark.parametrize("rule", CHUNKED)
@pytest.mark.parametrize(
    ("dtype", "states", "shape"),
    [(FP32, 2, {"B": 2, "T": 55}), (BF16, 0, {"T": 70, "HV": 2, "K": 40}), (FP16, 1, {"T": 20, "K": 16, "V": 40})],
    ids=["fp32", "bf16", "fp16"],
)
def test_split(rule, dtype, states, shape):
    function, inputs, options = problem_inputs(rule, states, dtype=dtype, **shape)
    with scheduled(Schedule(8, "split")), recording() as launches:
        assert_matches(function, inputs, **options)
    assert {"summary", "chain"} <= steps_of(launches)


@pytest.mark.parametrize("rule", CHUNKED)
def test_split_cuts_the_long_sequences_of_a_packed_batch(rule):
    function, inputs, options = problem_inputs(rule, len(BOUNDS) - 1, T=BOUNDS[-1], K=16, V=16)
    with scheduled(Schedule(8, "split")), recording() as launches:
        assert_matches(function, inputs, cu_seqlens=indices(BOUNDS), **options)
    assert "summary" in steps_of(launches)


@pytest.mark.parametrize(
    ("rule", "schedule"),
    [
        ("linear", Schedule(0, "joint")),
        ("linear", Schedule(8, "joint")),
        ("linear", Schedule(8)),
        ("normalized", Schedule(8)),
        ("gated", Schedule(0, "overlapped")),
        ("gated_delta", Schedule(8, "overlapped")),
        ("gated_delta", Schedule(8, "overlapped", lead=True)),
        ("delta", Schedule(4, lead=True)),
        ("gla", Schedule(8, "overlapped")),
        ("kda", Schedule(8, "overlapped", lead=True)),
    ],
    ids=str,
)
@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.slow
def test_other_ways(rule, schedule, packed):
    function, inputs, options = problem_inputs(rule, 1 + packed, T=90, HV=2, dtype=BF16 if packed else FP32)
    with scheduled(schedule):
        assert_matches(function, inputs, cu_seqlens=indices([0, 9, 90]) if packed else None, **options)


@pytest.mark.parametrize(("dtype", "bounds"), [(BF16, None), (FP16, [0, 9, 9, 90]), (FP32, None)], ids=str)
@pytest.mark.parametrize("segments", [0, 8, 48])
def test_inline_is_one_launch(dtype, bounds, segments):
    function, inputs, _ = problem_inputs("gated", 3 if bounds else 1, T=90, HV=2, K=40, dtype=dtype)
    with scheduled(Schedule(segments, inline=True)), recording() as launches:
        assert_matches(function, inputs, train=False, cu_seqlens=indices(bounds) if bounds else None)
    assert [launch.step for launch in launches] == ["order"] * bool(bounds) + ["scan"]


@pytest.mark.parametrize(("dtype", "bounds"), [(FP32, None), (BF16, None), (FP16, BOUNDS)], ids=str)
@pytest.mark.parametrize("backward", ["split", pytest.param("serial", marks=pytest.mark.slow)])
def test_split_mesa(dtype, bounds, backward):
    inputs = draw_mesa(len(bounds) - 1 if bounds else 1, T=bounds[-1] if bounds else 70, K=16, V=24, dtype=dtype)
    options = {"cu_seqlens": indices(bounds) if bounds else None, "output_final_state": True}
    with scheduled(Schedule(8, backward)), recording() as launches:
        assert_matches(ops.chunk_mesa_net, inputs, reference=exact_mesa, **options)
    assert "summary" in steps_of(launches)


@pytest.mark.parametrize(
    ("rule", "way"),
    [
        ("normalized", {}),
        ("gated_delta", {}),
        ("gated_delta", {"lead": True}),
        ("gated", {"inline": True}),
        ("kda", {"lead": True}),
    ],
    ids=str,
)
def test_split_updates_a_pool_in_place(rule, way):
    function, inputs, options = problem_inputs(rule, 3, B=3, T=50)
    pool, slots = inputs.pop("initial_state"), indices([2, -1, 0])
    before = [x.clone() for x in flat(pool)]
    gathered = tuple(x[slots] for x in before) if rule == "normalized" else before[0][slots]
    out, *last = flat(function(**inputs, **options, initial_state=gathered, output_final_state=True))
    with scheduled(Schedule(12, **way)):
        found, _ = function(**inputs, **options, initial_state=pool, state_indices=slots)
    torch.testing.assert_close(found[::2], out[::2], atol=1e-4, rtol=1e-4)
    assert not found[1].any()
    for updated, old, new in zip(flat(pool), before, last, strict=True):
        torch.testing.assert_close(updated, torch.stack([new[2], old[1], new[0]]), atol=1e-4, rtol=1e-4)


def test_split_drops_no_history():
    """One key is written at the first token, and read at the last. All the others are orthogonal to it."""
    inputs = draw("g beta", T=130, K=16, V=16)
    inputs["g"].zero_()
    inputs["k"][..., 0] = 0
    inputs["k"][:, 0] = inputs["q"][:, -1] = torch.eye(16, device=DEVICE)[0]
    with scheduled(Schedule(8)):
        out, _ = ops.chunk_gated_delta_rule(**inputs, scale=1.0)
    torch.testing.assert_close(out[0, -1], inputs["beta"][0, 0] * inputs["v"][0, 0])


@pytest.mark.parametrize(
    ("name", "B", "T", "H", "split"),
    [
        ("chunk_gated_delta_rule", 1, 32768, 4, True),
        ("chunk_gated_delta_rule", 8, 2048, 16, False),
        ("chunk_gated_delta_rule", 1, 128, 4, False),
        ("chunk_gated_delta_rule_packed", 500, 128, 16, True),
        ("chunk_linear_attn", 1, 100_000, 1, True),
        ("chunk_mesa_net", 1, 32768, 2, True),
    ],
)
def test_the_default_splits_where_a_sequence_may_hold_up_the_card(name, B, T, H, split):
    for train in (False, True):
        problem = Case(OPERATIONS[name], Workload("chunk", "test", B, T, H, H, 128, 128), train).problem
        assert (schedules(problem, CARDS["h100"])[0].segments > 0) == split
