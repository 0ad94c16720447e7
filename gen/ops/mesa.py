"""MesaNet's public functions, with the argument order and defaults of `fla.ops.mesa_net` 0.6.2."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.ops import forms
from gen.ops.checks import arguments as checks
from gen.rules.call import Inputs, Options, Results
from gen.rules.mesa import RULE
from gen.runtime.replay import replayed

# A residual that leaves the output's own rounding as the larger error.
STEP_CG_TOL = {torch.bfloat16: 1e-3, torch.float16: 1e-4, torch.float32: 1e-6}
# The same beside the rounding of the chunked form's 16-bit operands. docs/performance.md has the measurement.
CHUNK_CG_TOL = {torch.bfloat16: 2e-3, torch.float16: 3e-4, torch.float32: 1e-6}
MAX_ITERATIONS = 100_000


class CGInfo(NamedTuple):
    """How each token's solve went."""

    iterations: Tensor  # int32
    residual: Tensor  # float32: ‖q - (H + diag λ) x‖ / ‖q‖
    converged: Tensor  # bool


@replayed
def chunk_mesa_net(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    lamb: Tensor,
    h_kk_init: Tensor | None = None,
    h_kv_init: Tensor | None = None,
    output_final_state: bool = False,
    max_CG_iteration: int = 30,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    *,
    cg_tol: float | None = None,
    precondition: bool = False,
    return_cg_info: bool = False,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
) -> tuple[Any, ...]:
    """MesaNet for training and prefill. Returns the output and both final states, and on request a `CGInfo`.

    Each token's conjugate gradients stop at a residual of `cg_tol` times the norm of its query; 0 runs every iteration.
    `precondition` scales by the system's diagonal, which saves iterations where the keys' channels differ in size.
    With `state_indices` the initial states are pools, which are updated in place and returned.
    """
    q, k, v = checks.autocast(q, k, v)
    arguments = checks.Arguments(q, k, v, "B T H K", "B T H V", RULE.widest)
    cu_seqlens = arguments.sequences(cu_seqlens)
    state_indices = arguments.vector("state_indices", state_indices, "N", checks.INDEX_DTYPES)
    inputs = Inputs(
        q,
        k,
        v,
        arguments.tensor("g", g, "B T H"),
        arguments.tensor("beta", beta, "B T H"),
        lamb=arguments.tensor("lamb", lamb, "H K"),
        first_kk=arguments.state("h_kk_init", h_kk_init, "H K K", state_indices is not None),
        first=arguments.state("h_kv_init", h_kv_init, "H K V", state_indices is not None),
    )
    options = Options(
        "mesa",
        l2norm=bool(use_qk_l2norm_in_kernel),
        cu_seqlens=cu_seqlens,
        state_indices=state_indices,
        final_state=bool(output_final_state),
        iterations=_iterations(max_CG_iteration),
        tolerance=_tolerance(cg_tol, CHUNK_CG_TOL[q.dtype]),
        precondition=bool(precondition),
        report=bool(return_cg_info),
        batch_invariant=bool(batch_invariant),
    )
    options = checks.across_ranks(options, cp_group, cp_start)
    return _returned(forms.run(forms.chunked, inputs, options))


@replayed
def mesa_net_decoding_one_step(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    lamb: Tensor,
    beta: Tensor,
    prev_h_kk: Tensor,
    prev_h_kv: Tensor,
    max_CG_iteration: int = 30,
    *,
    cg_tol: float | None = None,
    precondition: bool = False,
    return_cg_info: bool = False,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
) -> tuple[Any, ...]:
    """One token of `chunk_mesa_net`, in float32. Returns the output and both new states, and on request a `CGInfo`."""
    q, k, v = checks.autocast(q, k, v)
    arguments = checks.Arguments(q, k, v, "B H K", "B H V", RULE.widest, mixed=True)
    arguments.tensor("g", g, "B H")
    arguments.tensor("lamb", lamb, "H K")
    arguments.tensor("beta", beta, "B H")
    state_indices = arguments.vector("state_indices", state_indices, "B", checks.INDEX_DTYPES)
    states = [("prev_h_kk", prev_h_kk, "H K K"), ("prev_h_kv", prev_h_kv, "H K V")]
    old_kk, old_kv = [
        arguments.tensor(name, x, f"B {axes}") if state_indices is None else arguments.pool(name, x, axes)
        for name, x, axes in states
    ]
    options = Options(
        "mesa",
        state_indices=state_indices,
        final_state=True,
        out_like_q=True,
        iterations=_iterations(max_CG_iteration),
        tolerance=_tolerance(cg_tol, STEP_CG_TOL[q.dtype]),
        precondition=bool(precondition),
        report=bool(return_cg_info),
        batch_invariant=bool(batch_invariant),
    )
    inputs = Inputs(q, k, v, g, beta, first=old_kv, first_kk=old_kk, lamb=lamb)
    return _returned(forms.run(_step, inputs, options))


def _step(inputs: Inputs, options: Options) -> Results:
    message = "mesa_net_decoding_one_step has no backward: take gradients through chunk_mesa_net"
    return forms.without_backward(message, inputs, options)


def _returned(results: Results) -> tuple[Any, ...]:
    out, h_kv, _, h_kk, counts, residuals, converged = results
    if counts is None or residuals is None or converged is None:
        return out, h_kk, h_kv
    return out, h_kk, h_kv, CGInfo(counts, residuals, converged)


def _iterations(value: Any) -> int:
    if type(value) is not int or not 0 <= value <= MAX_ITERATIONS:
        raise ValueError(f"max_CG_iteration is {value!r}, expected an int from 0 to {MAX_ITERATIONS}")
    return value


def _tolerance(value: Any, default: float) -> float:
    return default if value is None else checks.number("cg_tol", value, least=0)
