"""A chunk's decayed tiles and its pairs, where gates are per channel. Each of four warps takes a block of 16 tokens.

`late` is the decay from the block's start to a token, and `early` that from the token to the block's end. The decays
that leave a block are one of these times a factor for each channel. With BOUNDED both are taken from the block's start,
times 2^±CENTRE, and their product is then the decay between any two of the block's tokens.

A level's one product gives k·k above the diagonal and q·k below it, since its left factor has q in the later rows.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma_wait as mma_wait

from gen.device.gates import inverse_norm
from gen.device.hopper.barriers import show_stores
from gen.device.hopper.blocks import (
    block_places,
    by_warps,
    diagonal_of,
    in_bf16,
    laid_out,
    row_pairs,
    warp_operand,
    zero_blocks,
)
from gen.device.hopper.channel_gates import CENTRE, GATE_GAIN, between, middle_of, summing
from gen.device.hopper.lines import by_column, by_row
from gen.device.hopper.products import (
    CHUNK,
    Shared,
    above_diagonal,
    accumulator,
    flipped,
    left,
    product_onto,
    put,
    row_numbers,
    zero_tile,
)
from gen.device.hopper.renamed import role_barrier, viewed_as
from gen.device.hopper.solve import _joined, _quarters, any_raised, identity, solved_in_fp16, solved_in_fp32

STEP = gl.constexpr(32)  # channels
NARROW = gl.constexpr(gl.NVMMASharedLayout(64, 16, rank=2))  # in memory, a step's columns of all rows are together
BY_ROWS = gl.constexpr(gl.SwizzledSharedLayout(1, 1, 1, [1, 0]))
# Each warp's block of a step, as the right operand of a product over its tokens.
SUMMED = gl.constexpr(
    gl.DistributedLinearLayout(
        [[1, 0], [8, 0], [0, 8], [0, 16]], [[2, 0], [4, 0], [0, 1], [0, 2], [0, 4]], [[16, 0], [32, 0]], [], [64, 32]
    )
)


@gluon.constexpr_function
def gates_layout(width: int, warps: int) -> object:
    """A warp has channels of one block, and a thread eight of them."""
    each = 4 * width // warps
    return gl.BlockedLayout([each // 16, 8], [256 // each, each // 8], [4, warps // 4], [1, 0])


@gluon.constexpr_function
def factors_layout(width: int, warps: int) -> object:
    return gl.BlockedLayout([1, width // (8 * warps)], [1, 32], [4, warps // 4], [1, 0])


@gluon.jit
def narrow_tiles(COUNT: gl.constexpr, WIDTH: gl.constexpr) -> Shared:
    return gl.allocate_shared_memory(gl.bfloat16, [COUNT, CHUNK, WIDTH], NARROW)


@gluon.jit
def _steps(tile: Shared, DTYPE: gl.constexpr = gl.bfloat16) -> Shared:
    return viewed_as(tile, DTYPE, [tile.shape[1] // STEP, CHUNK, STEP], NARROW)


@gluon.jit
def shared_factors(COUNT: gl.constexpr, BK: gl.constexpr) -> Shared:
    """Each has four factors for each block and channel."""
    return gl.allocate_shared_memory(gl.float32, [COUNT, BK // 2, STEP], BY_ROWS)


@gluon.jit
def leave_gates(gates: gl.tensor, writes: Shared, factors: Shared, BOUNDED: gl.constexpr) -> gl.tensor:
    """Leaves rounded gates in `writes`, and their factors. Returns the chunk's decay, in each of four rows."""
    BK: gl.constexpr = gates.shape[1]
    LAYOUT: gl.constexpr = factors_layout(BK, gl.num_warps())
    totals = gl.allocate_shared_memory(gl.float32, [4, BK], BY_ROWS)
    viewed_as(writes, gl.float16, [CHUNK, BK], NARROW).store(gates)
    totals.store(gl.sum(gates.to(gl.float32).reshape(4, 16, BK), 1) * (1.0 / GATE_GAIN))
    block = gl.arange(0, 4, gl.SliceLayout(1, LAYOUT))[:, None]
    lines = viewed_as(totals, gl.float32, [4, BK], gl.SwizzledSharedLayout(1, 1, 1, [0]))
    before, own, after, beside = gl.zeros([4, BK], gl.float32, LAYOUT), 0.0, 0.0, 0.0
    for other in gl.static_range(4):
        total = lines.index(other).load(gl.SliceLayout(0, LAYOUT))[None, :]
        before += gl.where(other < block, total, 0.0)
        own += gl.where(other == block, total, 0.0)
        after += gl.where(other > block, total, 0.0)
        if other == 1 or other == 2:
            beside += gl.where(other ^ 1 == block, total, 0.0)
    late, early = -CENTRE if BOUNDED else 0.0, own + CENTRE if BOUNDED else 0.0
    sums: gl.tuple = (before + late, after + early, gl.where(block >= 2, late, early) + beside)
    if BOUNDED:
        sums += (gl.where(block % 2 == 1, late, early),)
    for i in gl.static_range(len(sums)):
        by_step = gl.exp2(sums[i]).reshape(4, BK // STEP, STEP).permute(1, 0, 2)
        viewed_as(factors, gl.float32, [4, BK // 8, STEP], BY_ROWS).index(i).store(by_step.reshape(BK // 8, STEP))
    return gl.exp2(before + own + after)


@gluon.jit
def _as_tile(x: gl.tensor) -> gl.tensor:
    return laid_out(x.reshape(CHUNK, STEP), accumulator(STEP))


@gluon.jit
def _factor(lines: Shared, at: gl.tensor) -> gl.tensor:
    return _as_tile(lines.index(at).load(gl.SliceLayout(1, by_warps(4)))[:, None, :] + zero_blocks(STEP) * -1.0)


@gluon.jit
def _sums(mask: gl.tensor, gates: gl.tensor, start: gl.constexpr = 0.0) -> gl.tensor:
    mask = laid_out(summing(mask & (zero_blocks() == 0)), gl.DotOperandLayout(0, by_warps(4), 2))
    return _as_tile(mma_v2(mask, gates, zero_blocks(STEP) + start))


@gluon.jit
def _norms(tile: Shared) -> gl.tensor:
    squares = zero_blocks()
    for step in gl.static_range(tile.shape[1] // STEP):
        x = _steps(tile).index(step).load(accumulator(STEP))
        squares = row_pairs(x, x, squares)
    return inverse_norm(diagonal_of(squares, accumulator(STEP)))


@gluon.jit
def _step_of(tiles: gl.tuple, step: gl.tensor, scales: gl.tuple) -> gl.tuple:
    query = _steps(tiles[0]).index(step).load(accumulator(STEP)).to(gl.float32) * scales[0]
    key = _steps(tiles[1]).index(step).load(accumulator(STEP)).to(gl.float32) * scales[1]
    return query, key, warp_operand(_steps(tiles[2], gl.float16).index(step).load(SUMMED), 1)


@gluon.jit
def _within_blocks(tiles: gl.tuple, scales: gl.tuple, DELTA: gl.constexpr) -> gl.tensor:
    """For any gate, by four levels and the diagonal. In the loop of `decay_tiles` they would spill."""
    row, column = block_places()
    pairs: gl.tuple = (zero_blocks(), zero_blocks(), zero_blocks(), zero_blocks(), zero_blocks())
    for step in range(tiles[0].shape[1] // STEP):
        query, key, gates = _step_of(tiles, step, scales)
        found: gl.tuple = (row_pairs(in_bf16(query), in_bf16(key), pairs[0]),)
        for level in gl.static_range(4):
            decay = gl.exp2(_sums(between(row, column, middle_of(row, 1 << level)), gates))
            x = in_bf16(gl.where(row_numbers(STEP)[:, None] & (1 << level) != 0, query, key) * decay)
            found += (row_pairs(x, in_bf16(key * decay) if DELTA else x, pairs[1 + level]),)
        pairs = found
    own = pairs[0]
    for level in gl.static_range(4):
        own = gl.where((row ^ column) >> level == 1, pairs[1 + level], own)
    return own


@gluon.jit
def decay_tiles(
    tiles: gl.tuple,
    shared: Shared,
    beta: "Shared | None",
    scale: gl.tensor,
    mixed: "Shared | None",
    BOUNDED: gl.constexpr,
    L2NORM: gl.constexpr,
) -> gl.tensor:
    """Turns q, k and the gates into queries, reads and writes, in place. `shared` has the factors.

    With `mixed`, two steps' room, it returns the pairs: q·k on and below the diagonal, and with `beta` k·k above it.
    """
    STEPS: gl.constexpr = tiles[0].shape[1] // STEP
    lines = viewed_as(shared, gl.float32, [4 * STEPS, 4, STEP], BY_ROWS)
    scales = (scale * _norms(tiles[0]), _norms(tiles[1])) if L2NORM else (scale, 1.0)
    row, column = block_places()
    own, above, far = zero_blocks(), zero_blocks(), (zero_tile(CHUNK), zero_tile(CHUNK))
    if mixed is not None and not BOUNDED:
        own = _within_blocks(tiles, scales, beta is not None)

    for step in range(STEPS):
        query, key, gates = _step_of(tiles, step, scales)
        factors: gl.tuple = ()
        for i in gl.static_range(2 if mixed is None else 4 if BOUNDED else 3):
            factors += (_factor(lines, i * STEPS + step),)
        step_sizes = 1.0 if beta is None else by_row(beta, STEP)
        role_barrier()  # every warp's last products have read `mixed`
        sums = _sums(column <= row, gates, CENTRE if BOUNDED else 0.0)
        late, early = gl.exp2(sums), gl.exp2(sums * -1.0 if BOUNDED else _sums(column > row, gates))
        late_query, late_key, early_key = query * late, key * late, key * early
        put(_steps(tiles[0]).index(step), late_query * factors[0])
        if beta is not None:
            put(_steps(tiles[1]).index(step), late_key * factors[0] * -1.0)
        put(_steps(tiles[2]).index(step), early_key * factors[1] * step_sizes)

        if mixed is not None:
            lefts: gl.tuple = ()
            for i in gl.static_range(2):  # the levels of 32 and 16 rows
                later = row_numbers(STEP)[:, None] & (32 >> i) != 0
                factor = factors[2 + i] if 2 + i < len(factors) else 1.0
                x = gl.where(later, late_query, early_key) * factor
                put(mixed.index(i), x if beta is None else gl.where(later, late_key, early_key) * factor)
                lefts += (left(x, flipped(mixed.index(i))),)
            show_stores()
            pending = (
                product_onto(lefts[0], flipped(mixed.index(0)), far[0]),
                product_onto(lefts[1], flipped(mixed.index(1)), far[1]),
            )
            if BOUNDED:
                own = row_pairs(in_bf16(late_query), in_bf16(early_key), own)
                if beta is not None:
                    above = row_pairs(in_bf16(early_key), in_bf16(late_key), above)
            waited = mma_wait(0, pending + lefts)
            far = (waited[0], waited[1])

    if BOUNDED:
        own = gl.where(row >= column, own, above)
    block = gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, by_warps(4))))[:, None, None]
    across, beside = _quarters(far[0]), _quarters(far[1])
    quarters: gl.tuple = ()
    for j in gl.static_range(4):
        quarters += (gl.where(block == j, own, gl.where(block == j ^ 1, beside[j], across[j])),)
    return _joined(quarters)


@gluon.jit
def leave_squares(
    pairs: gl.tensor, beta: "Shared | None", scores: Shared, inverses: "Shared | None", alarms: Shared
) -> None:
    """P, and with `beta` Xᵀ."""
    above = above_diagonal(1)
    put(scores, gl.where(above, 0.0, pairs if beta is None else pairs * by_column(beta)))
    if beta is not None:
        upper = gl.where(above, pairs, 0.0)
        z, doubts = solved_in_fp16(upper, by_row(beta), inverses)
        alarms.store(doubts)
        role_barrier()
        if any_raised(alarms):
            z = solved_in_fp32(upper, by_row(beta))
        put(inverses, identity() - z * by_row(beta))
