"""Sums over the rows of a product's result. A warp adds its own 16, and another role adds up the warps."""

from typing import Any

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.hopper.lines import TOKENS
from gen.device.hopper.products import CHUNK, Shared


@gluon.constexpr_function
def _traded(rows: int) -> Any:
    """Of [4, 2, rows, 64], after each pair of lanes has traded half of its columns for the other's row."""
    registers = [[0, 0, 0, column] for column in (1, 8, 16) if column < 8 * rows] + [[0, 1, 0, 0]]
    lanes = [[0, 0, 0, 2], [0, 0, 0, 4]] + [[0, 0, n, 0] if n < rows else [0, 0, 0, 8 * n] for n in (1, 2, 4)]
    return gl.DistributedLinearLayout(registers, lanes, [[1, 0, 0, 0], [2, 0, 0, 0]], [], [4, 2, rows, 64])


@gluon.jit
def warp_sums(x: gl.tensor) -> gl.tensor:
    """[4, 64], in 14 shuffles where `gl.sum` takes 48."""
    x = gl.sum(x.reshape(4, 2, 8, CHUNK), 1)
    for level in gl.static_range(3):
        x = gl.sum(gl.convert_layout(x.reshape(4, 2, 4 >> level, CHUNK), _traded(4 >> level)), 1)
    return x.reshape(4, CHUNK)


@gluon.jit
def thread_sums(x: gl.tensor) -> gl.tensor:
    """[4, 32]: what each thread holds."""
    x = x.reshape(4, 2, 8, x.shape[1] // 8, 4, 2)
    return gl.sum(gl.sum(gl.sum(x, 5), 3), 1).reshape(4, 32)


@gluon.jit
def shared_sums(COUNT: gl.constexpr, WIDTH: gl.constexpr) -> Shared:
    return gl.allocate_shared_memory(gl.float32, [COUNT, 4, WIDTH], gl.SwizzledSharedLayout(1, 1, 1, [1, 0]))


@gluon.jit
def gathered(sums: Shared, first: gl.tensor, COUNT: gl.constexpr) -> gl.tensor:
    """The total of COUNT neighbours in `sums`, for a role with two warps."""
    BY_WARP: gl.constexpr = gl.BlockedLayout([4, 1], [1, 32], [1, 2], [1, 0])
    total = sums.index(first).load(BY_WARP)
    for i in gl.static_range(1, COUNT):
        total += sums.index(first + i).load(BY_WARP)
    return gl.convert_layout(gl.sum(total, 0), TOKENS, assert_trivial=True)
