"""The recurrences in blocks of tokens: quick enough in float64 to check long inputs in full."""

from typing import Any

import torch
from torch import Tensor
from torch.utils.checkpoint import checkpoint


def blockwise(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor | None = None,
    beta: Tensor | None = None,
    state: Tensor | None = None,
    block: int = 256,
) -> tuple[Tensor, Tensor]:
    B, T, H, K = q.shape
    if state is None:
        state = q.new_zeros(B, H, K, v.shape[3])
    if T == 0:
        return v, state
    if g is not None and g.ndim == 4:
        return _by_channel(q, k, v, g, beta, state)
    gates = q.new_zeros(B, T, H) if g is None else g.clamp(min=-1000)
    columns = [q, k, v, gates[..., None]] + ([] if beta is None else [beta[..., None]])
    outputs = []
    for queries, keys, updates, gate, *step in zip(*(x.transpose(1, 2).split(block, 2) for x in columns), strict=True):
        c = gate.cumsum(2)
        decay = (c - c.mT).tril().exp().tril()
        if step:
            system = (step[0] * (keys @ keys.mT) * decay).tril(-1)
            residual = step[0] * (updates - c.exp() * (keys @ state))
            updates = torch.linalg.solve_triangular(system, residual, upper=False, unitriangular=True)
        outputs.append(c.exp() * (queries @ state) + (queries @ keys.mT * decay) @ updates)
        state = c[:, :, -1:].exp() * state + keys.mT @ ((c[:, :, -1:] - c).exp() * updates)
    return torch.cat(outputs, 2).transpose(1, 2), state


def _by_channel(
    q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor | None, state: Tensor, block: int = 32
) -> tuple[Tensor, Tensor]:
    """Every pair of a block's tokens has K decays. The backward forms them again, to bound its memory."""

    def advance(state: Tensor, queries: Tensor, keys: Tensor, updates: Tensor, gate: Tensor, *step: Tensor) -> Any:
        c = gate.clamp(min=-1000).cumsum(2)
        by_channel = c.mT[..., None]
        decayed_keys = (by_channel - by_channel.mT).tril().exp().tril() * keys.mT[..., None, :]
        if step:
            system = (step[0] * (keys.mT[..., None] * decayed_keys).sum(2)).tril(-1)
            residual = step[0] * (updates - (c.exp() * keys) @ state)
            updates = torch.linalg.solve_triangular(system, residual, upper=False, unitriangular=True)
        out = (c.exp() * queries) @ state + (queries.mT[..., None] * decayed_keys).sum(2) @ updates
        return out, c[:, :, -1:].mT.exp() * state + ((c[:, :, -1:] - c).exp() * keys).mT @ updates

    outputs, columns = [], [q, k, v, g] + ([] if beta is None else [beta[..., None]])
    for tokens in zip(*(x.transpose(1, 2).split(block, 2) for x in columns), strict=True):
        out, state = checkpoint(advance, state, *tokens, use_reentrant=False, preserve_rng_state=False)
        outputs.append(out)
    return torch.cat(outputs, 2).transpose(1, 2), state


def blockwise_mesa(
    q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, lamb: Tensor, h_kk: Tensor, h_kv: Tensor, block: int = 64
) -> tuple[Tensor, Tensor, Tensor]:
    """MesaNet with a direct solve for every token. The backward forms a block's systems again, to bound its memory."""

    def solve(queries: Tensor, keys: Tensor, gate: Tensor, step: Tensor, before: Tensor) -> tuple[Tensor, Tensor]:
        c = gate.clamp(min=-1000).cumsum(2)
        added = (c - c.mT).tril().exp().tril() @ ((step * keys)[..., None] * keys[..., None, :]).flatten(3)
        states = torch.addcmul(added.unflatten(3, before.shape[2:]), c.exp()[..., None], before[:, :, None])
        x = torch.linalg.solve(states + torch.diag_embed(lamb)[:, None], queries[..., None])
        return x[..., 0], states[:, :, -1].clone()

    if q.shape[1] == 0:
        return v, h_kk, h_kv
    solutions = []
    for columns in zip(
        *(x.transpose(1, 2).split(block, 2) for x in (q, k, g[..., None], beta[..., None])), strict=True
    ):
        x, h_kk = checkpoint(solve, *columns, h_kk, use_reentrant=False, preserve_rng_state=False)
        solutions.append(x)
    out, h_kv = blockwise(torch.cat(solutions, 2).transpose(1, 2), beta[..., None] * k, v, g, state=h_kv)
    return out, h_kk, h_kv
