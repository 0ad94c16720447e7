"""Linear attention: S ← e^g S + k vᵀ, with a gate, with a normalizer or with neither.

Without a gate it is one scan that stores no state, and its gradients are that scan with the tensors in other roles.
"""

from dataclasses import replace
from typing import Any

from gen.kernels.batches import Order
from gen.kernels.chunks import GradientsGated, Scores
from gen.kernels.declaration import Batch, Tensor
from gen.kernels.linear_scans import ForwardLinear, InlineGated, Joint, Quotient
from gen.kernels.prepared_scans import BackwardGated, ForwardGated
from gen.kernels.scan import Segmented, Shapes
from gen.kernels.steps import StepLinear
from gen.plans.plan import MAX_PARTS, Schedule
from gen.plans.problem import Problem
from gen.rules import buffers, hopper, prepared, split
from gen.rules.call import Inputs, Results
from gen.rules.rule import Form, Operation, Rule, Sample, like_fla, usual_chunk_sizes, usual_schedules
from gen.rules.run import Run, States
from gen.targets.cards import Card


def forward(run: Run, results: Results) -> None:
    if run.schedule.hopper:
        return hopper.forward(run, results)
    q, k, _, g, _, A_log, dt_bias = run.inputs[:7]
    if g is not None and not run.schedule.inline:
        factors, scores = buffers.factors(run), buffers.triangles(run, "scores")
        run.launch(
            "prepare", Scores(run.batch, q=q, k=k, g=g, A_log=A_log, dt_bias=dt_bias, scores=scores, factors=factors)
        )
    elif run.batch.order is not None:
        run.launch("order", Order(run.batch))
    if run.options.normalize and run.problem.train:
        run.kept("denominators", *run.inputs.v.shape[:3], dtype="fp32")

    def scan(run: Run, first: States, last: States, out: Tensor | None = None) -> Segmented | None:
        if run.schedule.inline:
            run.launch("scan", _inline_scan(run, first[""], last[""], out))
            return None
        whole = _scan(run, first, last, out) if g is None else _gated_scan(run, first[""], last[""], out)
        run.launch("scan", cut := split.cut(run, whole))
        return cut

    scanned = scan(run, run.entering(scan), {"": results.last, "_z": results.last_z}, results.out)
    if scanned is not None and split.splits_backward(run):
        split.keep(run, scanned)


def _scan(run: Run, first: States, last: States, out: Tensor | None) -> ForwardLinear:
    q, k, v = run.inputs[:3]
    return ForwardLinear(
        run.batch,
        q=q,
        k=k,
        v=v,
        out=out,
        first=first[""],
        last=last.get(""),
        first_z=_by_sequence(run, first.get("_z")),
        last_z=last.get("_z"),
        denominators=run.saved.get("denominators"),
        eps=run.options.eps,
        NORMALIZE=run.options.normalize,
        REVERSE=False,
    )


def _gated_scan(run: Run, first: Tensor | None, last: Tensor | None, out: Tensor | None) -> ForwardGated:
    (q, k, v), scores, factors = run.inputs[:3], run.saved["scores"], run.saved["factors"]
    return ForwardGated(
        run.batch, q=q, k=k, v=v, scores=scores, factors=factors, out=out, first=first, last=last, states=None
    )


