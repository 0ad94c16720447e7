"""Hopper's asynchronous matrix products, and the layouts of their operands. A result has 16 rows for each warp.

A product reads its operands until `mma_wait`, which must be given those in registers that have no later use.
"""

from typing import Any, TypeAlias

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma

Shared: TypeAlias = gl.shared_memory_descriptor
CHUNK = gl.constexpr(64)
SWIZZLED = gl.constexpr(gl.NVMMASharedLayout(128, 16, rank=2))


@gluon.constexpr_function
def accumulator(width: int, warps: int = 4) -> Any:
    return gl.NVMMADistributedLayout([3, 0], [warps, 1], [16, width, 16])


@gluon.jit
def shared_tiles(COUNT: gl.constexpr, WIDTH: gl.constexpr, DTYPE: gl.constexpr) -> Shared:
    return gl.allocate_shared_memory(DTYPE, [COUNT, CHUNK, WIDTH], SWIZZLED)


@gluon.jit
def half_of(tile: Shared, HALF: gl.constexpr) -> Shared:
    """64 columns of a shared tile."""
    return tile.slice(64 * HALF, 64, 1)


@gluon.jit
def flipped(tile: Shared) -> Shared:
    return tile.permute((1, 0))


@gluon.jit
def widened(tile: Shared) -> gl.tensor:
    """A shared tile in float32, laid out like the result of a product."""
    return tile.load(accumulator(tile.shape[1], gl.num_warps())).to(gl.float32)


@gluon.jit
def narrowed(x: gl.tensor, DTYPE: gl.constexpr) -> gl.tensor:
    """`x.to(DTYPE)` in one instruction for each pair, where the compiler sometimes takes three."""
    if gl.bfloat16 == DTYPE:
        return gl.inline_asm_elementwise("cvt.rn.bf16x2.f32 $0, $2, $1;", "=r,r,r", [x], gl.bfloat16, True, 2)
    else:
        return gl.inline_asm_elementwise("cvt.rn.f16x2.f32 $0, $2, $1;", "=r,r,r", [x], gl.float16, True, 2)


@gluon.jit
def put(tile: Shared, x: gl.tensor) -> None:
    tile.store(narrowed(x, tile.dtype))


@gluon.jit
def left(x: gl.tensor, right: Shared) -> gl.tensor:
    """As the left operand of a product with such a tile. No value changes its thread."""
    LAYOUT: gl.constexpr = gl.DotOperandLayout(0, accumulator(right.shape[1], gl.num_warps()), 2)
    return gl.convert_layout(narrowed(x, right.dtype), LAYOUT, assert_trivial=True)


@gluon.jit
def zero_tile(WIDTH: gl.constexpr) -> gl.tensor:
    return gl.zeros([16 * gl.num_warps(), WIDTH], gl.float32, accumulator(WIDTH, gl.num_warps()))


@gluon.jit
def product(x: "Any", y: "Any") -> "Any":
    return warpgroup_mma(x, y, zero_tile(y.shape[1]), use_acc=False, is_async=True)


@gluon.jit
def product_onto(x: "Any", y: "Any", total: "Any") -> "Any":
    return warpgroup_mma(x, y, total, is_async=True)


@gluon.jit
def pinned(x: gl.tensor) -> gl.tensor:
    """Keeps what is computed from x in the loop. Hoisted, it would fill the registers."""
    return gl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r", [x], gl.int32, is_pure=False, pack=1)


@gluon.jit
def held(x: gl.tensor) -> gl.tensor:
    """Hides from the compiler what x is, which would turn a product with 0 or 1 into a choice."""
    return gl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r", [x], gl.float32, is_pure=False, pack=1)


@gluon.jit
def uniform(x: gl.tensor) -> gl.tensor:
    """Shows ptxas that a loaded scalar is the same in all threads. A loop up to it can then use uniform registers."""
    return gl.inline_asm_elementwise("shfl.sync.idx.b32 $0, $1, 0, 31, -1;", "=r,r", [x], gl.int32, False, 1)


@gluon.jit
def row_numbers(WIDTH: gl.constexpr = CHUNK) -> gl.tensor:
    return gl.arange(0, 16 * gl.num_warps(), gl.SliceLayout(1, accumulator(WIDTH, gl.num_warps())))


@gluon.jit
def column_numbers(WIDTH: gl.constexpr = CHUNK) -> gl.tensor:
    return gl.arange(0, WIDTH, gl.SliceLayout(0, accumulator(WIDTH, gl.num_warps())))


@gluon.jit
def above_diagonal(DISTANCE: gl.constexpr) -> gl.tensor:
    """Whether an entry of a chunk's square is at least that far above it.

    The left side has the bits that differ between threads. The right side is then a constant, and takes no register.
    """
    row, column = row_numbers()[:, None], column_numbers()[None, :]
    return (column & 6) - (row & ~8) + pinned(gl.to_tensor(0)) >= (row & 8) - (column & ~6) + DISTANCE
