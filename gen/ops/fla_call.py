"""Checks a call in FLA's terms, runs it, and gives the results back in those terms."""

import inspect
import warnings
from typing import Any

import torch
from torch import Tensor

from gen.catalog.rules import RULES
from gen.ops import forms
from gen.ops.checks import arguments as checks
from gen.ops.serving import rules as served
from gen.ops.serving.keywords import Serving
from gen.rules.call import Inputs, Options
from gen.runtime import tape

State = Tensor | tuple[Tensor | None, Tensor | None] | None

NORMALIZE_EPS = 1e-10
_HINTS = ("cu_seqlens_cpu", "chunk_indices", "disable_recompute")


def refuse(**arguments: Any) -> None:
    for name, value in arguments.items():
        if value is not None and value is not False:
            raise ValueError(f"{name} is not supported")


def v_first(state_v_first: bool, keywords: dict[str, Any]) -> bool:
    """`state_v_first`, which FLA also takes under an older name. Refuses every other keyword but the hints."""
    refuse(head_first=keywords.get("head_first"))
    if unknown := sorted(set(keywords) - {"head_first", "transpose_state_layout", *_HINTS}):
        raise TypeError(f"unsupported keyword argument: {', '.join(unknown)}")
    if "transpose_state_layout" not in keywords:
        return bool(state_v_first)
    if state_v_first:
        raise ValueError("transpose_state_layout is the older name of state_v_first: pass only one")
    if not torch.compiler.is_compiling():  # where a warning would break the graph
        tape.call(_warn_of_older_name)
    return bool(keywords["transpose_state_layout"])


def _warn_of_older_name() -> None:
    """At the caller's line, since Python shows such warnings by where they stand."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__name__", "").startswith("gen."):
        frame, level = frame.f_back, level + 1
    warnings.warn("transpose_state_layout is deprecated: pass state_v_first", DeprecationWarning, stacklevel=level)


def run(
    form: str,
    rule: str,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    *,
    scale: float | None,
    initial_state: State,
    output_final_state: bool,
    state_v_first: bool,
    cu_seqlens: Tensor | None,
    state_indices: Tensor | None,
    g: Tensor | None = None,
    gate_name: str = "g",
    g_gamma: Tensor | None = None,
    raw_gate: bool = False,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    lower_bound: float | None = None,
    beta: Tensor | None = None,
    beta_sigmoid: bool = False,
    allow_neg_eigval: bool = False,
    l2norm: bool = False,
    normalize: bool = False,
    reverse: bool = False,
    out_like_q: bool = True,
    out: Tensor | None = None,
    serving: Serving | None = None,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
) -> tuple[Tensor, Any]:
    q, k, v = checks.autocast(q, k, v)
    arguments = checks.Arguments(q, k, v, "B T H K", "B T HV V", mixed=form == "recurrent")
    cu_seqlens = arguments.sequences(cu_seqlens)
    state_indices = served.checked_slots(arguments, state_indices, serving is not None and form == "recurrent")
    arguments.optional("out", out, "B T HV V")
    if allow_neg_eigval and not beta_sigmoid:
        raise ValueError("allow_neg_eigval needs use_beta_sigmoid_in_kernel=True")
    if beta is not None or beta_sigmoid or (form == "chunk" and "beta" in RULES[rule].needs):
        arguments.tensor("beta", beta, "B T HV")
    if RULES[rule].channel_gates:
        g, A_log, dt_bias = _channel_gate(arguments, g, gate_name, raw_gate, A_log, dt_bias)
    else:
        g, A_log, dt_bias = _gate(arguments, g, g_gamma, raw_gate, A_log, dt_bias)
    first, first_z = _states(arguments, initial_state, normalize, state_v_first, state_indices is not None)

    options = Options(
        rule,
        q.shape[3] ** -0.5 if scale is None else checks.number("scale", scale),
        bool(normalize),
        NORMALIZE_EPS,
        bool(l2norm),
        bool(beta_sigmoid) + bool(allow_neg_eigval),
        cu_seqlens,
        state_indices,
        bool(output_final_state),
        checks.chunk_size(chunk_size),
        state_v_first=bool(state_v_first),
        out_like_q=out_like_q,
        batch_invariant=bool(batch_invariant),
        lower_bound=_lower_bound(lower_bound) if raw_gate and lower_bound is not None else 0.0,
    )
    options = checks.across_ranks(options, cp_group, cp_start)
    inputs = Inputs(q, k, v, g, beta, A_log, dt_bias, first, first_z)
    if serving is not None and (out is not None or served.is_routed(options, serving)):
        o, last, last_z = served.run(form, arguments, inputs, options, serving, out)[:3]
    else:
        compute = forms.chunked if form == "chunk" else forms.in_reverse if reverse else forms.recurrent
        o, last, last_z = forms.run(compute, inputs, options)[:3]
        o = o if out is None else out.copy_(o)
    if state_indices is not None:
        return o, initial_state
    if last is not None and state_v_first:
        last = last.mT
    return o, last if last_z is None else (last, last_z.unsqueeze(1))


def _gate(
    arguments: checks.Arguments,
    g: Tensor | None,
    g_gamma: Tensor | None,
    raw_gate: bool,
    A_log: Tensor | None,
    dt_bias: Tensor | None,
) -> tuple[Tensor | None, Tensor | None, Tensor | None]:
    arguments.optional("g", g, "B T HV")
    if g_gamma is not None:
        g_gamma = arguments.tensor("g_gamma", g_gamma, "HV").float()  # its gradient sums over every token
        g = g_gamma.expand(arguments.sizes["B"], arguments.sizes["T"], -1) if g is None else g + g_gamma
    if not raw_gate:
        return g, None, None
    if g is None or A_log is None:
        raise ValueError(f"{'g' if g is None else 'A_log'} is None, expected a tensor with use_gate_in_kernel=True")
    return g, arguments.vector("A_log", A_log, "HV"), arguments.vector("dt_bias", dt_bias, "HV")


def _channel_gate(
    arguments: checks.Arguments, g: Any, name: str, raw_gate: bool, A_log: Tensor | None, dt_bias: Tensor | None
) -> tuple[Tensor, Tensor | None, Tensor | None]:
    gate, HV, K = arguments.tensor(name, g, "B T HV K"), arguments.sizes["HV"], arguments.sizes["K"]
    if not raw_gate:
        return gate, None, None
    A_log = gate.new_zeros(HV) if A_log is None else arguments.vector("A_log", A_log, "HV")
    arguments.sizes["HV*K"] = HV * K
    dt_bias = arguments.vector("dt_bias", dt_bias, "HV K" if getattr(dt_bias, "ndim", 1) == 2 else "HV*K")
    return gate, A_log, None if dt_bias is None else dt_bias.view(HV, K)


def _lower_bound(value: Any) -> float:
    if (bound := checks.number("lower_bound", value)) >= 0:
        raise ValueError(f"lower_bound is {value!r}, expected a negative number or None")
    return bound


def _states(
    arguments: checks.Arguments, given: State, normalize: bool, state_v_first: bool, pooled: bool
) -> tuple[Tensor | None, Tensor | None]:
    kv, z = given if normalize and isinstance(given, (tuple, list)) and len(given) == 2 else (given, None)
    first = arguments.state("initial_state", kv, "HV V K" if state_v_first else "HV K V", pooled)
    first_z = arguments.state("initial_state[1]", z, "1 HV K", pooled) if normalize else None
    return first.mT if first is not None and state_v_first else first, None if first_z is None else first_z.squeeze(1)
