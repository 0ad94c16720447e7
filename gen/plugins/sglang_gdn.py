"""The gated delta rule as the kernel of SGLang's `GDNAttnBackend`."""

from collections.abc import Callable
from typing import Any

import torch
from sglang.srt.layers.attention.linear.gdn_backend import MAX_FUSED_QKV_SPLIT_DIM
from torch import Tensor

from gen.plugins.sglang_kernel import Given, Kernel, hook, kept_phases, report, warm
from generated import dispatcher

_BACKEND = "sglang.srt.layers.attention.linear.gdn_backend.GDNAttnBackend"


def register() -> None:
    hook(_BACKEND, _install, "prewarm_flashinfer_extend", warm)


class GdnKernel(Kernel):
    defers_prefill_gates = True

    chunked = staticmethod(dispatcher.chunk_gated_delta_rule)
    recurrent = staticmethod(dispatcher.fused_recurrent_gated_delta_rule)

    def gates(self, shape: torch.Size, a: Tensor, given: Given) -> Given:
        return {"g": a.reshape(shape), "A_log": given["A_log"], "dt_bias": given["dt_bias"]}

    def blank_inputs(self, layer: Any, empty: Callable[..., Tensor]) -> list[Tensor]:
        widths = [layer.q_dim, layer.k_dim, layer.v_dim]
        apart = sum(widths) <= MAX_FUSED_QKV_SPLIT_DIM  # SGLang copies them then
        return [*(map(empty, widths) if apart else empty(sum(widths)).split(widths, 2)), empty(layer.num_v_heads)]

    def extend(
        self, q: Tensor, k: Tensor, v: Tensor, g: None, beta: None, *, a: Tensor, b: Tensor, **given: Any
    ) -> tuple[Tensor, None, None]:
        return self.prefill(self.arguments(q, k, v, a, b, given), given, given["needs_track_state"]), None, None

    def target_verify(self, q: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, **given: Any) -> Tensor:
        """The same number of drafts for each sequence, as [1, N * steps, ...]."""
        q, k, v = (x[0].unflatten(0, (-1, given["cache_steps"])) for x in (q, k, v))
        return self.verify(self.arguments(q, k, v, a, b, given), given, len(q)).flatten(0, 1)[None]


def _install(kernels: Any, backend: Any, _: Any) -> None:
    """Where an option of SGLang's needs its own kernel, that one stays."""
    kernel, kept = GdnKernel(backend), kept_phases(backend)
    if backend.enable_mis:
        kept["prefill"] = "multi-item scoring is on"
    if getattr(backend.state_pool.mamba_cache, "intermediate_ssm_u", None) is not None:
        kept["verify"] = kept["verify"] or "the pool has no state for each draft"
    if backend._round_beta_to_input_dtype:
        kept["decode"] = kept["verify"] = "the model rounds beta"
    if not kept["decode"]:
        kernels.decode_kernel, kernels.supports_packed_decode = kernel, False
    if not kept["prefill"]:
        kernels.extend_kernel = kernel
        backend.requires_contiguous_prefill_state = False  # snapshots go to the pool itself, so it must not be staged
    if not kept["verify"]:
        kernels.verify_kernel = kernels.tree_verify_kernel = kernel
        kernels.verify_kernel_is_flashinfer = False
    report("GDN", kept)
