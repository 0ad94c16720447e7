"""The factors of a chunk's tokens, which one role keeps in shared memory for the others: a line of 64 for each.

With a = e^cumsum(g) and z = a_last / a:
    c      log2(a)           beta   β                 q_norm  1 / |q|        k_norm  1 / |k|
    query  scale a q_norm    read   -a k_norm         fade    z k_norm       write   β z k_norm
Without l2norm the norms are 1. A forward that trains saves the first four in `factors`, float32 [items, FACTOR_PITCH].

The delta rule's also saves `mantissa(write) W` as `updates`. That is a power of two away from `write W`, and so
rounds alike: the backward gets both W and the very operand that the forward added to the state.
"""

from typing import Any

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.hopper.products import CHUNK, Shared, above_diagonal, accumulator
from gen.device.hopper.shares import FACTOR_PITCH
from gen.device.sequences import Sequence, scan_item

LINES = gl.constexpr(8)
UNSWIZZLED = gl.constexpr(gl.SwizzledSharedLayout(1, 1, 1, [0]))


@gluon.constexpr_function
def line_layout(warps: int) -> Any:
    return gl.BlockedLayout([max(2 // warps, 1)], [32], [warps], [0])


@gluon.constexpr_function
def _line_number(name: str) -> int:
    names = ("c", "beta", "q_norm", "k_norm", "query", "read", "fade", "write")
    return names.index(name)


@gluon.jit
def shared_lines(COUNT: gl.constexpr) -> Shared:
    return gl.allocate_shared_memory(gl.float32, [COUNT, CHUNK], UNSWIZZLED)


@gluon.jit
def line_of(lines: Shared, stage: gl.tensor, NAME: gl.constexpr) -> Shared:
    return lines.index(stage * LINES + _line_number(NAME))


@gluon.jit
def by_column(line: Shared) -> gl.tensor:
    return line.load(gl.SliceLayout(0, accumulator(CHUNK, gl.num_warps())))[None, :]


@gluon.jit
def across(lines: Shared, stage: gl.tensor, NAME: gl.constexpr) -> gl.tensor:
    """For a tile with a token in each column."""
    return by_column(line_of(lines, stage, NAME))


@gluon.jit
def by_row(line: Shared, WIDTH: gl.constexpr = CHUNK) -> gl.tensor:
    return line.load(gl.SliceLayout(1, accumulator(WIDTH)))[:, None]


@gluon.jit
def down(lines: Shared, stage: gl.tensor, NAME: gl.constexpr, WIDTH: gl.constexpr = CHUNK) -> gl.tensor:
    """For a tile with a token in each row."""
    return by_row(line_of(lines, stage, NAME), WIDTH)


@gluon.jit
def _last(lines: Shared, stage: gl.tensor) -> gl.tensor:
    return line_of(lines, stage, "c").slice(CHUNK - 1, 1).load(line_layout(gl.num_warps())).item()


@gluon.jit
def chunk_decay(lines: Shared, stage: gl.tensor, DECAY: gl.constexpr) -> gl.tensor:
    """a_last."""
    return gl.exp2(_last(lines, stage)) if DECAY else 1.0


@gluon.jit
def mantissa(x: gl.tensor) -> gl.tensor:
    """In [1, 2)."""
    return (x.to(gl.int32, bitcast=True) & 0x007FFFFF | 0x3F800000).to(gl.float32, bitcast=True)


@gluon.jit
def without_mantissa(x: gl.tensor) -> gl.tensor:
    return (x.to(gl.int32, bitcast=True) & -0x00800000).to(gl.float32, bitcast=True)


@gluon.jit
def pair_decays(lines: Shared, stage: gl.tensor, DECAY: gl.constexpr, STRICT: gl.constexpr = False) -> gl.tensor:
    """Dᵀ: a row is the earlier token of a pair. It is masked before the exponential."""
    kept = above_diagonal(1 if STRICT else 0)
    if DECAY:
        return gl.exp2(gl.where(kept, across(lines, stage, "c") - down(lines, stage, "c"), -float("inf")))
    else:
        return gl.where(kept, 1.0, 0.0)


@gluon.jit
def normed(x: gl.tensor, lines: Shared, stage: gl.tensor, NAME: gl.constexpr, L2NORM: gl.constexpr) -> gl.tensor:
    """x with a norm in each column."""
    return x * across(lines, stage, NAME) if L2NORM else x


@gluon.jit
def key_norms(lines: Shared, stage: gl.tensor, L2NORM: gl.constexpr) -> gl.tensor:
    """For a tile with a key in each row."""
    return down(lines, stage, "k_norm") if L2NORM else 1.0


@gluon.jit
def _plus(x: gl.tensor, y: gl.tensor) -> gl.tensor:
    return x + y


@gluon.jit
def running_sum(x: gl.tensor) -> gl.tensor:
    return gl.associative_scan(x, 0, _plus)


@gluon.jit
def write_lines(lines: Shared, stage: gl.tensor, saved: gl.tuple, scale: gl.tensor) -> None:
    """`saved` holds the first four. Where q's norm is None, another role writes the norms, and `query` has none."""
    for i in gl.static_range(2 if saved[2] is None else 4):
        lines.index(stage * LINES + i).store(saved[i])
    c, beta, q_norm, k_norm = saved
    line_of(lines, stage, "query").store(scale * (1.0 if q_norm is None else q_norm) * gl.exp2(c))
    line_of(lines, stage, "read").store(-gl.exp2(c) * k_norm)
    fade = gl.exp2(_last(lines, stage) - c) * k_norm
    line_of(lines, stage, "fade").store(fade)
    line_of(lines, stage, "write").store(fade * beta)


@gluon.jit
def saved_factors(factors: gl.tensor, sequence: Sequence, chunk: gl.tensor, heads: gl.tensor) -> gl.tensor:
    return factors + scan_item(sequence, chunk, heads) * FACTOR_PITCH


@gluon.jit
def load_factors(
    factors: gl.tensor, sequence: Sequence, chunk: gl.tensor, heads: gl.tensor, L2NORM: gl.constexpr
) -> gl.tuple:
    at = saved_factors(factors, sequence, chunk, heads) + gl.arange(0, CHUNK, line_layout(gl.num_warps()))
    if L2NORM:
        return gl.load(at), gl.load(at + CHUNK), gl.load(at + 2 * CHUNK), gl.load(at + 3 * CHUNK)
    else:
        ones = gl.full([CHUNK], 1.0, gl.float32, line_layout(gl.num_warps()))
        return gl.load(at), gl.load(at + CHUNK), ones, ones
