"""One call of any rule, in the layout that all kernels share."""

import functools
from collections.abc import Sequence
from itertools import compress
from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.catalog.problems import FEATURES, Problem
from gen.runtime.fallback import plan_for
from gen.runtime.planner import Choice

DTYPE_NAMES = {torch.bfloat16: "bf16", torch.float16: "fp16", torch.float32: "fp32"}
REPORT_DTYPES = {"counts": torch.int32, "residuals": torch.float32, "converged": torch.bool}


class Inputs(NamedTuple):
    """The differentiable arguments. Each is a view of the caller's tensor, with any strides."""

    q: Tensor  # [B, T, H, K]
    k: Tensor  # [B, T, H, K]
    v: Tensor  # [B, T, HV, V]
    g: Tensor | None = None  # [B, T, HV]
    beta: Tensor | None = None  # [B, T, HV]
    A_log: Tensor | None = None  # [HV]; makes g the raw input of the gate
    dt_bias: Tensor | None = None  # [HV]
    first: Tensor | None = None  # [N, HV, K, V]
    first_z: Tensor | None = None  # [N, HV, K]
    first_kk: Tensor | None = None  # [N, H, K, K]; MesaNet's H, beside `first`, which is its G
    lamb: Tensor | None = None  # [H, K]


class Results(NamedTuple):
    out: Tensor  # [B, T, HV, V]
    last: Tensor | None = None
    last_z: Tensor | None = None
    last_kk: Tensor | None = None
    counts: Tensor | None = None  # [B, T, H]: MesaNet's iterations
    residuals: Tensor | None = None  # [B, T, H]
    converged: Tensor | None = None  # [B, T, H]


class Options(NamedTuple):
    rule: str  # "linear", "delta" or "mesa"
    scale: float = 1.0
    normalize: bool = False
    eps: float = 0.0
    l2norm: bool = False
    beta_range: int = 0  # 1 or 2: beta is the input of that multiple of a sigmoid
    cu_seqlens: Tensor | None = None
    state_indices: Tensor | None = None  # makes the first states pools that are updated in place
    final_state: bool = False
    chunk_size: int | None = None
    head_first: bool = False  # the order in memory of the output
    state_v_first: bool = False  # the order in memory of the final state
    out_like_q: bool = False  # whose dtype the output has, where q and v differ
    iterations: int = 0  # the most that conjugate gradients take
    tolerance: float = 0.0
    report: bool = False  # on each token's solve
    batch_invariant: bool = False
    cp_group: Any = None  # a process group
    cp_bounds: Tensor | None = None  # cu_seqlens from this rank's first token, before it is clamped to the slice


def from_fields(fields: Sequence[Any]) -> tuple[Inputs, Options, Sequence[Any]]:
    """From the fields of both, and what follows them."""
    start, end = len(Inputs._fields), len(Inputs._fields) + len(Options._fields)
    return Inputs(*fields[:start]), Options(*fields[start:end]), fields[end:]


def sequence_count(inputs: Inputs, options: Options) -> int:
    return inputs.q.shape[0] if options.cu_seqlens is None else options.cu_seqlens.shape[0] - 1


def state_shapes(inputs: Inputs, options: Options) -> dict[str, tuple[int, ...]]:
    """Of one head's part of each state, by the suffix of its names."""
    K, V = inputs.q.shape[3], inputs.v.shape[3]
    return {"": (K, V), **({"_z": (K,)} if options.normalize else {"_kk": (K, K)} if options.rule == "mesa" else {})}


def wants_gradient(*tensors: Tensor | None) -> bool:
    return torch.is_grad_enabled() and any([x is not None and x.requires_grad for x in tensors])


def choice_for(form: str, inputs: Inputs, options: Options, train: bool = False) -> Choice:
    """`form` is "chunk" or "recurrent"."""
    q, sequences = inputs.q, sequence_count(inputs, options)
    B, T, H, K = q.shape
    _, _, HV, V = inputs.v.shape
    on = (inputs.g is not None, options.l2norm, options.normalize, options.cu_seqlens is not None)
    problem = _problem(
        options.rule, form, train, inputs.v.dtype, K, V, on, H, HV, sequences, B * T, options.chunk_size or 0
    )
    return plan_for(problem, q.device, sequences, B * T, H, options.batch_invariant)


@functools.lru_cache(maxsize=1024)
def _problem(
    rule: str, form: str, train: bool, dtype: torch.dtype, K: int, V: int, on: tuple[bool, ...], *sizes: int
) -> Problem:
    return Problem.of(f"{rule}_{form}", train, DTYPE_NAMES[dtype], K, V, tuple(compress(FEATURES, on)), *sizes)


def kernel_values(inputs: Inputs, options: Options) -> dict[str, Any]:
    """The call by the names of the templates' parameters."""
    _, T, H, K = inputs.q.shape
    HV, V = inputs.v.shape[2:]
    values = {
        **inputs._asdict(),
        "cu_seqlens": options.cu_seqlens,
        "state_indices": options.state_indices,
        "scale": options.scale,
        "eps": options.eps,
        "iterations": options.iterations,
        "tolerance": options.tolerance,
        "length": T,
        "sequences": sequence_count(inputs, options),
        "heads": HV,
        "group": HV // H,
        "v_group": 1,
        "slots": 0 if inputs.first is None else inputs.first.shape[0],
        "K": K,
        "V": V,
        "NORMALIZE": options.normalize,
        "REVERSE": False,
        "L2NORM": options.l2norm,
        "BETA_RANGE": options.beta_range,
        "DECAY": inputs.g is not None,
    }
    if options.state_indices is not None and inputs.first_z is not None:
        # Every tile of V reads z while the first one overwrites it, so they read a copy, by sequence.
        values["first_z"] = inputs.first_z[options.state_indices.clamp(0, values["slots"] - 1)]
    return values


def result_names(options: Options) -> list[str]:
    """The results that a call allocates. Pools are not among them."""
    fresh = options.state_indices is None
    wanted = {
        "out": True,
        "last": fresh and options.final_state,
        "last_z": fresh and options.normalize,
        "last_kk": fresh and options.final_state and options.rule == "mesa",
        **dict.fromkeys(REPORT_DTYPES, options.report),
    }
    return [name for name in Results._fields if wanted[name]]


def empty_results(inputs: Inputs, options: Options) -> Results:
    found: dict[str, Any] = {name: _empty(name, inputs, options) for name in result_names(options)}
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
    if v.ndim == 3:  # MesaNet's step, whose states keep their dtype
        return (
            v.new_empty(v.shape, dtype=dtype)
            if name == "out"
            else torch.empty_like(getattr(inputs, "first" + name[4:]))
        )
    if name == "out":
        order = (0, 2, 1, 3) if options.head_first else (0, 1, 2, 3)
        return torch.empty_permuted(v.shape, order, dtype=dtype, device=v.device)
    shape = (sequence_count(inputs, options), v.shape[2], *state_shapes(inputs, options)[name[4:]])
    if name == "last" and options.state_v_first:
        return torch.empty_permuted(shape, (0, 1, 3, 2), dtype=torch.float32, device=v.device)
    return v.new_empty(shape, dtype=torch.float32)
