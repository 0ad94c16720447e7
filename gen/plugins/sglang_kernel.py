"""What lingen's kernels for SGLang's two back ends share. The convolution stays SGLang's."""

import copy
import functools
import logging
from collections.abc import Callable
from typing import Any

import torch
from sglang.srt.batch_invariant_ops import is_batch_invariant_mode_enabled
from sglang.srt.layers.attention.linear.kernels.kernel_backend import LinearAttnKernelBase
from sglang.srt.layers.radix_linear_attention import RadixLinearAttention
from sglang.srt.plugins.hook_registry import HookRegistry, HookType
from sglang.srt.runtime_context import get_exec, get_schedule, max_prefill_buffer_tokens
from torch import Tensor

from gen.kernels.serving import SNAPSHOT_GAP
from gen.plugins.warming import rehearse

Given = dict[str, Any]  # the keywords that a back end gives its kernel


class Kernel(LinearAttnKernelBase):
    extend_honors_slot_pitch = True
    supports_request_scratch = True
    supports_strided_target_verify_qkv = True

    chunked: Callable[..., Any]
    recurrent: Callable[..., Any]

    def __init__(self, backend: Any) -> None:
        self.backend = backend

    def gates(self, shape: torch.Size, a: Tensor, given: Given) -> Given:
        """The rule's arguments for the decay, for tokens and value heads of this shape."""
        raise NotImplementedError

    def blank_inputs(self, layer: Any, empty: Callable[..., Tensor]) -> list[Tensor]:
        """q, k, v and `a` as the back end lays them out for a prefill, from `empty(width)`."""
        raise NotImplementedError

    def arguments(self, q: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, given: Given) -> Given:
        return self.gates(v.shape[:3], a, given) | {
            "q": q,
            "k": k,
            "v": v,
            "beta": b.reshape(v.shape[:3]),
            "initial_state": given["ssm_states"],
            "null_slot": 0,  # of the rows that pad a batch, beside -1
            "state_v_first": True,
            "use_qk_l2norm_in_kernel": True,
            "use_gate_in_kernel": True,
            "use_beta_sigmoid_in_kernel": True,
            "batch_invariant": is_batch_invariant_mode_enabled(),
        }

    def decode(self, q: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, **given: Any) -> Tensor:
        """One token of each sequence, as [1, N, ...]."""
        q, k, v = (x.transpose(0, 1) for x in (q, k, v))
        o, _ = self.recurrent(**self.arguments(q, k, v, a, b, given), state_indices=given["cache_indices"][: len(q)])
        return o.transpose(0, 1)

    def prefill(self, arguments: Given, given: Given, snapshots: bool) -> Tensor:
        routes = {"cu_seqlens": given["query_start_loc"], "state_indices": given["cache_indices"]}
        if snapshots:
            metadata = self.backend.forward_metadata
            routes["snapshot_offsets"] = metadata.track_chunk_idx.clamp(min=0) * self.backend.mamba_chunk_size
            routes["snapshot_indices"] = metadata.mamba_track_indices
        return self.chunked(**arguments, **routes, out=given.get("output"))[0]

    def verify(self, arguments: Given, given: Given, sequences: int) -> Tensor:
        parents = given["retrieve_parent_token"]
        return self.recurrent(
            **arguments,
            state_indices=given["cache_indices"][:sequences],
            intermediate_states=given["intermediate_states_buffer"][:, : given["cache_steps"]],
            intermediate_state_indices=given["intermediate_state_indices"][:sequences],
            parent_indices=None if parents is None else parents[:sequences],
        )[0]


def hook(backend: str, install: Callable[..., None], warm_after: str, warming: Callable[..., None]) -> None:
    """Into the class with this dotted name. `install` gets its kernels once it has chosen them."""
    HookRegistry.register(f"{backend}._create_kernel_dispatcher", install, HookType.AFTER)
    HookRegistry.register(f"{backend}._track_mamba_state_extend", _track, HookType.AROUND)
    HookRegistry.register(f"{backend}.{warm_after}", warming, HookType.AFTER)


def kept_phases(backend: Any) -> dict[str, Any]:
    """For each phase, the reason why SGLang's own kernel must stay, or a false value. A back end may add more."""
    cache, odd = backend.state_pool.mamba_cache, backend.mamba_chunk_size % SNAPSHOT_GAP
    return {
        "decode": backend.state_pool.enable_linear_replayssm and "ReplaySSM is on",
        "prefill": odd and f"mamba_chunk_size is no multiple of {SNAPSHOT_GAP}",
        "verify": (cache.replayssm_d is not None or cache.replayssm_rawv is not None) and "ReplaySSM is on",
    }


def report(rule: str, kept: dict[str, Any]) -> None:
    choices = [f"{phase}: " + (f"SGLang's, as {why}" if why else "lingen's") for phase, why in kept.items()]
    logging.getLogger("sglang.lingen").info("%s kernels are replaced. %s", rule, "; ".join(choices))


def warm(_: None, backend: Any, model: torch.nn.Module) -> None:
    kernel = backend.kernel_dispatcher.extend_kernel
    layer = next((x for x in model.modules() if isinstance(x, RadixLinearAttention)), None)
    if layer is None or not isinstance(kernel, Kernel):
        return
    pool = backend.state_layer_cache(layer.layer_id).temporal
    most = max_prefill_buffer_tokens() or get_schedule().max_prefill_tokens  # if prefills are not chunked
    empty = functools.partial(pool.new_empty, 1, most, dtype=backend._model_runner.dtype)
    *parts, a = kernel.blank_inputs(layer, empty)
    heads = (layer.num_q_heads, layer.num_k_heads, layer.num_v_heads)
    inputs = [*(x.unflatten(2, (n, -1)) for x, n in zip(parts, heads, strict=True)), a, empty(heads[2])]
    given = {"A_log": layer.A_log, "dt_bias": layer.dt_bias, "lower_bound": layer.lower_bound, "ssm_states": pool}

    def prefill(tokens: int, bounds: Tensor, slots: Tensor) -> None:
        q, k, v, a, b = (x[:, :tokens] for x in inputs)
        arguments = kernel.arguments(q, k, v, a, b, given) | {"cu_seqlens": bounds, "state_indices": slots}
        kernel.chunked(**arguments)
        if get_exec().mamba.enable_mamba_extra_buffer:
            kernel.chunked(**arguments, snapshot_offsets=slots, snapshot_indices=slots.long())

    rehearse(prefill, heads[2], backend.req_to_token_pool.size, most, pool.device)


def _track(
    original: Callable[..., None], backend: Any, batch: Any, h: Any, pool: Any, metadata: Any, **more: Any
) -> None:
    """A prefill has written the snapshots within a sequence. SGLang still copies those at a sequence's end."""
    if isinstance(backend.kernel_dispatcher.extend_kernel, Kernel):
        metadata = copy.copy(metadata)
        metadata.track_ssm_h_src = metadata.track_ssm_h_src[:0]
    original(backend, batch, h, pool, metadata, **more)
