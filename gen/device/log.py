"""The log of a state's latest updates: a float32 [slots, HV, LENGTH, width] tensor, which is empty if it is zero.

Its rows are a ring, with a token in each. A row has k, u, a block of scalars, and for KDA the gates, each padded to 16
columns. The block holds a scalar gate, and then a column for each tile of V. Rows 0 to 2 of that column are the tile's
own cursor, so that no program reads what another writes in the same launch.

A call has at most LENGTH / 4 tokens, and leaves that many rows free. So new entries never overwrite the live ones.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.states import Slot, load_state, store_state
from gen.device.tiles import Axis, Matrix, columns_from, load_tile, row_at


class Columns(NamedTuple):
    """Where each part of a row begins."""

    updates: tl.constexpr
    scalars: tl.constexpr
    gates: tl.constexpr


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
) -> tuple[tl.tensor, ...]:
    """The oldest entry's row, and the number of entries without the last call's rejected ones."""
    cursor = _from_column(log, columns.scalars + 1 + tile).pointer
    start = tl.load(cursor, real, 0.0).to(tl.int32)
    settled = tl.load(cursor + log.row_stride, real, 0.0).to(tl.int32)
    drafted = tl.load(cursor + 2 * log.row_stride, real, 0.0).to(tl.int32)
    if num_accepted_tokens is not None:
        drafted = tl.minimum(tl.maximum(tl.load(num_accepted_tokens + number), 0), drafted).to(tl.int32)
    return start, settled + drafted


@triton.jit
def write_cursor(log: Matrix, columns: Columns, tile: tl.tensor, real: tl.tensor, values: tl.tuple) -> None:
    cursor = _from_column(log, columns.scalars + 1 + tile).pointer
    tl.debug_barrier()  # every warp has read it
    for row in tl.static_range(3):
        tl.store(cursor + row * log.row_stride, values[row], real)


@triton.jit
def log_entries(
    log: Matrix,
    columns: Columns,
    start: tl.tensor,
    count: tl.tensor,
    k_axis: Axis,
    v_axis: Axis,
    LENGTH: tl.constexpr,
    CHANNELS: tl.constexpr,
) -> tuple[tl.tensor, ...]:
    """Kᵀ, U and a, decayed so that the state after the entries is a S + Kᵀ U. No decay is a difference of sums."""
    age = tl.arange(0, LENGTH)
    held = Axis(((start + age) & (LENGTH - 1)).to(tl.int64), age < count)
    later = Axis(((start + age + 1) & (LENGTH - 1)).to(tl.int64), age + 1 < count)
    oldest = (start & (LENGTH - 1)).to(tl.int64)
    keys = load_tile(log, held, k_axis, True)
    updates = load_tile(_from_column(log, columns.updates), held, v_axis)
    if CHANNELS:
        gates = load_tile(_from_column(log, columns.gates), later, k_axis, True)
        gate = tl.load(row_at(_from_column(log, columns.gates), oldest, k_axis), k_axis.live & (count > 0), 0.0)
        keys *= tl.exp(tl.cumsum(gates, 1, reverse=True))
        return keys, updates, tl.exp(gate + tl.sum(gates, 1))
    else:
        scalars = _from_column(log, columns.scalars).pointer
        gates = tl.load(scalars + later.at * log.row_stride, later.live, 0.0)
        gate = tl.load(scalars + oldest * log.row_stride, count > 0, 0.0)
        updates *= tl.exp(tl.cumsum(gates, 0, reverse=True))[:, None]
        return keys, updates, tl.exp(gate + tl.sum(gates))


@triton.jit
def apply_log(
    pool: tl.tensor,
    stride: tl.tuple,
    source: Slot,
    target: Slot,
    log: Matrix,
    columns: Columns,
    start: tl.tensor,
    count: tl.tensor,
    v_axis: Axis,
    K: tl.constexpr,
    LENGTH: tl.constexpr,
    CHANNELS: tl.constexpr,
) -> None:
    """Writes the state after the entries, a few rows at a time, so that it takes few registers."""
    for offset in range(0, K, 32):
        k_axis = columns_from(offset, 32, K)
        state = load_state(pool, stride, source, k_axis, v_axis)
        keys, updates, decay = log_entries(log, columns, start, count, k_axis, v_axis, LENGTH, CHANNELS)
        state = tl.dot(keys, updates, state * (decay[:, None] if CHANNELS else decay), input_precision="tf32x3")
        store_state(pool, stride, target, (k_axis,), v_axis, (state,))


@triton.jit
def log_key(
    log: Matrix,
    columns: Columns,
    row: tl.tensor,
    when: tl.tensor,
    key: tl.tensor,
    gate: tl.tensor,
    k_axis: Axis,
    CHANNELS: tl.constexpr,
) -> None:
    """And its log decay. The first tile writes these for all."""
    tl.store(row_at(log, row, k_axis), key, k_axis.live & when)
    if CHANNELS:
        tl.store(row_at(_from_column(log, columns.gates), row, k_axis), gate, k_axis.live & when)
    else:
        tl.store(_from_column(log, columns.scalars).pointer + row * log.row_stride, gate, when)


@triton.jit
def log_update(log: Matrix, columns: Columns, row: tl.tensor, when: tl.tensor, u: tl.tensor, v_axis: Axis) -> None:
    tl.store(row_at(_from_column(log, columns.updates), row, v_axis), u, v_axis.live & when)
