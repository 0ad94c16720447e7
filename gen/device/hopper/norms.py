"""The norms of q and k."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.gates import inverse_norm
from gen.device.hopper.lines import UNSWIZZLED
from gen.device.hopper.products import CHUNK, SWIZZLED, Shared, uniform
from gen.device.hopper.renamed import viewed_as


@gluon.jit
def write_norms(line: Shared, tile: Shared, saved: "gl.tensor | None" = None, saves: "gl.tensor | None" = None) -> None:
    """1 / |row|, also to `saved`. On the matrix units it would wait behind the other roles' products."""
    ROWS: gl.constexpr = 8 * gl.num_warps()
    TURNS: gl.constexpr = CHUNK // ROWS
    BY_FOURS: gl.constexpr = gl.BlockedLayout([1, 8], [8, 4], [gl.num_warps(), 1], [0, 1])
    # In memory, all rows of a tile's first 64 columns precede the others.
    pieces = viewed_as(tile, tile.dtype, [tile.shape[1] // 64 * TURNS, ROWS, 64], SWIZZLED)
    norms = viewed_as(line, gl.float32, [TURNS, ROWS], UNSWIZZLED)
    for turn in range(1 if TURNS == 1 else uniform(gl.to_tensor(TURNS))):  # unrolled, it would spill
        x = pieces.index(turn).load(BY_FOURS).to(gl.float32)
        squares = x * x
        if tile.shape[1] > 64:
            x = pieces.index(TURNS + turn).load(BY_FOURS).to(gl.float32)
            squares += x * x
        found = inverse_norm(gl.sum(squares, 1))
        norms.index(turn).store(found)
        if saved is not None:
            gl.store(saved + turn * ROWS + gl.arange(0, ROWS, gl.SliceLayout(1, BY_FOURS)), found, saves)
