"""How a scan takes up and gives back its part of a state: the caller's [N, H, K, V], or a segment's in between."""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.segments import Segment
from gen.device.tiles import Axis, Matrix, tile_at, tile_mask


class Slot(NamedTuple):
    """Where a sequence's head is in the caller's states."""

    at: tl.tensor
    head: tl.tensor
    real: tl.tensor  # a slot outside the pool is padding


@triton.jit
def slot_of(
    number: tl.tensor, head: tl.tensor, state_indices: "tl.tensor | None" = None, slots: "tl.tensor | None" = None
) -> Slot:
    if state_indices is None:
        at = number.to(tl.int64)
        real = tl.full([], 1, tl.int1)
    else:
        at = tl.load(state_indices + number).to(tl.int64)
        real = (at >= 0) & (at < slots)
    return Slot(at, head, real)


@triton.jit
def state_of(x: tl.tensor, stride: tl.tuple, slot: Slot) -> Matrix:
    return Matrix(x + (slot.at * stride[0] + slot.head * stride[1]), stride[2], stride[3])


@triton.jit
def vector_at(x: tl.tensor, stride: tl.tuple, number: tl.tensor, head: tl.tensor, columns: Axis) -> tl.tensor:
    """In a [N, H, D] tensor."""
    return x + number * stride[0] + head * stride[1] + columns.at * stride[2]


@triton.jit
def load_state(
    x: "tl.tensor | None",
    stride: tl.tuple,
    slot: Slot,
    keys: Axis,
    values: Axis,
    VK: tl.constexpr = False,
    fresh: tl.tensor = True,
) -> tl.tensor:
    """A tile in float32. It is zero without `x`, and unless `fresh`."""
    if x is None:
        BK: tl.constexpr = keys.at.shape[0]
        BV: tl.constexpr = values.at.shape[0]
        return tl.zeros([BV if VK else BK, BK if VK else BV], tl.float32)
    else:
        at = tile_at(state_of(x, stride, slot), keys, values, VK)
        return tl.load(at, tile_mask(keys, values, VK, slot.real & fresh), 0.0).to(tl.float32)


@triton.jit
def store_state(
    x: "tl.tensor | None",
    stride: tl.tuple,
    slot: Slot,
    keys: "tuple[Axis, ...]",
    values: Axis,
    tiles: "tuple[tl.tensor, ...]",
    VK: tl.constexpr = False,
    closes: tl.tensor = True,
) -> None:
    """All of a program's tiles, each with its `keys`."""
    if x is not None:
        state = state_of(x, stride, slot)
        tl.debug_barrier()  # in a pool, every warp has read the state before any overwrites it
        for i in tl.static_range(len(tiles)):
            at = tile_at(state, keys[i], values, VK)
            tl.store(at, tiles[i], tile_mask(keys[i], values, VK, slot.real & closes))


@triton.jit
def carry_of(x: tl.tensor, stride: tl.tuple, segment: Segment) -> Matrix:
    """In `carries` or `summaries`."""
    return Matrix(x + segment.carry * stride[1], stride[2], stride[3])


@triton.jit
def enter_segment_vector(
    z: tl.tensor,
    carries: tl.tensor,
    summaries: "tl.tensor | None",
    segment: Segment,
    columns: Axis,
    WIDTH: tl.constexpr,
) -> tl.tensor:
    """The vector of WIDTH that a segment starts from. `z` holds the first one if it is fresh, and otherwise zero."""
    at = carries + segment.carry * WIDTH + columns.at
    if summaries is not None:
        tl.store(at, z, segment.opens & columns.live)
    else:
        z += tl.load(at, ~segment.fresh & columns.live, 0.0)
    return z
