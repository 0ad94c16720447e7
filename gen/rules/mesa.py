"""MesaNet: gated linear attention with two states, H and G, and a solve of (H + diag λ) x = q between them.

A scan stores both states before every chunk, and then all chunks solve their own systems at once.
"""

from dataclasses import replace
from typing import Any

from gen.kernels import cg, hopper_cg
from gen.kernels.cg import WIDTHS, Bounds, StepMesa
from gen.kernels.declaration import Tensor
from gen.kernels.pair_scans import PairBackward, PairForward
from gen.kernels.scan import Shapes
from gen.plans.problem import Problem
from gen.rules import buffers, per_chunk, split
from gen.rules.call import Inputs, Results
from gen.rules.rule import Form, Rule, Sample, like_fla, usual_schedules
from gen.rules.run import Run, States
from gen.targets.cards import Card

# Of cg_tol. The adjoint's right-hand side lies along the keys, where the system is stiff, so a residual of the same
# relative size leaves more error. With hard inputs in bf16, that of dλ would be 1%.
ADJOINT_SHARE = 0.25
# The residual that rounding alone may leave in a system that is well conditioned.
HALF_ROUNDING, FLOAT_ROUNDING = 2e-3, 1e-5
# Past this relative residual its square underflows, and the step's conjugate gradients then diverge.
VANISHED = 1e-15


def forward(run: Run, results: Results) -> None:
    (q, k, v, g, beta), lamb, options = run.inputs[:5], run.inputs.lamb, run.options
    assert g is not None and beta is not None and lamb is not None
    factors = buffers.factors(run)
    solutions = run.kept("solutions", *q.shape, dtype=run.operand) if run.problem.train else None

    def scan(run: Run, first: States, last: States) -> tuple[Tensor, Tensor, PairForward]:
        bounds = Bounds(run.batch, k=k, v=v, g=g, beta=beta, first_kk=first["_kk"], first_kv=first[""], factors=factors)
        run.launch("prepare", bounds)
        cut = split.cut(run, replace(_scan(run, first), last_kk=last["_kk"], last_kv=last[""]))
        return *_states(run, cut), cut

    kk_states, kv_states, scanned = scan(run, run.entering(scan), {"": results.last, "_kk": results.last_kk})
    split.keep(run, scanned)
    solve = _per_chunk(run).SolveQueries(
        run.batch,
        **_readable(run, q=q, k=k, v=v),
        lamb=lamb,
        factors=factors,
        kk_states=kk_states,
        kv_states=kv_states,
        solutions=solutions,
        out=results.out,
        counts=results.counts,
        residuals=results.residuals,
        iterations=options.iterations,
        tolerance=options.tolerance,
        PRECONDITION=options.precondition,
    )
    per_chunk.clear_padding(run, out=results.out, counts=results.counts, residuals=results.residuals)
    run.launch("solve", solve)
    _judge(results, options.tolerance + (FLOAT_ROUNDING if run.batch.PRECISION == "tf32x3" else HALF_ROUNDING))


