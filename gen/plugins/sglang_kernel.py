"""lingen's gated delta rule as the kernel of SGLang's back end. The convolution stays SGLang's."""

import copy
import functools
import logging
from collections.abc import Callable
from typing import Any

import torch
from sglang.srt.batch_invariant_ops import is_batch_invariant_mode_enabled
from sglang.srt.layers.attention.linear.gdn_backend import MAX_FUSED_QKV_SPLIT_DIM
from sglang.srt.layers.attention.linear.kernels.kernel_backend import LinearAttnKernelBase
from sglang.srt.layers.radix_linear_attention import RadixLinearAttention
from sglang.srt.plugins.hook_registry import HookRegistry, HookType
from sglang.srt.runtime_context import get_exec, get_schedule, max_prefill_buffer_tokens
from torch import Tensor

from gen.kernels.serving import SNAPSHOT_GAP
from gen.plugins.warming import rehearse
from generated import dispatcher

_BACKEND = "sglang.srt.layers.attention.linear.gdn_backend.GDNAttnBackend"


def register() -> None:
    HookRegistry.register(f"{_BACKEND}._create_kernel_dispatcher", _install, HookType.AFTER)
    HookRegistry.register(f"{_BACKEND}._track_mamba_state_extend", _track, HookType.AROUND)
    HookRegistry.register(f"{_BACKEND}.prewarm_flashinfer_extend", _warm, HookType.AFTER)


class Kernel(LinearAttnKernelBase):
    defers_prefill_gates = True
    extend_honors_slot_pitch = True
    supports_request_scratch = True
    supports_strided_target_verify_qkv = True

    def __init__(self, backend: Any) -> None:
        self.backend = backend

    def decode(self, q: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, **given: Any) -> Tensor:
        """One token of each sequence, as [1, N, ...]."""
        q, k, v = (x.transpose(0, 1) for x in (q, k, v))
        slots = given["cache_indices"][: len(q)]
        o, _ = dispatcher.fused_recurrent_gated_delta_rule(**_rule(q, k, v, a, b, given), state_indices=slots)
        return o.transpose(0, 1)

    def extend(
        self, q: Tensor, k: Tensor, v: Tensor, g: None, beta: None, *, a: Tensor, b: Tensor, **given: Any
    ) -> tuple[Tensor, None, None]:
        routes = {"cu_seqlens": given["query_start_loc"], "state_indices": given["cache_indices"]}
        if given["needs_track_state"]:
            metadata = self.backend.forward_metadata
            routes["snapshot_offsets"] = metadata.track_chunk_idx.clamp(min=0) * self.backend.mamba_chunk_size
            routes["snapshot_indices"] = metadata.mamba_track_indices
        o, _ = dispatcher.chunk_gated_delta_rule(**_rule(q, k, v, a, b, given), **routes, out=given["output"])
        return o, None, None

    def target_verify(self, q: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, **given: Any) -> Tensor:
        """The same number of drafts for each sequence, as [1, N * steps, ...]."""
        steps, parents = given["cache_steps"], given["retrieve_parent_token"]
        q, k, v = (x[0].unflatten(0, (-1, steps)) for x in (q, k, v))
        o, _ = dispatcher.fused_recurrent_gated_delta_rule(
            **_rule(q, k, v, a, b, given),
            state_indices=given["cache_indices"][: len(q)],
            intermediate_states=given["intermediate_states_buffer"][:, :steps],
            intermediate_state_indices=given["intermediate_state_indices"][: len(q)],
            parent_indices=None if parents is None else parents[: len(q)],
        )
        return o.flatten(0, 1)[None]


def _rule(q: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, given: dict[str, Any]) -> dict[str, Any]:
    return {
        "q": q,
        "k": k,
        "v": v,
        "g": a.reshape(v.shape[:3]),
        "beta": b.reshape(v.shape[:3]),
        "A_log": given["A_log"],
        "dt_bias": given["dt_bias"],
        "initial_state": given["ssm_states"],
        "null_slot": 0,  # of the rows that pad a batch, beside -1
        "state_v_first": True,
        "use_qk_l2norm_in_kernel": True,
        "use_gate_in_kernel": True,
        "use_beta_sigmoid_in_kernel": True,
        "batch_invariant": is_batch_invariant_mode_enabled(),
    }


