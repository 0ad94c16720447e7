"""Which arguments of a call mark several sequences in a row, and where those begin."""

import types

import pytest
import torch
from harness import indices
from integrations.models import square, tokens

from gen.integrations.packing import read_marks, to_sequences

IMAGE = [[[0, 1, 1, 1, 1, 3]], [[0, 1, 1, 2, 2, 3]], [[0, 1, 2, 1, 2, 3]]]  # time, height and width
IMAGE_FIRST = [[[0, 0, 0, 0, 2, 3]], [[0, 0, 1, 1, 2, 3]], [[0, 1, 0, 1, 2, 3]]]
IMAGE_RESTARTS = [[[0, 1, 0, 0, 0, 0]], [[0, 1, 0, 0, 1, 1]], [[0, 1, 0, 1, 0, 1]]]
ONE_SEQUENCE = {
    "bounds": dict(cu_seq_lens_q=[0, 6]),
    "bounds with empty sequences": dict(cu_seq_lens_q=[0, 0, 4, 4]),
    "bounds before padding": dict(cu_seq_lens_q=[0, 4], attention_mask=[[1, 1, 1, 1, 0, 0]]),
    "bounds around padding": dict(cu_seq_lens_q=[0, 2, 6], attention_mask=[[0, 0, 1, 1, 1, 1]]),
    "indices beside padding": dict(seq_idx=[[-1, 2, 2, 2, -1, -1]]),
    "left padding at 0": dict(position_ids=[[0, 0, 0, 1, 2, 3]], attention_mask=[[0, 0, 1, 1, 1, 1]]),
    "left padding at 1": dict(position_ids=[[1, 1, 0, 1, 2, 3]], attention_mask=[[0, 0, 1, 1, 1, 1]]),
    "right padding": dict(position_ids=[[0, 1, 2, 3, 0, 0]], attention_mask=[[1, 1, 1, 1, 0, 0]]),
    "generated after right padding": dict(position_ids=[[0, 1, 2, 0, 1, 2]], attention_mask=[[1, 1, 1, 0, 1, 1]]),
    "padding after a cache": dict(position_ids=[[2, 0, 0, 3, 4, 5]], attention_mask=[[1, 1, 1, 0, 0, 1, 1, 1]]),
    "a jump": dict(position_ids=[[7, 8, 9, 20, 21, 22]], attention_mask=[[1] * 6]),
    "positions without a row": dict(position_ids=list(range(6))),
    "an image": dict(position_ids=IMAGE),
    "shifted by an earlier image": dict(position_ids=[[list(range(-2, 4))]] * 3),
    "an image first": dict(position_ids=IMAGE_FIRST),
    "an image under text positions": dict(position_ids=[[list(range(6))], *IMAGE]),
    "a square mask, padding at 0": dict(position_ids=[[0, 0, 1, 2, 0, 0]], attention_mask=square(0, 1, 1, 1, 0, 0)),
    "a square mask, padding at 1": dict(position_ids=[[1, 0, 1, 2, 1, 1]], attention_mask=square(0, 1, 1, 1, 0, 0)),
    "a square mask with a gap": dict(attention_mask=square(1, 1, 0, 0, 1, 1)),
    "a sliding window": dict(attention_mask=square(0, 1, 1, 1, 1, 1, window=2)),
    "padding that sees every key": dict(attention_mask=[[[[1] * 6] * 2 + square(0, 0, 1, 1, 1, 1)[0][0][2:]]]),
}
SEVERAL = {
    "bounds with empty sequences": dict(cu_seq_lens_q=[0, 0, 5, 6, 6]),
    "indices across padding": dict(seq_idx=[[0, 0, -1, 1, 1, 1]]),
    "a first sequence of one token": dict(position_ids=[[0, 0, 1, 2, 3, 4]]),
    "a last sequence of one token": dict(position_ids=[[0, 1, 2, 3, 4, 0]]),
    "counted from 1": dict(position_ids=[[1, 2, 3, 1, 2, 3]]),
    "in the second row": dict(position_ids=[list(range(6)), [0, 1, 2, 0, 1, 2]]),
    "a mask of ones": dict(position_ids=[[0, 1, 2, 0, 1, 2]], attention_mask=[[1] * 6]),
    "across padding": dict(position_ids=[[0, 1, 0, 0, 1, 2]], attention_mask=[[1, 1, 0, 1, 1, 1]]),
    "an open mask": dict(position_ids=[[0, 1, 2, 0, 1, 2]], attention_mask=[[[[1] * 6] * 6]]),
    "a causal mask": dict(position_ids=[[0, 0, 1, 2, 3, 4]], attention_mask=square(*[1] * 6)),
    "blocks": dict(attention_mask=square(1, 1, 1, 2, 2, 2)),
    "blocks across padding": dict(attention_mask=square(0, 1, 1, 0, 2, 2)),
    "a block of one token": dict(attention_mask=square(1, 2, 2, 2, 2, 2), position_ids=[[0, 0, 1, 2, 3, 4]]),
    "blocks counted from 1": dict(attention_mask=square(1, 1, 2, 2, 2, 2), position_ids=[[1, 2, 1, 2, 3, 4]]),
    "a jump": dict(position_ids=[[7, 8, 9, 20, 21, 22]]),
    "at an image": dict(position_ids=IMAGE_RESTARTS),
    "under text positions": dict(position_ids=[[[0, 1, 0, 1, 2, 3]], *IMAGE_RESTARTS]),
}


