"""Linear attention with no `prepare`: one scan forward, plain or inline with a gate, and more for the gradients."""

from typing import Any

import torch
from torch import Tensor
from triton import cdiv

from gen.catalog.schedules import ORDER
from gen.ops import ranks, split
from gen.ops.call import Inputs, Results, state_shapes
from gen.ops.ranks import States
from gen.ops.workspace import Workspace
from gen.runtime.launch import launch


def forward(work: Workspace, results: Results) -> dict[str, Tensor]:
    """Fills `results`, and returns the carries that the backward needs."""
    if "order" in work.saved:
        launch("order", ORDER, work.values["sequences"], work.device, work.values)

    def scan(first: States, last: States, **values: Any) -> dict[str, Tensor]:
        values |= ranks.named(first=first, last=last)
        carries = split.forward(work, state_shapes(work.inputs, work.options), **values)
        work.scan("scan", **carries, **values)
        return carries

    carries = scan(ranks.forward(work, scan), {"": results.last, "_z": results.last_z}, out=results.out)
    return carries if split.splits_backward(work) else {}


def backward(work: Workspace, upstream: Results) -> Inputs:
    """dQ = scan(dO, V, K) forward in time; dK = scan(V, dO, Q) and dV = scan(K, Q, dO) in reverse."""
    inputs = work.inputs
    carries = split.resumed(work, state_shapes(inputs, work.options)) if split.splits_backward(work) else {}
    work.values["NORMALIZE"] = False
    first, first_z = inputs.first, inputs.first_z
    found = Inputs(
        work.key_gradient(inputs.q),
        work.key_gradient(inputs.k),
        torch.empty_like(inputs.v),
        first=None if first is None else torch.empty_like(first, dtype=torch.float32),
        first_z=None if first_z is None else torch.empty_like(first_z),
    )
    fill = _fill_normalized if work.options.normalize else _fill
    fill(work, inputs, upstream, found, carries)
    dq, dk = work.sum_groups(found.q, found.k)
    return found._replace(q=dq, k=dk)


def _fill(work: Workspace, inputs: Inputs, upstream: Results, found: Inputs, carries: dict[str, Tensor]) -> None:
    q, k, v, dout, scale = inputs.q, inputs.k, inputs.v, upstream.out, work.values["scale"]
    if scale == 0:
        scale, dout = 1.0, torch.zeros_like(dout)
    work.values["scale"] = scale
    # The scan scales its output, so its state is dS over the scale.
    dlast = None if upstream.last is None else upstream.last / scale
    work.scan("scan_dqk", q=dout, k=v, v=k, out=found.q, **_swapped(work, first=inputs.first, **carries))

    def reverse(dlast: States, dfirst: States, final: bool = False, **values: Any) -> None:
        if work.choice.plan.schedule.backward == "joint":
            work.scan("joint", dout=dout, dk=found.k, dv=found.v, dlast=dlast[""], dfirst=dfirst[""], **values)
            return
        for_dv = {"q": k, "k": q, "v": dout, "first": dlast[""], "REVERSE": True, **values}
        carries = split.backward(work, "summary", {"": (q.shape[3], v.shape[3])}, **for_dv)
        if final:
            work.scan("scan_dqk", q=v, k=dout, v=q, out=found.k, REVERSE=True, **_swapped(work, dlast[""], **carries))
        work.scan("scan_dv", out=found.v if final else None, last=dfirst[""], **for_dv, **carries)

    reverse(ranks.backward(work, reverse, {"": dlast}), {"": found.first}, final=True)
    if found.first is not None:
        found.first.mul_(scale)


def _fill_normalized(
    work: Workspace, inputs: Inputs, upstream: Results, found: Inputs, carries: dict[str, Tensor]
) -> None:
    """templates/state_scan/quotient.py.jinja has the roles."""
    q, k, v, dout = inputs.q, inputs.k, inputs.v, upstream.out
    K, V = q.shape[3], v.shape[3]
    tiles = cdiv(V, work.choice.plan.configs["scan_dv"].bv)
    overlaps = work.empty(*v.shape[:3], tiles, dtype=torch.float32)
    work.scan("scan_dv", ROLE="dot", dout=dout, overlaps=overlaps, **carries)
    work.values["overlaps"] = overlaps.sum(3) if tiles > 1 else overlaps
    work.scan("scan_dqk", ROLE="dq", q=dout, k=v, v=k, out=found.q, **_swapped(work, first=inputs.first, **carries))

    def reverse(dlast: States, dfirst: States, **values: Any) -> dict[str, Tensor]:
        values |= {"ROLE": "dk", "q": v, "k": dout, "v": q, **_swapped(work, dlast[""], first_z=dlast["_z"])}
        carries = split.backward(work, "reverse_summary", {"": (V, K), "_z": (K,)}, **values)
        work.scan("scan_dqk", out=found.k, last=_transposed(dfirst[""]), last_z=dfirst["_z"], **values, **carries)
        return carries

    dlast = ranks.backward(work, reverse, {"": upstream.last, "_z": upstream.last_z})
    carries = reverse(dlast, {"": None, "_z": found.first_z})
    for_dv = {"q": k, "k": q, "v": dout, "first": dlast[""], "carries": _transposed(carries.get("carries"))}
    work.scan("scan_dv", ROLE="dv", out=found.v, last=found.first, **for_dv)


def _swapped(work: Workspace, first: Tensor | None, carries: Tensor | None = None, **others: Any) -> dict[str, Any]:
    """For a scan whose keys are values and whose values are keys."""
    sizes = {"K": work.values["V"], "V": work.values["K"], "group": 1, "v_group": work.values["group"]}
    return {**sizes, **others, "first": _transposed(first), **({} if carries is None else {"carries": carries.mT})}


def _transposed(state: Tensor | None) -> Tensor | None:
    return None if state is None else state.mT
