"""The functions on [B, T, H, D] tensors, with the names, argument order, defaults and results of `fla.ops` 0.6.2.

docs/api.md describes the arguments, and docs/from-fla.md what differs.
"""

from typing import Any

from torch import Tensor

from gen.ops.fla_call import State, refuse, run, v_first
from gen.ops.serving.keywords import Serving
from gen.runtime.replay import replayed


@replayed
def chunk_linear_attn(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    scale: float | None = None,
    initial_state: State = None,
    output_final_state: bool = False,
    normalize: bool = True,
    cu_seqlens: Tensor | None = None,
    *,
    state_v_first: bool = False,
    state_indices: Tensor | None = None,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
) -> tuple[Tensor, Any]:
    """Causal linear attention. With `normalize` the state is a pair (kv, z)."""
    return run(
        "chunk",
        "linear",
        q,
        k,
        v,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        normalize=normalize,
        cu_seqlens=cu_seqlens,
        state_v_first=state_v_first,
        state_indices=state_indices,
        chunk_size=chunk_size,
        batch_invariant=batch_invariant,
        cp_group=cp_group,
        cp_start=cp_start,
    )


fused_chunk_linear_attn = chunk_linear_attn


@replayed
def fused_recurrent_linear_attn(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    scale: float | None = None,
    initial_state: State = None,
    output_final_state: bool = False,
    reverse: bool = False,
    normalize: bool = False,
    cu_seqlens: Tensor | None = None,
    out: Tensor | None = None,
    *,
    state_v_first: bool = False,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
) -> tuple[Tensor, Any]:
    """Linear attention token by token. With `normalize` the state is a pair (kv, z)."""
    return run(
        "recurrent",
        "linear",
        q,
        k,
        v,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        reverse=reverse,
        normalize=normalize,
        cu_seqlens=cu_seqlens,
        out=out,
        state_v_first=state_v_first,
        state_indices=state_indices,
        batch_invariant=batch_invariant,
    )


@replayed
def chunk_simple_gla(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor | None = None,
    g_gamma: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    *,
    state_indices: Tensor | None = None,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """Linear attention with a log decay per token (`g`) or per head (`g_gamma`)."""
    return run(
        "chunk",
        "linear",
        q,
        k,
        v,
        g=g,
        g_gamma=g_gamma,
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
def fused_recurrent_simple_gla(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor | None = None,
    g_gamma: Tensor | None = None,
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
    """Linear attention with a log decay, token by token."""
    return run(
        "recurrent",
        "linear",
        q,
        k,
        v,
        g=g,
        g_gamma=g_gamma,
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


@replayed
def chunk_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    *,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    state_v_first: bool = False,
    state_indices: Tensor | None = None,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """The delta rule: S ← S + k (β (v - Sᵀk))ᵀ, o = scale Sᵀq."""
    return run(
        "chunk",
        "delta",
        q,
        k,
        v,
        beta=beta,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        l2norm=use_qk_l2norm_in_kernel,
        cu_seqlens=cu_seqlens,
        beta_sigmoid=use_beta_sigmoid_in_kernel,
        allow_neg_eigval=allow_neg_eigval,
        state_v_first=v_first(state_v_first, kwargs),
        state_indices=state_indices,
        chunk_size=chunk_size,
        batch_invariant=batch_invariant,
        cp_group=cp_group,
        cp_start=cp_start,
    )


@replayed
def fused_recurrent_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    beta: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    *,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    state_v_first: bool = False,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
) -> tuple[Tensor, Any]:
    """The delta rule token by token. No `beta` means 1."""
    return run(
        "recurrent",
        "delta",
        q,
        k,
        v,
        beta=beta,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        l2norm=use_qk_l2norm_in_kernel,
        cu_seqlens=cu_seqlens,
        beta_sigmoid=use_beta_sigmoid_in_kernel,
        allow_neg_eigval=allow_neg_eigval,
        state_v_first=state_v_first,
        state_indices=state_indices,
        batch_invariant=batch_invariant,
    )


@replayed
def chunk_gated_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    chunk_indices: Tensor | None = None,
    cp_context: Any = None,
    return_intermediate_states: bool = False,
    disable_recompute: bool = False,
    use_graph: bool = False,
    max_num_seqs: int | None = None,
    *,
    use_gate_in_kernel: bool = False,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    state_indices: Tensor | None = None,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
    null_slot: int | None = None,
    has_initial_state: Tensor | None = None,
    output_state_indices: Tensor | None = None,
    snapshot_offsets: Tensor | None = None,
    snapshot_indices: Tensor | None = None,
    out: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """The delta rule after a decay of the state by e^g."""
    refuse(cp_context=cp_context, return_intermediate_states=return_intermediate_states)
    return run(
        "chunk",
        "delta",
        q,
        k,
        v,
        g=g,
        beta=beta,
        scale=scale,
        initial_state=initial_state,
        output_final_state=output_final_state,
        l2norm=use_qk_l2norm_in_kernel,
        beta_sigmoid=use_beta_sigmoid_in_kernel,
        allow_neg_eigval=allow_neg_eigval,
        state_v_first=v_first(state_v_first, kwargs),
        cu_seqlens=cu_seqlens,
        raw_gate=use_gate_in_kernel,
        A_log=A_log,
        dt_bias=dt_bias,
        state_indices=state_indices,
        serving=Serving(
            null_slot,
            has_initial_state,
            output_state_indices,
            snapshot_offsets,
            snapshot_indices,
        ),
        out=out,
        chunk_size=chunk_size,
        batch_invariant=batch_invariant,
        cp_group=cp_group,
        cp_start=cp_start,
    )


@replayed
def fused_recurrent_gated_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor | None = None,
    gk: Tensor | None = None,
    gv: Tensor | None = None,
    beta: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    use_gate_in_kernel: bool = False,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    use_beta_sigmoid_in_kernel: bool = False,
    allow_neg_eigval: bool = False,
    state_v_first: bool = False,
    cu_seqlens: Tensor | None = None,
    *,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
    null_slot: int | None = None,
    has_initial_state: Tensor | None = None,
    output_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    intermediate_states: Tensor | None = None,
    intermediate_state_indices: Tensor | None = None,
    parent_indices: Tensor | None = None,
    log: Tensor | None = None,
    out: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Any]:
    """The gated delta rule token by token. No `beta` means 1."""
    refuse(gk=gk, gv=gv)
    return run(
        "recurrent",
        "delta",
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
        beta_sigmoid=use_beta_sigmoid_in_kernel,
        allow_neg_eigval=allow_neg_eigval,
        state_v_first=v_first(state_v_first, kwargs),
        cu_seqlens=cu_seqlens,
        out_like_q=False,
        state_indices=state_indices,
        serving=Serving(
            null_slot,
            has_initial_state,
            output_state_indices,
            num_accepted_tokens=num_accepted_tokens,
            intermediate_states=intermediate_states,
            intermediate_state_indices=intermediate_state_indices,
            parent_indices=parent_indices,
            log=log,
        ),
        out=out,
        batch_invariant=batch_invariant,
    )
