"""SiLU and the sigmoid, for the kernels that must keep up with memory."""

import triton
import triton.language as tl


@triton.jit
def activation(x: tl.tensor, ACTIVATION: tl.constexpr) -> tuple[tl.tensor, ...]:
    """Its value at a float32 x, and its derivative. ACTIVATION is silu, sigmoid or none."""
    if ACTIVATION == "none":
        return x, 1.0
    else:
        root = tl.rsqrt(1.0 + tl.exp2(x * -1.4426950408889634))  # half the instructions of tl.sigmoid
        sigmoid = root * root
        if ACTIVATION == "sigmoid":
            return sigmoid, sigmoid * (1.0 - sigmoid)
        else:
            silu = x * sigmoid
            return silu, sigmoid + silu * (1.0 - sigmoid)
