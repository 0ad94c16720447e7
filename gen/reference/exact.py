"""The float64 result of a token-first call with any options, and the measure of an error against it."""

import itertools
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.reference.blockwise import blockwise, blockwise_mesa


def relative_error(found: Tensor, exact: Tensor) -> float:
    """‖found - exact‖ / ‖exact‖. A NaN gives infinity, so that it fails every comparison with a tolerance."""
    difference = torch.linalg.vector_norm(found.detach().double() - exact.detach().double())
    if difference == 0:
        return 0.0
    return float((difference / torch.linalg.vector_norm(exact.detach().double())).nan_to_num(torch.inf, torch.inf))


def exact(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor | None = None,
    beta: Tensor | None = None,
    *,
    g_gamma: Tensor | None = None,
    scale: float | None = None,
    initial_state: Any = None,
    normalize: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    use_gate_in_kernel: bool = False,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    lower_bound: float | None = None,
    safe_gate: bool = False,
    gk: Tensor | None = None,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    output_final_state: bool = True,
    core: Callable[..., tuple[Tensor, Tensor]] = blockwise,
) -> tuple[Tensor, Any]:
    """Linear attention, or with `beta` the delta rule; with gates per channel, GLA or KDA.

    The arguments and results are those of the dispatcher's functions.
    """
    q, k, v = q.double(), k.double(), v.double()
    if use_qk_l2norm_in_kernel:
        q, k = _l2norm(q), _l2norm(k)
    q = q * (q.shape[3] ** -0.5 if scale is None else scale)
    q, k = (x.repeat_interleave(v.shape[2] // x.shape[2], 2) for x in (q, k))
    g = gk if g is None else g
    g = v.new_zeros(v.shape[:3]) if g is None else g.double()
    if use_gate_in_kernel:
        g = g if dt_bias is None else g + dt_bias.double().reshape(g.shape[2:])
        rate = 1.0 if A_log is None else A_log.double().exp().view(-1, *[1] * (g.ndim - 3))
        g = -rate * F.softplus(g) if lower_bound is None else lower_bound * (rate * g).sigmoid()
    if g_gamma is not None:
        g = g + g_gamma.double()
    if beta is not None:
        beta = (1 + allow_neg_eigval) * beta.double().sigmoid() if use_beta_sigmoid_in_kernel else beta.double()

    spans = _spans(q, cu_seqlens)
    shape = (len(q) * len(spans), *k.shape[2:], v.shape[3])
    state, z = initial_state if isinstance(initial_state, tuple) else (initial_state, None)
    state = v.new_zeros(shape) if state is None else (state.mT if state_v_first else state).double()
    if normalize:
        v = F.pad(v, (0, 1), value=1.0)
        state = F.pad(state, (0, 1)) if z is None else torch.cat([state, z.double().squeeze(1)[..., None]], 3)

    pieces = [
        core(*(None if x is None else x[:, span] for x in (q, k, v, g, beta)), first)
        for span, first in zip(spans, state.split(len(q)), strict=True)
    ]
    out, state = torch.cat([piece[0] for piece in pieces], 1), torch.cat([piece[1] for piece in pieces])
    if normalize:
        out, state, z = out[..., :-1] / (out[..., -1:] + 1e-10), state[..., :-1], state[..., -1].unsqueeze(1)
    final = (state.mT if state_v_first else state) if output_final_state else None
    return out, (final, z) if normalize else final


def exact_mesa(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    lamb: Tensor,
    h_kk_init: Tensor | None = None,
    h_kv_init: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    core: Callable[..., tuple[Tensor, Tensor, Tensor]] = blockwise_mesa,
) -> tuple[Tensor, Tensor | None, Tensor | None]:
    """`chunk_mesa_net` with a direct solve."""
    q, k, v, g, beta, lamb = (x.double() for x in (q, k, v, g, beta, lamb))
    if use_qk_l2norm_in_kernel:
        q, k = _l2norm(q), _l2norm(k)
    spans = _spans(q, cu_seqlens)
    firsts = (
        (v.new_zeros(len(q) * len(spans), *k.shape[2:], x.shape[3]) if state is None else state.double()).split(len(q))
        for state, x in ((h_kk_init, k), (h_kv_init, v))
    )
    pieces = [
        core(*(x[:, span] for x in (q, k, v, g, beta)), lamb, h_kk, h_kv)
        for span, h_kk, h_kv in zip(spans, *firsts, strict=True)
    ]
    outs, h_kks, h_kvs = zip(*pieces, strict=True)
    out = torch.cat(outs, 1)
    return (out, torch.cat(h_kks), torch.cat(h_kvs)) if output_final_state else (out, None, None)


def _l2norm(x: Tensor) -> Tensor:
    return x * (x.square().sum(3, keepdim=True) + 1e-6).rsqrt()


def _spans(q: Tensor, cu_seqlens: Tensor | None) -> list[slice]:
    bounds = [0, q.shape[1]] if cu_seqlens is None else cu_seqlens.tolist()
    return list(itertools.starmap(slice, itertools.pairwise(bounds)))
