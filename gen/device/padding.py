"""Zeros for the tokens of a packed batch that lie before its first sequence or after its last.

The host cannot see whether there are any, so the kernel that writes a tensor also clears them, and no launch is added.
Every program of its grid must call these before it returns. Where there is no padding they cost two loads.
"""

import triton
import triton.language as tl


@triton.jit
def has_padding(cu_seqlens: tl.tensor, sequences: tl.tensor, length: tl.tensor) -> tl.tensor:
    return (tl.load(cu_seqlens) > 0) | (tl.load(cu_seqlens + sequences) < length)


@triton.jit
def clear_padding(
    x: tl.tensor,
    stride: tl.tuple,
    cu_seqlens: tl.tensor,
    sequences: tl.tensor,
    length: tl.tensor,
    heads: tl.tensor,
    WIDTH: tl.constexpr,
) -> None:
    """`x` points to the start of a [1, length, heads, WIDTH] tensor."""
    ROWS: tl.constexpr = 16
    COLUMNS: tl.constexpr = 1 if WIDTH == 1 else 32
    begin = tl.minimum(tl.maximum(tl.load(cu_seqlens).to(tl.int64), 0), length)
    used = tl.minimum(tl.maximum(tl.load(cu_seqlens + sequences).to(tl.int64), begin), length) - begin
    item = tl.program_id(0).to(tl.int64)
    while item < tl.cdiv(length - used, ROWS) * heads:
        index = item // heads * ROWS + tl.arange(0, ROWS)
        token = tl.where(index < begin, index, index + used)[:, None]
        for offset in range(0, WIDTH, COLUMNS):
            column = (offset + tl.arange(0, COLUMNS)).to(tl.int64)[None, :]
            inside = (token < length) & (column < WIDTH)
            tl.store(x + token * stride[1] + item % heads * stride[2] + column * stride[3], 0, inside)
        item += tl.num_programs(0)


@triton.jit
def clear_scalar_padding(
    x: tl.tensor, cu_seqlens: tl.tensor, sequences: tl.tensor, length: tl.tensor, heads: tl.tensor
) -> None:
    """The same for a contiguous [1, length, heads] tensor."""
    clear_padding(x, (0, heads, 1, 0), cu_seqlens, sequences, length, heads, 1)
