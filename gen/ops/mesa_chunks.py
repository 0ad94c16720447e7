"""MesaNet's schedule: scan both states, and then every chunk solves its own systems."""

from typing import Any

import torch
from torch import Tensor
from triton import cdiv

from gen.ops import ranks, split
from gen.ops.call import Inputs, Options, Results, state_shapes
from gen.ops.ranks import States
from gen.ops.workspace import Workspace

# Of cg_tol. The adjoint's right-hand side lies along the keys, where the system is stiff, so a residual of the same
# relative size leaves more error. With hard inputs in bf16, that of dλ would be 1%.
ADJOINT_SHARE = 0.25
# The residual that rounding alone may leave in a system that is well conditioned.
HALF_ROUNDING, FLOAT_ROUNDING = 2e-3, 1e-5


def forward(work: Workspace, results: Results) -> dict[str, Tensor]:
    """Fills `results`, and returns the carries that the backward needs."""

    def scan(first: States, last: States, **values: Any) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
        values |= {"first_kv": first[""], "first_kk": first["_kk"], "last_kv": last[""], "last_kk": last["_kk"]}
        work.per_chunk("prepare", **values)  # it bounds the first states too
        carries = split.forward(work, _carried_shapes(work), **values)
        states = _empty_states(work)
        work.scan("scan", **states, **carries, **values)
        return states, carries

    states, carries = scan(ranks.forward(work, scan), {"": results.last, "_kk": results.last_kk})
    work.per_chunk("solve", **states, **results._asdict())
    judge(results, work.options, in_float32=work.values["PRECISION"] == "tf32x3")
    return carries


def judge(results: Results, options: Options, in_float32: bool) -> None:
    """Fills `converged`, if a report is wanted."""
    if results.residuals is not None:
        rounding = FLOAT_ROUNDING if in_float32 else HALF_ROUNDING
        torch.le(results.residuals, options.tolerance + rounding, out=results.converged)


def backward(work: Workspace, upstream: Results) -> Inputs:
    """Scans again, solves for the gradient of q, scans in reverse, and then every chunk is independent."""
    inputs = work.inputs
    q, k, v, g, beta = inputs[:5]
    assert g is not None and beta is not None
    H, K = q.shape[2:]
    V = v.shape[3]
    packed = work.options.cu_seqlens is not None  # then some items may belong to no sequence
    parts = K * cdiv(max(K, V), work.choice.plan.configs["reverse"].bv)
    work.values["first_kv"] = inputs.first
    carries = split.resumed(work, _carried_shapes(work))
    work.values |= {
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

    def reverse(dlast: States, dfirst: States, **values: Any) -> None:
        for name, given in (("dlast", dlast), ("dfirst", dfirst)):
            # The scan carries dH transposed, so that it shares an operand with dG.
            values |= {f"{name}_kv": given[""], f"{name}_kk": None if given["_kk"] is None else given["_kk"].mT}
        carries = split.backward(work, "reverse_summary", state_shapes(inputs, work.options), **values)
        work.scan("reverse", **carries, **values)

    work.values |= _empty_states(work)
    work.scan("scan", **carries)
    sums = dlamb_sums.zero_() if packed else dlamb_sums
    work.per_chunk("adjoint", dq=dq, dlamb_sums=sums, tolerance=work.options.tolerance * ADJOINT_SHARE)
    dlast = ranks.backward(work, reverse, {"": upstream.last, "_kk": upstream.last_kk})
    reverse(dlast, {"": dfirst_kv, "_kk": dfirst_kk})
    del work.values["kk_states"], work.values["kv_states"]

    dk, dv = torch.empty_like(k), torch.empty_like(v)
    dg, dbeta = g.new_empty(g.shape), beta.new_empty(beta.shape)
    work.per_chunk("gradients", dk=dk, dv=dv, dg=dg, dbeta=dbeta)
    return Inputs(dq, dk, dv, dg, dbeta, first=dfirst_kv, first_kk=dfirst_kk, lamb=dlamb_sums.sum(0))


def _carried_shapes(work: Workspace) -> split.Shapes:
    return {**state_shapes(work.inputs, work.options), "_bounds": (2,)}


def _empty_states(work: Workspace) -> dict[str, Tensor]:
    K, V = work.values["K"], work.values["V"]
    dtype = torch.float32 if work.choice.problem.dtype == "fp32" else torch.float16
    return {
        "kk_states": work.empty(work.items, K, K, dtype=dtype),
        "kv_states": work.empty(work.items, K, V, dtype=dtype),
    }
