"""The WY solve in one warp group, transposed: Zᵀ = Lᵀ (I - A)⁻¹, with A = -diag(β) Lᵀ.

Each warp holds 16 rows, and inverts its own diagonal block of I - A. Zᵀ starts as Lᵀ times those inverses. With N, the
part of -diag(β) Zᵀ beside those blocks, the rest is substitution by blocks of 16 columns: Zᵀ += Zᵀ[:, j] N[j, :].
Two things matter where keys repeat. Operands are fp16, for its three further bits. And the substitution goes forward in
time, as the recurrence does, so that later tokens make up for the rounding of earlier ones: hence the transpose.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma_wait as mma_wait

from gen.device.hopper.barriers import show_stores
from gen.device.hopper.products import (
    CHUNK,
    SWIZZLED,
    Shared,
    accumulator,
    column_numbers,
    held,
    left,
    narrowed,
    pinned,
    product,
    product_onto,
    put,
    row_numbers,
)
from gen.device.hopper.renamed import role_barrier, viewed_as
from gen.device.hopper.sums import thread_sums

PER_WARP = gl.constexpr(gl.NVMMADistributedLayout([2, 0], [4, 1, 1], [1, 16, 8]))  # of four blocks of 16 x 16
# Up to this β, what fp16 loses of a small entry of L is below its rounding of the identity.
LARGEST_BETA = gl.constexpr(16.0)


@gluon.jit
def _by_warp(x: gl.tensor) -> gl.tensor:
    return gl.convert_layout(x, PER_WARP, assert_trivial=True)


@gluon.jit
def _quarters(x: gl.tensor) -> gl.tuple:
    """Its four blocks of 16 columns, each as a block for each warp. No value leaves its register."""
    even, odd = gl.split(x.reshape(4, 16, 2, 2, 16).permute(0, 1, 4, 2, 3))
    first, third = gl.split(even)
    second, fourth = gl.split(odd)
    return _by_warp(first), _by_warp(second), _by_warp(third), _by_warp(fourth)


@gluon.jit
def _joined(quarters: gl.tuple) -> gl.tensor:
    x = gl.join(gl.join(quarters[0], quarters[2]), gl.join(quarters[1], quarters[3]))
    return gl.convert_layout(x.permute(0, 1, 3, 4, 2).reshape(CHUNK, CHUNK), accumulator(CHUNK), assert_trivial=True)


@gluon.jit
def _on_diagonal(QUARTER: gl.constexpr) -> gl.tensor:
    """1 in the warp whose diagonal block is that quarter, and else 0. Products with it are cheaper than choices."""
    warp = pinned(gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, PER_WARP))))
    return held((warp == QUARTER).to(gl.float32))[:, None, None]


@gluon.jit
def _block_diagonal(blocks: gl.tensor) -> gl.tensor:
    quarters: gl.tuple = ()
    for j in gl.static_range(4):
        quarters += (blocks * _on_diagonal(j).to(gl.float16),)
    return _joined(quarters)


@gluon.jit
def _apart() -> gl.tensor:
    """Row xor column, within a block."""
    row = gl.arange(0, 16, gl.SliceLayout(0, gl.SliceLayout(2, PER_WARP)))[None, :, None]
    return row ^ gl.arange(0, 16, gl.SliceLayout(0, gl.SliceLayout(1, PER_WARP)))[None, None, :]


@gluon.jit
def identity() -> gl.tensor:
    quarters: gl.tuple = ()
    for j in gl.static_range(4):
        quarters += (gl.where(_apart() == 0, _on_diagonal(j), 0.0),)
    return _joined(quarters)


@gluon.jit
def _times_transposed(x: gl.tensor, y: gl.tensor, total: gl.tensor) -> gl.tensor:
    """x yᵀ + total in each warp. A result is laid out like a left operand, and like a transposed right one."""
    x = gl.convert_layout(narrowed(x, gl.float16), gl.DotOperandLayout(0, PER_WARP, 2), assert_trivial=True)
    y = narrowed(y, gl.float16).permute(0, 2, 1)
    return mma_v2(x, gl.convert_layout(y, gl.DotOperandLayout(1, PER_WARP, 2), assert_trivial=True), total)


@gluon.jit
def _inverted(a: gl.tensor) -> gl.tensor:
    """(I - a)⁻¹ in each warp, by joining the inverses of blocks of 1, 2, 4 and 8."""
    apart, zero = _apart(), gl.zeros([4, 16, 16], gl.float32, PER_WARP)
    one = gl.where(apart == 0, 1.0, zero)
    x, x_t = gl.where(apart == 1, a, one), gl.where(apart == 1, _times_transposed(one, a, zero), one)
    for level in gl.static_range(1, 4):
        link_t = gl.where(apart >> level == 1, _times_transposed(x_t, a, zero), 0.0)
        x, x_t = _times_transposed(x, link_t, x), _times_transposed(link_t, x, x_t)
    return x


@gluon.jit
def solved_in_fp16(upper: gl.tensor, beta: gl.tensor, room: Shared) -> tuple[gl.tensor, gl.tensor]:
    """Zᵀ, and for each warp 1 if it cannot be trusted. An overflow anywhere in a row reaches its last columns."""
    scratch = viewed_as(room, gl.float16, [CHUNK, CHUNK], SWIZZLED)
    given, step = _quarters(upper), _quarters(gl.zeros_like(upper) - beta)[0]
    own = given[0] * _on_diagonal(0)
    for j in gl.static_range(1, 4):
        own += given[j] * _on_diagonal(j)
    rounded = left(upper, scratch)
    scratch.store(_block_diagonal(narrowed(_inverted(step * own), gl.float16)))
    show_stores()
    z, rounded = mma_wait(0, (product(rounded, scratch), rounded))

    given = _quarters(z)
    links: gl.tuple = ()
    for j in gl.static_range(4):
        links += (given[j] * (step - step * _on_diagonal(j)),)
    role_barrier()
    put(scratch, _joined(links))
    show_stores()
    for j in gl.static_range(3):
        final = left(_quarters(z)[j].reshape(CHUNK, 16), scratch)
        z, final = mma_wait(0, (product_onto(final, scratch.slice(16 * j, 16), z), final))
    last = gl.abs(_quarters(z)[3]) + gl.where(gl.abs(step) > LARGEST_BETA, float("inf"), 0.0)
    return z, gl.max(gl.where(thread_sums(last.reshape(CHUNK, 16)) < float("inf"), 0, 1), 1)


@gluon.jit
def compensated(x: gl.tensor, DTYPE: gl.constexpr) -> gl.tensor:
    """Xᵀ, with what an even token's column will lose in rounding added to the next.

    Where keys repeat, an output sums the W of many tokens, and those losses would all have one sign.
    """
    even, odd = gl.split(x.reshape(CHUNK, CHUNK // 2, 2))
    both = gl.join(even, odd + (even - even.to(DTYPE).to(gl.float32)))
    return gl.convert_layout(both.reshape(CHUNK, CHUNK), accumulator(CHUNK), assert_trivial=True)


@gluon.jit
def shared_alarms() -> Shared:
    return gl.allocate_shared_memory(gl.int32, [4], gl.SwizzledSharedLayout(1, 1, 1, [0]))


@gluon.jit
def any_raised(alarms: Shared) -> gl.tensor:
    return gl.max(alarms.load(gl.BlockedLayout([4], [32], [4], [0])), 0) > 0


@gluon.jit
def solved_in_fp32(upper: gl.tensor, beta: gl.tensor) -> gl.tensor:
    """Column by column, for a recurrence that is unstable or oddly scaled."""
    z = upper
    for j in range(CHUNK - 1):
        column = gl.sum(gl.where(column_numbers()[None, :] == j, z, 0.0), 1)
        z -= column[:, None] * gl.sum(gl.where(row_numbers()[:, None] == j, beta * upper, 0.0), 0)[None, :]
    return z
