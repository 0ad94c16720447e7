"""Seeded inputs for a case, as a model would give them."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.bench.cases import Case
from gen.catalog.rules import rule_of
from gen.ops.launches.results import DTYPES
from gen.rules.part import Part, PartSample
from gen.rules.rule import Sample


def make_inputs(case: Case, device: torch.device) -> tuple[dict[str, Any], Tensor]:
    """The keywords of the token-first function that computes the case, and a gradient for its output."""
    operation, features, form = case.operation, case.operation.features, case.operation.form
    w, dtype = case.workload.seen_by(form.op), DTYPES[case.workload.dtype]
    generator = None if device.type == "meta" else torch.Generator(device).manual_seed(0)

    def normal(*shape: int) -> Tensor:
        return torch.randn(shape, device=device, generator=generator)

    B, T = (1, w.B * w.T) if "packed" in features else (w.B, form.prefix + w.T)
    packing = {}
    if "packed" in features:
        even = not form.chunked
        bounds = torch.arange(0, T + 1, w.T, dtype=torch.int32) if even else _uneven_bounds(T, case.sequences)
        packing["cu_seqlens"] = bounds.to(device)
    if isinstance(form, Part):
        sizes = w.sizes._replace(B=B, T=T)
        keywords = form.sample(PartSample(lambda *shape: normal(*shape).to(dtype), sizes, case.sequences, case.states))
        return keywords | packing, normal(*keywords["x"].shape).to(dtype)
    q, k = (F.normalize(normal(B, T, w.H, w.K), dim=3) for _ in "qk")
    if operation.hard:
        k = F.normalize(k / torch.arange(1, w.K + 1, device=device), dim=3)
    inputs: dict[str, Any] = {"q": q.to(dtype), "k": k.to(dtype), "v": normal(B, T, w.HV, w.V).to(dtype)}
    if "gate" in features or "g" in rule_of(form.op).needs:
        inputs["g"] = F.logsigmoid(normal(B, T, w.HV) + (8 if operation.hard else 4))
    recurrent = not form.chunked and not form.prefix
    first = (case.sequences, w.HV, w.K, w.V) if recurrent or "initial" in case.states else None
    inputs = form.sample(inputs, Sample(normal, features, first, operation.head_first))
    if "l2norm" in features:
        inputs["use_qk_l2norm_in_kernel"] = True
    inputs |= packing
    if recurrent or "final" in case.states:
        inputs["output_final_state"] = True
    if operation.head_first:
        inputs["scale"] = 1.0
    return inputs, normal(*inputs["v"].shape).to(dtype)


def _uneven_bounds(tokens: int, sequences: int) -> Tensor:
    """Lengths in proportion to uniform random numbers."""
    ends = torch.rand(sequences, generator=torch.Generator().manual_seed(0), dtype=torch.float64).cumsum(0)
    return F.pad((ends / ends[-1] * tokens).round().int(), (1, 0))
