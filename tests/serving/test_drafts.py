"""Token-by-token calls that keep a state for each draft."""

import pytest
import torch
from harness import FP32, assert_close, assert_same, every_dtype, indices, normal
from served import SERVED, TREE, alone, assert_pool, both_rules, check_drafts, flags, pack, pool_for, tokens_of

DELTA = SERVED["gated_delta"]


@both_rules
@every_dtype
def test_each_draft_has_its_slot(rule, dtype):
    check_drafts(rule, dtype, HV=2, K=20, V=12)


@both_rules
@pytest.mark.parametrize(("K", "V"), [(33, 40), (128, 128)])
def test_states_that_are_contiguous_along_k(rule, K, V):
    check_drafts(rule, along_k=True, K=K, V=V)


@both_rules
@pytest.mark.parametrize("parents", [None, TREE], ids=["chain", "tree"])
@pytest.mark.parametrize("along_k", [False, True])
def test_drafts_go_to_a_buffer_and_the_pool_is_only_read(rule, parents, along_k):
    inputs = rule.draw(B=2, T=6, K=40, V=12)
    before = (pool := pool_for(inputs, 3, along_k)).clone()
    buffer = torch.full((3, 7, 1, 12, 40), torch.nan, device=pool.device)
    out, _ = rule.recurrent(
        **inputs,
        initial_state=pool.mT,
        state_v_first=True,
        state_indices=indices([1, 1]),
        intermediate_states=buffer[:, :6],
        intermediate_state_indices=indices([2, 0]),
        parent_indices=parents and indices([parents] * 2),
    )
    for n, row in enumerate([2, 0]):
        states = {-1: before[1]}
        for t, parent in enumerate(parents or range(-1, 5)):
            expected, states[t] = alone(tokens_of(inputs, slice(t, t + 1), n), states[parent])
            assert_close(out[n, t], expected[0], FP32)
            assert_close(buffer[row, t].mT, states[t], FP32)
    assert torch.equal(pool, before) and buffer[1].isnan().all() and buffer[:, 6].isnan().all()


@both_rules
def test_a_step_reads_one_slot_and_writes_another(rule):
    inputs = rule.draw(B=3, T=1, K=16, V=16)
    pool = pool_for(inputs, 5)
    pool[1] = torch.nan
    before = pool.clone()
    keywords = dict(output_state_indices=indices([2, 1, 3]), has_initial_state=flags([True, False, True]), null_slot=4)
    out, _ = rule.recurrent(**inputs, initial_state=pool, state_indices=indices([0, 1, 4]), **keywords)
    expected = [alone(tokens_of(inputs, slice(1), n), before[n].nan_to_num(0)) for n in range(2)]
    assert_close(out[:2], torch.stack([o for o, _ in expected]), FP32)
    assert not out[2].any()
    assert_pool(pool, before, {2: expected[0][1], 1: expected[1][1]})


@both_rules
def test_drafts_have_the_bits_of_plain_decoding(rule):
    inputs = rule.draw(T=3, K=16, V=16)
    raw = dict(use_qk_l2norm_in_kernel=True, use_beta_sigmoid_in_kernel=True, use_gate_in_kernel=True, A_log=normal(1))
    pool = pool_for(inputs, 3)
    expected = rule.recurrent(**inputs, **raw, initial_state=pool[:1], output_final_state=True)
    out, _ = rule.recurrent(**inputs, **raw, initial_state=pool, state_indices=indices([[0, 1, 2]]))
    assert_same((out, pool[2:]), expected)


@pytest.mark.parametrize("accepted, lengths", [(0, 2), (3, 2), (-(2**31), 2), (2**32 + 1, 2), (1, 3)])
def test_a_bad_count_makes_its_sequence_padding(accepted, lengths):
    inputs = DELTA.draw(T=3, K=16, V=16)
    before = (pool := pool_for(inputs, 4)).clone()
    keywords = dict(cu_seqlens=pack([lengths]), num_accepted_tokens=indices([accepted], torch.long))
    out, _ = DELTA.recurrent(**inputs, initial_state=pool, state_indices=indices([3, 0, 1, 2])[None, 1:3], **keywords)
    assert not out.any() and torch.equal(pool, before)


def test_bad_rows_and_parents_stay_inside_the_buffer():
    inputs = DELTA.draw(B=3, T=3, K=16, V=16)
    pool, buffer = pool_for(inputs, 1), normal(3, 3, 1, 16, 16)
    before = buffer.clone()
    keywords = dict(intermediate_state_indices=indices([-1, 0, 1]), parent_indices=indices([[9, 1, -7]] * 3))
    out, _ = DELTA.recurrent(
        **inputs, initial_state=pool, state_indices=indices([0, 0, 0]), intermediate_states=buffer[1:2], **keywords
    )
    assert not out[[0, 2]].any() and torch.equal(buffer[[0, 2]], before[[0, 2]])
    for t in range(3):
        assert_close(out[1, t], alone(tokens_of(inputs, slice(t, t + 1), 1), pool[0])[0][0], FP32)
