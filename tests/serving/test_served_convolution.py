"""The convolution on a server's pool."""

import pytest
import torch
from harness import BF16, FP32, assert_close, indices, normal
from served import TREE, assert_pool, check_conv_drafts, check_conv_prefill, conv_alone, pack

from generated import dispatcher as ops


@pytest.mark.parametrize("W, held", [(4, 3), (4, 4), (3, 2), (2, 1), (2, 2)])
def test_every_route_in_one_prefill(W, held):
    check_conv_prefill(W, held, split=(8, 16) if W == 3 else None)


@pytest.mark.parametrize("W, dtype", [(2, FP32), (3, FP32), (4, BF16)])
def test_rejected_drafts_are_rolled_back(W, dtype):
    check_conv_drafts(W, dtype=dtype)


@pytest.mark.parametrize("held", [3, 4])
@pytest.mark.parametrize("parents", [None, TREE], ids=["chain", "tree"])
def test_drafts_go_to_a_buffer_and_the_pool_is_only_read(parents, held):
    x, weight, bias, buffer = normal(2, 6, 10), normal(10, 4), normal(10), normal(3, 6, 10, held)
    before, unused = (pool := normal(2, 10, held)).clone(), buffer[2].clone()
    keywords = dict(
        state_indices=indices([1, 0]), intermediate_states=buffer, parent_indices=parents and indices([parents] * 2)
    )
    y, _ = ops.causal_conv1d_update(x, pool, None, weight, bias, "silu", **keywords)
    for n in range(2):
        states = {-1: before[1 - n]}
        for t, parent in enumerate(parents or range(-1, 5)):
            expected, states[t] = conv_alone(x[n, t : t + 1], states[parent], weight, bias)
            assert_close(y[n, t], expected[0], FP32)
            assert_close(buffer[n, t], states[t], FP32)
    assert torch.equal(pool, before) and torch.equal(buffer[2], unused)


@pytest.mark.parametrize("held", [3, 4])
@pytest.mark.parametrize("shape", [(2, 10), (1, 2, 10), (2, 1, 10), (2, 5, 10), (2, 5, 2, 5), (2, 2, 5)], ids=str)
def test_an_update_takes_one_token_or_several(shape, held):
    x, residual, weight = normal(*shape), normal(*shape), normal(10, 4)
    before = (pool := normal(3, 10, held)).clone()
    y, _ = ops.causal_conv1d_update(x, pool, residual, weight, None, "silu", state_indices=indices([2, 0]))
    expected = [conv_alone(x.view(2, -1, 10)[n], before[slot], weight) for n, slot in enumerate([2, 0])]
    assert_close(y, torch.stack([out for out, _ in expected]).view(shape) + residual, FP32)
    assert_pool(pool, before, {2: expected[0][1], 0: expected[1][1]})


def test_one_sequence_of_several_tokens_is_not_several_sequences():
    x, weight = normal(1, 3, 10), normal(10, 4)
    before = (pool := normal(3, 10, 4)).clone()
    y, _ = ops.causal_conv1d_update(x, pool, None, weight, None, "silu", state_indices=indices([1]))
    assert_close(y[0], conv_alone(x[0], before[1], weight)[0], FP32)


@pytest.mark.parametrize("accepted, length", [(0, 1), (3, 1), (2**32 + 1, 1), (1, 3), (1, 0)])
def test_a_bad_count_makes_its_sequence_padding(accepted, length):
    before = (pool := normal(3, 10, 4)).clone()
    keywords = dict(state_indices=indices([1]), num_accepted_tokens=indices([accepted], torch.long))
    y, _ = ops.causal_conv1d_update(normal(1, 3, 10), pool, weight=normal(10, 4), cu_seqlens=pack([length]), **keywords)
    assert not y.any() and torch.equal(pool, before)
