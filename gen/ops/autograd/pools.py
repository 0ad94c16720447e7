"""Operators that write pools of states in place."""

from collections.abc import Callable
from typing import TypeVar

import torch
from torch import Tensor

R = TypeVar("R")
Pools = dict[str, Tensor]

NO_BACKWARD = "state_indices updates the pool in place and has no backward: call under torch.no_grad()"


def write(operator: Callable[[Pools, Tensor | None], R], pools: Pools, state_indices: Tensor | None) -> R:
    """Inductor drops the symbolic offset of a view that an operator writes: `cache[layer]` would be `cache[0]`. Such a
    pool's slots are copied out and back."""
    if state_indices is not None and len(state_indices) == 0:
        return operator(pools, state_indices)
    if not any([moves(x) for x in pools.values()]):
        return operator(pools, state_indices)
    count, device = len(pools["first"]), pools["first"].device
    wanted = torch.arange(count, device=device) if state_indices is None else state_indices
    slots = wanted.clamp(0, count - 1)
    real, rows = slots == wanted, torch.arange(len(slots), device=device)
    copies = {name: x[slots] for name, x in pools.items()}
    found = operator(copies, rows.where(real, -1))
    rows = rows.where(real, real.int().argmax())  # padding repeats another row's write
    for name, x in pools.items():
        x[slots[rows]] = copies[name][rows]
    return found


def moves(pool: Tensor) -> bool:
    return len(torch.ops.lingen.moves(pool)) > 0


@torch.library.custom_op("lingen::moves", mutates_args=())
def _moves(pool: Tensor) -> Tensor:
    """Has an element if the pool's offset is symbolic. Dynamo can read a shape, but no offset. The graph drops it."""
    return pool.new_empty(0)


@_moves.register_fake
def _fake_moves(pool: Tensor) -> Tensor:
    return pool.new_empty(int(isinstance(pool.storage_offset(), torch.SymInt)))
