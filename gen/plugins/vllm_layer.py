"""vLLM's gated delta layer, with lingen's convolution and rule. The projections and the norm stay vLLM's."""

import itertools
from typing import Any

import torch
from torch import Tensor
from vllm import envs
from vllm.forward_context import get_forward_context
from vllm.logger import init_logger
from vllm.model_executor.custom_op import CustomOp, PluggableLayer, op_registry_oot
from vllm.model_executor.layers.mamba.gdn.olmo_gdn_linear_attn import OlmoHybridGatedDeltaNetAttention
from vllm.model_executor.layers.mamba.gdn.qwen_gdn_linear_attn import ChunkGatedDeltaRule, QwenGatedDeltaNetAttention
from vllm.model_executor.layers.mamba.mamba_utils import is_conv_state_dim_first
from vllm.v1.attention.backends.utils import NULL_BLOCK_ID

from gen.plugins.warming import rehearse
from generated import dispatcher

Pools = tuple[Tensor, ...]  # of the convolution, and of the rule


def register() -> None:
    for cls, base in ((Prefill, CustomOp), (QwenLayer, PluggableLayer), (OlmoLayer, PluggableLayer)):
        name = cls.__bases__[-1].__name__
        if op_registry_oot.get(name) is not cls:
            base.register_oot(cls, name)


class Prefill(ChunkGatedDeltaRule):
    """For any other layer that is built on vLLM's op."""

    def __init__(self) -> None:
        CustomOp.__init__(self)
        self.gdn_prefill_backend = "triton"  # so a layer takes snapshots at any multiple of 64, and passes log gates
        init_logger("vllm.lingen").info_once("Using lingen's kernels for the gated delta rule.")

    def forward(
        self, *, core_attn_out: Tensor | None = None, aiter_prefill_metadata: Any = None, **arguments: Any
    ) -> tuple[Tensor, Any]:
        arguments.pop("chunk_offsets", None)
        v = arguments["v"]
        out = None if core_attn_out is None else core_attn_out.view(-1)[: v.numel()].view(v.shape)
        arguments.setdefault("use_qk_l2norm_in_kernel", True)
        invariant = envs.VLLM_BATCH_INVARIANT
        return dispatcher.chunk_gated_delta_rule(**arguments, state_v_first=True, out=out, batch_invariant=invariant)


