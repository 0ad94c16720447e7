"""Decoding with a log of updates in place of a write of the state."""

import pytest
import torch
from harness import BF16, FP32, assert_close, indices, normal, slow_on_cpu
from served import SERVED, alone, assert_pool, both_rules, check_log, flags, pack, pool_for, tokens_of

from generated import dispatcher as ops

DELTA = SERVED["gated_delta"]


@both_rules
@pytest.mark.parametrize("along_k", [False, True])
def test_any_run_of_accepts_and_rejects_is_plain_decoding(rule, along_k):
    check_log(rule, along_k=along_k, K=40, V=72)


@both_rules
@pytest.mark.parametrize("length", [pytest.param(length, marks=slow_on_cpu) for length in (32, 64)])
def test_a_longer_log_takes_more_drafts(rule, length):
    check_log(rule, length=length, dtype=BF16, HV=2, K=16, V=16)


@both_rules
def test_gates_of_any_strength_cost_the_others_nothing(rule):
    def draw(T):
        inputs = rule.draw(T=T, K=16, V=16)
        choices = torch.tensor([0, 0, 0, -1e-3, -30, -1e30, -torch.inf], device=inputs["g"].device)
        return inputs | {"g": choices[torch.randint(7, inputs["g"].shape)]}

    check_log(rule, calls=6, draw=draw)


@both_rules
def test_the_state_is_written_once_in_twelve_tokens(rule):
    inputs = rule.draw(T=26, K=16, V=12)
    raw = dict(use_qk_l2norm_in_kernel=True, use_beta_sigmoid_in_kernel=True, use_gate_in_kernel=True)
    raw |= dict(A_log=normal(1) - 3, state_v_first=True) | ({"lower_bound": -1.0} if rule.name == "kda" else {})
    pool = pool_for(inputs, 1).mT.contiguous()
    log = ops.new_log(pool, channel_gates=rule.name == "kda", state_v_first=True)
    expected, last = alone(inputs, pool[0], **raw)
    writes = []
    for t in range(26):
        before = pool.clone()
        token = tokens_of(inputs, slice(t, t + 1))
        out, _ = rule.recurrent(**token, **raw, initial_state=pool, state_indices=indices([0]), log=log)
        assert_close(out[0, 0], expected[t], FP32)
        writes += [t] * (not torch.equal(pool, before))
    assert writes == [12, 24]
    assert_close(ops.flush_log(pool, log, indices([0]), state_v_first=True)[0], last, FP32)


def test_a_flushed_slot_is_plain_and_the_others_keep_their_logs():
    inputs = DELTA.draw(B=2, T=2, K=16, V=16)
    del inputs["g"]
    before = (pool := pool_for(inputs, 2)).clone()
    log = ops.new_log(pool)
    DELTA.recurrent(**inputs, initial_state=pool, state_indices=indices([0, 1]), log=log)
    expected = [alone(tokens_of(inputs, slice(2), n), before[n])[1] for n in range(2)]
    for _ in range(2):
        ops.flush_log(pool, log, indices([1, 0, 5, -1]), null_slot=0)
        assert_pool(pool, before, {1: expected[1]})
    ops.flush_log(pool, log, indices([0]), indices([99]))
    assert_close(pool[0], expected[0], FP32)


def test_a_new_sequence_ignores_its_slot_and_its_log():
    inputs = DELTA.draw(T=2, K=16, V=72)
    pool = pool_for(inputs, 1).fill_(torch.nan)
    log = ops.new_log(pool).fill_(torch.nan)
    keywords = dict(initial_state=pool, state_indices=indices([0]), log=log)
    outs = [
        DELTA.recurrent(**tokens_of(inputs, slice(t, t + 1)), **keywords, has_initial_state=flags([t]))[0]
        for t in (0, 1)
    ]
    expected, last = alone(inputs, torch.zeros_like(pool[0]))
    assert_close(torch.cat(outs, 1)[0], expected, FP32)
    assert_close(ops.flush_log(pool, log, indices([0]))[0], last, FP32)


def test_a_sequence_that_sits_a_call_out_keeps_its_drafts_open():
    inputs = DELTA.draw(T=4, K=16, V=16)
    before = (pool := pool_for(inputs, 1)).clone()
    keywords = dict(initial_state=pool, state_indices=indices([0]), log=ops.new_log(pool))
    DELTA.recurrent(**inputs, **keywords)
    DELTA.recurrent(**inputs, **keywords, cu_seqlens=pack([0]), num_accepted_tokens=indices([1]))
    ops.flush_log(pool, keywords["log"], indices([0]), indices([3]))
    assert_close(pool[0], alone(tokens_of(inputs, slice(3)), before[0])[1], FP32)


def test_a_sequence_too_long_for_the_log_is_padding():
    inputs = DELTA.draw(T=5, K=16, V=16)
    before = (pool := pool_for(inputs, 1)).clone()
    log = ops.new_log(pool)
    out, _ = DELTA.recurrent(**inputs, initial_state=pool, state_indices=indices([0]), cu_seqlens=pack([5]), log=log)
    assert not out.any() and not log.any() and torch.equal(pool, before)


@pytest.mark.parametrize("junk", [-7.0, 1e9])
def test_a_log_of_junk_stays_in_its_slot(junk):
    inputs = DELTA.draw(T=4, K=16, V=16)
    pool = pool_for(inputs, 3)
    log = ops.new_log(pool).fill_(junk)
    DELTA.recurrent(**inputs, initial_state=pool, state_indices=indices([1]), log=log)
    assert (log[[0, 2]] == junk).all()
