"""What MesaNet's chunked kernels leave each other, per chunk and head (an `item`). gen/ops/ allocates it.

factors    float32 [8, BT]. With a = e^cumsum(g) and z = a_last / a, its rows are
             c  log2(a)      a      beta      k_norm  1, or 1 / |k| with l2norm      k_unit  see precision.py
             write_kk  β z k_norm²            write_kv  β z k_norm
           and then the scalars:
             decay  a_last      added_*, first_*  bounds on the entries that the chunk adds, and on the first state's
             unit_*  of the state before the chunk
states     kk_states [K, K] and kv_states [K, V]: H and G before the chunk, in their units.
           dkk_states and dkv_states: their gradients after it.

From a chunk's first token whose k, v or β is not finite, a is NaN and beta is zero. The forward takes zeros for those
keys and values, since a product would carry their NaN to earlier tokens. Their own outputs get it from a.
"""

import triton
import triton.language as tl


@triton.constexpr_function
def _mesa_row(name: str) -> int:
    return {"c": 0, "a": 1, "beta": 2, "k_norm": 3, "k_unit": 4, "write_kk": 5, "write_kv": 6}[name]


@triton.constexpr_function
def _mesa_column(name: str) -> int:
    return {"decay": 0, "added_kk": 1, "added_kv": 2, "first_kk": 3, "first_kv": 4, "unit_kk": 5, "unit_kv": 6}[name]


@triton.jit
def _mesa_line(factors: tl.tensor, item: tl.tensor, ROW: tl.constexpr, BT: tl.constexpr) -> tl.tensor:
    return factors + (item * 8 + ROW) * BT


@triton.jit
def mesa_factor_at(factors: tl.tensor, item: tl.tensor, NAME: tl.constexpr, row: tl.tensor) -> tl.tensor:
    return _mesa_line(factors, item, _mesa_row(NAME), row.shape[0]) + row


@triton.jit
def mesa_factor(factors: tl.tensor, item: tl.tensor, NAME: tl.constexpr, row: tl.tensor) -> tl.tensor:
    return tl.load(mesa_factor_at(factors, item, NAME, row))


@triton.jit
def mesa_last(factors: tl.tensor, item: tl.tensor, NAME: tl.constexpr, BT: tl.constexpr) -> tl.tensor:
    return tl.load(_mesa_line(factors, item, _mesa_row(NAME), BT) + (BT - 1))


@triton.jit
def unspoilt(tile: tl.tensor, factors: tl.tensor, item: tl.tensor, row: tl.tensor) -> tl.tensor:
    return tl.where((mesa_factor(factors, item, "a", row) >= 0.0)[:, None], tile, 0.0)


@triton.jit
def mesa_scalar_at(factors: tl.tensor, item: tl.tensor, NAME: tl.constexpr, BT: tl.constexpr) -> tl.tensor:
    return _mesa_line(factors, item, 7, BT) + _mesa_column(NAME)


@triton.jit
def mesa_scalar(factors: tl.tensor, item: tl.tensor, NAME: tl.constexpr, BT: tl.constexpr) -> tl.tensor:
    return tl.load(mesa_scalar_at(factors, item, NAME, BT))
