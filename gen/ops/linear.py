"""The `fused` schedule of linear attention with no gate: one scan forward, and the same scan for each gradient."""

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.catalog.schedules import ORDER, with_ones_column
from gen.ops.call import Inputs, Results
from gen.ops.workspace import Workspace, key_gradient, sum_groups
from gen.runtime.launch import launch


def forward(work: Workspace, inputs: Inputs, results: Results) -> dict[str, Tensor | None]:
    """Fills `results`, and returns what the backward needs."""
    saved = {"order": work.order()}
    if saved["order"] is not None:
        launch("order", ORDER, work.values["sequences"], work.device, {**work.values, **saved})
    if work.choice.problem.train and work.values["NORMALIZE"]:
        saved |= {"out": results.out, "denominators": work.empty(*inputs.v.shape[:3], dtype=torch.float32)}
    work.scan("scan", **{**saved, **results._asdict()})
    return saved


def backward(work: Workspace, inputs: Inputs, saved: dict[str, Tensor], upstream: Results) -> Inputs:
    work.values |= {"order": saved["order"], "first_z": None, "NORMALIZE": False}
    if "denominators" not in saved:
        return _three_scans(work, inputs, upstream.out, upstream.last)

    # The denominator is the output for a column of ones in v, and z is that column of the state.
    V = inputs.v.shape[3]
    dnumerator = upstream.out / saved["denominators"].unsqueeze(3)
    dout = _with_column(dnumerator, -(dnumerator * saved["out"]).sum(3), V)
    del dnumerator
    v = _with_column(inputs.v, inputs.v.new_ones(()), V)
    first, dlast = (
        None if state is None and z is None else _with_column(state, z, V)
        for state, z in ((inputs.first, inputs.first_z), (upstream.last, upstream.last_z))
    )
    found = _three_scans(work, Inputs(inputs.q, inputs.k, v, first=first), dout, dlast)
    if found.first is not None:
        found = found._replace(first=found.first[..., :V], first_z=found.first[..., V])
    return found._replace(v=found.v[..., :V])


def _with_column(wide: Tensor | None, column: Tensor | None, V: int) -> Tensor:
    """[wide, column, padding] along the last axis, in float32. Either may be None for zeros."""
    if wide is None:
        assert column is not None
        wide = column.new_zeros(*column.shape, V)
    joined = F.pad(wide.float(), (0, with_ones_column(V) - V))
    if column is not None:
        joined[..., V] = column
    return joined


def _three_scans(work: Workspace, inputs: Inputs, dout: Tensor, dlast: Tensor | None) -> Inputs:
    """dQ = scan(dO, V, K) forward in time; dK = scan(V, dO, Q) and dV = scan(K, Q, dO) in reverse."""
    q, k, v, first = inputs.q, inputs.k, inputs.v, inputs.first
    H, K = q.shape[2:]
    HV, V = v.shape[2:]
    scale = work.values["scale"]
    if scale == 0:
        scale, dout = 1.0, torch.zeros_like(dout)
    # The scan scales its output, so its state is dS over the scale.
    dlast = None if dlast is None else dlast / scale
    dq, dk, dv = key_gradient(q, HV), key_gradient(k, HV), torch.empty_like(v)
    dfirst = None if first is None else torch.empty_like(first, dtype=torch.float32)

    def transposed(state: Tensor | None) -> Tensor | None:
        return None if state is None else state.mT

    swapped = {"K": V, "V": K, "group": 1, "v_group": HV // H, "scale": scale}
    work.scan("scan_dqk", q=dout, k=v, v=k, out=dq, first=transposed(first), **swapped)
    work.scan("scan_dqk", q=v, k=dout, v=q, out=dk, first=transposed(dlast), REVERSE=True, **swapped)
    work.scan("scan_dv", q=k, k=q, v=dout, out=dv, first=dlast, last=dfirst, REVERSE=True, V=V, scale=scale)
    return Inputs(sum_groups(dq, H), sum_groups(dk, H), dv, first=None if dfirst is None else dfirst.mul_(scale))