def backward(run: Run, upstream: Results) -> Inputs:
    """Scans again, solves for the gradient of q, scans in reverse, and then every chunk is independent.

    A program reads a tile before it writes that tile's successor, and no other reads it. So the gradients of the
    chunks' states overwrite those, and dk the adjoints. In fp16 their sizes differ.
    """
    inputs, options, batch, dout = run.inputs, run.options, run.batch, upstream.out
    (q, k, v, g, beta), lamb, factors, solutions = inputs[:5], inputs.lamb, run.saved["factors"], run.saved["solutions"]
    assert g is not None and beta is not None and lamb is not None
    items, H, K, V = batch.items, batch.heads, batch.K, batch.V
    rescan = split.resumed(run, _scan(run, {"": inputs.first, "_kk": inputs.first_kk}))
    parts, overwrites = K * run.tiles("reverse", max(K, V)), run.operand == run.problem.dtype
    adjoints, reads = run.empty(*q.shape, dtype=run.operand), run.empty(items, run.chunk, dtype="fp32")
    carried = run.empty(items, parts, dtype="fp32")
    dq, dlamb_sums = run.like(q, contiguous=run.schedule.hopper), run.empty(items // H, H, K, dtype="fp32")
    dfirst_kk, dfirst_kv = buffers.gradient(run, inputs.first_kk), buffers.gradient(run, inputs.first)

    def scan_both_ways() -> tuple[Tensor, Tensor]:
        """The states of the chunks live only this long. Returns their gradients."""
        kk_states, kv_states = _states(run, rescan)
        if batch.cu_seqlens is not None:  # then some items belong to no sequence
            dlamb_sums.zero_()
        adjoint = _per_chunk(run).SolveAdjoints(
            batch,
            **_readable(run, q=q, k=k, v=v, dout=dout, solutions=solutions),
            lamb=lamb,
            factors=factors,
            kk_states=kk_states,
            kv_states=kv_states,
            adjoints=adjoints,
            dq=dq,
            dlamb_sums=dlamb_sums,
            reads=reads,
            iterations=options.iterations,
            tolerance=options.tolerance * ADJOINT_SHARE,
            PRECONDITION=options.precondition,
        )
        per_chunk.clear_padding(run, dq=dq)
        run.launch("adjoint", adjoint)
        successor = run.recast if overwrites and options.cp_group is None else run.like  # ranks scan back twice
        dkk_states, dkv_states = successor(kk_states, run.operand), successor(kv_states, run.operand)

        def reverse(run: Run, dlast: States, dfirst: States) -> None:
            dlast_kk, dfirst_kk = (None if x is None else x.mT for x in (dlast["_kk"], dfirst["_kk"]))
            scan = PairBackward(
                run.batch,
                solutions=solutions,
                adjoints=adjoints,
                dout=dout,
                factors=factors,
                kk_states=kk_states,
                kv_states=kv_states,
                dkk_states=dkk_states,
                dkv_states=dkv_states,
                carried=carried,
                dlast_kk=dlast_kk,
                dlast_kv=dlast[""],
                dfirst_kk=dfirst_kk,
                dfirst_kv=dfirst[""],
            )
            run.launch("reverse", split.cut(run, scan, "reverse_summary"))

        dlast = run.leaving(reverse, {"": upstream.last, "_kk": upstream.last_kk})
        reverse(run, dlast, {"": dfirst_kv, "_kk": dfirst_kk})
        return dkk_states, dkv_states

    dkk_states, dkv_states = scan_both_ways()
    dk, dv = adjoints if overwrites else run.like(k), run.like(v, contiguous=run.schedule.hopper)
    dg, dbeta = run.like(g, contiguous=True), run.like(beta, contiguous=True)
    gradients = _per_chunk(run).GradientsMesa(
        batch,
        **_readable(run, k=k, v=v, dout=dout, solutions=solutions),
        g=g,
        factors=factors,
        adjoints=adjoints,
        dkk_states=dkk_states,
        dkv_states=dkv_states,
        reads=reads,
        carried=carried,
        parts=parts,
        dk=dk,
        dv=dv,
        dg=dg,
        dbeta=dbeta,
    )
    per_chunk.clear_padding(run, out=dv, dk=dk, dbeta=dbeta, residuals=dg)  # by their shapes
    run.launch("gradients", gradients)
    return Inputs(dq, dk, dv, dg, dbeta, first=dfirst_kv, first_kk=dfirst_kk, lamb=dlamb_sums.sum(0))


def _per_chunk(run: Run) -> Any:
    return hopper_cg if run.schedule.hopper else cg


def _readable(run: Run, **given: Tensor) -> dict[str, Tensor]:
    return {name: run.readable(x) for name, x in given.items()}


def _scan(run: Run, first: States) -> PairForward:
    """One that writes nothing yet."""
    return PairForward(
        run.batch,
        k=run.inputs.k,
        v=run.inputs.v,
        factors=run.saved["factors"],
        first_kk=first["_kk"],
        first_kv=first[""],
        last_kk=None,
        last_kv=None,
        kk_states=None,
        kv_states=None,
    )


def _states(run: Run, scan: PairForward) -> tuple[Tensor, Tensor]:
    """Launches the scan, for H and G before each chunk."""
    batch, dtype = run.batch, "fp32" if run.problem.dtype == "fp32" else "fp16"
    kk_states, kv_states = (run.empty(batch.items, batch.K, width, dtype=dtype) for width in (batch.K, batch.V))
    run.launch("scan", replace(scan, kk_states=kk_states, kv_states=kv_states))
    return kk_states, kv_states


def decode(run: Run, results: Results) -> None:
    (q, k, v, g, beta, _, _, old_kv, _, old_kk, lamb), options = run.inputs, run.options
    assert g is not None and beta is not None and lamb is not None and old_kk is not None and old_kv is not None
    step = StepMesa(
        run.batch,
        q=q,
        k=k,
        v=v,
        g=g,
        beta=beta,
        lamb=lamb,
        old_kk=old_kk,
        old_kv=old_kv,
        out=results.out,
        new_kk=results.last_kk,
        new_kv=results.last,
        counts=results.counts,
        residuals=results.residuals,
        iterations=options.iterations,
        tolerance=max(options.tolerance, VANISHED),
        PRECONDITION=options.precondition,
    )
    run.launch("step", step)
    _judge(results, options.tolerance + FLOAT_ROUNDING)


def _judge(results: Results, enough: float) -> None:
    if results.residuals is not None and results.converged is not None:
        results.converged.copy_(results.residuals <= enough)


def states(K: int, V: int, normalize: bool) -> Shapes:
    return {"": (K, V), "_kk": (K, K)}


def chunk_sizes(problem: Problem, card: Card) -> tuple[int, ...]:
    return (32, 16) if problem.dtype == "fp32" else (64,)


def sample(tokens: dict[str, Any], wanted: Sample) -> dict[str, Any]:
    (B, T, H, K), V = tokens["k"].shape, tokens["v"].shape[3]
    tokens = tokens | {"beta": wanted.normal(B, T, H).sigmoid().to(tokens["v"].dtype)}
    if wanted.first:
        first = wanted.normal(*wanted.first)
        tokens |= {"h_kk_init": first @ first.mT / V, "h_kv_init": first}
    return tokens | {"lamb": 0.25 + (wanted.normal(H, K) - 1).exp().log1p()}


def sample_step(tokens: dict[str, Any], wanted: Sample) -> dict[str, Any]:
    """The last token, and the states after all the others."""
    tokens = sample(tokens, wanted._replace(first=None))
    k, v, g, beta = (tokens[name][:, :-1].float() for name in ("k", "v", "g", "beta"))
    weighted = (k * (beta * (g.sum(1, keepdim=True) - g.cumsum(1)).exp())[..., None]).permute(0, 2, 3, 1)
    last = {name: tokens[name][:, -1].contiguous() for name in ("q", "k", "v", "g", "beta")}
    return last | {
        "prev_h_kk": weighted @ k.transpose(1, 2),
        "prev_h_kv": weighted @ v.transpose(1, 2),
        "lamb": tokens["lamb"],
    }


_CHUNK = Form(
    "mesa_chunk",
    forward,
    "gen.reference.exact:exact_mesa",
    sample,
    backward,
    ("gate", "l2norm", "packed"),
    kernel_sets=(("gate",),),
    schedules=per_chunk.WithHopper(usual_schedules),
    chunk_sizes=chunk_sizes,
    takes_chunk_size=False,
)
_DECODE = Form("mesa_step", decode, "gen.reference.recurrences:mesa_step", sample_step, prefix=256)
_CHUNKED, _STEP = like_fla("chunk_mesa_net", _CHUNK, ("gate",)), like_fla("mesa_net_decoding_one_step", _DECODE)
_PRECONDITIONED = (("precondition", True),)

RULE = Rule(
    "mesa",
    _CHUNK,
    _DECODE,
    exports={"gen.ops.mesa": ("chunk_mesa_net", "mesa_net_decoding_one_step")},
    operations=(
        _CHUNKED,
        replace(_CHUNKED, suffix="_every_iteration", options=(("cg_tol", 0.0),)),
        replace(_CHUNKED, suffix="_hard", hard=True),
        replace(_CHUNKED, suffix="_hard_preconditioned", hard=True, options=_PRECONDITIONED),
        _STEP,
        replace(_STEP, suffix="_hard", hard=True),
        replace(_STEP, suffix="_hard_preconditioned", hard=True, options=_PRECONDITIONED),
    ),
    states=states,
    needs=("g", "beta", "lamb"),
    portable_scans=True,
    groups_heads=False,
    widest=max(WIDTHS),
)
