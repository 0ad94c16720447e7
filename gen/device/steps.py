"""A token's inputs as they lie in memory, for a step to use later: even a cast would wait for the load."""

import triton
import triton.language as tl

from gen.device.sequences import Sequence
from gen.device.tiles import Axis, Matrix, row_at


@triton.jit
def load_row(x: Matrix, row: tl.tensor, columns: Axis, when: tl.tensor) -> tl.tensor:
    return tl.load(row_at(x, row, columns), columns.live & when, 0.0)


@triton.jit
def load_scalar(
    x: "tl.tensor | None", strides: tl.tuple, sequence: Sequence, token: tl.tensor, when: tl.tensor
) -> tl.tensor:
    """From a [B, T, HV] tensor."""
    if x is None:
        return tl.zeros([], tl.float32)
    else:
        x += sequence.batch * strides[0] + (sequence.begin + token) * strides[1] + sequence.head * strides[2]
        return tl.load(x, when, 0.0)
