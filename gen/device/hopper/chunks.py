"""For a program that takes one chunk: which it is, and its tiles' ways in and out.

Describing a tensor would take such a program as long as its work. So its threads copy, 16 bytes each at a time.
"""

from typing import Any, NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.gates import inverse_norm
from gen.device.hopper.copies import prefetch
from gen.device.hopper.lines import line_layout
from gen.device.hopper.products import CHUNK, Shared, narrowed
from gen.device.hopper.renamed import async_load
from gen.device.sequences import Sequence


class Rows(NamedTuple):
    """Those of a tile start at multiples of 16 bytes."""

    pointer: gl.tensor
    stride: gl.tensor
    height: gl.tensor


@gluon.jit
def chunk_of(
    item: gl.tensor, cu_seqlens: "gl.tensor | None", length: gl.tensor, sequences: gl.tensor, heads: gl.tensor
) -> Sequence:
    """An item's tokens, as a sequence. An item that has none has a size of 0 or less."""
    head, chunk = (item % heads).to(gl.int64), item // heads
    if cu_seqlens is None:
        number, start = chunk // gl.cdiv(length, CHUNK), chunk % gl.cdiv(length, CHUNK) * CHUNK
        size = gl.where(number < sequences, gl.minimum(length - start, CHUNK), 0)
        return Sequence(number, head, number.to(gl.int64), start.to(gl.int64), size, chunk)
    else:
        low, high = item * 0, item * 0 + sequences
        while high - low > 1:
            middle = (low + high) // 2
            reached = gl.load(cu_seqlens + middle) // CHUNK + middle <= chunk
            low, high = gl.where(reached, middle, low), gl.where(reached, high, middle)
        begin = gl.minimum(gl.maximum(gl.load(cu_seqlens + low).to(gl.int64), 0), length)
        start = begin + (chunk - begin // CHUNK - low) * CHUNK
        size = gl.minimum(gl.minimum(gl.maximum(gl.load(cu_seqlens + low + 1), begin), length) - start, CHUNK)
        return Sequence(low, head, begin * 0, start, gl.where(start < begin, 0, size).to(gl.int32), chunk)


@gluon.constexpr_function
def _per_copy(pointer: Any) -> int:
    return 128 // pointer.element_ty.primitive_bitwidth


@gluon.jit
def token_rows(x: gl.tensor, stride: gl.tuple, chunk: Sequence, group: gl.tensor = 1, column: gl.tensor = 0) -> Rows:
    """Of a [B, T, H, D] tensor, from that column."""
    EACH: gl.constexpr = _per_copy(x.dtype)
    offset = (
        chunk.batch * stride[0] + chunk.begin * stride[1] + (chunk.head.to(gl.int32) // group).to(gl.int64) * stride[2]
    )
    offset += column
    return Rows(x + offset // EACH * EACH, gl.to_tensor(stride[1]).to(gl.int64), chunk.size)  # the compiler sees that


@gluon.jit
def item_rows(x: gl.tensor, item: gl.tensor, HEIGHT: gl.constexpr, WIDTH: gl.constexpr) -> Rows:
    """Of a contiguous [items, HEIGHT, WIDTH] tensor."""
    return Rows(x + item.to(gl.int64) * (HEIGHT * WIDTH), gl.to_tensor(WIDTH), gl.to_tensor(HEIGHT))


@gluon.jit
def scalar_rows(x: gl.tensor, strides: gl.tuple, chunk: Sequence) -> Rows:
    """Of a [B, T, H] tensor, which need not be aligned."""
    return Rows(
        x + chunk.batch * strides[0] + chunk.begin * strides[1] + chunk.head * strides[2], strides[1], chunk.size
    )


@gluon.jit
def from_chunk(x: Rows, chunk: gl.tensor) -> Rows:
    return Rows(x.pointer + x.stride.to(gl.int64) * chunk * CHUNK, x.stride, x.height - chunk * CHUNK)


@gluon.jit
def load_line(x: Rows) -> gl.tensor:
    """Not yet converted, which would wait for the load."""
    token = gl.arange(0, CHUNK, line_layout(gl.num_warps()))
    return gl.load(x.pointer + token.to(gl.int64) * x.stride, token < x.height, 0.0)


@gluon.constexpr_function
def _copying(pointer: Any, warps: int) -> Any:
    return gl.BlockedLayout([1, _per_copy(pointer)], [4, 8], [warps, 1], [1, 0])


@gluon.jit
def places_in(x: Rows, width: gl.tensor, ROWS: gl.constexpr, COLUMNS: gl.constexpr, LAYOUT: gl.constexpr) -> gl.tuple:
    """The addresses of a tile, and which are in the rows."""
    row = gl.arange(0, ROWS, gl.SliceLayout(1, LAYOUT))[:, None]
    column = gl.arange(0, COLUMNS, gl.SliceLayout(0, LAYOUT))[None, :]
    return x.pointer + row * x.stride + column, (row < x.height) & ((column < width) | (width >= COLUMNS))


@gluon.jit
def start_copy(tile: Shared, x: Rows, width: gl.tensor) -> None:
    """With zeros for what the rows lack."""
    at, inside = places_in(x, width, tile.shape[0], tile.shape[1], _copying(x.pointer.dtype, gl.num_warps()))
    async_load(tile, at, inside)


@gluon.jit
def copy_out(x: Rows, width: gl.tensor, tile: Shared, normed: "Shared | None" = None) -> None:
    """With `normed`, the tile is the gradient of those rows over their norms, and theirs is stored."""
    LAYOUT: gl.constexpr = _copying(x.pointer.dtype, gl.num_warps())
    at, inside = places_in(x, width, tile.shape[0], tile.shape[1], LAYOUT)
    values = tile.load(LAYOUT)
    if normed is not None:
        rows, values = normed.load(LAYOUT).to(gl.float32), values.to(gl.float32)
        norm = inverse_norm(gl.sum(rows * rows, 1))[:, None]
        values = narrowed((values - rows * (gl.sum(rows * values, 1)[:, None] * norm * norm)) * norm, tile.dtype)
    gl.store(at, values, inside)


@gluon.jit
def prefetch_rows(x: Rows, WIDTH: gl.constexpr, HEIGHT: gl.constexpr = CHUNK) -> None:
    """`x.height` is at least 1."""
    LINE: gl.constexpr = 8 * _per_copy(x.pointer.dtype)
    LINES: gl.constexpr = 1 if WIDTH <= LINE else 2 if WIDTH <= 2 * LINE else 4
    line = gl.arange(0, HEIGHT * LINES, gl.BlockedLayout([1], [32], [gl.num_warps()], [0]))
    prefetch(
        x.pointer + gl.minimum(line // LINES, x.height - 1) * x.stride + gl.minimum(line % LINES * LINE, WIDTH - 1)
    )


@gluon.jit
def store_triangle(x: gl.tensor, item: gl.tensor, square: Shared) -> None:
    """In the layout of gen/device/workspace.py."""
    LAYOUT: gl.constexpr = gl.BlockedLayout([1, 8], [8, 4], [4, 1], [1, 0])
    row, column = gl.arange(0, CHUNK, gl.SliceLayout(1, LAYOUT)), gl.arange(0, CHUNK, gl.SliceLayout(0, LAYOUT))
    offsets = (row // 16 * (row // 16 + 1) * 128 + row % 16 * 16)[:, None] + (column // 16 * 240 + column)[None, :]
    gl.store(
        x + item.to(gl.int64) * 2560 + offsets, square.load(LAYOUT), (row // 16)[:, None] >= (column // 16)[None, :]
    )
