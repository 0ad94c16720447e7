"""Gates with a decay for each key channel: their activations, and the decays between a chunk's tokens.

The decay from token j to a later token i is the product of two factors, from j to a place between them and from there
to i. Neither exceeds 1, so no gate overflows them. All pairs whose rows first differ in the bit `half` can share that
place: the middle of their block of 2 `half` rows. So a chunk's pairs take one product for each bit, which is a *level*.

The four levels within 16 rows are batched products of 16 x 16 blocks. Where no gate is below -5, those pairs share one
place instead, the block's first token. It is not between them, and the factors span 2^±54, which bf16 holds.

`i` and `j` are the rows and the columns of a chunk's square, or of its blocks, from `places`.
"""

import triton
import triton.language as tl

from gen.device.gates import inverse_norm
from gen.device.tiles import Axis, Matrix, columns_from, load_tile


@triton.jit
def _softplus_channels(half: tl.tensor, log_rate: tl.tensor) -> tuple[tl.tensor, ...]:
    """-e^log_rate softplus(2 half). It takes no logarithm, which costs as much as all the rest."""
    root, tail = tl.exp(0.5 * log_rate), tl.exp(-2.0 * tl.abs(half))
    inverse = 1.0 / (2.0 + tail)
    z = (tail * inverse) * (tail * inverse)
    series = 1 / 3 + z * (1 / 5 + z * (1 / 7 + z * (1 / 9 + z * (1 / 11 + z * (1 / 13)))))
    ratio = 2.0 * inverse * (1.0 + z * series)  # log1p(tail) / tail, by the series of atanh
    rated_tail = tl.exp(log_rate + 2.0 * half)  # one factor can overflow where the other underflows
    gate = -tl.where(half < 0, rated_tail * ratio, (half + 0.5 * tail * ratio) * root * (2.0 * root))
    return gate, -tl.where(half < 0, rated_tail, root * root) / (1.0 + tail), gate


@triton.jit
def _sigmoid_channels(half: tl.tensor, log_rate: tl.tensor, lower_bound: tl.tensor) -> tuple[tl.tensor, ...]:
    """lower_bound sigmoid(e^log_rate 2 half). The rate comes as two finite factors, so that zero stays zero."""
    root = tl.exp(tl.where(log_rate > 174.0, 87.0, 0.5 * log_rate))
    x = half * root * (2.0 * root)
    tail = tl.exp(-tl.abs(x))
    larger = 1.0 / (1.0 + tail)
    slope = lower_bound * tail * larger * larger
    return lower_bound * tl.where(x < 0, tail * larger, larger), slope * root * root, tl.where(tail > 0, slope * x, 0.0)


@triton.jit
def channel_gate(
    g: tl.tensor,
    A_log: "tl.tensor | None",
    dt_bias: "tl.tensor | None",
    lower_bound: "tl.tensor | None",
    head: tl.tensor,
    k_axis: Axis,
    K: tl.constexpr,
) -> tuple[tl.tensor, ...]:
    """In float32: g, or with A_log the gate that it is the input of; and its derivatives by g and by A_log."""
    if A_log is None:
        return g.to(tl.float32), 1.0, 0.0
    else:
        half = 0.5 * g.to(tl.float32)  # the sum of two halves cannot overflow
        if dt_bias is not None:
            half += 0.5 * tl.load(dt_bias + head * K + k_axis.at, k_axis.live, 0.0).to(tl.float32)
        log_rate = tl.load(A_log + head).to(tl.float32)
        if lower_bound is None:
            return _softplus_channels(half, log_rate)
        else:
            return _sigmoid_channels(half, log_rate, lower_bound)


@triton.jit
def row_norms(x: Matrix, tokens: Axis, K: tl.constexpr, BK: tl.constexpr, L2NORM: tl.constexpr) -> tl.tensor:
    """1, or with L2NORM 1 / |x|, as a column."""
    if L2NORM:
        squares = tl.zeros([tokens.at.shape[0], BK], tl.float32)
        for offset in tl.static_range(0, K, BK):
            tile = load_tile(x, tokens, columns_from(offset, BK, K)).to(tl.float32)
            squares += tile * tile
        return inverse_norm(tl.sum(squares, 1))[:, None]
    else:
        return tl.full([tokens.at.shape[0], 1], 1.0, tl.float32)


