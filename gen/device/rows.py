"""Tiles of the gated norm: rows by their whole width."""

import triton
import triton.language as tl

from gen.device.tiles import Axis, Matrix, load_tile, tile_mask


@triton.jit
def tile_rows(tile: tl.tensor, count: tl.tensor, ROWS: tl.constexpr) -> Axis:
    at = tile.to(tl.int64) * ROWS + tl.arange(0, ROWS)
    return Axis(at, at < count)


@triton.jit
def load_gate(g: tl.tensor, stride: tl.tuple, group: tl.tensor, rows: Axis, columns: Axis) -> tl.tensor:
    """From a [rows / group, group, D] tensor, in float32."""
    row = rows.at.to(tl.int32)
    offsets = (row // group).to(tl.int64) * stride[0] + (row % group).to(tl.int64) * stride[1]
    at = g + offsets[:, None] + columns.at[None, :] * stride[2]
    return tl.load(at, tile_mask(rows, columns), 0.0).to(tl.float32)


@triton.jit
def load_rows(x: tl.tensor, stride: tl.tuple, rows: Axis, columns: Axis) -> tl.tensor:
    """From a [rows, D] tensor, in float32."""
    return load_tile(Matrix(x, stride[0], stride[1]), rows, columns).to(tl.float32)


@triton.jit
def inverse_rms(x: tl.tensor, rows: Axis, eps: tl.tensor, D: tl.constexpr) -> tl.tensor:
    """Zero for the rows that do not exist, whatever `eps` is."""
    return tl.where(rows.live, tl.rsqrt(tl.sum(x * x, 1) * (1.0 / D) + eps), 0.0)[:, None]
