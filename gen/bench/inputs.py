"""Seeded inputs for a case, as a model would give them."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.bench.cases import Case
from gen.ops.call import DTYPE_NAMES

MESA_PREFIX = 256


def make_inputs(case: Case, device: torch.device) -> tuple[dict[str, Any], Tensor]:
    """The keywords of the token-first function that computes the case, and a gradient for its output."""
    w, features, op = case.workload, case.operation.features, case.operation.op
    dtype = next(dtype for dtype, name in DTYPE_NAMES.items() if name == w.dtype)
    generator = None if device.type == "meta" else torch.Generator(device).manual_seed(0)

    def normal(*shape: int) -> Tensor:
        return torch.randn(shape, device=device, generator=generator)

    B, T = (1, w.B * w.T) if "packed" in features else (w.B, MESA_PREFIX + 1 if op == "mesa_step" else w.T)
    q, k = (F.normalize(normal(B, T, w.H, w.K), dim=3) for _ in "qk")
    if case.operation.hard:
        k = F.normalize(k / torch.arange(1, w.K + 1, device=device), dim=3)
    if "normalize" in features:  # as after a feature map: signed features would divide by sums near zero
        q, k = q.abs(), k.abs()
    inputs: dict[str, Any] = {"q": q.to(dtype), "k": k.to(dtype), "v": normal(B, T, w.HV, w.V).to(dtype)}
    if "gate" in features or op == "mesa_step":
        inputs["g"] = F.logsigmoid(normal(B, T, w.HV) + (8 if case.operation.hard else 4))
    if not op.startswith("linear"):
        inputs["beta"] = normal(B, T, w.HV).sigmoid().to(dtype)
    elif "gate" not in features:
        inputs["normalize"] = "normalize" in features
    if "l2norm" in features:
        inputs["use_qk_l2norm_in_kernel"] = True
    if "packed" in features:
        even = case.operation.section == "decode"
        bounds = torch.arange(0, T + 1, w.T, dtype=torch.int32) if even else _uneven_bounds(T, case.sequences)
        inputs["cu_seqlens"] = bounds.to(device)
    if op.endswith("recurrent") or "final" in case.states:
        inputs["output_final_state"] = True
    if op.endswith("recurrent") or "initial" in case.states:
        first = normal(case.sequences, w.HV, w.K, w.V)
        if op == "mesa_chunk":
            inputs |= {"h_kk_init": first @ first.mT / w.V, "h_kv_init": first}
        elif "normalize" in features and not case.operation.head_first:
            inputs["initial_state"] = first, normal(case.sequences, 1, w.HV, w.K).abs()
        else:
            inputs["initial_state"] = first
    if case.operation.head_first:
        inputs["scale"] = 1.0
    if op == "mesa_step":
        inputs = _after_prefix(inputs)
    if case.operation.mesa:
        inputs["lamb"] = 0.25 + F.softplus(normal(w.H, w.K) - 1)
    return inputs, normal(*inputs["v"].shape).to(dtype)


def _uneven_bounds(tokens: int, sequences: int) -> Tensor:
    """Lengths in proportion to uniform random numbers."""
    ends = torch.rand(sequences, generator=torch.Generator().manual_seed(0), dtype=torch.float64).cumsum(0)
    return F.pad((ends / ends[-1] * tokens).round().int(), (1, 0))


def _after_prefix(tokens: dict[str, Tensor]) -> dict[str, Tensor]:
    """The last token, and MesaNet's states after all the others."""
    k, v, g, beta = (tokens[name][:, :-1].float() for name in ("k", "v", "g", "beta"))
    weighted = k * (beta * (g.sum(1, keepdim=True) - g.cumsum(1)).exp())[..., None]
    states = {name: torch.einsum("bthk,bthv->bhkv", weighted, x) for name, x in (("prev_h_kk", k), ("prev_h_kv", v))}
    return {name: x.contiguous() for name, x in ({name: x[:, -1] for name, x in tokens.items()} | states).items()}
