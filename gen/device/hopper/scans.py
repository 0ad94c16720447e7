"""Which tokens a program scans, and the states at their ends.

gen/device/segments.py describes the `split` schedule.
Gluon refuses `tl.full` even for a scalar, so what the portable helpers do with it is done again here.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.hopper.lines import running_sum
from gen.device.hopper.products import CHUNK, column_numbers, row_numbers, zero_tile
from gen.device.segments import Segment, _first_segment, count_parts, is_spare, part_of
from gen.device.sequences import Sequence, scan_item
from gen.device.states import Slot, carry_of, load_state, slot_of, store_state
from gen.device.tiles import Axis, load_tile, store_tile

FORGOTTEN = gl.constexpr(-32.0)  # log2 of a factor: 1/256 of float32's rounding


class Ends(NamedTuple):
    """Where a scan's state comes from and goes to. A tensor may be None."""

    first: gl.tensor
    first_stride: gl.tuple
    last: gl.tensor
    last_stride: gl.tuple
    carries: gl.tensor
    carries_stride: gl.tuple
    summaries: gl.tensor
    slot: Slot
    segment: Segment


@gluon.jit
def _owner(cu_seqlens: gl.tensor, sequences: gl.tensor, index: gl.tensor, span: gl.tensor) -> gl.tensor:
    """The packed sequence that has segment `index`, by bisection."""
    low, high = index * 0, index * 0 + sequences
    while high - low > 1:
        middle = (low + high) // 2
        reached = _first_segment(gl.load(cu_seqlens + middle), middle, span) <= index
        low, high = gl.where(reached, middle, low), gl.where(reached, high, middle)
    return low


