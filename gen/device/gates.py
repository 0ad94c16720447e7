"""Gates that a kernel makes from their raw values."""

import triton
import triton.language as tl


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
