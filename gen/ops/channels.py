"""KDA and GLA, whose gates are per key channel, with the signatures and results of `fla.ops` 0.6.2."""

from typing import Any

from torch import Tensor

from gen.ops.fla_call import refuse, run, v_first
from gen.runtime.replay import replayed


@replayed
def chunk_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_gate_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    safe_gate: bool = False,
    lower_bound: float | None = None,
    disable_recompute: bool = False,
    return_intermediate_states: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    cp_context: Any = None,
    use_graph: bool = False,
    max_num_seqs: int | None = None,
    *,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    state_indices: Tensor | None = None,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """Kimi Delta Attention: the delta rule after a decay of each of the state's rows by its own e^g."""
    refuse(cp_context=cp_context, return_intermediate_states=return_intermediate_states)
    return run(
        "chunk",
        "kda",
        q,
        k,
        v,
        g=g,
        beta=beta,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        l2norm=use_qk_l2norm_in_kernel,
        raw_gate=use_gate_in_kernel,
        A_log=A_log,
        dt_bias=dt_bias,
        lower_bound=lower_bound,
        beta_sigmoid=use_beta_sigmoid_in_kernel,
        allow_neg_eigval=allow_neg_eigval,
        state_v_first=v_first(state_v_first, kwargs),
        cu_seqlens=cu_seqlens,
        state_indices=state_indices,
        chunk_size=chunk_size,
        batch_invariant=batch_invariant,
        cp_group=cp_group,
        cp_start=cp_start,
    )


@replayed
def fused_recurrent_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_gate_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    lower_bound: float | None = None,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    *,
    safe_gate: bool = False,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """Kimi Delta Attention token by token."""
    return run(
        "recurrent",
        "kda",
        q,
        k,
        v,
        g=g,
        beta=beta,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        l2norm=use_qk_l2norm_in_kernel,
        raw_gate=use_gate_in_kernel,
        A_log=A_log,
        dt_bias=dt_bias,
        lower_bound=lower_bound,
        beta_sigmoid=use_beta_sigmoid_in_kernel,
        allow_neg_eigval=allow_neg_eigval,
        state_v_first=v_first(state_v_first, kwargs),
        cu_seqlens=cu_seqlens,
        out_like_q=False,
        state_indices=state_indices,
        batch_invariant=batch_invariant,
    )


@replayed
def chunk_gla(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    return_intermediate_states: bool = False,
    *,
    state_indices: Tensor | None = None,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """Linear attention with a log decay for each key channel."""
    refuse(return_intermediate_states=return_intermediate_states)
    return run(
        "chunk",
        "gla",
        q,
        k,
        v,
        g=g,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        state_v_first=v_first(state_v_first, kwargs),
        cu_seqlens=cu_seqlens,
        state_indices=state_indices,
        chunk_size=chunk_size,
        batch_invariant=batch_invariant,
        cp_group=cp_group,
        cp_start=cp_start,
    )


@replayed
def fused_recurrent_gla(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    gk: Tensor | None = None,
    gv: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    reverse: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    out: Tensor | None = None,
    *,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """The same token by token. No `gk` means no decay."""
    refuse(gv=gv)
    return run(
        "recurrent",
        "linear" if gk is None else "gla",
        q,
        k,
        v,
        g=gk,
        gate_name="gk",
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        reverse=reverse,
        state_v_first=v_first(state_v_first, kwargs),
        cu_seqlens=cu_seqlens,
        out=out,
        state_indices=state_indices,
        batch_invariant=batch_invariant,
    )