@gluon.jit
def scanned_part(
    index: gl.tensor,
    head: gl.tensor,
    cu_seqlens: "gl.tensor | None",
    order: "gl.tensor | None",
    length: gl.tensor,
    sequences: gl.tensor,
    heads: gl.tensor,
    span: gl.tensor,
    segments: gl.tensor,
    SPLIT: gl.constexpr,
    SUMMARY: gl.constexpr,
    REVERSE: gl.constexpr,
) -> tuple[Sequence, Segment, gl.tensor, gl.tensor]:
    """The tokens, which segment they are, how many chunks of the sequence precede them, and whether to skip them."""
    cut = gl.to_tensor(SPLIT)
    number = index
    if cu_seqlens is None:
        if SPLIT:
            number = index // gl.cdiv(length, span)
        batch = number.to(gl.int64)
        sequence = Sequence(number, head, batch, batch * 0, length, batch * gl.cdiv(length, CHUNK))
    else:
        if SPLIT:
            cut = index < segments
            number = _owner(cu_seqlens, sequences, index, span) if cut else gl.load(order + index - segments)
        else:
            number = gl.load(order + index)
        begin = gl.minimum(gl.maximum(gl.load(cu_seqlens + number).to(gl.int64), 0), length)
        size = (gl.minimum(gl.maximum(gl.load(cu_seqlens + number + 1), begin), length) - begin).to(gl.int32)
        sequence = Sequence(number, head, begin * 0, begin, size, begin // CHUNK + number)

    if SPLIT:
        if cu_seqlens is None:
            part, idle = index % gl.cdiv(length, span), ~cut
        else:
            part = gl.where(cut, index - _first_segment(sequence.begin, number, span), 0).to(gl.int32)
            idle = is_spare(sequence, cut, part, span)
        final = count_parts(sequence, cut, span) - 1
        opens, closes = part == (final if REVERSE else 0), part == (0 if REVERSE else final)
        if SUMMARY:
            idle |= closes
        segment = Segment(index.to(gl.int64) * heads + head, cut, opens, closes, opens if SUMMARY else ~cut)
        return part_of(sequence, cut, part, span, CHUNK), segment, part * (span // CHUNK), idle
    else:
        return sequence, Segment(head * 0, cut, ~cut, ~cut, ~cut), index * 0, cut


@gluon.jit
def slot_for(sequence: Sequence, state_indices: "gl.tensor | None" = None, slots: "gl.tensor | None" = None) -> Slot:
    if state_indices is None:
        return Slot(sequence.number.to(gl.int64), sequence.head, gl.to_tensor(True))
    else:
        return slot_of(sequence.number, sequence.head, state_indices, slots)


@gluon.jit
def rows_from(start: gl.tensor, LIMIT: gl.constexpr, WIDTH: gl.constexpr) -> Axis:
    """The rows of a scanner's tile of a state, which has WIDTH columns."""
    at = start + row_numbers(WIDTH)
    return Axis(at.to(gl.int64), at < LIMIT)


@gluon.jit
def columns_at(start: gl.tensor, LIMIT: gl.constexpr, WIDTH: gl.constexpr) -> Axis:
    at = start + column_numbers(WIDTH)
    return Axis(at.to(gl.int64), (at < LIMIT) | (LIMIT % WIDTH == 0))


@gluon.jit
def entered(ends: Ends, keys: Axis, values: Axis, VK: gl.constexpr) -> gl.tensor:
    WIDTH: gl.constexpr = keys.at.shape[0] if VK else values.at.shape[0]
    if ends.first is None:
        state = zero_tile(WIDTH)
    else:
        state = load_state(ends.first, ends.first_stride, ends.slot, keys, values, VK, ends.segment.fresh)
    if ends.carries is not None:
        carry = carry_of(ends.carries, ends.carries_stride, ends.segment)
        if ends.summaries is not None:
            store_tile(carry, keys, values, state, VK, ends.segment.opens)
        else:
            state += load_tile(carry, keys, values, VK, ~ends.segment.fresh)
    return state


@gluon.jit
def leave(ends: Ends, keys: Axis, values: Axis, state: gl.tensor) -> None:
    """For a transposed state."""
    store_state(ends.last, ends.last_stride, ends.slot, (keys,), values, (state,), True, ends.segment.closes)
    if ends.summaries is not None:
        store_tile(carry_of(ends.summaries, ends.carries_stride, ends.segment), keys, values, state, True)


@gluon.jit
def within_memory(
    sequence: Sequence, fading: gl.tensor, heads: gl.tensor, REVERSE: gl.constexpr
) -> tuple[Sequence, gl.tensor]:
    """The last chunks of a segment, which together forget all before them, and whether there are such.

    A summary scans only those. There are none if any chunk could make the state grow.
    """
    chunks, needed, faded = gl.cdiv(sequence.size, CHUNK), gl.to_tensor(1), gl.to_tensor(0.0)
    for start in range(0, chunks, 128):
        turn = start + gl.arange(0, 128, gl.BlockedLayout([4], [32], [gl.num_warps()], [0]))
        each = gl.load(fading + scan_item(sequence, turn if REVERSE else chunks - 1 - turn, heads), turn < chunks, 0.0)
        needed += gl.sum((faded + running_sum(each) > FORGOTTEN).to(gl.int32), 0)
        faded += gl.sum(each, 0)
    left_out = gl.where(faded <= FORGOTTEN, gl.maximum(chunks - needed, 0), 0)
    if REVERSE:
        return _part_between(sequence, 0, chunks - left_out), faded <= FORGOTTEN
    else:
        return _part_between(sequence, left_out, chunks), faded <= FORGOTTEN


@gluon.jit
def _part_between(sequence: Sequence, start: gl.tensor, stop: gl.tensor) -> Sequence:
    """Those chunks of it."""
    begin, size = sequence.begin + start * CHUNK, gl.minimum(sequence.size, stop * CHUNK) - start * CHUNK
    return Sequence(sequence.number, sequence.head, sequence.batch, begin, size, sequence.first_chunk + start)


@gluon.jit
def clear_transition(transitions: gl.tensor, segment: Segment, K: gl.constexpr) -> None:
    """For the chain in reverse, whose own sum may fall just short of FORGOTTEN."""
    for start in range(0, K * K, 1024):
        at = start + gl.arange(0, 1024, gl.BlockedLayout([8], [32], [gl.num_warps()], [0]))
        gl.store(transitions + segment.carry * (K * K) + at, 0.0, at < K * K)
