"""Sums over a product's result, as far as a warp or a thread can take them alone."""

from typing import Any

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.hopper.products import CHUNK, Shared


@gluon.constexpr_function
def _traded(rows: int, warps: int) -> Any:
    """Of [warps, 2, rows, 64], after each pair of lanes has traded half of its columns for the other's row."""
    registers = [[0, 0, 0, column] for column in (1, 8, 16) if column < 8 * rows] + [[0, 1, 0, 0]]
    lanes = [[0, 0, 0, 2], [0, 0, 0, 4]] + [[0, 0, n, 0] if n < rows else [0, 0, 0, 8 * n] for n in (1, 2, 4)]
    by_warp = [[n, 0, 0, 0] for n in (1, 2, 4) if n < warps]
    return gl.DistributedLinearLayout(registers, lanes, by_warp, [], [warps, 2, rows, 64])


@gluon.jit
def warp_sums(x: gl.tensor) -> gl.tensor:
    """[warps, 64]: over each warp's 16 rows, in 14 shuffles where `gl.sum` takes 48."""
    WARPS: gl.constexpr = gl.num_warps()
    x = gl.sum(x.reshape(WARPS, 2, 8, CHUNK), 1)
    for level in gl.static_range(3):
        x = gl.sum(gl.convert_layout(x.reshape(WARPS, 2, 4 >> level, CHUNK), _traded(4 >> level, WARPS)), 1)
    return x.reshape(WARPS, CHUNK)


@gluon.jit
def thread_sums(x: gl.tensor) -> gl.tensor:
    """[warps, 32]: over what each thread holds."""
    x = x.reshape(gl.num_warps(), 2, 8, x.shape[1] // 8, 4, 2)
    return gl.sum(gl.sum(gl.sum(x, 5), 3), 1).reshape(gl.num_warps(), 32)


@gluon.jit
def shared_sums(COUNT: gl.constexpr, WARPS: gl.constexpr, WIDTH: gl.constexpr) -> Shared:
    return gl.allocate_shared_memory(gl.float32, [COUNT, WARPS, WIDTH], gl.SwizzledSharedLayout(1, 1, 1, [1, 0]))


@gluon.jit
def gathered(sums: Shared) -> gl.tensor:
    """The total over the warps, with a column in each thread."""
    BY_COLUMN: gl.constexpr = gl.BlockedLayout([sums.shape[0], 1], [1, 32], [1, gl.num_warps()], [1, 0])
    total = gl.sum(sums.load(BY_COLUMN), 0)
    return gl.convert_layout(total, gl.BlockedLayout([1], [32], [gl.num_warps()], [0]), assert_trivial=True)
