"""The delta rule and gated linear attention: prepare every chunk in parallel, then scan."""

from typing import Any

import torch
from torch import Tensor

from gen.ops import ranks, split
from gen.ops.call import Inputs, Results, state_shapes
from gen.ops.ranks import States
from gen.ops.workspace import Workspace
from gen.runtime.launch import join


def forward(work: Workspace, results: Results) -> dict[str, Tensor]:
    """Fills `results`, and returns the carries that the backward needs."""
    work.per_chunk("prepare")

    def scan(first: States, last: States, **values: Any) -> dict[str, Tensor]:
        values |= ranks.named(first=first, last=last)
        carries = split.forward(work, {"": (work.values["K"], values.get("V", work.values["V"]))}, **values)
        work.scan("scan", **carries, **values)
        return carries

    carries = scan(ranks.forward(work, scan), {"": results.last}, out=results.out)
    return carries if split.splits_backward(work) else {}


def backward(work: Workspace, upstream: Results) -> Inputs:
    """Scans again for the states, scans in reverse for their gradients, and then every chunk is independent."""
    inputs, shapes = work.inputs, state_shapes(work.inputs, work.options)
    q, k, v, g, beta = inputs[:5]
    HV = v.shape[2]
    carries = split.resumed(work, shapes) if split.splits_backward(work) else {}
    dv = torch.empty_like(v, dtype=v.dtype if beta is None else work.dtype)  # the delta rule multiplies by it
    dfirst = None if inputs.first is None else torch.empty_like(inputs.first)
    work.values |= {
        "dout": upstream.out,
        "dv": dv,
        "states": work.states(),
        "dstates": work.states(),
        "updates": v if beta is None else work.empty(*v.shape),
    }
    dq, dk = work.key_gradient(q), work.key_gradient(k)
    dg, dbeta = (None if x is None else x.new_empty(x.shape) for x in (g, beta))

    def reverse(dlast: States, dfirst: States, **values: Any) -> None:
        values |= ranks.named(dlast=dlast, dfirst=dfirst)
        work.scan("reverse", **split.backward(work, "reverse_summary", shapes, **values), **values)

    aside = work.choice.plan.schedule.backward != "serial" and work.items > 0
    work.scan("rescan", aside, **carries)
    try:
        reverse(ranks.backward(work, reverse, {"": upstream.last}), {"": dfirst})
    finally:  # a caller that survives running out of memory must not get buffers that are still being written
        if aside:
            join(work.device)
    sums = None if inputs.A_log is None else work.empty(work.items // HV, HV, 2, dtype=torch.float32).zero_()
    work.per_chunk("gradients", dq=dq, dk=dk, dg=dg, dbeta=dbeta, dgate_sums=sums)
    work.values |= dict.fromkeys(("states", "dstates", "updates"))  # frees them before the sums allocate
    totals = None if sums is None else sums.sum(0)
    dA_log, ddt_bias = (None if totals is None else totals[:, column] for column in (0, 1))
    return Inputs(*work.sum_groups(dq, dk), dv, dg, dbeta, dA_log, ddt_bias, dfirst)
