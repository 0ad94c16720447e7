"""MesaNet's schedule: scan both states, and then every chunk solves its own systems."""

import torch
from torch import Tensor
from triton import cdiv

from gen.ops import split
from gen.ops.call import Inputs, Results
from gen.ops.workspace import Workspace

# Of cg_tol. The adjoint's right-hand side lies along the keys, where the system is stiff, so a residual of the same
# relative size leaves more error. With hard inputs in bf16, that of dλ would be 1%.
ADJOINT_SHARE = 0.25


def forward(work: Workspace, inputs: Inputs, results: Results) -> dict[str, Tensor | None]:
    """Fills `results`, and returns what the backward needs."""
    saved = {
        "order": work.order(),
        "factors": work.factors(),
        "solutions": work.empty(*inputs.q.shape) if work.choice.problem.train else None,
    }
    work.values |= {**saved, **results._asdict(), "first_kv": inputs.first, "last_kv": results.last}
    work.per_chunk("prepare")
    K, V = work.values["K"], work.values["V"]
    carries = split.forward(work, {"": (K, V), "_kk": (K, K), "_bounds": (2,)})
    states = _empty_states(work)
    work.scan("scan", **states, **carries)
    work.per_chunk("solve", **states)
    return saved | carries


def backward(work: Workspace, inputs: Inputs, saved: dict[str, Tensor], upstream: Results) -> Inputs:
    """Scans again, solves for the gradient of q, scans in reverse, and then every chunk is independent."""
    q, k, v, g, beta = inputs[:5]
    assert g is not None and beta is not None
    H, K = q.shape[2:]
    V = v.shape[3]
    packed = work.options.cu_seqlens is not None  # then some items and tokens may belong to no sequence
    parts = K * cdiv(max(K, V), work.choice.plan.configs["reverse"].bv)
    carries = split.take_carries(saved)
    work.values |= {
        **saved,
        "first_kv": inputs.first,
        "dout": upstream.out,
        "adjoints": work.empty(*q.shape),
        "reads": work.empty(work.items, work.choice.plan.chunk, dtype=torch.float32),
        "carried": work.empty(work.items, parts, dtype=torch.float32),
        "parts": parts,
        "dkk_states": work.empty(work.items, K, K),
        "dkv_states": work.empty(work.items, K, V),
    }
    dq, dlamb_sums = torch.empty_like(q), work.empty(work.items // H, H, K, dtype=torch.float32)
    dfirst_kk, dfirst_kv = (None if x is None else torch.empty_like(x) for x in (inputs.first_kk, inputs.first))
    # The scan carries dH transposed, so that it shares an operand with dG.
    dlast_t, dfirst_t = (None if x is None else x.mT for x in (upstream.last_kk, dfirst_kk))

    states = _empty_states(work)
    work.scan("scan", **states, **carries)
    sums = dlamb_sums.zero_() if packed else dlamb_sums
    work.per_chunk("adjoint", dq=dq, dlamb_sums=sums, tolerance=work.options.tolerance * ADJOINT_SHARE, **states)
    ends = {"dlast_kk": dlast_t, "dlast_kv": upstream.last, "dfirst_kk": dfirst_t, "dfirst_kv": dfirst_kv}
    carries = split.backward(work, "reverse_summary", {"": (K, V), "_kk": (K, K)}, **ends)
    work.scan("reverse", **ends, **states, **carries)
    del states

    dk, dv = torch.empty_like(k), torch.empty_like(v)
    dg, dbeta = (x.new_zeros(x.shape) if packed else x.new_empty(x.shape) for x in (g, beta))
    work.per_chunk("gradients", dk=dk, dv=dv, dg=dg, dbeta=dbeta)
    return Inputs(dq, dk, dv, dg, dbeta, first=dfirst_kv, first_kk=dfirst_kk, lamb=dlamb_sums.sum(0))


def _empty_states(work: Workspace) -> dict[str, Tensor]:
    K, V = work.values["K"], work.values["V"]
    dtype = torch.float32 if work.choice.problem.dtype == "fp32" else torch.float16
    return {
        "kk_states": work.empty(work.items, K, K, dtype=dtype),
        "kv_states": work.empty(work.items, K, V, dtype=dtype),
    }
