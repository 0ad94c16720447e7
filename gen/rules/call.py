"""One call of any rule, in the layout that all kernels share."""

from __future__ import annotations

from typing import Any, NamedTuple

from gen.kernels.declaration import Tensor

SAFE_BOUND = -5.0  # sixteen such gates span e^80, which bf16 holds


class Inputs(NamedTuple):
    """The differentiable arguments. Each is a view of the caller's tensor, with any strides."""

    q: Tensor  # [B, T, H, K]
    k: Tensor  # [B, T, H, K]
    v: Tensor  # [B, T, HV, V]
    g: Tensor | None = None  # [B, T, HV], or with gates per channel [B, T, HV, K]
    beta: Tensor | None = None  # [B, T, HV]
    A_log: Tensor | None = None  # [HV]; makes g the raw input of the gate
    dt_bias: Tensor | None = None  # [HV], or [HV, K]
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
    """Programs that `torch.export` has saved pass these fields, so a new one goes last and none is removed."""

    rule: str  # its name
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
    padded: bool = False  # ignored
    iterations: int = 0  # the most that conjugate gradients take
    tolerance: float = 0.0
    report: bool = False  # on each token's solve
    batch_invariant: bool = False
    cp_group: Any = None  # a process group
    cp_bounds: Tensor | None = None  # cu_seqlens from this rank's first token, before it is clamped to the slice
    out_like_q: bool = False  # whose dtype the output has, where q and v differ
    lower_bound: float = 0.0  # if negative, a gate that the kernels make is this times a sigmoid
    precondition: bool = False  # conjugate gradients, with the diagonal

    @property
    def bounded(self) -> bool:
        """Whether it is certain that no gate is below SAFE_BOUND."""
        return SAFE_BOUND <= self.lower_bound < 0
