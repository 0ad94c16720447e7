"""The delta rule and gated linear attention: prepare every chunk in parallel, then scan."""

import torch
from torch import Tensor

from gen.ops import split
from gen.ops.call import Inputs, Results
from gen.ops.workspace import Workspace
from gen.runtime.launch import join


def forward(work: Workspace, inputs: Inputs, results: Results) -> dict[str, Tensor | None]:
    """Fills `results`, and returns what the backward needs."""
    saved = {
        "order": work.order(),
        "inverses": None if inputs.beta is None else work.triangles(),
        "scores": work.triangles(),
        "factors": work.factors(),
    }
    work.per_chunk("prepare", **saved)
    carries = split.forward(work, {"": (work.values["K"], work.values["V"])}, **saved, **results._asdict())
    work.scan("scan", **saved, **carries, **results._asdict())
    return saved | carries if split.splits_backward(work) else saved


def backward(work: Workspace, inputs: Inputs, saved: dict[str, Tensor], upstream: Results) -> Inputs:
    """Scans again for the states, scans in reverse for their gradients, and then every chunk is independent."""
    q, k, v, g, beta = inputs[:5]
    HV = v.shape[2]
    carries = split.take_carries(saved)
    dv = torch.empty_like(v, dtype=v.dtype if beta is None else work.dtype)  # the delta rule multiplies by it
    dfirst = None if inputs.first is None else torch.empty_like(inputs.first)
    work.values |= {
        **saved,
        "dout": upstream.out,
        "dlast": upstream.last,
        "dfirst": dfirst,
        "dv": dv,
        "states": work.states(),
        "dstates": work.states(),
        "updates": v if beta is None else work.empty(*v.shape),
    }
    dq, dk = work.key_gradient(q), work.key_gradient(k)
    if work.options.padded:
        for gradient in (dq, dk, dv):
            gradient.zero_()
    # Autograd sums a broadcast g over all tokens, also those that belong to no sequence.
    allocate = Tensor.new_empty if work.options.cu_seqlens is None else Tensor.new_zeros
    dg, dbeta = (None if x is None else allocate(x, x.shape) for x in (g, beta))

    aside = work.choice.plan.schedule.backward != "serial" and work.items > 0
    work.scan("rescan", aside, **carries)
    try:
        work.scan("reverse", **split.backward(work, "reverse_summary", {"": (q.shape[3], v.shape[3])}))
    finally:  # a caller that survives running out of memory must not get buffers that are still being written
        if aside:
            join(work.device)
    sums = None if inputs.A_log is None else work.empty(work.items // HV, HV, 2, dtype=torch.float32).zero_()
    work.per_chunk("gradients", dq=dq, dk=dk, dg=dg, dbeta=dbeta, dgate_sums=sums)
    work.values |= dict.fromkeys(("states", "dstates", "updates"))  # frees them before the sums allocate
    totals = None if sums is None else sums.sum(0)
    dA_log, ddt_bias = (None if totals is None else totals[:, column] for column in (0, 1))
    return Inputs(*work.sum_groups(dq, dk), dv, dg, dbeta, dA_log, ddt_bias, dfirst)
