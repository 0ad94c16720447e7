"""The convolution and the gated norm in plain PyTorch, in the dtype of their inputs, with the keywords of ours."""

import itertools

import torch
import torch.nn.functional as F
from torch import Tensor


def convolution(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    residual: Tensor | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    activation: str | None = None,
    cu_seqlens: Tensor | None = None,
) -> tuple[Tensor, Tensor | None]:
    (B, T), W = x.shape[:2], weight.shape[1]
    spans = [(0, T)] if cu_seqlens is None else list(itertools.pairwise(cu_seqlens.tolist()))
    first = x.new_zeros(B * len(spans), *weight.shape) if initial_state is None else initial_state
    y, last = torch.zeros_like(x).flatten(2), []
    for (begin, end), state in zip(spans, first.unflatten(0, (len(spans), B)), strict=True):
        inputs = torch.cat([state.mT, x[:, begin:end].flatten(2)], 1)
        out = torch.zeros_like(inputs[:, W:]) + (0 if bias is None else bias)
        for tap in range(W):
            out = out + weight[:, tap] * inputs[:, tap + 1 : tap + 1 + end - begin]
        out = F.silu(out) if activation else out
        y[:, begin:end] = out if residual is None else out + residual[:, begin:end].flatten(2)
        last.append(inputs[:, -W:].mT)
    return y.view(x.shape), torch.cat(last) if output_final_state else None


def convolution_step(
    x: Tensor,
    cache: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    residual: Tensor | None = None,
    activation: str | None = None,
) -> tuple[Tensor, Tensor | None]:
    """It returns the new cache, and leaves the old one as it is."""
    token = len(cache), 1, len(weight)
    residual = None if residual is None else residual.reshape(token)
    y, last = convolution(x.reshape(token), weight, bias, residual, cache, True, activation)
    return y.view(x.shape), last


def gated_norm(
    x: Tensor,
    g: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    activation: str = "swish",
    residual: Tensor | None = None,
    eps: float = 1e-6,
) -> Tensor:
    x = x if residual is None else x + residual
    y = x * (x.square().mean(-1, keepdim=True) + eps).rsqrt() * (1 if weight is None else weight)
    gate = g.sigmoid() if activation == "sigmoid" else F.silu(g)
    return (y + (0 if bias is None else bias)) * gate.reshape(x.shape)
