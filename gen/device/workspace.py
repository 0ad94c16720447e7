"""What one kernel leaves for the next, per chunk and head (an `item`). gen/ops/saving.py allocates what is kept.

factors    float32 [8, BT]. With a = e^cumsum(g) and z = a_last / a, its rows are
             beta                   query  scale a q_norm      read    -a k_norm
             write  β z k_norm      decay  a_last, in every column
             c      log2(a)         q_norm, k_norm  1, or 1 / |q| and 1 / |k| with l2norm
           The norms ride along as factors, so that normalised q and k never exist in memory and are never rounded.
triangles  P and X. Only the 16 x 16 blocks on and below the diagonal are kept, each one contiguous.
states     [K, V]: S before the chunk, or dS after it.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from gen.device.tiles import Matrix


class Triangle(NamedTuple):
    """The layout of P and X."""

    offsets: tl.tensor
    stored: tl.tensor


@triton.constexpr_function
def _factor_row(name: str) -> int:
    return {"beta": 0, "query": 1, "read": 2, "write": 3, "decay": 4, "c": 5, "q_norm": 6, "k_norm": 7}[name]


@triton.jit
def factor_at(factors: tl.tensor, item: tl.tensor, NAME: tl.constexpr, BT: tl.constexpr) -> tl.tensor:
    """The start of its row."""
    return factors + (item * 8 + _factor_row(NAME)) * BT


@triton.jit
def load_factor(factors: tl.tensor, item: tl.tensor, NAME: tl.constexpr, row: tl.tensor) -> tl.tensor:
    return tl.load(factor_at(factors, item, NAME, row.shape[0]) + row)


@triton.jit
def triangle_layout(row: tl.tensor) -> Triangle:
    block = row // 16
    offsets = (block * (block + 1) * 128 + row % 16 * 16)[:, None] + (block * 256 + row % 16)[None, :]
    return Triangle(offsets, block[:, None] >= block[None, :])


@triton.jit
def triangle_at(x: tl.tensor, item: tl.tensor, triangle: Triangle) -> tl.tensor:
    BLOCKS: tl.constexpr = triangle.stored.shape[0] // 16
    return x + item * (BLOCKS * (BLOCKS + 1) * 128) + triangle.offsets


@triton.jit
def load_triangle(x: tl.tensor, item: tl.tensor, triangle: Triangle) -> tl.tensor:
    return tl.load(triangle_at(x, item, triangle), triangle.stored, 0.0)


@triton.jit
def matrix_of(x: tl.tensor, item: tl.tensor, ROWS: tl.constexpr, COLUMNS: tl.constexpr) -> Matrix:
    """One item of a contiguous [items, ROWS, COLUMNS] tensor."""
    return Matrix(x + item * (ROWS * COLUMNS), COLUMNS, 1)
