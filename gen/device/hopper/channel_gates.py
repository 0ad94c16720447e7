"""Gates with a decay for each key channel, in few instructions. gen/device/channels.py has the levels.

Every sum is of the gates as they were rounded to fp16, so two ways to a decay agree. The rounding moves a decay by
less than 2^-12. The gates are in base 2, and multiplied by GATE_GAIN, which keeps the weakest out of fp16's subnormals.
"""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.gates import GATE_FLOOR
from gen.device.hopper.products import narrowed

LOG2_E = gl.constexpr(1.4426950408889634)
GATE_GAIN = gl.constexpr(512.0)
CENTRE = gl.constexpr(58.0)  # half of what 16 gates of -5 sum to, in base 2


class Activation(NamedTuple):
    """What makes a head's gates from g. Without `log_rate`, g holds them."""

    log_rate: gl.tensor  # in base 2
    half_bias: gl.tensor  # the sum of two halves cannot overflow
    lower_bound: gl.tensor


@gluon.jit
def activation_of(
    A_log: "gl.tensor | None",
    dt_bias: "gl.tensor | None",
    lower_bound: "gl.tensor | None",
    head: gl.tensor,
    channel: gl.tensor,
    K: gl.constexpr,
) -> Activation:
    if A_log is None:
        return Activation(0.0, 0.0, 0.0)
    else:
        bias = 0.0 if dt_bias is None else gl.load(dt_bias + head * K + channel, channel < K, 0.0).to(gl.float32)
        bound = 0.0 if lower_bound is None else lower_bound
        return Activation(gl.load(A_log + head).to(gl.float32) * LOG2_E, 0.5 * bias, bound)


@gluon.constexpr_function
def gate_form(A_log: object, lower_bound: object) -> str:
    return "given" if A_log is None else "softplus" if lower_bound is None else "sigmoid"


@gluon.jit
def _rate(made: Activation) -> gl.tensor:
    """It is finite, so that zero stays zero. As a square it may be subnormal, which an exponential would not give."""
    root = gl.exp2(gl.where(made.log_rate > 124.0, 62.0, 0.5 * made.log_rate))
    return root * root


@gluon.jit
def rounded_gates(
    g: gl.tensor, made: Activation, live: gl.tensor, FORM: gl.constexpr, BOUNDED: gl.constexpr
) -> gl.tensor:
    """Tokens that are not `live` have zeros in g, and get zeros."""
    unit = gl.where(live, GATE_GAIN * LOG2_E, 0.0)
    if FORM == "given":
        gates = g.to(gl.float32) * (GATE_GAIN * LOG2_E)
    else:
        half, rate = 0.5 * g.to(gl.float32) + made.half_bias, _rate(made)
        if FORM == "sigmoid":
            inverse = gl.rsqrt(1.0 + gl.exp2(half * (rate * (-2.0 * LOG2_E))))
            gates = inverse * (unit * made.lower_bound) * inverse
        else:
            exponent = gl.abs(half) * (-2.0 * LOG2_E)
            tail = gl.exp2(exponent)  # the next line is log1p(tail) / tail, to 7e-5
            ratio = 1.0 + tail * (-0.497774 + tail * (0.309224 + tail * (-0.161361 + tail * 0.043105)))
            softplus = gl.maximum(half, 0.0) * (2.0 * rate) + gl.exp2(made.log_rate + exponent) * ratio
            gates = gl.where(live, softplus * (-GATE_GAIN * LOG2_E), 0.0)
    if not BOUNDED:
        gates = gl.maximum(gates, GATE_FLOOR * GATE_GAIN * LOG2_E, propagate_nan=tl.PropagateNan.ALL)
    return narrowed(gates, gl.float16)


@gluon.jit
def through_gates(
    dgates: gl.tensor,
    gates: gl.tensor,
    g: gl.tensor,
    made: Activation,
    live: gl.tensor,
    FORM: gl.constexpr,
    BOUNDED: gl.constexpr,
) -> tuple[gl.tensor, gl.tensor]:
    """dg, and the terms of the gradient of A_log. `gates` are from `rounded_gates`."""
    if not BOUNDED:
        live &= gates.to(gl.float32) > 0.999 * GATE_FLOOR * GATE_GAIN * LOG2_E
    if FORM == "given":
        return gl.where(live, dgates, 0.0), dgates
    else:
        half, rate = 0.5 * g.to(gl.float32) + made.half_bias, _rate(made)
        if FORM == "sigmoid":
            tail = gl.exp2(gl.abs(half) * (rate * (-2.0 * LOG2_E)))
            inverse = gl.rsqrt((1.0 + tail) * (1.0 + tail))
            dg = gl.where(live, dgates * made.lower_bound * (tail * rate) * (inverse * inverse), 0.0)
            return dg, gl.where(dg == 0.0, 0.0, dg * half * 2.0)  # g may be infinite
        else:
            exponent = gl.abs(half) * (-2.0 * LOG2_E)
            tail = gl.exp2(exponent)
            slope = gl.exp2(made.log_rate + gl.where(half < 0, exponent, 0.0)) * gl.rsqrt((1.0 + tail) * (1.0 + tail))
            dgates = gl.where(live, dgates, 0.0)
            return gl.where(live, -slope * dgates, 0.0), dgates * gates.to(gl.float32) * (1.0 / (GATE_GAIN * LOG2_E))


@gluon.jit
def between(token: gl.tensor, other: gl.tensor, place: gl.tensor) -> gl.tensor:
    """Whether the gate of `other` decays what passes between `token` and the start of row `place`."""
    return (other <= token) != (other < place)


@gluon.jit
def middle_of(token: gl.tensor, HALF: gl.constexpr) -> gl.tensor:
    """The place that a level's pairs share."""
    return (token & (-2 * HALF)) + HALF


@gluon.jit
def summing(mask: gl.tensor) -> gl.tensor:
    """As the factor of rounded gates that gives their sums."""
    return gl.where(mask, 1.0 / GATE_GAIN, 0.0).to(gl.float16)
