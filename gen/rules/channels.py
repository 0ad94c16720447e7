"""The schedules that KDA and GLA share. GLA is KDA without `beta`: it writes v as it is, and solves nothing.

`prepare` multiplies q and k by their decays, so a scan takes only products. Those tiles are three times the size of k,
so the backward makes them again. A Hopper plan has other kernels for `prepare` and `gradients`, and the same scans;
or, `inline`, one kernel for the whole forward.
"""

from dataclasses import replace
from typing import Any

from gen.kernels import channels, hopper_channels
from gen.kernels.batches import Order
from gen.kernels.channels import BackwardGla, BackwardKda, ForwardGla, ForwardKda, StepChannels
from gen.kernels.declaration import Tensor
from gen.kernels.hopper import OrderAndClear
from gen.plans.problem import Problem
from gen.rules import buffers, delta, per_chunk, prepared, split
from gen.rules.call import SAFE_BOUND, Inputs, Results
from gen.rules.rule import Sample
from gen.rules.run import Run, States
from gen.targets.cards import Card

Fields = dict[str, Any]  # of a declaration


def forward(run: Run, results: Results) -> None:
    if run.schedule.inline:
        return _forward_inline(run, results)
    if run.schedule.hopper and run.batch.order is not None:  # the portable `prepare` ranks the sequences itself
        run.launch("order", Order(run.batch))
    triangles = {name: buffers.triangles(run, name) for name in _triangles(run)}
    operands = _prepare(run, "prepare", triangles) | triangles

    def scan(run: Run, first: States, last: States, out: Tensor | None = None) -> tuple[ForwardGla, Tensor | None]:
        transitions = buffers.transitions(run)
        whole = replace(_scan(run, operands, first[""], transitions), last=last[""], out=out)
        run.launch("scan", cut := split.cut(run, whole, transitions=transitions))
        return cut, transitions

    scanned, transitions = scan(run, run.entering(scan), {"": results.last}, results.out)
    if split.splits_backward(run):
        split.keep(run, scanned, transitions)


def _forward_inline(run: Run, results: Results) -> None:
    if run.batch.order is not None:
        run.launch("order", OrderAndClear(run.batch, out=results.out, updates=None, solves=None))
    kernel = hopper_channels.InlineGla if run.inputs.beta is None else hopper_channels.InlineKda

    def scan(run: Run, first: States, last: States, out: Tensor | None = None, **kept: Tensor) -> None:
        given: Fields = _gates(run) | kept | {"v": run.aligned(run.inputs.v), "beta": run.inputs.beta}
        run.launch("scan", kernel(run.batch, **given, first=first[""], last=last[""], out=out))

    triangles = {name: buffers.triangles(run, name) for name in _triangles(run) if run.problem.train}
    scan(run, run.entering(scan), {"": results.last}, results.out, **triangles)


