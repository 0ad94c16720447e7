"""Products of 16 rows, which each warp takes alone and in its registers. A block of a chunk is 16 tokens."""

from typing import Any

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from gen.device.hopper.products import narrowed


@gluon.constexpr_function
def by_warps(warps: int) -> Any:
    """Of [warps, 16, columns]. No value moves from the same tile as an `accumulator`."""
    return gl.NVMMADistributedLayout([2, 0], [warps, 1, 1], [1, 16, 8])


@gluon.constexpr_function
def block_layout(warps: int) -> Any:
    """Of [16 warps, columns]. Nor from this."""
    return gl.NVMMADistributedLayout([2, 0], [warps, 1], [16, 8])


@gluon.jit
def laid_out(x: gl.tensor, LAYOUT: gl.constexpr) -> gl.tensor:
    return gl.convert_layout(x, LAYOUT, assert_trivial=True)


@gluon.jit
def in_bf16(x: gl.tensor) -> gl.tensor:
    return narrowed(x, gl.bfloat16)


@gluon.jit
def warp_operand(x: gl.tensor, SIDE: gl.constexpr, TRANSPOSED: gl.constexpr = False) -> gl.tensor:
    """Each warp's rows of x, as the left (0) or the right (1) operand of its own product."""
    x = x.reshape(gl.num_warps(), 16, x.shape[1])
    return laid_out(x.permute(0, 2, 1) if TRANSPOSED else x, gl.DotOperandLayout(SIDE, by_warps(gl.num_warps()), 2))


@gluon.jit
def zero_blocks(WIDTH: gl.constexpr = 16) -> gl.tensor:
    return gl.zeros([gl.num_warps(), 16, WIDTH], gl.float32, by_warps(gl.num_warps()))


@gluon.jit
def block_places() -> tuple[gl.tensor, gl.tensor]:
    """The rows and the columns of `zero_blocks`."""
    LAYOUT: gl.constexpr = by_warps(gl.num_warps())
    row = gl.arange(0, 16, gl.SliceLayout(0, gl.SliceLayout(2, LAYOUT)))[None, :, None]
    return row, gl.arange(0, 16, gl.SliceLayout(0, gl.SliceLayout(1, LAYOUT)))[None, None, :]


@gluon.jit
def row_pairs(x: gl.tensor, y: gl.tensor, total: gl.tensor) -> gl.tensor:
    """total + x yᵀ within each warp's rows."""
    return mma_v2(warp_operand(x, 0), warp_operand(y, 1, True), total)


@gluon.jit
def diagonal_of(pairs: gl.tensor, LAYOUT: gl.constexpr) -> gl.tensor:
    """Of `row_pairs`, as a column for a tile with that layout."""
    row, column = block_places()
    own = gl.sum(gl.where(row == column, pairs, 0.0), 2).reshape(16 * gl.num_warps())
    return laid_out(own, gl.SliceLayout(1, LAYOUT))[:, None]


@gluon.jit
def blocks_of(x: gl.tensor) -> gl.tuple:
    """The four blocks of a tile with a token in each column."""
    even, odd = gl.split(x.reshape(x.shape[0], 2, 2, 16).permute(0, 3, 1, 2))
    first, third = gl.split(even)
    second, fourth = gl.split(odd)
    LAYOUT: gl.constexpr = block_layout(gl.num_warps())
    return laid_out(first, LAYOUT), laid_out(second, LAYOUT), laid_out(third, LAYOUT), laid_out(fourth, LAYOUT)


@gluon.jit
def mirrored(x: gl.tensor, y: gl.tensor) -> gl.tensor:
    """x + y in bf16, in one instruction for each pair."""
    return gl.inline_asm_elementwise("add.rn.bf16x2 $0, $1, $2;", "=r,r,r", [x, y], gl.bfloat16, True, 2)


@gluon.jit
def masked(x: gl.tensor, ones: gl.tensor) -> gl.tensor:
    return gl.inline_asm_elementwise("mul.rn.bf16x2 $0, $1, $2;", "=r,r,r", [x, ones], gl.bfloat16, True, 2)


@gluon.jit
def kept_apart(x: gl.tensor) -> gl.tensor:
    """Of 16 bits. What follows from it is computed again, and not held in registers since the first time."""
    return gl.inline_asm_elementwise(  # an xor with 0, since ptxas sees through a move
        "{ .reg .b32 z; mov.u32 z, %ctaid.z; xor.b32 $0, $1, z; }", "=r,r", [x], x.dtype, False, 2
    )
