"""One call of any rule, in the layout that all kernels share."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.catalog.problems import Problem
from gen.runtime.fallback import plan_for
from gen.runtime.planner import Choice

DTYPE_NAMES = {torch.bfloat16: "bf16", torch.float16: "fp16", torch.float32: "fp32"}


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
    last: Tensor | None
    last_z: Tensor | None
    last_kk: Tensor | None = None
    counts: Tensor | None = None  # [B, T, H]: MesaNet's iterations
    residuals: Tensor | None = None  # [B, T, H]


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
    padded: bool = False  # tokens may follow the last sequence, and they get zeros
    iterations: int = 0  # the most that conjugate gradients take
    tolerance: float = 0.0
    report: bool = False  # on each token's solve


def sequence_count(inputs: Inputs, options: Options) -> int:
    return inputs.q.shape[0] if options.cu_seqlens is None else options.cu_seqlens.shape[0] - 1


def wants_gradient(*tensors: Tensor | None) -> bool:
    return torch.is_grad_enabled() and any(x is not None and x.requires_grad for x in tensors)


def choice_for(form: str, inputs: Inputs, options: Options, train: bool = False) -> Choice:
    """`form` is "chunk" or "recurrent"."""
    B, T, H, K = inputs.q.shape
    HV, V = inputs.v.shape[2:]
    features = {
        "gate": inputs.g is not None,
        "l2norm": options.l2norm,
        "normalize": options.normalize,
        "packed": options.cu_seqlens is not None,
    }
    sequences = sequence_count(inputs, options)
    problem = Problem.of(
        f"{options.rule}_{form}",
        train,
        DTYPE_NAMES[inputs.q.dtype],
        K,
        V,
        tuple(name for name, on in features.items() if on),
        H,
        HV,
        sequences,
        B * T,
        options.chunk_size or 0,
    )
    return plan_for(problem, inputs.q.device, sequences, B * T, H)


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


def empty_results(inputs: Inputs, options: Options) -> Results:
    v, K = inputs.v, inputs.q.shape[3]
    order = (0, 2, 1, 3) if options.head_first else (0, 1, 2, 3)
    out = torch.empty_permuted(v.shape, order, dtype=v.dtype, device=v.device)
    if options.padded:
        out.zero_()
    report = empty_report(v) if options.report else (None, None)
    if options.state_indices is not None:
        pools = (inputs.first, inputs.first_z, inputs.first_kk)
        torch.autograd.graph.increment_version([pool for pool in pools if pool is not None])
        return Results(out, *pools, *report)
    shape = (sequence_count(inputs, options), v.shape[2], K, v.shape[3])
    order = (0, 1, 3, 2) if options.state_v_first else (0, 1, 2, 3)
    last = torch.empty_permuted(shape, order, dtype=torch.float32, device=v.device) if options.final_state else None
    last_z = v.new_empty(shape[:3], dtype=torch.float32) if options.normalize else None
    last_kk = last.new_empty(*shape[:3], K) if last is not None and options.rule == "mesa" else None
    return Results(out, last, last_z, last_kk, *report)


def empty_report(v: Tensor) -> tuple[Tensor, Tensor]:
    """For each token's iterations and residual."""
    return v.new_empty(v.shape[:-1], dtype=torch.int32), v.new_empty(v.shape[:-1], dtype=torch.float32)
