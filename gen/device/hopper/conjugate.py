"""gen/device/cg.py for one warp group, with the same roundings. The iterates stay in registers.

Two programs share a multiprocessor, and one's vector work overlaps the other's products.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma_wait as mma_wait

from gen.device.hopper.barriers import role_barrier
from gen.device.hopper.blocks import kept_apart
from gen.device.hopper.chunks import item_rows, start_copy
from gen.device.hopper.lines import UNSWIZZLED, by_column, by_row, line_layout, shared_lines
from gen.device.hopper.products import (
    CHUNK,
    SWIZZLED,
    Shared,
    above_diagonal,
    accumulator,
    flipped,
    narrowed,
    product,
    product_onto,
    put,
    row_numbers,
    shared_tiles,
    widened,
    zero_tile,
)
from gen.device.hopper.renamed import viewed_as
from gen.device.mesa import mesa_factor, mesa_scalar
from gen.device.precision import in_units, inverse_unit, row_maxima, unit_below


class SharedSystem(NamedTuple):
    """As `System`."""

    keys: Shared
    pair: Shared
    h: Shared
    earlier: gl.tensor
    unit: gl.tensor
    ridge: Shared


@gluon.jit
def for_rows(x: gl.tensor, WIDTH: gl.constexpr) -> gl.tensor:
    """A number for each row, laid out for a result of that width."""
    return gl.convert_layout(x, gl.SliceLayout(1, accumulator(WIDTH)), assert_trivial=True)


@gluon.jit
def as_left(x: gl.tensor, WIDTH: gl.constexpr) -> gl.tensor:
    return gl.convert_layout(x, gl.DotOperandLayout(0, accumulator(WIDTH), 2), assert_trivial=True)


@gluon.jit
def waited_product(x: gl.tensor, y: Shared, total: "gl.tensor | None" = None) -> gl.tensor:
    x = as_left(narrowed(x, y.dtype) if x.dtype == gl.float32 else x, y.shape[1])
    return mma_wait(0, (product(x, y) if total is None else product_onto(x, y, total), x))[0]


@gluon.jit
def _halves(x: gl.tensor) -> gl.tuple:
    return gl.split(x.reshape(CHUNK, 2, x.shape[1] // 2).permute(0, 2, 1))


@gluon.jit
def _added_products(x: gl.tensor, y: gl.tensor, total: "gl.tensor | None") -> gl.tensor:
    if x.shape[1] == 8:
        return x * y if total is None else gl.fma(x, y, total)
    else:
        xs, ys = _halves(x), _halves(y)
        return _added_products(xs[1], ys[1], _added_products(xs[0], ys[0], total))


@gluon.jit
def row_dots(x: gl.tensor, y: gl.tensor) -> gl.tensor:
    """As chains. Triton 3.9 would sum a tree of products, in twice the instructions and more registers."""
    return for_rows(gl.sum(_added_products(x, y, None), 1), x.shape[1])


@gluon.jit
def copied_state(
    states: gl.tensor, item: gl.tensor, K: gl.constexpr, V: gl.constexpr, BK: gl.constexpr, BV: gl.constexpr
) -> Shared:
    """Its copy is under way."""
    tile = gl.allocate_shared_memory(gl.float16, [BK, BV], SWIZZLED)
    start_copy(tile, item_rows(states, item, K, V), V)
    return tile


@gluon.jit
def weight_lines(factors: gl.tensor, item: gl.tensor) -> Shared:
    """log2(a); and β for a product in which the keys, in their units, stand once and twice."""
    lines, token = shared_lines(3), gl.arange(0, CHUNK, line_layout(4))
    size = mesa_factor(factors, item, "k_norm", token) * mesa_factor(factors, item, "k_unit", token)
    once = mesa_factor(factors, item, "beta", token) * size
    lines.index(0).store(mesa_factor(factors, item, "c", token))
    lines.index(1).store(once)
    lines.index(2).store(once * size)
    return lines


@gluon.jit
def ridge_line(lamb: gl.tensor, stride: gl.tuple, head: gl.tensor, K: gl.constexpr, BK: gl.constexpr) -> Shared:
    channel = gl.arange(0, BK, gl.BlockedLayout([1], [32], [4], [0]))
    line = gl.allocate_shared_memory(gl.float32, [BK], UNSWIZZLED)
    line.store(gl.load(lamb + head * stride[0] + channel.to(gl.int64) * stride[1], channel < K, 1.0).to(gl.float32))
    return line


@gluon.jit
def weights_of(lines: Shared, KEYS: gl.constexpr) -> gl.tensor:
    """As `pair_weights`."""
    exponent = gl.where(above_diagonal(1), -float("inf"), by_row(lines.index(0)) - by_column(lines.index(0)))
    return gl.exp2(exponent) * by_column(lines.index(KEYS))


@gluon.jit
def state_weight(factors: gl.tensor, item: gl.tensor, UNIT: gl.constexpr) -> gl.tensor:
    return mesa_factor(factors, item, "a", row_numbers()) * mesa_scalar(factors, item, UNIT, CHUNK)


@gluon.jit
def balanced(pair: gl.tensor, earlier: gl.tensor, WIDTH: gl.constexpr) -> gl.tuple:
    """As `balance`."""
    unit = unit_below(gl.maximum(row_maxima(pair), earlier))
    return pair * inverse_unit(unit)[:, None], for_rows(earlier * inverse_unit(unit), WIDTH), for_rows(unit, WIDTH)


@gluon.jit
def clear_spoilt(tile: Shared, factors: gl.tensor, item: gl.tensor) -> None:
    """As `unspoilt`, where they are."""
    sound = mesa_factor(factors, item, "a", row_numbers(tile.shape[1])) >= 0.0
    role_barrier()  # every warp's copies have arrived
    put(tile, gl.where(sound[:, None], widened(tile), 0.0))


@gluon.jit
def leave_in_units(keys: Shared, units: gl.tensor) -> Shared:
    """Turns them to fp16 where they are."""
    BK: gl.constexpr = keys.shape[1]
    scaled = widened(keys) * inverse_unit(units)[:, None]
    keys = viewed_as(keys, gl.float16, [CHUNK, BK], SWIZZLED)
    put(keys, scaled)
    return keys


@gluon.jit
def shared_system(keys: Shared, h: Shared, ridge: Shared, lines: Shared, earlier: gl.tensor) -> SharedSystem:
    pair, earlier, unit = balanced(weights_of(lines, 2), earlier, keys.shape[1])
    square = shared_tiles(1, CHUNK, gl.float16).index(0)
    put(square, pair)
    return SharedSystem(keys, square, h, earlier, unit, ridge)


@gluon.jit
def image_of(a: SharedSystem, z: gl.tensor) -> gl.tensor:
    BK: gl.constexpr = z.shape[1]
    pair = a.pair.load(accumulator(CHUNK))
    scores = narrowed(waited_product(z, flipped(a.keys)), gl.float16)  # beside the next product it would spill
    scores = gl.inline_asm_elementwise("mul.rn.f16x2 $0, $1, $2;", "=r,r,r", [scores, pair], gl.float16, True, 2)
    image = waited_product(scores, a.keys, waited_product(z, a.h) * a.earlier[:, None])
    return image * a.unit[:, None] + z.to(gl.float32) * a.ridge.load(gl.SliceLayout(0, accumulator(BK)))[None, :]


@gluon.jit
def conjugate_gradients(a: SharedSystem, rhs: gl.tensor, iterations: gl.tensor, tolerance: gl.tensor) -> gl.tuple:
    """As `solve_system`."""
    rhs_error = gl.sum(rhs * rhs, 1)
    active = ~(rhs_error <= tolerance * tolerance * rhs_error)
    residual = narrowed(rhs * gl.where(active, gl.rsqrt(rhs_error), 0.0)[:, None], gl.float16)
    direction, x = residual, zero_tile(rhs.shape[1])
    size = gl.full([CHUNK], 1.0, gl.float32, gl.SliceLayout(1, accumulator(rhs.shape[1])))
    error, count, remaining = size, (size * 0.0).to(gl.int32), gl.to_tensor(0) + iterations
    going = gl.max(active.to(gl.int32), 0) > 0
    while (remaining > 0) & going:
        image = image_of(a, direction)
        curvature = row_dots(direction.to(gl.float32), image)
        active &= ~(curvature <= 0.0)
        stride = gl.where(active, error / curvature, 0.0)
        count += active.to(gl.int32)
        rest = residual.to(gl.float32) - stride[:, None] * image
        new_error = row_dots(rest, rest)
        active &= ~(new_error * size * size <= gl.maximum(tolerance * tolerance, 1e-30))
        going = gl.max(active.to(gl.int32), 0) > 0
        keep = gl.where(active, new_error / error, 0.0)
        shrink = gl.where(active, gl.rsqrt(new_error + keep * keep), 0.0)
        wide = kept_apart(direction).to(gl.float32)
        x += (stride * size)[:, None] * wide
        rest *= shrink[:, None]
        residual, direction = narrowed(rest, gl.float16), narrowed(rest + (keep * shrink)[:, None] * wide, gl.float16)
        error = new_error * shrink * shrink
        size = gl.where(active, size / shrink, 0.0)
        remaining -= 1
    x, unit = in_units(x * gl.sqrt(rhs_error)[:, None])
    return narrowed(x, gl.float16), unit, count, rhs_error


@gluon.jit
def hidden_by_rounding(a: SharedSystem, x: gl.tensor, x_unit: gl.tensor) -> gl.tensor:
    """The second term of `squared_residual`."""
    h = a.h.load(accumulator(x.shape[1])).to(gl.float32)
    rounding, wide = a.earlier * a.unit * x_unit * 2e-4, x.to(gl.float32)
    return gl.sum(gl.sum(h * h, 0)[None, :] * wide * wide, 1) * rounding * rounding
