"""The definitions: one token at a time, in the dtype of the inputs."""

import torch
from torch import Tensor


def recurrence(
    q: Tensor, k: Tensor, v: Tensor, g: Tensor | None = None, beta: Tensor | None = None, state: Tensor | None = None
) -> tuple[Tensor, Tensor]:
    """Linear attention, or with `beta` the delta rule, on [B, T, H, D]. Returns o and the [B, H, K, V] state.

    g is [B, T, H], or [B, T, H, K] for GLA and KDA.
    """
    B, T, H, K = q.shape
    if state is None:
        state = q.new_zeros(B, H, K, v.shape[3])
    outputs = [v[:, :0]]
    for t in range(T):
        if g is not None:
            state = state * torch.atleast_3d(g[:, t])[..., None].exp()
        update = v[:, t]
        if beta is not None:
            update = beta[:, t, :, None] * (update - (k[:, t, :, :, None] * state).sum(2))
        state = state + k[:, t, :, :, None] * update[:, :, None, :]
        outputs.append((q[:, t, :, :, None] * state).sum(2).unsqueeze(1))
    return torch.cat(outputs, 1), state


def mesa_step(
    q: Tensor, k: Tensor, v: Tensor, g: Tensor, lamb: Tensor, beta: Tensor, prev_h_kk: Tensor, prev_h_kv: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """MesaNet's step with a direct solve."""
    decay, weighted = g.exp()[..., None, None], (beta[..., None] * k)[..., None]
    h_kk = decay * prev_h_kk + weighted * k[..., None, :]
    h_kv = decay * prev_h_kv + weighted * v[..., None, :]
    x = torch.linalg.solve(h_kk + torch.diag_embed(lamb), q[..., None])
    return (x * h_kv).sum(2), h_kk, h_kv


def linear_reference(q: Tensor, k: Tensor, v: Tensor, *, normalize: bool = False, eps: float = 1e-6) -> Tensor:
    """`linear_chunk` in plain PyTorch, on any device."""
    queries, keys, values = _token_first(q, k, v)
    out, _ = recurrence(queries, keys, values)
    if normalize:
        out = out / ((queries * keys.cumsum(1)).sum(3, keepdim=True) + eps)
    return out.transpose(1, 2).to(v.dtype)


def delta_reference(q: Tensor, k: Tensor, v: Tensor, beta: Tensor) -> Tensor:
    """`delta_chunk` in plain PyTorch, on any device."""
    queries, keys, values = _token_first(q, k, v)
    if beta.shape != q.shape[:3]:
        raise ValueError(f"beta has shape {tuple(beta.shape)}, expected {tuple(q.shape[:3])} = (B, H, L)")
    out, _ = recurrence(queries, keys, values, beta=beta.transpose(1, 2).to(values.dtype))
    return out.transpose(1, 2).to(v.dtype)


def _token_first(q: Tensor, k: Tensor, v: Tensor) -> list[Tensor]:
    """In float32, or in float64 if the inputs are."""
    if q.ndim != 4:
        raise ValueError(f"q has shape {tuple(q.shape)}, expected (B, H, L, Dk)")
    if k.shape != q.shape:
        raise ValueError(f"k has shape {tuple(k.shape)}, expected {tuple(q.shape)} = (B, H, L, Dk)")
    if v.shape[:-1] != q.shape[:-1]:
        raise ValueError(f"v has shape {tuple(v.shape)}, expected {tuple(q.shape[:3])} = (B, H, L) and then Dv")
    return [x.transpose(1, 2).to(torch.promote_types(v.dtype, torch.float32)) for x in (q, k, v)]
