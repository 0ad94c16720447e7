"""The delta rule, with or without a gate: S ← e^g S, then S ← S + β k (v - Sᵀk)ᵀ.

All chunks solve their triangles at once, and a scan then carries the state through them.
"""

from dataclasses import replace
from typing import Any

from gen.kernels.chunks import GradientsDelta, Solve
from gen.kernels.declaration import Tensor
from gen.kernels.prepared_scans import BackwardDelta, ForwardDelta
from gen.kernels.steps import StepDelta
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.rules import buffers, hopper, prepared, split
from gen.rules.call import Inputs, Results
from gen.rules.rule import Form, Operation, Rule, Sample, like_fla, usual_chunk_sizes
from gen.rules.run import Run, States
from gen.targets.cards import Card


def forward(run: Run, results: Results) -> None:
    if run.schedule.hopper:
        return hopper.forward(run, results)
    q, k, _, g, beta, A_log, dt_bias = run.inputs[:7]
    assert beta is not None
    inverses, factors, scores = (
        buffers.triangles(run, "inverses"),
        buffers.factors(run),
        buffers.triangles(run, "scores"),
    )
    solve = Solve(
        run.batch,
        q=q,
        k=k,
        g=g,
        beta=beta,
        A_log=A_log,
        dt_bias=dt_bias,
        inverses=inverses,
        scores=scores,
        factors=factors,
    )
    run.launch("prepare", solve)

    def scan(run: Run, first: States, last: States, out: Tensor | None = None) -> ForwardDelta:
        transitions = buffers.transitions(run)
        whole = replace(_scan(run, first[""]), last=last[""], out=out, transitions=transitions)
        run.launch("scan", cut := split.cut(run, whole, transitions=transitions))
        return cut

    scanned = scan(run, run.entering(scan), {"": results.last}, results.out)
    if split.splits_backward(run):
        split.keep(run, scanned, scanned.transitions)


def backward(run: Run, upstream: Results) -> Inputs:
    if run.schedule.hopper:
        return hopper.backward(run, upstream)
    (q, k, v, g, beta, A_log, dt_bias, first), batch = run.inputs[:8], run.batch
    assert beta is not None
    inverses, scores, factors, dout = run.saved["inverses"], run.saved["scores"], run.saved["factors"], upstream.out
    transitions = run.saved.get("transitions")
    if transitions is None and split.splits_backward(run):
        transitions = buffers.transitions(run)
    dv, dfirst = run.like(v, run.operand), buffers.gradient(run, first)  # dv is an operand of `gradients`
    states, dstates, updates = buffers.states(run), buffers.states(run), run.empty(*v.shape, dtype=run.operand)
    dq, dk = buffers.key_gradient(run, q), buffers.key_gradient(run, k)
    dg, dbeta = buffers.gradient(run, g, contiguous=True), run.like(beta, contiguous=True)

    prepared.scan_both_ways(
        run,
        replace(_scan(run, first), states=states, updates=updates, transitions=transitions),
        BackwardDelta(
            batch,
            q=q,
            k=k,
            dout=dout,
            inverses=inverses,
            scores=scores,
            factors=factors,
            dv=dv,
            dstates=dstates,
            dfirst=dfirst,
            dlast=upstream.last,
        ),
        transitions,
    )
    sums = buffers.gate_sums(run)
    run.launch(
        "gradients",
        GradientsDelta(
            batch,
            q=q,
            k=k,
            g=g,
            A_log=A_log,
            dt_bias=dt_bias,
            dout=dout,
            updates=updates,
            factors=factors,
            states=states,
            dstates=dstates,
            dq=dq,
            dk=dk,
            dv=dv,
            dg=dg,
            dbeta=dbeta,
            dgate_sums=sums,
        ),
    )
    del states, dstates, updates  # before the sums allocate
    return Inputs(*buffers.sum_groups(run, dq, dk), dv, dg, dbeta, *buffers.gate_gradients(sums), dfirst)


def _scan(run: Run, first: Tensor | None) -> ForwardDelta:
    """One that writes nothing yet."""
    (q, k, v), saved = run.inputs[:3], run.saved
    return ForwardDelta(
        run.batch,
        q=q,
        k=k,
        v=v,
        inverses=saved["inverses"],
        scores=saved["scores"],
        factors=saved["factors"],
        first=first,
        out=None,
        last=None,
        states=None,
        updates=None,
        transitions=None,
    )


def decode(run: Run, results: Results) -> None:
    (q, k, v, g, beta, A_log, dt_bias, first), (out, last) = run.inputs[:8], results[:2]
    step = StepDelta(
        run.batch, q=q, k=k, v=v, g=g, beta=beta, A_log=A_log, dt_bias=dt_bias, out=out, first=first, last=last
    )
    run.launch("step", step)


def schedules(problem: Problem, segments: int) -> list[Schedule]:
    return portable_schedules(problem, segments) + hopper.schedules(problem, segments)


def portable_schedules(problem: Problem, segments: int) -> list[Schedule]:
    """A lead keeps no carry, so no backward can start from one."""
    found = prepared.schedules(problem, segments)
    return found + [replace(schedule, lead=True) for schedule in found if segments and schedule.backward != "split"]


def chunk_sizes(problem: Problem, card: Card) -> tuple[int, ...]:
    """Where the heads fill the card, a forward is bound by the triangles' solve and bytes, not by its serial path."""
    full = problem.parallel * problem.V >= 60 * card.multiprocessors and problem.parallel > card.multiprocessors // 2
    if full and problem.dtype == "bf16" and problem.K <= 144 and not problem.train:
        return (32, 64)
    return usual_chunk_sizes(problem, card)


def sample(tokens: dict[str, Any], wanted: Sample) -> dict[str, Any]:
    beta = wanted.normal(*tokens["v"].shape[:3]).sigmoid().to(tokens["v"].dtype)
    return tokens | {"beta": beta} | ({"initial_state": wanted.normal(*wanted.first)} if wanted.first else {})


_FEATURES, _EXACT = ("gate", "l2norm", "packed"), "gen.reference.exact:exact"
_CHUNK = Form("delta_chunk", forward, _EXACT, sample, backward, _FEATURES, schedules=schedules, chunk_sizes=chunk_sizes)
_DECODE = Form("delta_recurrent", decode, _EXACT, sample, features=_FEATURES)

RULE = Rule(
    "delta",
    _CHUNK,
    _DECODE,
    exports={
        "gen.ops.head_first": ("delta_chunk",),
        "gen.ops.serving.log": ("flush_log", "new_log"),
        "gen.ops.token_first": (
            "chunk_delta_rule",
            "chunk_gated_delta_rule",
            "fused_recurrent_delta_rule",
            "fused_recurrent_gated_delta_rule",
        ),
        "gen.reference.recurrences": ("delta_reference",),
    },
    operations=(
        like_fla("chunk_delta_rule", _CHUNK),
        Operation("delta_chunk", _CHUNK, (), ("chunk_delta_rule",), head_first=True),
        like_fla("chunk_gated_delta_rule", _CHUNK, ("gate",)),
        like_fla("chunk_gated_delta_rule", _CHUNK, _FEATURES, "_packed"),
        like_fla("fused_recurrent_delta_rule", _DECODE),
        like_fla("fused_recurrent_gated_delta_rule", _DECODE, ("gate",)),
    ),
    needs=("beta",),
    mixes_keys=True,
)
