"""dS after an anchor's chunk, from hopper/reverse to hopper/onward.

`anchors` is bf16 [slots, heads, tiles, BK, BV]. Each 32 columns are reordered so that a thread's eight are neighbours.
"""

from typing import Any

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.hopper.lines import TOKENS
from gen.device.hopper.products import CHUNK, Shared, accumulator, pinned
from gen.device.sequences import Sequence


@gluon.jit
def anchor_of(sequence: Sequence, chunk: gl.tensor, heads: gl.tensor, GAP: gl.constexpr) -> gl.tensor:
    """Its slot and head. Adding the sequence's number keeps two sequences out of one slot."""
    return ((sequence.first_chunk + chunk) // GAP + sequence.number) * heads + sequence.head


@gluon.constexpr_function
def _by_eights(width: int) -> Any:
    registers = [[0, 1], [0, 2], [0, 4], [8, 0]] + [[0, column] for column in (32, 64) if column < width]
    lanes = [[0, 8], [0, 16], [1, 0], [2, 0], [4, 0]]
    return gl.DistributedLinearLayout(registers, lanes, [[16, 0], [32, 0]], [], [64, width])


@gluon.jit
def _regrouped(x: gl.tensor) -> gl.tensor:
    """Its own inverse."""
    return x.reshape(CHUNK, x.shape[1] // 32, 4, 4, 2).permute(0, 1, 3, 2, 4).reshape(x.shape)


@gluon.jit
def _offsets(WIDTH: gl.constexpr, PITCH: gl.constexpr) -> gl.tensor:
    LAYOUT: gl.constexpr = _by_eights(WIDTH)
    row, column = gl.arange(0, CHUNK, gl.SliceLayout(1, LAYOUT)), gl.arange(0, WIDTH, gl.SliceLayout(0, LAYOUT))
    return pinned(row)[:, None] * PITCH + column[None, :]


@gluon.jit
def store_anchor(at: gl.tensor, tile: Shared, PITCH: gl.constexpr) -> None:
    """Of 64 x 64."""
    x = gl.convert_layout(_regrouped(tile.load(accumulator(CHUNK))), _by_eights(CHUNK), assert_trivial=True)
    gl.store(at + _offsets(CHUNK, PITCH), x)


@gluon.jit
def load_anchor(at: gl.tensor, WIDTH: gl.constexpr) -> gl.tensor:
    """64 rows."""
    x = _regrouped(gl.load(at + _offsets(WIDTH, WIDTH)))
    return gl.convert_layout(x, accumulator(WIDTH), assert_trivial=True).to(gl.float32)


@gluon.jit
def prefetch_anchor(at: gl.tensor, SIZE: gl.constexpr) -> None:
    """Into L2, for a role with two warps."""
    lines = (at + 64 * gl.arange(0, SIZE // 64, TOKENS)).to(gl.int64)
    gl.inline_asm_elementwise("prefetch.global.L2 [$1];", "=r,l", [lines], gl.int32, False, 1)
