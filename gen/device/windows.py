"""Tiles of the convolution: tokens by channels. A sequence's first state stands at the places -W to -1 before it."""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.sequences import Sequence
from gen.device.states import Slot
from gen.device.tiles import Axis


class Strip(NamedTuple):
    """A program's channels of one sequence, or of one state."""

    pointers: tl.tensor  # [1, channels], at place 0
    stride: tl.tensor  # from place to place
    size: tl.tensor
    live: tl.tensor  # which of the channels exist


@triton.jit
def channel_offsets(
    channels: Axis, head_stride: tl.tensor, stride: tl.tensor, K: tl.constexpr, D: tl.constexpr
) -> tl.tensor:
    """The D channels lie in heads of K."""
    if K == D:
        return channels.at * stride
    else:
        at = channels.at.to(tl.int32)
        return (at // K).to(tl.int64) * head_stride + (at % K).to(tl.int64) * stride


@triton.jit
def token_strip(
    x: tl.tensor, stride: tl.tuple, sequence: Sequence, channels: Axis, K: tl.constexpr, D: tl.constexpr
) -> Strip:
    """Of a [B, T, H, K] tensor."""
    x += sequence.batch * stride[0] + sequence.begin * stride[1]
    pointers = x + channel_offsets(channels, stride[2], stride[3], K, D)[None, :]
    return Strip(pointers, stride[1], sequence.size, channels.live[None, :])


@triton.jit
def state_strip(x: tl.tensor, stride: tl.tuple, slot: Slot, channels: Axis, W: tl.constexpr) -> Strip:
    """Of a [N, D, W] tensor."""
    pointers = x + slot.at * stride[0] + channels.at[None, :] * stride[1]
    return Strip(pointers, stride[2], tl.where(slot.real, W, 0), channels.live[None, :])


@triton.jit
def strip_at(x: Strip, places: tl.tensor, OFFSET: tl.constexpr) -> tuple[tl.tensor, ...]:
    """Pointers and a mask. The offset is added last, so that it becomes part of the instruction."""
    pointers = x.pointers + places.to(tl.int64)[:, None] * x.stride + tl.full([], OFFSET, tl.int64) * x.stride
    return pointers, ((places + OFFSET).to(tl.uint32) < x.size.to(tl.uint32))[:, None] & x.live


@triton.jit
def load_strip(x: Strip, places: tl.tensor, OFFSET: tl.constexpr = 0) -> tl.tensor:
    """In float32. Places outside the strip give zero."""
    pointers, mask = strip_at(x, places, OFFSET)
    return tl.load(pointers, mask, 0.0).to(tl.float32)


@triton.jit
def store_strip(x: Strip, places: tl.tensor, tile: tl.tensor, OFFSET: tl.constexpr = 0) -> None:
    pointers, mask = strip_at(x, places, OFFSET)
    tl.store(pointers, tile, mask)


@triton.jit
def load_extended(
    x: Strip, first: "Strip | None", places: tl.tensor, OFFSET: tl.constexpr, W: tl.constexpr
) -> tl.tensor:
    """Of x, and before its first token of the state."""
    tile = load_strip(x, places, OFFSET)
    if first is not None:
        tile = tl.where((places + OFFSET < 0)[:, None], load_strip(first, places, OFFSET + W), tile)
    return tile


@triton.jit
def load_parameter(x: "tl.tensor | None", columns: Axis, STEP: tl.constexpr = 1) -> tl.tensor:
    """Every STEP-th entry of a contiguous weight or bias, in float32; zeros without one."""
    if x is None:
        return tl.zeros(columns.at.shape, tl.float32)
    else:
        return tl.load(x + columns.at * STEP, columns.live, 0.0).to(tl.float32)


@triton.jit
def token_at(
    x: tl.tensor,
    stride: tl.tuple,
    sequence: Sequence,
    token: tl.tensor,
    channels: Axis,
    K: tl.constexpr,
    D: tl.constexpr,
) -> tl.tensor:
    """In a [B, T, H, K] tensor."""
    x += sequence.batch * stride[0] + (sequence.begin + token) * stride[1]
    return x + channel_offsets(channels, stride[2], stride[3], K, D)
