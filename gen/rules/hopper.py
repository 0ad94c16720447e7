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

ANCHOR_GAP = 4  # chunks


def schedules(problem: Problem, segments: int) -> list[Schedule]:
    backward = "split" if problem.train and segments else "serial"
    return [] if beyond_hopper(problem) else [Schedule(segments, backward, hopper=True)]


def forward(run: Run, results: Results) -> None:
    batch, (B, T, HV, V) = run.batch, run.inputs.v.shape
    kept: dict[str, Any] = {"updates": None, "solves": None}
    if run.problem.train and run.inputs.beta is not None:
        # Under the portable kernels' names, so that a traced graph has one set of buffers for both.
        kept["updates"] = run.kept("scores", B, T, HV, V, dtype=run.problem.dtype)
        kept["solves"] = run.kept("inverses", B, T, HV, HOPPER_CHUNK, dtype=run.problem.dtype)
    if batch.order is not None:
        run.launch("order", hopper.OrderAndClear(batch, out=results.out, **kept))
    if run.problem.train:
        kept["factors"] = run.kept("factors", batch.items, hopper.FACTOR_PITCH, dtype="fp32", gaps=True)
    fading = _fading(run)

    def scan(run: Run, first: States, last: States, **written: Any) -> hopper.Forward:
        whole = replace(_scan(run, first[""], fading), last=last[""], **written)
        run.launch("scan", cut := split.cut(run, whole, transitions=whole.transitions))
        return cut

    scanned = scan(run, run.entering(scan), {"": results.last}, out=results.out, **kept)
    if split.splits_backward(run):
        _keep(run, scanned)


def _fading(run: Run) -> Tensor | None:
    _, k, _, g, beta, A_log, dt_bias = run.inputs[:7]
    if g is None or not run.batch.segments:
        return None
    fading = run.empty(run.batch.items, dtype="fp32")
    run.launch("fading", hopper.Fading(run.batch, k=k, g=g, beta=beta, A_log=A_log, dt_bias=dt_bias, fading=fading))
    return fading


def _scan(run: Run, first: Tensor | None, fading: Tensor | None) -> hopper.Forward:
    (q, k, v), (g, beta, A_log, dt_bias) = map(run.aligned, run.inputs[:3]), run.inputs[3:7]
    gates: dict[str, Any] = {"g": g, "beta": beta, "A_log": A_log, "dt_bias": dt_bias, "fading": fading}
    kernel = hopper.Forward if beta is None else hopper.DeltaForward
    return kernel(run.batch, q=q, k=k, v=v, **gates, first=first, transitions=buffers.transitions(run))


def _keep(run: Run, scan: hopper.Forward) -> None:
    split.keep(run, scan, scan.transitions)
    if scan.fading is not None:
        run.saved["fading"] = scan.fading


def backward(run: Run, upstream: Results) -> Inputs:
    (_, _, v, g, beta, A_log, dt_bias, first), batch, saved = run.inputs[:8], run.batch, run.saved
    if split.splits_backward(run) and "carries" not in saved:  # a traced forward has not kept them
        scan = _scan(run, first, _fading(run))
        _keep(run, split.cut(run, scan, transitions=scan.transitions))
    q, k, dout, updates = map(run.aligned, (*run.inputs[:2], upstream.out, v if beta is None else saved["scores"]))
    read: dict[str, Any] = {"q": q, "k": k, "dout": dout, "updates": updates, "factors": saved["factors"]}
    Reverse, Onward = (hopper.Reverse, hopper.Onward) if beta is None else (hopper.DeltaReverse, hopper.DeltaOnward)
    solves = None if beta is None else run.aligned(saved["inverses"])

    (B, T, HV, V), bk, bv = v.shape, covering(batch.K, hopper.WIDTHS), hopper.backward_tile(batch.V)
    # Between anchors the errors of dg are correlated, which would spoil its sums. In narrow heads they are larger too.
    tiles, read["GAP"] = cdiv(V, bv), ANCHOR_GAP if A_log is None and batch.K >= 64 else 1
    dq, dk = (run.empty(B, T, HV * tiles, batch.K, dtype=run.problem.dtype) for _ in "qk")
    dv, dfirst = run.like(v, contiguous=True), buffers.gradient(run, first)
    dsteps = None if beta is None else run.empty(batch.items, tiles, HOPPER_CHUNK, dtype="fp32")
    anchors = dc = gains = errors = None
    if run.problem.dtype == "fp16":
        gains, errors = run.empty(batch.items, tiles, 4, dtype="fp32"), None if beta is None else run.like(dv)
    if g is not None:
        slots = batch.items // HV // read["GAP"] + batch.sequences
        anchors = run.empty(slots, HV, tiles, bk, bv, dtype=run.problem.dtype)
        dc = run.empty(batch.items, tiles, hopper.DC_PITCH, dtype="fp32")

    def scan_back(run: Run, dlast: States, dfirst: States, **written: Any) -> None:
        ends: dict[str, Any] = {"dlast": dlast[""], "dfirst": dfirst[""], "fading": saved.get("fading")}
        whole = Reverse(run.batch, **read, solves=solves, **ends, **written)
        run.launch("reverse", split.cut(run, whole, "reverse_summary", saved.get("transitions")))

    dlast = run.leaving(scan_back, {"": upstream.last})
    scan_back(run, dlast, {"": dfirst}, dv=dv, dk=dk, errors=errors, dsteps=dsteps, gains=gains, anchors=anchors)
    read |= {"carries": saved.get("carries"), "dv": dv if errors is None else errors, "gains": gains}
    run.launch("onward", Onward(batch, **read, first=first, anchors=anchors, dq=dq, dk=dk, dc=dc))
    del anchors, errors, read["dv"]  # before the sums allocate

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
        GAP=read["GAP"],
        OPEN_END=dlast[""] is not None,
    )
    run.launch("totals", totals)
    return Inputs(dq, dk, dv, dg, dbeta, *buffers.gate_gradients(sums), dfirst)
