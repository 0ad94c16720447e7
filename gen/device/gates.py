"""The per-token scalars g and beta, and the activations that run in the kernels.

Their strides are separate arguments of a kernel, on which Triton does not specialise: they change with the length.
"""

import triton
import triton.language as tl

from gen.device.sequences import Sequence

# e^-40 is zero beside any float32 term. A lower floor would cost a chunk's cumulative sum its precision.
GATE_FLOOR = tl.constexpr(-40.0)


@triton.jit
def softplus_gate(
    raw: tl.tensor, A_log: tl.tensor, dt_bias: tl.tensor | None, head: tl.tensor
) -> tuple[tl.tensor, ...]:
    """-e^A_log softplus(raw + dt_bias), and its derivative by `raw`.

    Each is one exponential of a sum of logarithms, because one factor can overflow where the other underflows.
    """
    half = 0.5 * raw  # the sum of two halves cannot overflow
    if dt_bias is not None:
        half += 0.5 * tl.load(dt_bias + head).to(tl.float32)
    x = 2.0 * half
    tail = tl.exp(-tl.abs(x))
    tail = tl.where(tail < 0.01, tail * (1.0 - tail * (0.5 - tail / 3.0)), tl.log(1.0 + tail))  # log1p
    log_softplus = tl.where(x < -20.0, x, tl.log(tl.maximum(half, 0.0) + 0.5 * tail) + 0.6931471805599453)
    log_sigmoid = tl.minimum(x, 0.0) - tail
    log_rate = tl.load(A_log + head).to(tl.float32)
    return -tl.exp(log_rate + log_softplus), -tl.exp(log_rate + log_sigmoid)


@triton.jit
def load_scalars(
    x: tl.tensor, strides: tl.tuple, sequence: Sequence, token: tl.tensor, live: "tl.tensor | None" = None
) -> tl.tensor:
    """From a [B, T, HV] tensor, in float32."""
    at = x + sequence.batch * strides[0] + (sequence.begin + token) * strides[1] + sequence.head * strides[2]
    return (tl.load(at) if live is None else tl.load(at, live, 0.0)).to(tl.float32)


@triton.jit
def log_decay(
    g: tl.tensor, A_log: "tl.tensor | None", dt_bias: "tl.tensor | None", head: tl.tensor
) -> tuple[tl.tensor, ...]:
    """g, or with A_log the gate that it is the input of; and the derivative of that by g."""
    slope = 1.0
    if A_log is not None:
        g, slope = softplus_gate(g, A_log, dt_bias, head)
    return g, slope


@triton.jit
def step_size(beta: tl.tensor, BETA_RANGE: tl.constexpr) -> tl.tensor:
    """beta, or BETA_RANGE sigmoid(beta) where BETA_RANGE is 1 or 2."""
    if BETA_RANGE != 0:
        beta = BETA_RANGE * tl.sigmoid(beta)
    return beta


@triton.jit
def inverse_norm(squares: tl.tensor) -> tl.tensor:
    return tl.rsqrt(squares + 1e-6)


@triton.jit
def floored_log2(gate: tl.tensor, live: tl.tensor) -> tl.tensor:
    """A chunk's log decays in base 2, ready to be summed."""
    return tl.where(live, tl.where(gate < GATE_FLOOR, GATE_FLOOR, gate), 0.0) * 1.4426950408889634


@triton.jit
def last_entry(c: tl.tensor, row: tl.tensor) -> tl.tensor:
    return tl.sum(tl.where(row == row.shape[0] - 1, c, 0.0))


@triton.jit
def decay_matrix(
    c: tl.tensor, row: tl.tensor, TRANSPOSED: tl.constexpr = False, GATED: tl.constexpr = True
) -> tl.tensor:
    """D from c = log2(a). It is masked before the exponential, so that no exponent is positive."""
    lower = row[None, :] >= row[:, None] if TRANSPOSED else row[:, None] >= row[None, :]
    if GATED:
        exponent = c[None, :] - c[:, None] if TRANSPOSED else c[:, None] - c[None, :]
        return tl.exp2(tl.where(lower, exponent, -float("inf")))
    else:
        return tl.where(lower, 1.0, 0.0)


@triton.jit
def through_gate(
    dgate: tl.tensor,
    gate: tl.tensor,
    slope: tl.tensor,
    live: tl.tensor,
    A_log: "tl.tensor | None",
    dgate_sums: "tl.tensor | None",
    item: tl.tensor,
) -> tl.tensor:
    """dg, from the gradient of a chunk's floored log decays. With A_log, `dgate_sums` gets its part of dA_log and of
    ddt_bias."""
    above_floor = live & (gate > GATE_FLOOR)
    dgate = tl.where(above_floor, dgate, 0.0)
    if A_log is not None:
        tl.store(dgate_sums + 2 * item, tl.sum(tl.where(above_floor, dgate * gate, 0.0)))
        dgate = tl.where(above_floor, dgate * slope, 0.0)
        tl.store(dgate_sums + 2 * item + 1, tl.sum(dgate))
    return dgate
