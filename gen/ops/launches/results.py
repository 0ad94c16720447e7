"""What follows from a call's arguments: its problem, its plan and the shapes of its results."""

import functools
from collections.abc import Sequence
from itertools import compress
from typing import Any

import torch
from torch import Tensor

from gen.catalog.rules import FORMS, RULES
from gen.plans.problem import FEATURES, Problem, classes
from gen.rules.call import Inputs, Options, Results
from gen.rules.rule import Form
from gen.runtime.fallback import plan_for
from gen.runtime.planner import Choice

DTYPE_NAMES = {torch.bfloat16: "bf16", torch.float16: "fp16", torch.float32: "fp32"}
DTYPES = {name: dtype for dtype, name in DTYPE_NAMES.items()} | {"int32": torch.int32}
REPORT_DTYPES = {"counts": torch.int32, "residuals": torch.float32, "converged": torch.bool}


def from_fields(fields: Sequence[Any]) -> tuple[Inputs, Options, Sequence[Any]]:
    """From the fields of both, and what follows them."""
    start, end = len(Inputs._fields), len(Inputs._fields) + len(Options._fields)
    return Inputs(*fields[:start]), Options(*fields[start:end]), fields[end:]


def sequence_count(inputs: Inputs, options: Options) -> int:
    return inputs.q.shape[0] if options.cu_seqlens is None else options.cu_seqlens.shape[0] - 1


def state_shapes(inputs: Inputs, options: Options) -> dict[str, tuple[int, ...]]:
    """Of one head's part of each state, by the suffix of its names."""
    return RULES[options.rule].states(inputs.q.shape[-1], inputs.v.shape[-1], options.normalize)


def wants_gradient(*tensors: Tensor | None) -> bool:
    return torch.is_grad_enabled() and any([x is not None and x.requires_grad for x in tensors])


def features(inputs: Inputs, options: Options) -> tuple[str, ...]:
    on = (options.bounded, inputs.g is not None, options.l2norm, options.normalize, options.cu_seqlens is not None)
    return tuple(compress(FEATURES, on))


def choice_for(form: Form, inputs: Inputs, options: Options, train: bool = False) -> Choice:
    (B, *length, H, K), (HV, V) = inputs.q.shape, inputs.v.shape[-2:]
    sequences, tokens = sequence_count(inputs, options), B * length[0] if length else B
    on, counts = features(inputs, options), (H, HV, sequences, tokens)
    problem = problem_for(form.op, train, inputs.v.dtype, K, V, on, counts, options.chunk_size or 0)
    return plan_for(problem, inputs.q.device, sequences, tokens, H, options.batch_invariant)


def problem_for(
    op: str,
    train: bool,
    dtype: torch.dtype,
    K: int,
    V: int,
    on: tuple[str, ...],
    counts: tuple[int, int, int, int],
    chunk: int = 0,
) -> Problem:
    """`counts` are the arguments of `classes`. In a trace any size may be a symbol, which a cache cannot take."""
    return _problem(op, train, dtype, int(K), int(V), on, *classes(*counts), chunk)


@functools.lru_cache(maxsize=1024)
def _problem(op: str, train: bool, dtype: torch.dtype, K: int, V: int, on: tuple[str, ...], *sizes: int) -> Problem:
    return Problem(op, train, DTYPE_NAMES[dtype], K, V, tuple(x for x in on if x in FORMS[op].features), *sizes)


def result_names(options: Options) -> list[str]:
    """The results that a call allocates. Pools are not among them."""
    fresh = options.state_indices is None
    wanted = {
        "out": True,
        "last": fresh and options.final_state,
        "last_z": fresh and options.normalize,
        "last_kk": fresh and options.final_state and "_kk" in RULES[options.rule].states(0, 0, options.normalize),
        **dict.fromkeys(REPORT_DTYPES, options.report),
    }
    return [name for name in Results._fields if wanted[name]]


def empty_results(inputs: Inputs, options: Options, out: Tensor | None = None) -> Results:
    found: dict[str, Any] = {name: _empty(name, inputs, options) for name in result_names(options)[out is not None :]}
    if out is not None:
        torch.autograd.graph.increment_version(found.setdefault("out", out))
    if options.state_indices is not None:
        pools = {"last": inputs.first, "last_z": inputs.first_z, "last_kk": inputs.first_kk}
        torch.autograd.graph.increment_version([pool for pool in pools.values() if pool is not None])
        found |= pools
    return Results(**found)


def _empty(name: str, inputs: Inputs, options: Options) -> Tensor:
    v = inputs.v
    dtype = inputs.q.dtype if options.out_like_q else v.dtype
    if name in REPORT_DTYPES:
        return v.new_empty(v.shape[:-1], dtype=REPORT_DTYPES[name])
    if v.ndim == 3:  # a step with no axis T, whose states keep their dtype
        return (
            v.new_empty(v.shape, dtype=dtype)
            if name == "out"
            else torch.empty_like(getattr(inputs, "first" + name[4:]))
        )
    if name == "out":
        if options.head_first:
            _, T, HV, V = v.shape
            return v.new_empty_strided(v.shape, (HV * T * V, V, T * V, 1), dtype=dtype)
        return v.new_empty(v.shape, dtype=dtype)
    shape = (sequence_count(inputs, options), v.shape[2], *state_shapes(inputs, options)[name[4:]])
    if name == "last" and options.state_v_first:
        _, HV, K, V = shape
        return v.new_empty_strided(shape, (HV * K * V, K * V, 1, K), dtype=torch.float32)
    return v.new_empty(shape, dtype=torch.float32)
