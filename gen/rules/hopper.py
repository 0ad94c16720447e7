"""The delta rule and gated linear attention on Hopper: one kernel forward, and two scans back that store no state."""

from dataclasses import replace
from typing import Any

from gen.kernels import hopper
from gen.kernels.declaration import Tensor
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.plans.sizes import HOPPER_CHUNK, cdiv, covering
from gen.rules import buffers, split
from gen.rules.call import Inputs, Results
from gen.rules.run import Run, States
from gen.targets.support import beyond_hopper


def schedules(problem: Problem, segments: int) -> list[Schedule]:
    backward = "split" if problem.train and segments else "serial"
    return [] if beyond_hopper(problem) else [Schedule(segments, backward, hopper=True)]


def forward(run: Run, results: Results) -> None:
    batch, (B, T, HV, V) = run.batch, run.inputs.v.shape
    if batch.order is not None:
        run.launch("order", hopper.OrderAndClear(batch, out=results.out))
    kept: dict[str, Any] = {}
    if run.problem.train:
        kept["factors"] = run.kept("token_factors", batch.items, 4, HOPPER_CHUNK, dtype="fp32")
        if run.inputs.beta is not None:
            kept["updates"] = run.kept("updates", B, T, HV, V, dtype="bf16")
            kept["solves"] = run.kept("solves", B, T, HV, HOPPER_CHUNK, dtype="bf16")

    def scan(run: Run, first: States, last: States, **written: Any) -> hopper.Forward:
        whole = replace(_scan(run, first[""]), last=last[""], **written)
        run.launch("scan", cut := split.cut(run, whole, transitions=whole.transitions))
        return cut

    scanned = scan(run, run.entering(scan), {"": results.last}, out=results.out, **kept)
    if split.splits_backward(run):
        split.keep(run, scanned, scanned.transitions)


def _scan(run: Run, first: Tensor | None) -> hopper.Forward:
    (q, k, v), (g, beta, A_log, dt_bias) = map(run.aligned, run.inputs[:3]), run.inputs[3:7]
    kernel, transitions = hopper.Forward if beta is None else hopper.DeltaForward, buffers.transitions(run)
    return kernel(
        run.batch, q=q, k=k, v=v, g=g, beta=beta, A_log=A_log, dt_bias=dt_bias, first=first, transitions=transitions
    )


def backward(run: Run, upstream: Results) -> Inputs:
    (_, _, v, g, beta, A_log, dt_bias, first), batch, saved = run.inputs[:8], run.batch, run.saved
    q, k, dout, updates = map(run.aligned, (*run.inputs[:2], upstream.out, saved.get("updates", v)))
    read: dict[str, Any] = {"q": q, "k": k, "dout": dout, "updates": updates, "factors": saved["token_factors"]}
    Reverse, Onward = (hopper.Reverse, hopper.Onward) if beta is None else (hopper.DeltaReverse, hopper.DeltaOnward)
    solves = None if beta is None else run.aligned(saved["solves"])

    (B, T, HV, V), bk, bv = v.shape, covering(batch.K, hopper.WIDTHS), hopper.backward_tile(batch.V)
    tiles, shares = cdiv(V, bv), cdiv(V, bv) * (bk // 64)
    dq, dk = (run.empty(B, T, HV * tiles, batch.K, dtype="bf16") for _ in "qk")
    dv, dfirst = run.like(v, contiguous=True), buffers.gradient(run, first)
    dsteps = None if beta is None else run.empty(batch.items, tiles, HOPPER_CHUNK, dtype="fp32")
    anchors = dc = None
    if g is not None:
        slots = batch.items // HV // hopper.ANCHOR_GAP + batch.sequences
        anchors = run.empty(slots, HV, bk, tiles * bv, dtype="bf16")
        dc = run.empty(batch.items, shares, hopper.DC_PITCH, dtype="fp32")

    def scan_back(run: Run, dlast: States, dfirst: States, **written: Any) -> None:
        whole = Reverse(run.batch, **read, solves=solves, dlast=dlast[""], dfirst=dfirst[""], **written)
        run.launch("reverse", split.cut(run, whole, "reverse_summary", saved.get("transitions")))

    dlast = run.leaving(scan_back, {"": upstream.last})
    scan_back(run, dlast, {"": dfirst}, dv=dv, dk=dk, dsteps=dsteps, anchors=anchors)
    carries = saved.get("carries")
    run.launch(
        "onward", Onward(batch, **read, first=first, carries=carries, dv=dv, anchors=anchors, dq=dq, dk=dk, dc=dc)
    )
    del anchors  # before the sums allocate

    dq_shares, dk_shares = (dq, dk) if batch.group * tiles > 1 else (None, None)
    if dq_shares is not None:
        dq, dk = (run.like(q, contiguous=True) for _ in "qk")
    dg, dbeta = buffers.gradient(run, g, contiguous=True), buffers.gradient(run, beta, contiguous=True)
    sums = buffers.gate_sums(run)
    totals = hopper.Totals(
        batch,
        dc=dc,
        g=g,
        A_log=A_log,
        dt_bias=dt_bias,
        factors=read["factors"],
        dsteps=dsteps,
        dq_shares=dq_shares,
        dk_shares=dk_shares,
        dq=dq,
        dk=dk,
        dv=dv,
        dg=dg,
        dbeta=dbeta,
        dgate_sums=sums,
        TILES=tiles,
        SHARES=shares,
        OPEN_END=dlast[""] is not None,
    )
    run.launch("totals", totals)
    return Inputs(dq, dk, dv, dg, dbeta, *buffers.gate_gradients(sums), dfirst)
