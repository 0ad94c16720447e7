"""Chunked calls that route their states, and take snapshots."""

import pytest
import torch
from harness import (
    BF16,
    CUT,
    FP16,
    HOPPER,
    HOPPER_CUT,
    assert_close,
    assert_same,
    indices,
    runs_hopper,
    scheduled,
    slow_on_cpu,
)
from served import SERVED, alone, assert_pool, both_rules, check_prefill, pack, pool_for, tokens_of

from gen.plans.plan import FUSED, Schedule
from gen.runtime.launch import recording

DELTA = SERVED["gated_delta"]
LONG = dict(lengths=(330, 130, 3, 64), offsets=(192, 128, 0, 64))


@both_rules
def test_every_route_in_one_call(rule):
    with scheduled(FUSED, 64):
        check_prefill(rule)


@pytest.mark.parametrize("rule", [DELTA, pytest.param(SERVED["kda"], marks=slow_on_cpu)], ids=SERVED)
@pytest.mark.parametrize("way", [Schedule(8), CUT["lead"]], ids=["split", "lead"])
def test_a_cut_sequence_takes_them_too(rule, way):
    with scheduled(way, 64), recording() as launches:
        check_prefill(rule, **LONG)
    assert "summary" in [launch.step for launch in launches]


@pytest.mark.parametrize("chunk", [16, 32])
@pytest.mark.parametrize("rule", [pytest.param(rule, id=name, marks=slow_on_cpu) for name, rule in SERVED.items()])
def test_any_chunk_size_and_width(rule, chunk):
    with scheduled(FUSED, chunk):
        check_prefill(rule, dtype=BF16, K=48, V=40, HV=2)


@runs_hopper
@pytest.mark.parametrize(
    "schedule, dtype", [(HOPPER, BF16), pytest.param(HOPPER_CUT, FP16, marks=slow_on_cpu), (HOPPER_CUT, BF16)], ids=str
)
def test_the_hopper_kernels_take_them(schedule, dtype):
    with scheduled(schedule), recording() as launches:
        check_prefill(DELTA, dtype=dtype, K=64, V=64, **LONG if schedule.segments else {})
    assert "hopper/served" in [launch.kernel.variant.template for launch in launches]


@pytest.mark.parametrize("schedule", [Schedule(3), Schedule(2, lead=True)], ids=str)
def test_a_snapshot_may_fall_on_any_edge_of_a_segment(schedule):
    inputs = DELTA.draw(T=192, K=16, V=16)
    for offset in (64, 128, 192):
        before = (pool := pool_for(inputs, 2)).clone()
        keywords = dict(state_indices=indices([0]), snapshot_offsets=indices([offset]), snapshot_indices=indices([1]))
        with scheduled(schedule, 64):
            DELTA.chunked(**inputs, initial_state=pool, **keywords)
        assert_close(pool[1], alone(tokens_of(inputs, slice(offset)), before[0])[1], torch.float32)


def test_a_snapshot_costs_no_launch_and_changes_no_bit():
    inputs, runs = DELTA.draw(T=70, K=16, V=16), []
    first = pool_for(inputs, 2)
    for keywords in {}, dict(snapshot_offsets=indices([64]), snapshot_indices=indices([1])):
        with recording() as launches:
            out, pool = DELTA.chunked(**inputs, initial_state=first.clone(), state_indices=indices([0]), **keywords)
        runs.append(([launch.step for launch in launches], (out, pool[0])))
    assert runs[0][0] == runs[1][0]
    assert_same(runs[0][1], runs[1][1])


def test_bad_offsets_and_slots_write_nothing():
    inputs = DELTA.draw(T=66, K=16, V=16)
    before = (pool := pool_for(inputs, 2)).clone()
    for offset, slot in (32, 1), (128, 1), (-64, 1), (2**32 + 64, 1), (64, 2), (64, -2), (64, 2**32 + 1):
        wide = {"snapshot_offsets": [offset], "snapshot_indices": [slot], "output_state_indices": [-5]}
        keywords = {name: indices(values, torch.long) for name, values in wide.items()}
        with scheduled(FUSED, 32):
            DELTA.chunked(**inputs, initial_state=pool, state_indices=indices([0]), **keywords)
    assert_pool(pool, before, {})


def test_an_empty_sequence_hands_its_state_on():
    inputs = DELTA.draw(T=2, K=16, V=16)
    before = (pool := pool_for(inputs, 4)).clone()
    keywords = dict(
        state_indices=indices([0, 2]), output_state_indices=indices([1, 3]), has_initial_state=indices([1, 0])
    )
    out, _ = DELTA.chunked(**inputs, initial_state=pool, cu_seqlens=pack([0, 0]), **keywords)
    assert not out.any()
    assert_pool(pool, before, {1: before[0], 3: torch.zeros_like(before[0])})


@runs_hopper
def test_an_unaligned_out_is_filled_by_the_hopper_kernels():
    inputs = DELTA.draw(T=5, K=64, V=64, dtype=BF16)
    out = inputs["v"].new_empty(1, 5, 1, 65)[..., 1:]
    with scheduled(HOPPER):
        assert DELTA.chunked(**inputs, out=out)[0] is out
        assert_same(out, DELTA.chunked(**inputs)[0])