@triton.jit
def in_blocks(x: tl.tensor) -> tl.tensor:
    """A chunk's rows in blocks of 16. Each block stays with the warp that has it."""
    return tl.reshape(x, [x.shape[0] // 16, 16, x.shape[1]])


@triton.jit
def in_rows(x: tl.tensor) -> tl.tensor:
    return tl.reshape(x, [x.shape[0] * 16, x.shape[2]])


@triton.jit
def diagonal_blocks(x: tl.tensor) -> tl.tensor:
    BLOCKS: tl.constexpr = x.shape[0] // 16
    own = (tl.arange(0, BLOCKS)[:, None] == tl.arange(0, BLOCKS)[None, :])[:, None, :, None]
    return tl.sum(tl.where(own, tl.reshape(x, [BLOCKS, 16, BLOCKS, 16]), 0.0), 2)


@triton.jit
def side_by_side(x: tl.tensor) -> tl.tensor:
    """A square in which each of these 16 x 16 blocks fills its rows. A broadcast would leave the registers' layout."""
    BLOCKS: tl.constexpr = x.shape[0]
    if BLOCKS > 1:
        x = tl.join(x, x)
    if BLOCKS > 2:
        x = tl.join(x, x)
    return tl.reshape(tl.permute(tl.reshape(x, [BLOCKS, 16, 16, BLOCKS]), [0, 1, 3, 2]), [16 * BLOCKS, 16 * BLOCKS])


@triton.jit
def places(ROWS: tl.constexpr, BLOCKS: tl.constexpr = 0) -> tuple[tl.tensor, tl.tensor]:
    """The row and the column of a square's entries; with BLOCKS, of so many squares."""
    at = tl.arange(0, ROWS)
    if BLOCKS:
        return tl.broadcast_to(at[None, :, None], [BLOCKS, ROWS, 1]), at[None, None, :]
    else:
        return at[:, None], at[None, :]


@triton.jit
def summable(gates: tl.tensor, PIECES: tl.constexpr) -> tuple[tl.tensor, ...]:
    """Floored gates as the sum of one or two fp16 tiles. One moves a decay by less than 2^-12, enough for bf16."""
    high = gates.to(tl.float16)
    if PIECES == 1:
        return (high,)
    else:
        return high, (gates - high.to(tl.float32)).to(tl.float16)


@triton.jit
def gate_sums(gates: tl.tuple, i: tl.tensor, j: tl.tensor, place: tl.tensor) -> tl.tensor:
    """For each token, the sum of the gates between it and the start of row `place`.

    It is a product with a mask, and no difference of running sums, in which one strong gate would drown the others.
    """
    between = tl.where((j <= i) != (j < place), 1.0, 0.0).to(tl.float16)
    sums = tl.dot(between, gates[0])
    if len(gates) > 1:
        sums = tl.dot(between, gates[1], sums)
    return sums


@triton.jit
def level_decays(gates: tl.tuple, i: tl.tensor, j: tl.tensor, half: tl.tensor) -> tl.tensor:
    return tl.exp2(gate_sums(gates, i, j, (i & (-2 * half)) + half))


@triton.jit
def level_pairs(i: tl.tensor, j: tl.tensor, half: tl.tensor) -> tl.tensor:
    """The pairs of a level, on both sides of the diagonal."""
    return (j & -half) == ((i & -half) ^ half)


@triton.jit
def block_decays(gates: tl.tuple, i: tl.tensor, j: tl.tensor) -> tuple[tl.tensor, tl.tensor]:
    """For bounded gates: the factors of the later and of the earlier token of a pair within a block.

    In base 2, 15 gates sum to about -108 at the least, and a constant centres that range. A place in the block's middle
    would too, but then a token's rounding would depend on the gates after it.
    """
    sums = gate_sums(gates, i, j, 1) + 54.0
    return tl.exp2(sums), tl.exp2(-sums)


@triton.jit
def nearest_operand(x: tl.tensor, PRECISION: tl.constexpr) -> tl.tensor:
    """x as a product will see it, but still in float32. TF32 would otherwise truncate it.

    Adding a multiple of x rounds its last bits away. That is quicker than a conversion there and back.
    """
    if PRECISION != "tf32x3":
        multiple = x * (65536.0 if PRECISION == "bf16" else 8192.0)
        x = (x + multiple) - multiple
    return x
