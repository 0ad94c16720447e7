"""Conjugate gradients on all the systems of a chunk at once, with one step size per row.

    A Z = a (Z H) + ((Z Kᵀ ⊙ D) diag β) K + Z diag λ

No constant here has a unit, and no row reads a later one. Every operand has the dtype of the keys.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.gates import decay_matrix, inverse_norm
from gen.device.mesa import mesa_factor, mesa_scalar
from gen.device.precision import in_units, inverse_unit, row_maxima, unit_below
from gen.device.tiles import Axis, Matrix, load_tile


class System(NamedTuple):
    """A, with its first two terms over `unit`."""

    keys: tl.tensor  # in their units
    pair: tl.tensor  # D diag β, and the units of the keys
    h: tl.tensor
    earlier: tl.tensor  # a, and the unit of H
    unit: tl.tensor
    ridge: tl.tensor  # λ


@triton.jit
def queries_in_units(q: Matrix, tokens: Axis, columns: Axis, L2NORM: tl.constexpr) -> tuple[tl.tensor, ...]:
    """The queries, their units, and the factors that normalise them."""
    queries = load_tile(q, tokens, columns).to(tl.float32)
    norm = inverse_norm(tl.sum(queries * queries, 1)) if L2NORM else 1.0
    queries, unit = in_units(queries)
    return queries, unit, norm


@triton.jit
def keys_in_units(
    k: Matrix, tokens: Axis, columns: Axis, factors: tl.tensor, item: tl.tensor, row: tl.tensor
) -> tl.tensor:
    unit = mesa_factor(factors, item, "k_unit", row)
    return load_tile(k, tokens, columns).to(tl.float32) * inverse_unit(unit)[:, None]


@triton.jit
def pair_weights(factors: tl.tensor, item: tl.tensor, row: tl.tensor, KEYS: tl.constexpr) -> tl.tensor:
    """D diag β, for a product in which the keys, in their units, stand KEYS times."""
    c = mesa_factor(factors, item, "c", row)
    k_size = mesa_factor(factors, item, "k_norm", row) * mesa_factor(factors, item, "k_unit", row)
    pair = decay_matrix(c, row)
    weight = mesa_factor(factors, item, "beta", row)
    for _ in tl.static_range(KEYS):
        weight *= k_size
    return pair * weight[None, :]


@triton.jit
def balance(
    pair: tl.tensor, factors: tl.tensor, item: tl.tensor, STATE_UNIT: tl.constexpr, row: tl.tensor
) -> tuple[tl.tensor, ...]:
    """`pair` and the weight of the state, each over the largest of them in its row; and that unit."""
    earlier = mesa_factor(factors, item, "a", row) * mesa_scalar(factors, item, STATE_UNIT, row.shape[0])
    unit = unit_below(tl.maximum(row_maxima(pair), earlier))
    earlier *= inverse_unit(unit)
    return pair * inverse_unit(unit)[:, None], earlier, unit


@triton.jit
def load_ridge(lamb: tl.tensor, stride: tl.tuple, head: tl.tensor, columns: Axis) -> tl.tensor:
    return tl.load(lamb + head * stride[0] + columns.at * stride[1], columns.live, 1.0).to(tl.float32)


@triton.jit
def inverse_diagonal(diagonal: tl.tensor, columns: Axis) -> tl.tensor:
    """Up to a factor. It stays within 2⁻⁷ and 2⁷, so that fp16 holds both the residual and the direction."""
    diagonal = tl.where(columns.live, tl.abs(diagonal), 0.0)
    return 1.0 / tl.maximum(diagonal * inverse_unit(unit_below(tl.max(diagonal, 0))) * 64.0, 0.0078125)


@triton.jit
def jacobi(
    kk_states: tl.tensor,
    factors: tl.tensor,
    item: tl.tensor,
    ridge: tl.tensor,
    columns: Axis,
    row: tl.tensor,
    K: tl.constexpr,
) -> tuple[tl.tensor, tl.tensor]:
    """The preconditioner from H before the chunk, and the rows that take it. It would harm those where H has faded."""
    h = tl.load(kk_states + item * (K * K) + columns.at * (K + 1), columns.live, 0.0).to(tl.float32)
    inverse = inverse_diagonal(h * mesa_scalar(factors, item, "unit_kk", row.shape[0]) + ridge, columns)
    return inverse, mesa_factor(factors, item, "a", row) >= 0.125


@triton.jit
def system_of(
    keys: tl.tensor, h: tl.tensor, ridge: tl.tensor, factors: tl.tensor, item: tl.tensor, row: tl.tensor
) -> System:
    pair, earlier, unit = balance(pair_weights(factors, item, row, 2), factors, item, "unit_kk", row)
    return System(keys, pair.to(keys.dtype), h, earlier, unit, ridge)


@triton.jit
def apply_system(a: System, z: tl.tensor, PRECISION: tl.constexpr) -> tl.tensor:
    scores = tl.dot(z, tl.trans(a.keys), input_precision=PRECISION).to(z.dtype) * a.pair
    image = tl.dot(z, a.h, input_precision=PRECISION) * a.earlier[:, None]
    image = tl.dot(scores, a.keys, image, input_precision=PRECISION) * a.unit[:, None]
    return image + z.to(tl.float32) * a.ridge[None, :]


@triton.jit
def _preconditioned(x: tl.tensor, inverse: "tl.tuple | None") -> tl.tensor:
    return x if inverse is None else tl.where(inverse[1][:, None], x * inverse[0][None, :], x)


@triton.jit
def solve_system(
    a: System,
    inverse: "tl.tuple | None",
    rhs: tl.tensor,
    iterations: tl.tensor,
    tolerance: tl.tensor,
    PRECISION: tl.constexpr,
) -> tuple[tl.tensor, ...]:
    """Solves A x = `rhs`, whose rows are in their units. For each row: x as an operand, its unit, the count of
    iterations, and |rhs|².

    The residual and the direction shrink together, so they share a `size`, which keeps the direction's norm near 1.
    With `inverse` from `jacobi`, that norm and `error` are weighted, but the residual that stops a row is not.
    """
    BT: tl.constexpr = rhs.shape[0]
    size = tl.full([BT], 1.0, tl.float32)
    rhs_error = tl.sum(rhs * rhs, 1)
    active = ~(rhs_error <= tolerance * tolerance * rhs_error)  # a NaN stays active, and so reaches x
    rhs_weight, enough = rhs_error, tl.maximum(tolerance * tolerance, 1e-30)
    if inverse is not None:
        rhs_weight = tl.sum(rhs * _preconditioned(rhs, inverse), 1)
        enough *= rhs_error / tl.where(active, rhs_weight, 1.0)
    rest = rhs * tl.where(active, tl.rsqrt(rhs_weight), 0.0)[:, None]
    residual, direction = rest.to(a.keys.dtype), _preconditioned(rest, inverse).to(a.keys.dtype)
    x = tl.zeros(rhs.shape, tl.float32)
    error = tl.full([BT], 1.0, tl.float32)
    count = tl.zeros([BT], tl.int32)
    left = tl.zeros([], tl.int32) + iterations
    while (left > 0) & (tl.max(active.to(tl.int32)) > 0):
        image = apply_system(a, direction, PRECISION)
        wide = direction.to(tl.float32)
        curvature = tl.sum(wide * image, 1)
        active &= ~(curvature <= 0.0)  # rounding has made the system indefinite: keep x
        stride = tl.where(active, error / curvature, 0.0)
        count += active.to(tl.int32)
        x += (stride * size)[:, None] * wide
        rest = residual.to(tl.float32) - stride[:, None] * image
        new_error = tl.sum(rest * rest, 1)
        active &= ~(new_error * size * size <= enough)
        if inverse is not None:
            new_error = tl.sum(rest * _preconditioned(rest, inverse), 1)
        keep = tl.where(active, new_error / error, 0.0)
        shrink = tl.where(active, tl.rsqrt(new_error + keep * keep), 0.0)
        rest *= shrink[:, None]
        residual = rest.to(a.keys.dtype)
        direction = (_preconditioned(rest, inverse) + (keep * shrink)[:, None] * wide).to(a.keys.dtype)
        error = new_error * shrink * shrink
        size = tl.where(active, size / shrink, 0.0)
        left -= 1
    x, unit = in_units(x * tl.sqrt(rhs_weight)[:, None])
    return x.to(a.keys.dtype), unit, count, rhs_error


@triton.jit
def squared_residual(a: System, rhs: tl.tensor, x: tl.tensor, x_unit: tl.tensor, PRECISION: tl.constexpr) -> tl.tensor:
    """The iteration's own residual goes on falling where rounding has left x far off. So this takes it again, from the
    x that the output uses, and adds what the rounding of H can hide: each entry is off by about its own last bit."""
    LAST_BIT: tl.constexpr = 2e-4 if x.dtype == tl.float16 else 5e-4 if PRECISION == "tf32" else 1e-7
    rest = rhs - apply_system(a, x, PRECISION) * x_unit[:, None]
    hidden = tl.sum(a.h.to(tl.float32) * a.h.to(tl.float32), 0)[None, :] * x.to(tl.float32) * x.to(tl.float32)
    rounding = a.earlier * a.unit * x_unit * LAST_BIT
    return tl.sum(rest * rest, 1) + tl.sum(hidden, 1) * rounding * rounding
