"""MesaNet's decoding step."""

import torch
from torch import Tensor

from gen.catalog.problems import Problem
from gen.catalog.templates import MAX_MESA_WIDTH
from gen.ops import checks
from gen.ops.call import DTYPE_NAMES, wants_gradient
from gen.runtime.devices import card_of
from gen.runtime.launch import launch
from gen.runtime.planner import choose

# A residual that leaves the output's own rounding as the larger error.
DEFAULT_CG_TOL = {torch.bfloat16: 1e-3, torch.float16: 1e-4, torch.float32: 1e-6}
MAX_ITERATIONS = 100_000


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
    state_indices: Tensor | None = None,
) -> tuple[Tensor, Tensor, Tensor]:
    """One token of MesaNet. Returns the output and both new states.

    Conjugate gradients stop at a residual of `cg_tol` times the norm of the query; 0 runs every iteration.
    With `state_indices` the states are pools, which are updated in place and returned.
    """
    arguments = checks.Arguments(q, k, v, "B H K", "B H V", MAX_MESA_WIDTH)
    arguments.tensor("g", g, "B H")
    arguments.tensor("lamb", lamb, "H K")
    arguments.tensor("beta", beta, "B H")
    state_indices = arguments.vector("state_indices", state_indices, "B", checks.INDEX_DTYPES)
    if state_indices is None:
        new_kk = torch.empty_like(arguments.tensor("prev_h_kk", prev_h_kk, "B H K K"))
        new_kv = torch.empty_like(arguments.tensor("prev_h_kv", prev_h_kv, "B H K V"))
    else:
        new_kk = arguments.pool("prev_h_kk", prev_h_kk, "H K K")
        new_kv = arguments.pool("prev_h_kv", prev_h_kv, "H K V")
    if type(max_CG_iteration) is not int or not 0 <= max_CG_iteration <= MAX_ITERATIONS:
        raise ValueError(f"max_CG_iteration is {max_CG_iteration!r}, expected an int from 0 to {MAX_ITERATIONS}")
    tolerance = DEFAULT_CG_TOL[q.dtype] if cg_tol is None else checks.number("cg_tol", cg_tol, least=0)
    if wants_gradient(q, k, v, g, lamb, beta, prev_h_kk, prev_h_kv):
        raise RuntimeError("mesa_net_decoding_one_step has no backward: call it under torch.no_grad()")

    (B, H, K), V = q.shape, v.shape[2]
    choice = choose(Problem.of("mesa_step", False, DTYPE_NAMES[q.dtype], K, V, (), H, H, B, B), card_of(q.device))
    if state_indices is not None:
        torch.autograd.graph.increment_version([new_kk, new_kv])
    out = v.new_empty(B, H, V)
    values = {
        "q": q,
        "k": k,
        "v": v,
        "g": g,
        "beta": beta,
        "lamb": lamb,
        "out": out,
        "old_kk": prev_h_kk,
        "old_kv": prev_h_kv,
        "new_kk": new_kk,
        "new_kv": new_kv,
        "state_indices": state_indices,
        "heads": H,
        "slots": prev_h_kk.shape[0],
        "iterations": max_CG_iteration,
        "tolerance": tolerance,
        "K": K,
        "V": V,
    }
    launch("step", choice.kernels["step"], B * H, q.device, values)
    return out, new_kk, new_kv
