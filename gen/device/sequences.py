"""Which tokens a program works on.

A batch is dense, or packed along T with `cu_seqlens`. Chunks are numbered across the batch. Packed sequence n starts
at chunk `cu_seqlens[n] // BT + n`, which leaves room for its ragged end and needs no table and nothing from the host.
Bounds are clamped to the tensor, so that bad `cu_seqlens` cannot reach outside it.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.tiles import Axis, Matrix


class Sequence(NamedTuple):
    """One value head of one sequence, or of a segment of it."""

    number: tl.tensor
    head: tl.tensor
    batch: tl.tensor  # its row of the batch
    begin: tl.tensor  # its first token in that row
    size: tl.tensor
    first_chunk: tl.tensor


@triton.jit
def scan_program(program: tl.tensor, tiles: tl.tensor, heads: tl.tensor) -> tuple[tl.tensor, ...]:
    """Which of the `tiles` of a state a program owns, of which head, and of which sequence or segment.

    The tiles of a head are neighbours, and share q and k in L2.
    """
    return program % tiles, (program // tiles % heads).to(tl.int64), program // tiles // heads


@triton.jit
def sequence_of(
    number: tl.tensor,
    head: tl.tensor,
    cu_seqlens: "tl.tensor | None",
    length: tl.tensor,
    BT: tl.constexpr = 1,
    order: "tl.tensor | None" = None,
) -> Sequence:
    """With `order`, `number` is a place in that ranking."""
    if order is not None:
        number = tl.load(order + number)
    if cu_seqlens is None:
        batch = number.to(tl.int64)
        begin = tl.zeros([], tl.int64)
        size = length
        first_chunk = batch * tl.cdiv(length, BT)
    else:
        batch = tl.zeros([], tl.int64)
        begin = tl.minimum(tl.maximum(tl.load(cu_seqlens + number).to(tl.int64), 0), length)
        size = (tl.minimum(tl.maximum(tl.load(cu_seqlens + number + 1), begin), length) - begin).to(tl.int32)
        first_chunk = begin // BT + number
    return Sequence(number, head, batch, begin, size, first_chunk)


@triton.jit
def search(
    cu_seqlens: tl.tensor, sequences: tl.tensor, target: tl.tensor, first_piece: tl.constexpr, size: tl.tensor
) -> tl.tensor:
    """The last packed sequence n whose `first_piece(cu_seqlens[n], n, size)` is at most `target`.

    It searches 32 ways at a time: every load here delays all the others.
    """
    found = target * 0
    among = found + sequences
    while among > 1:
        gap = tl.cdiv(among, 32)
        probe = found + tl.arange(0, 32) * gap
        inside = probe < found + among
        begin = tl.load(cu_seqlens + probe, inside, 0)
        skipped = tl.maximum(tl.sum((inside & (first_piece(begin, probe, size) <= target)).to(tl.int32)) - 1, 0) * gap
        found += skipped
        among = tl.minimum(gap, among - skipped)
    return found


@triton.jit
def _first_chunk(begin: tl.tensor, number: tl.tensor, BT: tl.constexpr) -> tl.tensor:
    return begin // BT + number


@triton.jit
def chunk_program(
    cu_seqlens: "tl.tensor | None", length: tl.tensor, sequences: tl.tensor, heads: tl.tensor, BT: tl.constexpr
) -> tuple[tl.tensor, Sequence, tl.tensor]:
    """For a program that owns one chunk of one head: its item in the workspaces, its sequence, and its first token in
    that. If the token is outside the sequence, the program has nothing to do."""
    item = tl.program_id(0).to(tl.int64)
    head = (tl.program_id(0) % heads).to(tl.int64)
    chunk = tl.program_id(0) // heads
    if cu_seqlens is None:
        number = chunk // tl.cdiv(length, BT)
    else:
        number = search(cu_seqlens, sequences, chunk, _first_chunk, BT)
    sequence = sequence_of(number, head, cu_seqlens, length, BT)
    return item, sequence, (chunk - sequence.first_chunk).to(tl.int32) * BT


@triton.jit
def tokens_from(sequence: Sequence, start: tl.tensor, row: tl.tensor) -> Axis:
    return Axis(row.to(tl.int64) + start, row < sequence.size - start)


@triton.jit
def scan_tokens(sequence: Sequence, chunk: tl.tensor, row: tl.tensor, REVERSE: tl.constexpr = False) -> Axis:
    """The tokens of a scan's `chunk`. In REVERSE they count from the end, so the chunks are not the workspaces'."""
    live = row < sequence.size - chunk * row.shape[0]
    at = row.to(tl.int64) + chunk * row.shape[0]
    if REVERSE:
        at = sequence.size - 1 - at
    return Axis(at, live)


@triton.jit
def scan_item(sequence: Sequence, chunk: tl.tensor, heads: tl.tensor) -> tl.tensor:
    return (sequence.first_chunk + chunk) * heads + sequence.head


@triton.jit
def rows_of(x: tl.tensor, stride: tl.tuple, sequence: Sequence, group: tl.tensor = 1) -> Matrix:
    """A sequence's rows of a [B, T, H, D] tensor, one of whose heads serves `group` value heads."""
    x += sequence.batch * stride[0] + sequence.begin * stride[1] + sequence.head // group * stride[2]
    return Matrix(x, stride[1], stride[3])


@triton.jit
def token_offsets(sequence: Sequence, tokens: Axis, length: tl.tensor, heads: tl.tensor) -> tl.tensor:
    """Into a contiguous [B, T, HV] tensor."""
    return (sequence.batch * length + sequence.begin + tokens.at) * heads + sequence.head


@triton.jit
def rank_sequence(cu_seqlens: tl.tensor, order: tl.tensor, sequences: tl.tensor) -> None:
    """Puts sequence `tl.program_id(0)` in its place in `order`, longest first.

    That is quadratic, so more than 1024 sequences keep their places: among so many, a late long one hardly shows.
    """
    ranked = tl.program_id(0)
    own_size = tl.load(cu_seqlens + ranked + 1) - tl.load(cu_seqlens + ranked)
    ahead = tl.zeros([32], tl.int32)
    for others in range(0, tl.where(sequences <= 1024, sequences, 0), 32):
        other = others + tl.arange(0, 32)
        exists = other < sequences
        sizes = tl.load(cu_seqlens + other + 1, exists, 0) - tl.load(cu_seqlens + other, exists, 0)
        ahead += (exists & ((sizes > own_size) | ((sizes == own_size) & (other < ranked)))).to(tl.int32)
    tl.store(order + tl.where(sequences <= 1024, tl.sum(ahead), ranked), ranked)


@triton.jit
def rank_on_the_way(cu_seqlens: "tl.tensor | None", order: "tl.tensor | None", sequences: tl.tensor) -> None:
    """The work of chunk/order, in a kernel that has a program for each sequence anyway."""
    if order is not None and tl.program_id(0) < sequences:
        rank_sequence(cu_seqlens, order, sequences)
