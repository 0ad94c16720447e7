"""KDA as the kernel of SGLang's `KDAAttnBackend`."""

from collections.abc import Callable
from typing import Any

import torch
from sglang.srt.layers.attention.linear.utils import LinearAttnKernelBackend
from torch import Tensor

from gen.plugins.sglang_kernel import Given, Kernel, hook, kept_phases, report, warm
from generated import dispatcher

_BACKEND = "sglang.srt.layers.attention.linear.kda_backend.KDAAttnBackend"


def register() -> None:
    hook(_BACKEND, _install, "__init__", _warm)


class KdaKernel(Kernel):
    supports_safe_gate_verify = True
    supports_track_state_snapshot = True

    chunked = staticmethod(dispatcher.chunk_kda)
    recurrent = staticmethod(dispatcher.fused_recurrent_kda)

    def gates(self, shape: torch.Size, a: Tensor, given: Given) -> Given:
        parameters = {name: given[name].flatten() for name in ("A_log", "dt_bias")}
        return parameters | {"g": a.reshape(*shape, given["ssm_states"].shape[3]), "lower_bound": given["lower_bound"]}

    def blank_inputs(self, layer: Any, empty: Callable[..., Tensor]) -> list[Tensor]:
        widths = [layer.q_dim, layer.k_dim, layer.v_dim]
        return [*empty(sum(widths)).split(widths, 2), empty(layer.num_v_heads * layer.head_k_dim)]

    def packed_decode(self, mixed_qkv: Tensor, a: Tensor, b: Tensor, **given: Any) -> Tensor:
        """The back end gives a `lower_bound` to no other kernel's `decode` than its own."""
        HV, V, K = given["ssm_states"].shape[1:]
        q, k = mixed_qkv[None, :, : -HV * V].unflatten(2, (2, -1, K)).unbind(2)
        return self.decode(q, k, mixed_qkv[None, :, -HV * V :].unflatten(2, (HV, V)), a, b, **given)

    def extend(self, q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, **given: Any) -> Any:
        # Some models' gates are slices of a projection, with strides that the start could not compile for.
        arguments = self.arguments(q, k, v, g.contiguous(), beta.contiguous(), given)
        o = self.prefill(arguments, given, given["track_chunk_idx"] is not None)
        return (o, None) if given["return_intermediate_states"] else o

    def target_verify(self, q: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, **given: Any) -> Tensor:
        """Packed, since sequences may have different numbers of drafts."""
        bounds = given["query_start_loc"]
        return self.verify(self.arguments(q, k, v, a, b, given) | {"cu_seqlens": bounds}, given, len(bounds) - 1)


def _install(kernels: Any, backend: Any, _: Any) -> None:
    """Where an option of SGLang's needs its own kernel, that one stays."""
    kernel, kept = KdaKernel(backend), kept_phases(backend)
    if kernels.verify_backend.is_flashinfer():
        kept["verify"] = kept["verify"] or "FlashInfer's verifier commits states its own way"
    if not kept["decode"]:
        kernels.decode_kernel = kernel
        kernels.supports_packed_decode = kernels.supports_packed_decode_safe_gate = True
    if not kept["prefill"]:  # under FlashInfer's name, some batches would go to another kernel
        kernels.extend_kernel, kernels.prefill_backend = kernel, LinearAttnKernelBackend.TRITON
    if not kept["verify"]:
        kernels.verify_kernel = kernel
    report("KDA", kept)


def _warm(_: None, backend: Any, model_runner: Any) -> None:
    warm(None, backend, model_runner.model)
