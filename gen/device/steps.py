"""A step's loads and stores. A token's inputs stay as they lie in memory: even a cast would wait for the load."""

import triton
import triton.language as tl

from gen.device.sequences import Sequence
from gen.device.states import Slot, load_state, state_of, store_state
from gen.device.tiles import Axis, Matrix, row_at


@triton.jit
def load_row(x: Matrix, row: tl.tensor, columns: Axis, when: tl.tensor) -> tl.tensor:
    return tl.load(row_at(x, row, columns), columns.live & when, 0.0)


@triton.jit
def load_scalar(
    x: "tl.tensor | None", strides: tl.tuple, sequence: Sequence, token: tl.tensor, when: tl.tensor
) -> tl.tensor:
    """From a [B, T, HV] tensor."""
    if x is None:
        return tl.zeros([], tl.float32)
    else:
        x += sequence.batch * strides[0] + (sequence.begin + token) * strides[1] + sequence.head * strides[2]
        return tl.load(x, when, 0.0)


@triton.jit
def _in_runs(state: Matrix, real: tl.tensor, BK: tl.constexpr, values: Axis, K: tl.constexpr) -> tuple[tl.tensor, ...]:
    """The addresses and mask of a tile as [BV, BK / 32, 32].

    Where K is contiguous, a plain tile has it across all of a warp, and a sum over it takes 20 shuffles for every
    four columns. In runs of 32 it takes three.
    """
    key = (32 * tl.arange(0, BK // 32)[None, :, None] + tl.arange(0, 32)[None, None, :]).to(tl.int64)
    at = state.pointer + key * state.row_stride + values.at[:, None, None] * state.column_stride
    return at, real & ((key < K) | (K == BK)) & values.live[:, None, None]


@triton.jit
def load_step_state(
    x: "tl.tensor | None", stride: tl.tuple, slot: Slot, keys: Axis, values: Axis, K: tl.constexpr, RUNS: tl.constexpr
) -> tl.tensor:
    BK: tl.constexpr = keys.at.shape[0]
    if RUNS and x is not None:
        at, live = _in_runs(state_of(x, stride, slot), slot.real, BK, values, K)
        return tl.load(at, live, 0.0).to(tl.float32).reshape(values.at.shape[0], BK).trans()
    else:
        return load_state(x, stride, slot, keys, values)


@triton.jit
def store_step_state(
    x: "tl.tensor | None",
    stride: tl.tuple,
    slot: Slot,
    keys: Axis,
    values: Axis,
    state: tl.tensor,
    K: tl.constexpr,
    RUNS: tl.constexpr,
) -> None:
    BK: tl.constexpr = keys.at.shape[0]
    if RUNS and x is not None:
        at, live = _in_runs(state_of(x, stride, slot), slot.real, BK, values, K)
        tl.debug_barrier()  # as in `store_state`
        tl.store(at, state.trans().reshape(at.shape), live)
    else:
        store_state(x, stride, slot, (keys,), values, (state,))