BOUNDS = {
    "bounds with empty sequences": [0, 5, 6],
    "indices across padding": [0, 3, 6],
    "a first sequence of one token": [0, 1, 6],
    "a last sequence of one token": [0, 5, 6],
    "counted from 1": [0, 3, 6],
    "in the second row": [0, 6, 9, 12],
    "a mask of ones": [0, 3, 6],
    "across padding": [0, 3, 6],
    "an open mask": [0, 3, 6],
    "a causal mask": [0, 1, 6],
    "blocks": [0, 3, 6],
    "blocks across padding": [0, 1, 4, 6],
    "a block of one token": [0, 1, 6],
    "blocks counted from 1": [0, 2, 6],
    "a jump": [0, 3, 6],
    "at an image": [0, 2, 6],
    "under text positions": [0, 2, 6],
}


def call(marks, B=1):
    return {"input_ids": tokens(B, 6)} | {name: indices(values) for name, values in marks.items()}


def read(given):
    return read_marks(given, strict="attention_mask" not in given)


@pytest.mark.parametrize("marks", ONE_SEQUENCE.values(), ids=ONE_SEQUENCE)
def test_one_sequence_in_a_row(marks):
    assert not read(call(marks)).starts.any()


def test_bounds_at_the_ends_of_rows_pack_nothing():
    assert not read(call({"cu_seq_lens_q": [0, 6, 12]}, B=2)).starts.any()


@pytest.mark.parametrize("case", SEVERAL)
def test_several_sequences_in_a_row(case):
    given = call(SEVERAL[case], B=BOUNDS[case][-1] // 6)
    marks = read(given)
    sequences = to_sequences(marks, given)
    assert sequences.bounds.tolist() == BOUNDS[case]
    assert sequences.offsets.flatten().tolist() == [i for length in sequences.bounds.diff() for i in range(length)]
    assert next(iter(SEVERAL[case])) in [cause.split()[0] for cause, starts in marks.causes.items() if starts.any()]


@pytest.mark.parametrize("hidden", [-1e4, -torch.inf])
@pytest.mark.parametrize(
    "cached, keys", [(0, slice(9)), (3, slice(9)), (3, slice(2, 7))], ids=["new", "static", "sliding"]
)
def test_an_additive_mask_is_read_after_the_cached_keys(cached, keys, hidden):
    ids, cache = tokens(T=4), types.SimpleNamespace(get_seq_length=lambda: cached)

    def starts(*sequences):
        mask = torch.where(indices(square(*sequences))[:, :, cached : cached + 4, keys] > 0, 0, hidden)
        masks = {"full_attention": mask, "linear_attention": None}
        return read(dict(input_ids=ids, attention_mask=masks, cache=cache)).starts[0].tolist()

    assert starts(0, *[1] * 8) == [False] * 4
    assert starts(*[1] * (cached + 3), *[2] * (6 - cached)) == [False] * 3 + [True]


@pytest.mark.parametrize("name", ["cu_seq_lens_q", "seq_idx"])
def test_a_list_or_a_wrong_shape_is_refused(name):
    with pytest.raises(ValueError, match=f"{name} is a list, expected a tensor"):
        read({"input_ids": tokens(), name: [0, 4, 9]})
    with pytest.raises(ValueError, match=rf"{name} has shape \(1, 3\), expected"):
        read(call({name: [[0, 3, 6]]}))


MISCOUNTED = {
    "falling": dict(cu_seq_lens_q=[0, 5, 3, 12]),
    "past the end": dict(cu_seq_lens_q=[0, 3, 20]),
    "of one row": dict(cu_seq_lens_q=[0, 3, 6]),
    "without the padding": dict(cu_seq_lens_q=[0, 4, 10], attention_mask=[[0, 0, 1, 1, 1, 1], [1] * 6]),
}


@pytest.mark.parametrize("marks", MISCOUNTED.values(), ids=MISCOUNTED)
def test_bounds_that_do_not_count_the_batch_are_refused(marks):
    with pytest.raises(ValueError, match="cu_seq_lens_q .* expected rising bounds over all its rows"):
        read(call(marks, B=2))


def test_a_decoding_step_is_not_read():
    ids = tokens(B=2, T=1)
    assert read(dict(input_ids=ids, position_ids=ids, seq_idx=ids, cu_seq_lens_q=indices([0, 1, 2]))) is None
