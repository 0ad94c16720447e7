"""dS after an anchor's chunk, from hopper/reverse to hopper/onward.

`anchors` is [slots, heads, tiles, BK, BV]. Each 32 columns are reordered so that a thread's eight are neighbours.
"""

from typing import Any

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.hopper.copies import prefetch
from gen.device.hopper.lines import line_layout
from gen.device.hopper.products import Shared, accumulator, pinned
from gen.device.sequences import Sequence


@gluon.jit
def anchor_of(sequence: Sequence, chunk: gl.tensor, heads: gl.tensor, GAP: gl.constexpr) -> gl.tensor:
    """Its slot and head. Adding the sequence's number keeps two sequences out of one slot."""
    return ((sequence.first_chunk + chunk) // GAP + sequence.number) * heads + sequence.head


@gluon.constexpr_function
def _by_eights(height: int, width: int, warps: int) -> Any:
    rows = [[row % height, 0] for row in (16, 32, 64) if row < 16 * warps]
    registers = [[0, 1], [0, 2], [0, 4], [8, 0]] + [[0, column] for column in (32, 64) if column < width]
    lanes = [[0, 8], [0, 16], [1, 0], [2, 0], [4, 0]]
    registers += [[64, 0]] * (height > 16 * warps)
    return gl.DistributedLinearLayout(registers, lanes, rows, [], [height, width])


@gluon.jit
def _regrouped(x: gl.tensor) -> gl.tensor:
    """Its own inverse."""
    return x.reshape(x.shape[0], x.shape[1] // 32, 4, 4, 2).permute(0, 1, 3, 2, 4).reshape(x.shape)


@gluon.jit
def _offsets(BK: gl.constexpr, BV: gl.constexpr) -> gl.tensor:
    LAYOUT: gl.constexpr = _by_eights(BK, BV, gl.num_warps())
    row, column = gl.arange(0, BK, gl.SliceLayout(1, LAYOUT)), gl.arange(0, BV, gl.SliceLayout(0, LAYOUT))
    return pinned(row)[:, None] * BV + column[None, :]


@gluon.jit
def store_anchor(at: gl.tensor, tile: Shared, BK: gl.constexpr, BV: gl.constexpr) -> None:
    x = _regrouped(tile.load(accumulator(BV, gl.num_warps())))
    gl.store(at + _offsets(BK, BV), gl.convert_layout(x, _by_eights(BK, BV, gl.num_warps()), assert_trivial=True))


@gluon.jit
def load_anchor(at: gl.tensor, wanted: gl.tensor, BK: gl.constexpr, BV: gl.constexpr) -> gl.tensor:
    x = _regrouped(gl.load(at + _offsets(BK, BV), wanted))
    return gl.convert_layout(x, accumulator(BV, gl.num_warps()), assert_trivial=True)


@gluon.jit
def prefetch_anchor(at: gl.tensor, SIZE: gl.constexpr) -> None:
    """For a role with two warps."""
    prefetch(at + 64 * gl.arange(0, SIZE // 64, line_layout(gl.num_warps())))
