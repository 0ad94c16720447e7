"""The norms of q and k, in roles with few warps and few registers."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from gen.device.gates import inverse_norm
from gen.device.hopper.lines import UNSWIZZLED
from gen.device.hopper.products import CHUNK, SWIZZLED, Shared, uniform
from gen.device.hopper.renamed import viewed_as


@gluon.jit
def write_norms(line: Shared, tile: Shared) -> None:
    """1 / |row|, from the diagonals of each warp's products of 16 rows with themselves."""
    WARPS: gl.constexpr = gl.num_warps()
    TURNS: gl.constexpr = 4 // WARPS
    BLOCKS: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [WARPS, 1, 1], [1, 16, 8])
    ROWS: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [WARPS, 1], [16, 8]), 2)
    # In memory, all rows of a tile's first 64 columns precede the others.
    pieces = viewed_as(tile, tile.dtype, [tile.shape[1] // 64 * TURNS, 16 * WARPS, 64], SWIZZLED)
    norms = viewed_as(line, gl.float32, [TURNS, CHUNK // TURNS], UNSWIZZLED)
    row = gl.arange(0, 16, gl.SliceLayout(0, gl.SliceLayout(2, BLOCKS)))[None, :, None]
    column = gl.arange(0, 16, gl.SliceLayout(0, gl.SliceLayout(1, BLOCKS)))[None, None, :]
    for turn in range(uniform(gl.to_tensor(TURNS))):  # unrolled, it would spill
        products = gl.zeros([WARPS, 16, 16], gl.float32, BLOCKS)
        for half in gl.static_range(tile.shape[1] // 64):
            x = pieces.index(half * TURNS + turn).load(ROWS).reshape(WARPS, 16, 64)
            x = gl.convert_layout(x, gl.DotOperandLayout(0, BLOCKS, 2), assert_trivial=True)
            x_t = gl.convert_layout(x.permute(0, 2, 1), gl.DotOperandLayout(1, BLOCKS, 2), assert_trivial=True)
            products = mma_v2(x, x_t, products)
        norms.index(turn).store(inverse_norm(gl.sum(gl.where(row == column, products, 0.0), 2).reshape(16 * WARPS)))
