"""The `fused` schedule of the delta rule and of gated linear attention: prepare every chunk in parallel, then scan."""

import torch
from torch import Tensor

from gen.ops.call import Inputs, Results
from gen.ops.workspace import Workspace, key_gradient, sum_groups


def forward(work: Workspace, inputs: Inputs, results: Results) -> dict[str, Tensor | None]:
    """Fills `results`, and returns what the backward needs."""
    saved = {
        "order": work.order(),
        "inverses": None if inputs.beta is None else work.triangles(),
        "scores": work.triangles(),
        "factors": work.factors(),
    }
    work.per_chunk("prepare", **saved)
    work.scan("scan", **saved, **results._asdict())
    return saved


def backward(work: Workspace, inputs: Inputs, saved: dict[str, Tensor], upstream: Results) -> Inputs:
    """Scans again for the states, scans in reverse for their gradients, and then every chunk is independent."""
    q, k, v, g, beta = inputs[:5]
    H, HV = q.shape[2], v.shape[2]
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
    dq, dk = key_gradient(q, HV), key_gradient(k, HV)
    if work.options.padded:
        for gradient in (dq, dk, dv):
            gradient.zero_()
    # Autograd sums a broadcast g over all tokens, also those that belong to no sequence.
    allocate = Tensor.new_empty if work.options.cu_seqlens is None else Tensor.new_zeros
    dg, dbeta = (None if x is None else allocate(x, x.shape) for x in (g, beta))

    work.scan("rescan")
    work.scan("reverse")
    sums = None if inputs.A_log is None else work.empty(work.items // HV, HV, 2, dtype=torch.float32).zero_()
    work.per_chunk("gradients", dq=dq, dk=dk, dg=dg, dbeta=dbeta, dgate_sums=sums)
    work.values.clear()  # frees the states before the sums allocate
    dA_log, ddt_bias = (None, None) if sums is None else sums.sum(0).unbind(1)
    return Inputs(sum_groups(dq, H), sum_groups(dk, H), dv, dg, dbeta, dA_log, ddt_bias, dfirst)
