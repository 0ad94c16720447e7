"""`recurrence` in blocks of tokens: quick enough in float64 to check long inputs in full."""

import torch
from torch import Tensor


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
