"""Loads and stores of tiles. Indices are int64 wherever they meet a stride.

With `VK` a tile is held transposed: `rows` run along its second axis. templates/macros/tiles.jinja says why.
"""

from typing import NamedTuple

import triton
import triton.language as tl


class Axis(NamedTuple):
    """The tokens or columns along one side of a tile."""

    at: tl.tensor
    live: tl.tensor  # which of them exist


class Matrix(NamedTuple):
    """Two dimensions of a tensor in memory."""

    pointer: tl.tensor
    row_stride: tl.tensor
    column_stride: tl.tensor


@triton.jit
def columns_from(start: tl.tensor, WIDTH: tl.constexpr, LIMIT: tl.constexpr) -> Axis:
    """WIDTH of the LIMIT columns. `start` is a multiple of WIDTH below LIMIT."""
    at = (start + tl.arange(0, WIDTH)).to(tl.int64)
    return Axis(at, (at < LIMIT) | (LIMIT % WIDTH == 0))


@triton.jit
def columns_between(START: tl.constexpr, STOP: tl.constexpr, LIMIT: tl.constexpr) -> Axis:
    at = tl.arange(START, STOP).to(tl.int64)
    return Axis(at, (at < LIMIT) | (LIMIT >= STOP))


@triton.jit
def tile_at(x: Matrix, rows: Axis, columns: Axis, VK: tl.constexpr = False) -> tl.tensor:
    if VK:
        return x.pointer + rows.at[None, :] * x.row_stride + columns.at[:, None] * x.column_stride
    else:
        return x.pointer + rows.at[:, None] * x.row_stride + columns.at[None, :] * x.column_stride


@triton.jit
def tile_mask(rows: Axis, columns: Axis, VK: tl.constexpr = False, when: "tl.tensor | None" = None) -> tl.tensor:
    mask = rows.live[None, :] if VK else rows.live[:, None]
    if when is not None:
        mask = when & mask
    return mask & (columns.live[:, None] if VK else columns.live[None, :])


@triton.jit
def load_tile(
    x: Matrix, rows: Axis, columns: Axis, VK: tl.constexpr = False, when: "tl.tensor | None" = None
) -> tl.tensor:
    return tl.load(tile_at(x, rows, columns, VK), tile_mask(rows, columns, VK, when), 0.0)


@triton.jit
def store_tile(
    x: Matrix, rows: Axis, columns: Axis, tile: tl.tensor, VK: tl.constexpr = False, when: "tl.tensor | None" = None
) -> None:
    tl.store(tile_at(x, rows, columns, VK), tile, tile_mask(rows, columns, VK, when))


@triton.jit
def row_at(x: Matrix, row: tl.tensor, columns: Axis) -> tl.tensor:
    return x.pointer + row * x.row_stride + columns.at * x.column_stride


@triton.jit
def transposed(x: Matrix) -> Matrix:
    return Matrix(x.pointer, x.column_stride, x.row_stride)


@triton.jit
def causal(scores: tl.tensor, row: tl.tensor, VK: tl.constexpr = False) -> tl.tensor:
    return tl.where(row[None, :] >= row[:, None] if VK else row[:, None] >= row[None, :], scores, 0.0)


@triton.jit
def diagonal_tile(value: tl.tensor, rows: tl.tensor, columns: tl.tensor, VK: tl.constexpr) -> tl.tensor:
    """These rows and columns of `value` times the identity."""
    return tl.where(rows[None, :] == columns[:, None] if VK else rows[:, None] == columns[None, :], value, 0.0)
