"""The log of a state's latest updates: a float32 [slots, HV, LENGTH, width] tensor, which is empty if it is zero.

Its rows are a ring, with a token in each. A row has k, u, a block of scalars, and for KDA the decays, each padded to 16
columns. The block holds a scalar decay, and then a column for each tile of V. Rows 0 to 2 of that column are the tile's
own cursor, so that no program reads what another writes in the same launch.

A call has at most LENGTH / 4 tokens, and leaves that many rows free. So new entries never overwrite the live ones.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.steps import load_row
from gen.device.tiles import Axis, Matrix, row_at


class Columns(NamedTuple):
    """Where each part of a row begins."""

    updates: tl.constexpr
    scalars: tl.constexpr
    decays: tl.constexpr


@triton.jit
def log_columns(K: tl.constexpr, V: tl.constexpr) -> Columns:
    UPDATES: tl.constexpr = (K + 15) // 16 * 16
    SCALARS: tl.constexpr = UPDATES + (V + 15) // 16 * 16
    return Columns(UPDATES, SCALARS, SCALARS + 16)


@triton.jit
def _from_column(log: Matrix, column: tl.tensor) -> Matrix:
    return Matrix(log.pointer + column * log.column_stride, log.row_stride, log.column_stride)


@triton.jit
def read_cursor(
    log: Matrix,
    columns: Columns,
    tile: tl.tensor,
    real: tl.tensor,
    number: tl.tensor,
    num_accepted_tokens: "tl.tensor | None",
    LENGTH: tl.constexpr,
) -> tuple[tl.tensor, ...]:
    """The oldest entry's row, and the number of entries without the last call's rejected ones, whatever it holds."""
    cursor = _from_column(log, columns.scalars + 1 + tile).pointer
    start = tl.load(cursor, real, 0.0).to(tl.int32)
    settled = tl.load(cursor + log.row_stride, real, 0.0).to(tl.int32)
    drafted = tl.load(cursor + 2 * log.row_stride, real, 0.0).to(tl.int32)
    if num_accepted_tokens is not None:
        drafted = tl.minimum(tl.maximum(tl.load(num_accepted_tokens + number), 0), drafted).to(tl.int32)
    return start, tl.minimum(tl.maximum(settled + drafted, 0), LENGTH)


@triton.jit
def write_cursor(log: Matrix, columns: Columns, tile: tl.tensor, real: tl.tensor, values: tl.tuple) -> None:
    cursor = _from_column(log, columns.scalars + 1 + tile).pointer
    tl.debug_barrier()  # every warp has read it
    for row in tl.static_range(3):
        tl.store(cursor + row * log.row_stride, values[row], real)


@triton.jit
def after_log(
    state: tl.tensor,
    log: Matrix,
    columns: Columns,
    start: tl.tensor,
    count: tl.tensor,
    k_axis: Axis,
    v_axis: Axis,
    LENGTH: tl.constexpr,
    CHANNELS: tl.constexpr,
) -> tl.tensor:
    """The state after the entries, by the step's own arithmetic. On the matrix units it takes longer."""
    for age in tl.range(0, count, num_stages=8):
        row = ((start + age) & (LENGTH - 1)).to(tl.int64)
        key = load_row(log, row, k_axis, True)
        u = load_row(_from_column(log, columns.updates), row, v_axis, True)
        if CHANNELS:
            decay = load_row(_from_column(log, columns.decays), row, k_axis, True)[:, None]
        else:
            decay = tl.load(_from_column(log, columns.scalars).pointer + row * log.row_stride)
        state = decay * state + key[:, None] * u[None, :]
    return state


@triton.jit
def log_key(
    log: Matrix,
    columns: Columns,
    row: tl.tensor,
    when: tl.tensor,
    key: tl.tensor,
    decay: tl.tensor,
    k_axis: Axis,
    CHANNELS: tl.constexpr,
) -> None:
    """And its decay. The first tile writes these for all."""
    tl.store(row_at(log, row, k_axis), key, k_axis.live & when)
    if CHANNELS:
        tl.store(row_at(_from_column(log, columns.decays), row, k_axis), decay, k_axis.live & when)
    else:
        tl.store(_from_column(log, columns.scalars).pointer + row * log.row_stride, decay, when)


@triton.jit
def log_update(log: Matrix, columns: Columns, row: tl.tensor, when: tl.tensor, u: tl.tensor, v_axis: Axis) -> None:
    tl.store(row_at(_from_column(log, columns.updates), row, v_axis), u, v_axis.live & when)