def backward(run: Run, upstream: Results) -> Inputs:
    (q, k, v, g, beta, A_log, dt_bias, first), batch = run.inputs[:8], run.batch
    assert g is not None
    hopper, kernels = run.schedule.hopper, _kernels(run)
    dv = run.like(v, None if beta is None else run.operand, hopper)  # KDA's is an operand of `gradients`
    dfirst = buffers.gradient(run, first)
    scanned = _scan_both_ways(run, upstream, dv, dfirst)

    def shares(x: Tensor | None) -> Tensor | None:
        return None if x is None else run.empty(batch.items // batch.heads, *x.shape, dtype="fp32").zero_()

    dq, dk, dg = buffers.key_gradient(run, q), buffers.key_gradient(run, k), run.like(g, contiguous=hopper)
    dbeta, dA_log, ddt_bias = buffers.gradient(run, beta, contiguous=True), shares(A_log), shares(dt_bias)
    scanned |= _gates(run) | {"dq": dq, "dk": dk, "dg": dg, "dA_log": dA_log, "ddt_bias": ddt_bias}
    scanned |= {"dout": run.readable(upstream.out), "updates": run.readable(scanned["updates"])}
    per_chunk.clear_padding(run, dq=dq, dk=dk, dg=dg, dbeta=dbeta)
    if beta is None:
        run.launch("gradients", kernels.GradientsGla(batch, **scanned))
    else:
        run.launch("gradients", kernels.GradientsKda(batch, **scanned, beta=beta, dbeta=dbeta, dv=dv))
    del scanned  # before the sums allocate
    dA_log, ddt_bias = (None if x is None else x.sum(0) for x in (dA_log, ddt_bias))
    return Inputs(*buffers.sum_groups(run, dq, dk), dv, dg, dbeta, dA_log, ddt_bias, dfirst)


def _scan_both_ways(run: Run, upstream: Results, dv: Tensor, dfirst: Tensor | None) -> Fields:
    """Returns what `gradients` reads. The decayed tiles are freed before its results are allocated."""
    names, v = _triangles(run), run.inputs.v
    operands = _prepare(run, "decay", dict.fromkeys(names)) | {name: run.saved[name] for name in names}
    transitions = run.saved.get("transitions")
    if transitions is None and split.splits_backward(run):
        transitions = buffers.transitions(run)
    states, dstates, updates = buffers.states(run), buffers.states(run), v
    rescan = replace(_scan(run, operands, run.inputs.first, transitions), states=states)
    reverse: type[BackwardGla] = BackwardGla
    if isinstance(rescan, ForwardKda):
        updates = run.empty(*v.shape, dtype=run.operand)
        rescan, reverse = replace(rescan, updates=updates), BackwardKda
    back = reverse(run.batch, **operands, dout=upstream.out, dv=dv, dstates=dstates, dfirst=dfirst, dlast=upstream.last)
    prepared.scan_both_ways(run, rescan, back, transitions)
    return {"factors": operands["factors"], "states": states, "dstates": dstates, "updates": updates}


def _triangles(run: Run) -> tuple[str, ...]:
    return ("scores",) if run.inputs.beta is None else ("scores", "inverses")


def _kernels(run: Run) -> Any:
    return hopper_channels if run.schedule.hopper else channels


def _gates(run: Run) -> Fields:
    given: Fields = {name: run.readable(getattr(run.inputs, name)) for name in "qkg"}
    given |= {"A_log": run.inputs.A_log, "dt_bias": run.inputs.dt_bias}
    return given | {"lower_bound": run.options.lower_bound or None, "BOUNDED": run.options.bounded}


def _prepare(run: Run, step: str, triangles: Fields) -> Fields:
    """Returns the decayed tiles, and the decay of each chunk."""
    batch, beta = run.batch, run.inputs.beta
    names = ("queries", "writes") if beta is None else ("queries", "writes", "reads")
    found: Fields = {name: run.empty(batch.items, run.chunk, batch.K, dtype=run.operand) for name in names}
    found["factors"] = run.empty(batch.items, batch.K, dtype="fp32")
    fields, kernels = _gates(run) | found | triangles, _kernels(run)
    declared = kernels.PrepareGla(batch, **fields) if beta is None else kernels.PrepareKda(batch, **fields, beta=beta)
    run.launch(step, declared)
    return found


def _scan(run: Run, operands: Fields, first: Tensor | None, transitions: Tensor | None) -> ForwardGla:
    """One that writes nothing yet."""
    if run.inputs.beta is None:
        return ForwardGla(run.batch, **operands, v=run.inputs.v, first=first)
    return ForwardKda(run.batch, **operands, v=run.inputs.v, first=first, transitions=transitions)


def decode(run: Run, results: Results, solves: bool) -> None:
    given = {name: getattr(run.inputs, name) for name in ("q", "k", "v", "g", "beta", "A_log", "dt_bias", "first")}
    bound = run.options.lower_bound or None
    step = StepChannels(run.batch, **given, lower_bound=bound, out=results.out, last=results.last, DELTA=solves)
    run.launch("step", step)


def chunk_sizes(problem: Problem, card: Card) -> tuple[int, ...]:
    """A scan loads more tiles than with one gate for each head, so wide ones need short chunks sooner."""
    if problem.dtype != "bf16":
        return (16, 32) if problem.K > 144 else (32, 16)
    return (32, 64) if card.shared_bytes < problem.K * 1200 else delta.chunk_sizes(problem, card)


def sample(tokens: dict[str, Any], wanted: Sample) -> dict[str, Any]:
    """A bounded gate is raw, and has the dtype of v."""
    v, K = tokens["v"], tokens["q"].shape[3]
    noise = wanted.normal(*v.shape[:3], K)
    if "bounded" in wanted.features:
        made = {"A_log": noise.new_zeros(v.shape[2]), "dt_bias": noise.new_zeros(v.shape[2] * K)}
        tokens = tokens | made | {"g": (noise - 5).to(v.dtype), "use_gate_in_kernel": True, "lower_bound": SAFE_BOUND}
    else:
        tokens = tokens | {"g": (noise + 4).sigmoid().log()}
    return tokens | ({"initial_state": wanted.normal(*wanted.first)} if wanted.first else {})