def _inline_scan(run: Run, first: Tensor | None, last: Tensor | None, out: Tensor | None) -> InlineGated:
    (q, k, v, g), batch = run.inputs[:4], run.batch
    assert g is not None
    parts = min(run.schedule.segments // max(batch.sequences * batch.heads, 1), MAX_PARTS)
    shared = parts > 1 and batch.state_indices is None  # in a pool, the last would overwrite what the others read
    return InlineGated(batch, q=q, k=k, v=v, g=g, out=out, first=first, last=last, parts=parts if shared else None)


def _by_sequence(run: Run, first_z: Tensor | None) -> Tensor | None:
    """In a pool every tile of V reads z while the first one overwrites it, so they read a copy."""
    slots = run.batch.state_indices
    return first_z if first_z is None or slots is None else first_z[slots.clamp(0, run.batch.slots - 1)]


def backward(run: Run, upstream: Results) -> Inputs:
    if run.schedule.hopper:
        return hopper.backward(run, upstream)
    inputs = run.inputs
    if inputs.g is not None:
        found = _gated_gradients(run, upstream)
    else:
        scan = _scan(run, {"": inputs.first, "_z": inputs.first_z}, {}, None)
        scan = split.resumed(run, scan) if split.splits_backward(run) else scan
        found = Inputs(
            buffers.key_gradient(run, inputs.q),
            buffers.key_gradient(run, inputs.k),
            run.like(inputs.v),
            first=None if inputs.first is None else run.like(inputs.first, "fp32"),
            first_z=buffers.gradient(run, inputs.first_z),
        )
        (_fill_normalized if run.options.normalize else _fill)(run, scan, upstream, found)
    dq, dk = buffers.sum_groups(run, found.q, found.k)
    return found._replace(q=dq, k=dk)


def _gated_gradients(run: Run, upstream: Results) -> Inputs:
    (q, k, v, g, _, _, _, first), dout = run.inputs[:8], upstream.out
    scores, factors = run.saved["scores"], run.saved["factors"]
    dv, dfirst, states, dstates = run.like(v), buffers.gradient(run, first), buffers.states(run), buffers.states(run)
    dq, dk, dg = buffers.key_gradient(run, q), buffers.key_gradient(run, k), buffers.gradient(run, g, contiguous=True)
    reverse = BackwardGated(
        run.batch,
        q=q,
        k=k,
        dout=dout,
        scores=scores,
        factors=factors,
        dv=dv,
        dstates=dstates,
        dfirst=dfirst,
        dlast=upstream.last,
    )
    prepared.scan_both_ways(run, replace(_gated_scan(run, first, None, None), states=states), reverse)
    gradients = GradientsGated(
        run.batch,
        q=q,
        k=k,
        g=g,
        A_log=None,
        dt_bias=None,
        dout=dout,
        updates=v,
        factors=factors,
        states=states,
        dstates=dstates,
        dq=dq,
        dk=dk,
        dg=dg,
        dgate_sums=None,
    )
    run.launch("gradients", gradients)
    return Inputs(dq, dk, dv, dg, first=dfirst)


def _fill(run: Run, scan: ForwardLinear, upstream: Results, found: Inputs) -> None:
    """dQ = scan(dO, V, K) forward in time; dK = scan(V, dO, Q) and dV = scan(K, Q, dO) in reverse."""
    q, k, v, dout, scale = scan.q, scan.k, scan.v, upstream.out, run.batch.scale
    if scale == 0:
        scale, dout = 1.0, run.like(dout).zero_()
    # The scan scales its output, so its state is dS over the scale.
    dlast = None if upstream.last is None else upstream.last / scale
    run.launch("scan_dqk", _for_keys(replace(scan, batch=run.batch._replace(scale=scale)), dout, v, k, found.q))

    def reverse(run: Run, dlast: States, dfirst: States, final: bool = False) -> None:
        batch = run.batch._replace(scale=scale)
        if run.schedule.backward == "joint":
            joint = Joint(batch, q=q, k=k, v=v, dout=dout, dk=found.k, dv=found.v, dlast=dlast[""], dfirst=dfirst[""])
            run.launch("joint", joint)
            return
        for_dv = split.cut(
            run, replace(scan, batch=batch, q=k, k=q, v=dout, first=dlast[""], carries=None, REVERSE=True)
        )
        if final:
            run.launch("scan_dqk", _for_keys(for_dv, v, dout, q, found.k))
        run.launch("scan_dv", replace(for_dv, out=found.v if final else None, last=dfirst[""]))

    reverse(run, run.leaving(reverse, {"": dlast}), {"": found.first}, final=True)
    if found.first is not None:
        found.first.mul_(scale)


def _for_keys(scan: ForwardLinear, q: Tensor, k: Tensor, v: Tensor, out: Tensor) -> ForwardLinear:
    """The scan of the same state transposed, whose output is as wide as the keys."""
    first, carries = _transposed(scan.first), _transposed(scan.carries)
    return replace(scan, batch=scan.batch.swapped(), q=q, k=k, v=v, out=out, first=first, carries=carries)


def _fill_normalized(run: Run, scan: ForwardLinear, upstream: Results, found: Inputs) -> None:
    """templates/state_scan/quotient.py.jinja has the roles."""
    q, k, v, dout, tiles = scan.q, scan.k, scan.v, upstream.out, run.tiles("scan_dv", run.batch.V)
    overlaps = run.empty(*v.shape[:3], tiles, dtype="fp32")
    dot = Quotient(
        run.batch,
        ROLE="dot",
        q=q,
        k=k,
        v=v,
        out=None,
        dout=dout,
        denominators=run.saved["denominators"],
        overlaps=overlaps,
        first=scan.first,
        first_z=scan.first_z,
        last=None,
        last_z=None,
        carries=scan.carries,
        carries_z=scan.carries_z,
    )
    run.launch("scan_dv", dot)
    shared = replace(dot, dout=None, overlaps=overlaps.sum(3) if tiles > 1 else overlaps, carries=None, carries_z=None)

    def for_keys(batch: Batch, first: Tensor | None) -> Quotient:
        return replace(shared, batch=batch.swapped(), first=_transposed(first))

    for_dq = replace(for_keys(run.batch, scan.first), ROLE="dq", q=dout, k=v, v=k, out=found.q)
    run.launch("scan_dqk", replace(for_dq, carries=_transposed(scan.carries), carries_z=scan.carries_z))

    def reverse(run: Run, dlast: States, dfirst: States) -> Quotient:
        for_dk = replace(for_keys(run.batch, dlast[""]), ROLE="dk", q=v, k=dout, v=q, first_z=dlast["_z"])
        for_dk = split.cut(run, for_dk, "reverse_summary")
        run.launch("scan_dqk", replace(for_dk, out=found.k, last=_transposed(dfirst[""]), last_z=dfirst["_z"]))
        return for_dk

    dlast = run.leaving(reverse, {"": upstream.last, "_z": upstream.last_z})
    carries = _transposed(reverse(run, dlast, {"": None, "_z": found.first_z}).carries)
    for_dv = replace(shared, ROLE="dv", q=k, k=q, v=dout, out=found.v)
    run.launch("scan_dv", replace(for_dv, first=dlast[""], last=found.first, carries=carries))


def _transposed(state: Tensor | None) -> Tensor | None:
    return None if state is None else state.mT


def decode(run: Run, results: Results) -> None:
    (q, k, v, g, _, _, _, first, first_z), (out, last, last_z) = run.inputs[:9], results[:3]
    step = StepLinear(
        run.batch,
        q=q,
        k=k,
        v=v,
        g=g,
        A_log=None,
        dt_bias=None,
        out=out,
        first=first,
        last=last,
        first_z=_by_sequence(run, first_z),
        last_z=last_z,
        eps=run.options.eps,
        NORMALIZE=run.options.normalize,
    )
    run.launch("step", step)


def states(K: int, V: int, normalize: bool) -> Shapes:
    return {"": (K, V), "_z": (K,)} if normalize else {"": (K, V)}


def schedules(problem: Problem, segments: int) -> list[Schedule]:
    if "gate" in problem.features:
        inline = [Schedule(segments, inline=True)] * (not problem.train)
        return prepared.schedules(problem, segments) + inline + hopper.schedules(problem, segments)
    serial, *others = usual_schedules(problem, segments)
    joinable = problem.train and "normalize" not in problem.features and max(problem.K, problem.V) <= 64
    return [serial, *[Schedule(segments, "joint")] * joinable, *others]


def chunk_sizes(problem: Problem, card: Card) -> tuple[int, ...]:
    if "gate" in problem.features:
        return usual_chunk_sizes(problem, card)
    held = max(problem.K, problem.V) if problem.train else problem.K
    if problem.dtype == "fp16" and held <= 144 and not (problem.train and "normalize" in problem.features):
        return (64, 32)  # the plain scan multiplies mostly inputs, which stay in fp16
    return usual_chunk_sizes(problem, card, held)


def sample(tokens: dict[str, Any], wanted: Sample) -> dict[str, Any]:
    normalize = "normalize" in wanted.features
    if normalize:  # as after a feature map: signed features would divide by sums near zero
        tokens = tokens | {name: tokens[name].abs() for name in "qk"}
    if "g" not in tokens:
        tokens = tokens | {"normalize": normalize}
    if wanted.first is None:
        return tokens
    (N, HV, K, _), first = wanted.first, wanted.normal(*wanted.first)
    paired = normalize and not wanted.head_first
    return tokens | {"initial_state": (first, wanted.normal(N, 1, HV, K).abs()) if paired else first}


_FEATURES, _EXACT = ("gate", "normalize", "packed"), "gen.reference.exact:exact"
_PEERS = ("chunk_linear_attn", "fused_chunk_linear_attn")
_CHUNK = Form(
    "linear_chunk",
    forward,
    _EXACT,
    sample,
    backward,
    _FEATURES,
    exclusive=("gate", "normalize"),
    kernel_sets=((), ("gate",), ("normalize",)),
    schedules=schedules,
    chunk_sizes=chunk_sizes,
)
_DECODE = Form("linear_recurrent", decode, _EXACT, sample, features=_FEATURES, exclusive=("gate", "normalize"))

RULE = Rule(
    "linear",
    _CHUNK,
    _DECODE,
    exports={
        "gen.ops.head_first": ("linear_chunk", "linear_recurrent"),
        "gen.ops.token_first": (
            "chunk_linear_attn",
            "chunk_simple_gla",
            "fused_chunk_linear_attn",
            "fused_recurrent_linear_attn",
            "fused_recurrent_simple_gla",
        ),
        "gen.reference.recurrences": ("linear_reference",),
    },
    operations=(
        Operation("chunk_linear_attn", _CHUNK, (), _PEERS),
        Operation("linear_chunk", _CHUNK, (), _PEERS, head_first=True),
        Operation("linear_chunk", _CHUNK, ("normalize",), _PEERS, "_normalized", head_first=True),
        like_fla("chunk_simple_gla", _CHUNK, ("gate",)),
        like_fla("fused_recurrent_linear_attn", _DECODE),
        Operation("linear_recurrent", _DECODE, (), ("fused_recurrent_linear_attn",), head_first=True),
        like_fla("fused_recurrent_simple_gla", _DECODE, ("gate",)),
    ),
    states=states,
)
