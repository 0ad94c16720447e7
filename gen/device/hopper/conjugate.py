"""gen/device/cg.py for one warp group, whose iterates stay in registers. With narrow keys the residual is float32.

Two programs share a multiprocessor, and one's vector work overlaps the other's products.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma_wait as mma_wait

from gen.device.cg import jacobi, load_ridge
from gen.device.hopper.barriers import role_barrier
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
from gen.device.tiles import Axis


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
    tile = gl.allocate_shared_memory(states.dtype.element_ty, [BK, BV], SWIZZLED)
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
def _channels(K: gl.constexpr, BK: gl.constexpr) -> Axis:
    channel = gl.arange(0, BK, gl.BlockedLayout([1], [32], [4], [0]))
    return Axis(channel.to(gl.int64), channel < K)


@gluon.jit
def _channel_line(x: gl.tensor) -> Shared:
    line = gl.allocate_shared_memory(gl.float32, x.shape, UNSWIZZLED)
    line.store(x)
    return line


@gluon.jit
def _by_channel(x: gl.tensor, line: Shared) -> gl.tensor:
    return x * line.load(gl.SliceLayout(0, accumulator(x.shape[1])))[None, :]


@gluon.jit
def ridge_of(lamb: gl.tensor, stride: gl.tuple, head: gl.tensor, K: gl.constexpr, BK: gl.constexpr) -> gl.tensor:
    return load_ridge(lamb, stride, head, _channels(K, BK))


@gluon.jit
def shared_jacobi(
    kk_states: gl.tensor, factors: gl.tensor, item: gl.tensor, ridge: gl.tensor, K: gl.constexpr
) -> gl.tuple:
    BK: gl.constexpr = ridge.shape[0]
    inverse, rows = jacobi(kk_states, factors, item, ridge, _channels(K, BK), row_numbers(BK), K)
    return _channel_line(inverse), rows


@gluon.jit
def _scaled(x: gl.tensor, inverse: "gl.tuple | None") -> gl.tensor:
    return x if inverse is None else gl.where(inverse[1][:, None], _by_channel(x, inverse[0]), x)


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
def shared_system(keys: Shared, h: Shared, ridge: gl.tensor, lines: Shared, earlier: gl.tensor) -> SharedSystem:
    pair, earlier, unit = balanced(weights_of(lines, 2), earlier, keys.shape[1])
    square = shared_tiles(1, CHUNK, gl.float16).index(0)
    put(square, pair)
    return SharedSystem(keys, square, h, earlier, unit, _channel_line(ridge))


@gluon.jit
def image_of(a: SharedSystem, z: gl.tensor) -> gl.tensor:
    pair = a.pair.load(accumulator(CHUNK))
    scores = narrowed(waited_product(z, flipped(a.keys)), gl.float16)  # beside the next product it would spill
    scores = gl.inline_asm_elementwise("mul.rn.f16x2 $0, $1, $2;", "=r,r,r", [scores, pair], gl.float16, True, 2)
    image = waited_product(scores, a.keys, waited_product(z, a.h) * a.earlier[:, None])
    return image * a.unit[:, None] + _by_channel(z.to(gl.float32), a.ridge)


@gluon.jit
def _reciprocal(x: gl.tensor) -> gl.tensor:
    """A division takes five instructions more, for subnormal numbers."""
    return gl.inline_asm_elementwise("rcp.approx.ftz.f32 $0, $1;", "=r,r", [x], gl.float32, True, 1)


@gluon.jit
def _widened_again(x: gl.tensor) -> gl.tensor:
    """The compiler would keep the first float32 copy in registers. It cannot see through two signs, which are free."""
    return gl.inline_asm_elementwise("neg.f16x2 $0, $1;", "=r,r", [x], gl.float16, True, 2).to(gl.float32) * -1.0


@gluon.jit
def conjugate_gradients(
    a: SharedSystem, inverse: "gl.tuple | None", rhs: gl.tensor, iterations: gl.tensor, tolerance: gl.tensor
) -> gl.tuple:
    """As `solve_system`."""
    ROOMY: gl.constexpr = rhs.shape[1] <= 64
    rhs_error = gl.sum(rhs * rhs, 1)
    active = ~(rhs_error <= tolerance * tolerance * rhs_error)
    rhs_weight, enough = rhs_error, gl.maximum(tolerance * tolerance, 1e-30)
    if inverse is not None:
        rhs_weight = row_dots(rhs, _scaled(rhs, inverse))
        enough *= rhs_error / gl.where(active, rhs_weight, 1.0)
    rest = rhs * gl.where(active, gl.rsqrt(rhs_weight), 0.0)[:, None]
    ahead, x = _scaled(rest, inverse), zero_tile(rhs.shape[1])
    size = gl.full([CHUNK], 1.0, gl.float32, gl.SliceLayout(1, accumulator(rhs.shape[1])))
    error, count, remaining = size, (size * 0.0).to(gl.int32), gl.to_tensor(0) + iterations
    going = gl.max(active.to(gl.int32), 0) > 0
    while (remaining > 0) & going:
        # Rounded here: LLVM would carry each half of a pair around the loop in a register of its own.
        direction, residual = narrowed(ahead, gl.float16), rest if ROOMY else narrowed(rest, gl.float16)
        image = image_of(a, direction)
        curvature = row_dots(direction.to(gl.float32), image)
        active &= ~(curvature <= 0.0)
        stride = gl.where(active, error * _reciprocal(curvature), 0.0)
        count += active.to(gl.int32)
        rest = residual.to(gl.float32) - stride[:, None] * image
        new_error = row_dots(rest, rest)
        active &= ~(new_error * size * size <= enough)
        if inverse is not None:
            new_error = row_dots(rest, _scaled(rest, inverse))
        going = gl.max(active.to(gl.int32), 0) > 0
        keep = gl.where(active, new_error * _reciprocal(error), 0.0)
        length = new_error + keep * keep
        shrink = gl.where(active, gl.rsqrt(length), 0.0)
        wide = direction.to(gl.float32) if ROOMY else _widened_again(direction)
        x += (stride * size)[:, None] * wide
        rest *= shrink[:, None]
        ahead = _scaled(rest, inverse) + (keep * shrink)[:, None] * wide
        error = new_error * shrink * shrink
        size *= length * shrink
        remaining -= 1
    x, unit = in_units(x * gl.sqrt(rhs_weight)[:, None])
    return narrowed(x, gl.float16), unit, count, rhs_error


@gluon.jit
def hidden_by_rounding(a: SharedSystem, x: gl.tensor, x_unit: gl.tensor) -> gl.tensor:
    """The second term of `squared_residual`."""
    h = a.h.load(accumulator(x.shape[1])).to(gl.float32)
    rounding, wide = a.earlier * a.unit * x_unit * 2e-4, x.to(gl.float32)
    return gl.sum(gl.sum(h * h, 0)[None, :] * wide * wide, 1) * rounding * rounding