def _install(kernels: Any, backend: Any, _: Any) -> None:
    """Where an option of SGLang's needs its own kernel, that one stays."""
    kernel, pool = Kernel(backend), backend.state_pool
    rounds = backend._round_beta_to_input_dtype and "the model rounds beta"
    ring = pool.mamba_cache.replayssm_d is not None or pool.mamba_cache.replayssm_rawv is not None
    tuples = getattr(pool.mamba_cache, "intermediate_ssm_u", None) is not None
    kept = {
        "decode": rounds or (pool.enable_linear_replayssm and "ReplaySSM is on"),
        "prefill": (backend.enable_mis and "multi-item scoring is on")
        or (backend.mamba_chunk_size % SNAPSHOT_GAP and f"mamba_chunk_size is no multiple of {SNAPSHOT_GAP}"),
        "verify": rounds or (ring and "ReplaySSM is on") or (tuples and "the pool has no state for each draft"),
    }
    if not kept["decode"]:
        kernels.decode_kernel, kernels.supports_packed_decode = kernel, False
    if not kept["prefill"]:
        kernels.extend_kernel = kernel
        backend.requires_contiguous_prefill_state = False  # snapshots go to the pool itself, so it must not be staged
    if not kept["verify"]:
        kernels.verify_kernel = kernels.tree_verify_kernel = kernel
        kernels.verify_kernel_is_flashinfer = False
    choices = [f"{phase}: " + (f"SGLang's, as {why}" if why else "lingen's") for phase, why in kept.items()]
    logging.getLogger("sglang.lingen").info("GDN kernels are replaced. %s", "; ".join(choices))


def _warm(_: None, backend: Any, model: torch.nn.Module) -> None:
    layer = next((x for x in model.modules() if isinstance(x, RadixLinearAttention)), None)
    if layer is None or not isinstance(backend.kernel_dispatcher.extend_kernel, Kernel):
        return
    pool = backend.state_layer_cache(layer.layer_id).temporal
    most = max_prefill_buffer_tokens() or get_schedule().max_prefill_tokens  # if prefills are not chunked
    empty = functools.partial(pool.new_empty, dtype=backend._model_runner.dtype)
    widths = [layer.q_dim, layer.k_dim, layer.v_dim]
    if sum(widths) <= MAX_FUSED_QKV_SPLIT_DIM:  # which SGLang copies apart
        parts = [empty(1, most, width) for width in widths]
    else:
        parts = empty(1, most, sum(widths)).split(widths, 2)
    heads = (layer.num_q_heads, layer.num_k_heads, layer.num_v_heads)
    inputs = [*(x.unflatten(2, (n, -1)) for x, n in zip(parts, heads, strict=True)), *empty(2, 1, most, heads[2])]
    given = {"A_log": layer.A_log, "dt_bias": layer.dt_bias, "ssm_states": pool}

    def prefill(tokens: int, bounds: Tensor, slots: Tensor) -> None:
        q, k, v, a, b = (x[:, :tokens] for x in inputs)
        arguments: dict[str, Any] = _rule(q, k, v, a, b, given) | {"cu_seqlens": bounds, "state_indices": slots}
        dispatcher.chunk_gated_delta_rule(**arguments)
        if get_exec().mamba.enable_mamba_extra_buffer:
            dispatcher.chunk_gated_delta_rule(**arguments, snapshot_offsets=slots, snapshot_indices=slots.long())

    rehearse(prefill, heads[2], backend.req_to_token_pool.size, most, pool.device)


def _track(
    original: Callable[..., None], backend: Any, batch: Any, h: Any, pool: Any, metadata: Any, **more: Any
) -> None:
    """`extend` has written the snapshots within a sequence. SGLang still copies those at a sequence's end."""
    if isinstance(backend.kernel_dispatcher.extend_kernel, Kernel):
        metadata = copy.copy(metadata)
        metadata.track_ssm_h_src = metadata.track_ssm_h_src[:0]
    original(backend, batch, h, pool, metadata, **more)