class _Core(QwenGatedDeltaNetAttention):
    """It changes nothing that torch.compile traces, so vLLM's cached graphs hold with and without it."""

    _warm = False

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if self.use_replayssm:
            raise ValueError("LINGEN_VLLM does not go with --use-replayssm, whose states only vLLM's kernels can read")
        self._common: dict[str, Any] = {"null_slot": NULL_BLOCK_ID, "batch_invariant": envs.VLLM_BATCH_INVARIANT}

    def _warmup_prefill_kernels(self, x: Tensor, _: int) -> None:
        """In the profiling run, which has the most tokens and no pages yet. The first layer compiles for all."""
        config, heads = self.vllm_config, self.num_v_heads // self.tp_size
        layers = config.compilation_config.static_forward_context.values()
        if any(isinstance(layer, _Core) and layer._warm for layer in layers):
            return
        shapes = zip(self.get_state_shape(), self.get_state_dtype(), strict=True)
        pools = tuple(x.new_empty(2, *shape, dtype=dtype) for shape, dtype in shapes)
        b, a = x.new_empty(len(x), 2 * heads).chunk(2, 1)
        layouts = [] if self.gqa_interleaved_layout else [(x, a, b)]
        if self.gqa_interleaved_layout or self.num_spec:  # these copy their inputs
            layouts.append((x.contiguous(), a.contiguous(), b.contiguous()))
        out = x.new_empty(len(x), heads, self.head_v_dim)

        def prefill(tokens: int, bounds: Tensor, slots: Tensor) -> None:
            routes = {"cu_seqlens": bounds, "state_indices": slots, "has_initial_state": slots.bool()}
            snapshots = {"snapshot_offsets": slots, "snapshot_indices": slots}
            for inputs, more in itertools.product(layouts, [{}, snapshots][: 1 + self._exports_checkpoints]):
                self._chunked(pools, routes | more, *(tensor[:tokens] for tensor in (*inputs, out)))

        rehearse(prefill, heads, config.scheduler_config.max_num_seqs, len(x), x.device)
        self._warm = True

    def _can_use_fused_gdn_mtp_decode(self, _: Any) -> bool:
        return False

    def _forward_core(self, mixed_qkv: Tensor, b: Tensor, a: Tensor, core_attn_out: Tensor) -> None:
        by_layer = get_forward_context().attn_metadata
        if not isinstance(by_layer, dict) or (m := by_layer.get(self.prefix)) is None:
            self._warmup_prefill_kernels(mixed_qkv, 0)
            return
        tensors = [x[: m.num_actual_tokens] for x in (mixed_qkv, a, b, core_attn_out)]
        if m.spec_sequence_masks is None:
            if m.num_prefills == 0:  # under a CUDA graph, with padding
                self._decode(m.non_spec_state_indices_tensor[: m.num_actual_tokens], tensors)
                return
            if m.num_decodes:
                self._decode(m.non_spec_state_indices_tensor[: m.num_decodes], tensors)
            self._prefill(m, *(x[m.num_decodes :] for x in tensors))
        elif m.num_prefills == 0:
            self._verify(m, *tensors)
        else:  # the two kinds of sequence may alternate
            for run, tokens in ((self._verify, m.spec_token_indx), (self._prefill, m.non_spec_token_indx)):
                out = core_attn_out.new_empty(len(tokens), *core_attn_out.shape[1:])
                run(m, mixed_qkv.index_select(0, tokens), a.index_select(0, tokens), b.index_select(0, tokens), out)
                core_attn_out.index_copy_(0, tokens, out)

    def _decode(self, slots: Tensor, tensors: list[Tensor]) -> None:
        x, a, b, out = (x[: len(slots), None] for x in tensors)
        routes: dict[str, Any] = self._common | {"state_indices": slots}
        y, _ = dispatcher.causal_conv1d_update(x, self._windows(self.kv_cache), **self._filter(), **routes)
        dispatcher.fused_recurrent_gated_delta_rule(**self._rule(self.kv_cache, y, a, b), out=out, **routes)

    def _verify(self, m: Any, x: Tensor, a: Tensor, b: Tensor, out: Tensor) -> None:
        slots = m.spec_state_indices_tensor
        routes = self._common | {"cu_seqlens": m.spec_query_start_loc, "num_accepted_tokens": m.num_accepted_tokens}
        windows = self._windows(self.kv_cache, self.num_spec)
        y, _ = dispatcher.causal_conv1d_update(x[None], windows, state_indices=slots[:, 0], **self._filter(), **routes)
        rule = self._rule(self.kv_cache, y, a[None], b[None])
        dispatcher.fused_recurrent_gated_delta_rule(**rule, state_indices=slots, out=out[None], **routes)

    def _prefill(self, m: Any, x: Tensor, a: Tensor, b: Tensor, out: Tensor) -> None:
        routes = {
            "cu_seqlens": m.prefill_query_start_loc,
            "state_indices": m.prefill_state_indices,
            "has_initial_state": m.prefill_has_initial_state,
        }
        if m.checkpoint is not None:
            routes["snapshot_offsets"] = m.checkpoint.checkpoint_offsets[m.num_decodes :]
            routes["snapshot_indices"] = m.checkpoint.state_indices[m.num_decodes :]
        self._chunked(self.kv_cache, routes, x, a, b, out)

    def _chunked(self, pools: Pools, routes: dict[str, Any], x: Tensor, a: Tensor, b: Tensor, out: Tensor) -> None:
        routes = routes | self._common
        y, _ = dispatcher.causal_conv1d(x[None], initial_state=self._windows(pools), **self._filter(), **routes)
        dispatcher.chunk_gated_delta_rule(**self._rule(pools, y, a[None], b[None]), out=out[None], **routes)

    def _windows(self, pools: Pools, drafts: int = 0) -> Tensor:
        pool = pools[0] if is_conv_state_dim_first() else pools[0].mT
        return pool[..., : self.conv_kernel_size - 1 + drafts]

    def _filter(self) -> dict[str, Any]:
        return {"weight": self.conv1d.weight[:, 0], "bias": self.conv1d.bias, "activation": self.activation}

    def _rule(self, pools: Pools, y: Tensor, a: Tensor, b: Tensor) -> dict[str, Any]:
        keys, values = self.key_dim // self.tp_size, self.value_dim // self.tp_size
        q, k, v = torch.split(y, [keys, keys, values], -1)
        return {
            "q": q.unflatten(-1, (-1, self.head_k_dim)),
            "k": k.unflatten(-1, (-1, self.head_k_dim)),
            "v": v.unflatten(-1, (-1, self.head_v_dim)),
            "g": a,
            "beta": b,
            "A_log": self.A_log,
            "dt_bias": self.dt_bias,
            "initial_state": pools[1],
            "state_v_first": True,
            "use_qk_l2norm_in_kernel": True,
            "use_gate_in_kernel": True,
            "use_beta_sigmoid_in_kernel": True,
            "allow_neg_eigval": self.beta_scale == 2,
        }


class QwenLayer(_Core, QwenGatedDeltaNetAttention):
    pass


class OlmoLayer(_Core, OlmoHybridGatedDeltaNetAttention):
    pass
