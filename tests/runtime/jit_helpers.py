"""Jit functions for a kernel of another module to call."""

from typing import NamedTuple

import triton
import triton.language as tl


class Rows(NamedTuple):
    base: tl.tensor
    strides: tuple
    count: tl.tensor


@triton.jit
def addresses(rows, SIZE: tl.constexpr):
    index = tl.arange(0, SIZE)
    return rows.base + index[:, None] * rows.strides[0] + index[None, :] * rows.strides[1], index[:, None] < rows.count


@triton.jit
def skipped(rows, count):
    return Rows(rows.base + count * rows.strides[0], rows.strides, rows.count - count)


@triton.jit
def load(rows, SIZE: tl.constexpr):
    pointers, mask = addresses(rows, SIZE)
    return tl.load(pointers, mask, 0.0)
