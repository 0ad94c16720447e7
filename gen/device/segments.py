"""The `split` schedule: a scan that is given `carries` works on one segment of `span` tokens.

A segment acts on the state as S_out = Φ S_in + L. Three launches share the work:
  summary  A scan that is also given `summaries`. The segment that opens its sequence starts from the first state, and
           copies that to `carries`. The one that closes it does nothing. Each other gives L, by a scan from zero, and
           Φ = φ I + Δ: φ, the product of the decays, in `decays`, and for the delta rule Δ in `transitions`.
  chain    Fills in `carries`: the state that enters each segment.
  scan     Starts from `carries`.

With LEAD, those three leave the opening segment to a fourth launch, which runs beside the summary: a scan that writes
its output, and its last state to `handover`, which is `summaries`. So that segment is scanned once, and not twice.

Every row of a dense batch is cut. In a packed one only the sequences of more than two spans are, since the summary
takes nearly as long as the scan. Their segments are numbered like chunks, with no table. The programs after the last
of those `segments` take the other sequences whole.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.sequences import Sequence, search, sequence_of


class Segment(NamedTuple):
    """The part of its sequence that a scan's program takes."""

    carry: tl.tensor  # its index in `carries`, `summaries` and `decays`
    cut: tl.tensor  # whether the sequence is cut at all
    opens: tl.tensor  # whether it is the first, in the scan's direction
    closes: tl.tensor  # or the last
    fresh: tl.tensor  # whether it reads the caller's first state


@triton.jit
def whole_sequence() -> Segment:
    true = tl.full([], 1, tl.int1)
    return Segment(tl.zeros([], tl.int64), ~true, true, true, true)


@triton.jit
def _first_segment(begin: tl.tensor, number: tl.tensor, span: tl.tensor) -> tl.tensor:
    return begin // span + begin // (2 * span)


@triton.jit
def locate_segment(
    index: tl.tensor,
    head: tl.tensor,
    span: tl.tensor,
    segments: tl.tensor,
    cu_seqlens: "tl.tensor | None",
    length: tl.tensor,
    sequences: tl.tensor,
    BT: tl.constexpr = 1,
    order: "tl.tensor | None" = None,
) -> tuple[Sequence, tl.tensor, tl.tensor]:
    """The sequence of segment `index`, whether it is cut, and which part of it this is."""
    if cu_seqlens is None:
        number = index // tl.cdiv(length, span)
    elif index < segments:
        number = search(cu_seqlens, sequences, index, _first_segment, span)
    else:
        number = index - segments if order is None else tl.load(order + index - segments)
    sequence = sequence_of(number, head, cu_seqlens, length, BT)
    if cu_seqlens is None:
        cut = tl.full([], 1, tl.int1)
        part = index % tl.cdiv(length, span)
    else:
        cut = index < segments
        part = tl.where(cut, index - _first_segment(sequence.begin, number, span), 0).to(tl.int32)
    return sequence, cut, part


@triton.jit
def is_spare(sequence: Sequence, cut: tl.tensor, part: tl.tensor, span: tl.tensor) -> tl.tensor:
    """Whether the numbering of a packed batch has left this segment without tokens."""
    return (cut != (sequence.size > 2 * span)) | (part < 0) | (part >= tl.maximum(tl.cdiv(sequence.size, span), 1))


@triton.jit
def count_parts(sequence: Sequence, cut: tl.tensor, span: tl.tensor) -> tl.tensor:
    return tl.where(cut, tl.cdiv(sequence.size, span), 1)


@triton.jit
def part_of(sequence: Sequence, cut: tl.tensor, part: tl.tensor, span: tl.tensor, BT: tl.constexpr) -> Sequence:
    begin = sequence.begin + part * span
    size = tl.where(cut, tl.minimum(sequence.size - part * span, span), sequence.size)
    first_chunk = sequence.first_chunk + part * (span // BT)
    return Sequence(sequence.number, sequence.head, sequence.batch, begin, size, first_chunk)


@triton.jit
def chain_start(
    index: tl.tensor, parts: tl.tensor, head: tl.tensor, heads: tl.tensor, REVERSE: tl.constexpr
) -> tuple[tl.tensor, tl.tensor]:
    """The first carry of the sequence that starts at segment `index`, and the stride to the next."""
    carry = (index + (parts - 1 if REVERSE else 0)).to(tl.int64) * heads + head
    return carry, -heads if REVERSE else heads
