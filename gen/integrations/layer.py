"""The forward of a gated-delta or KDA layer: its own projections, and lingen's kernels between them.

The convolution, the forget gate and the norm are not called as modules unless someone has added to what a call does.
"""

from collections.abc import Sequence
from types import ModuleType
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from gen.integrations import packing
from gen.integrations.families import Layout
from gen.integrations.packing import Sequences
from gen.integrations.states import States
from gen.integrations.stock import is_bare, is_untouched
from gen.ops.checks.tensors import is_dtensor
from generated import dispatcher as ops

_SILU = ("silu", "swish")


def forward(layer: Any, layout: Layout, modeling: ModuleType, given: dict[str, Any]) -> Tensor:
    """`modeling` is the module of transformers that defines the layer, and `given` the call's arguments by name."""
    x, cache = given["hidden_states"], packing.cache_in(given)
    sequences = given[packing.KEYWORD] if packing.KEYWORD in given else packing.for_layer(given)
    x = modeling.apply_mask_to_padding_states(x, given.get("attention_mask"))
    B, T = x.shape[:2]
    K, V = (layer.head_dim, layer.head_dim) if layout.forget_gate else (layer.head_k_dim, layer.head_v_dim)
    states = None if cache is None else States(cache, layer.layer_idx, layer.conv_kernel_size, T)
    bounds = None if sequences is None else sequences.bounds
    resets = sequences.offsets == 0 if sequences is not None and bounds is None else None

    qkv, gate, beta, g = _interleaved(layer, x, states) if layout.interleaved else _project(layer, layout, x)
    if states is not None and is_dtensor(qkv[0]):
        raise ValueError("the projections give DTensors, expected plain tensors with a cache: pass use_cache=False")
    qkv = _convolve(layer, layout, modeling, qkv, states, sequences)
    q, k, v = (y.view(*y.shape[:2], -1, width) for y, width in zip(qkv, (K, K, V), strict=True))
    if layout.forget_gate:
        g, options = _forget_gate(layer.forget_gate, layout, x, K, in_kernel=resets is None)
    elif resets is None:
        options = {"use_gate_in_kernel": True, "A_log": layer.A_log, "dt_bias": layer.dt_bias}
    else:
        g, options = -layer.A_log.float().exp() * F.softplus(g.float() + layer.dt_bias), {}
    if resets is not None:  # a decay of everything empties the state
        g = g.masked_fill(resets.view(B, T, *[1] * (g.ndim - 2)), -torch.inf)
    if bounds is not None:
        g, beta = _one_row(g), _one_row(beta)
    options |= {"cu_seqlens": bounds, "allow_neg_eigval": getattr(layer, "allow_neg_eigval", False)}
    o = _rule(layout, {"q": q, "k": k, "v": v, "g": g, "beta": beta}, options, states)
    del qkv, q, k, v, g  # so that a prefill has their memory back for the rest

    gate = _chain(layer, layout.gate, x) if gate is None else gate
    o = _normalize(getattr(layer, layout.norm), layout, o.reshape(B, T, -1, V), gate.unflatten(-1, (-1, V)))
    return getattr(layer, layout.out)(o.reshape(B, T, -1))


def _project(layer: Any, layout: Layout, x: Tensor) -> tuple[Sequence[Tensor], Any, Tensor, Any]:
    """q, k and v, the output's gate, and beta and the decay before their activations. None is for later."""
    qkv = [getattr(layer, name)(x) for name in layout.qkv]
    return qkv, None, getattr(layer, layout.beta)(x), None if layout.forget_gate else _chain(layer, layout.decay, x)


def _interleaved(layer: Any, x: Tensor, states: States | None) -> tuple[Sequence[Tensor], Any, Tensor, Any]:
    """The same for Qwen3-Next. Only beta and the decay are copied, and in a step the one token's q, k and v."""
    K, group = layer.head_k_dim, layer.num_v_heads // layer.num_k_heads
    widths, whole = (K, K, group * layer.head_v_dim, group * layer.head_v_dim), layer.in_proj_qkvz(x)
    *qkv, gate = whole.unflatten(2, (-1, sum(widths))).split(widths, 3)
    if states is not None and states.in_place and type(whole) is Tensor:  # a launch, to save two of the convolution
        qkv = [whole.index_select(2, states.indices(whole, _qkv_columns, whole.shape[2], *widths))]
    if is_dtensor(whole):  # the norm shards its gate only if that has the shape of its input
        gate = gate.flatten(2)
    beta, decay = layer.in_proj_ba(x).unflatten(2, (-1, 2, group)).movedim(3, 0).flatten(3).unbind()
    return qkv, gate, beta, decay


def _qkv_columns(columns: int, *widths: int, device: torch.device) -> Tensor:
    parts = torch.arange(columns, device=device).view(-1, sum(widths)).split(list(widths), 1)
    return torch.cat([part.flatten() for part in parts[:3]])


def _chain(owner: nn.Module, names: Sequence[str], x: Tensor) -> Tensor:
    for name in names:
        x = getattr(owner, name)(x)
    return x


def _one_row(x: Tensor) -> Tensor:
    return x if len(x) == 1 else x.flatten(0, 1)[None]


def _convolve(
    layer: Any,
    layout: Layout,
    modeling: ModuleType,
    inputs: Sequence[Tensor],
    states: States | None,
    sequences: Sequences | None,
) -> Sequence[Tensor]:
    """q, k and v, in one row if there are bounds. The inputs are one tensor or three."""
    conv, first = layer.conv1d, None if states is None else states.conv
    bounds = None if sequences is None else sequences.bounds
    widths = (layer.qkv_dim,) * 3 if layout.forget_gate else (layer.key_dim, layer.key_dim, layer.value_dim)
    if bounds is not None:
        inputs = [_one_row(x) for x in inputs]
    fits = layer.activation in _SILU and 2 <= layer.conv_kernel_size <= 4
    if not (fits and type(conv) is nn.Conv1d and is_bare(conv)):
        # A layer that holds its functions, as up to 5.14, applies SiLU whatever its configuration says.
        activation = F.silu if hasattr(layer, "causal_conv1d_fn") else modeling.ACT2FN[layer.activation]
        outputs = activation(_call_conv(conv, layer.conv_kernel_size, _joined(inputs), first, sequences))
        outputs = outputs.to(inputs[0].dtype).contiguous().split(widths, 2)
    elif sequences is not None and bounds is None:
        outputs = packing.convolve_apart(conv, _joined(inputs), sequences.offsets).split(widths, 2)
    elif first is not None and states is not None and states.in_place:
        y, _ = ops.causal_conv1d_update(_joined(inputs), first, None, conv.weight.squeeze(1), conv.bias, "silu")
        states.count(1)
        return y.split(widths, 2)
    else:
        outputs = _run_conv(conv, inputs, first, bounds, widths)
    if states is not None:
        states.push(inputs)
    return outputs


def _run_conv(
    conv: nn.Conv1d, inputs: Sequence[Tensor], first: Tensor | None, bounds: Tensor | None, widths: tuple[int, ...]
) -> Sequence[Tensor]:
    weight = conv.weight.squeeze(1)
    options: dict[str, Any] = {"activation": "silu", "cu_seqlens": bounds}
    if len(inputs) == 1 and is_dtensor(inputs[0]):  # whose shards do not end where q, k and v do
        inputs = inputs[0].split(widths, 2)
    if len(inputs) == 1:
        return ops.causal_conv1d(inputs[0], weight, conv.bias, initial_state=first, split=widths, **options)[0]
    biases = [None] * 3 if conv.bias is None else conv.bias.split(widths)
    firsts = [None] * 3 if first is None else first.split(widths, 1)
    return [
        ops.causal_conv1d(x, taps, bias, initial_state=state, **options)[0]
        for x, taps, bias, state in zip(inputs, weight.split(widths), biases, firsts, strict=True)
    ]


def _call_conv(conv: Any, width: int, x: Tensor, first: Tensor | None, sequences: Sequences | None) -> Tensor:
    """The module itself, which pads both ends. Zeros between the sequences of a row keep them apart."""
    x, T = x.to(conv.weight.dtype), x.shape[1]
    if sequences is None:
        if first is None:
            return conv(x.mT).mT[:, :T]
        return conv(torch.cat([first.to(x.dtype), x.mT], 2)).mT[:, width : width + T]
    most = T if sequences.bounds is None else len(sequences.bounds)
    places = torch.arange(T, device=x.device) + (width - 1) * (sequences.offsets.view(-1, T) == 0).cumsum(1)
    places = places[..., None].expand_as(x)
    spread = x.new_zeros(len(x), T + (width - 1) * most, x.shape[2]).scatter(1, places, x)
    return conv(spread.mT).mT.gather(1, places)


def _joined(inputs: Sequence[Tensor]) -> Tensor:
    return inputs[0] if len(inputs) == 1 else torch.cat([x.flatten(2) for x in inputs], 2)


def _forget_gate(gate: Any, layout: Layout, x: Tensor, K: int, in_kernel: bool) -> tuple[Tensor, dict[str, Any]]:
    """KDA's gate, and the options that make a log decay of it."""
    if not (in_kernel and is_untouched(gate, "ForgetGate")):
        return gate(x), {}
    # Bailing Hybrid has a switch and a bound, GLM-5 Next a bound or None, and Kimi Linear neither.
    bound = gate.lower_bound if getattr(gate, "safe_gate", False) else getattr(gate, "safe_gate_lower_bound", None)
    options = {"use_gate_in_kernel": True, "A_log": gate.A_log.flatten(), "dt_bias": gate.dt_bias, "lower_bound": bound}
    return _chain(gate, layout.decay, x).unflatten(2, (-1, K)), options


def _rule(layout: Layout, inputs: dict[str, Tensor], options: dict[str, Any], states: States | None) -> Tensor:
    chunk: Any = ops.chunk_kda if layout.forget_gate else ops.chunk_gated_delta_rule
    step: Any = ops.fused_recurrent_kda if layout.forget_gate else ops.fused_recurrent_gated_delta_rule
    options = options | {"use_qk_l2norm_in_kernel": True, "use_beta_sigmoid_in_kernel": True}
    q = inputs["q"]
    if states is None:
        return (step if q.shape[1] == 1 else chunk)(**inputs, **options)[0]
    if states.in_place:
        slots = states.indices(q, torch.arange, q.shape[0])
        return step(**inputs, **options, initial_state=states.recurrent, state_indices=slots)[0]
    at_once = q.shape[1] - states.steps_to_keep
    lengths = ([at_once] if at_once else []) + [1] * states.steps_to_keep
    pieces = {name: [x] if len(lengths) == 1 else x.split(lengths, 1) for name, x in inputs.items()}
    outputs, history, state = [], [], states.recurrent
    for index, length in enumerate(lengths):
        piece = {name: x[index] for name, x in pieces.items()}
        rule = step if length == 1 else chunk
        o, state = rule(**piece, **options, initial_state=state, output_final_state=True)
        outputs.append(o)
        history.append(state)
    states.store(history)
    return outputs[0] if len(outputs) == 1 else torch.cat(outputs, 1)


def _normalize(norm: Any, layout: Layout, o: Tensor, gate: Tensor) -> Tensor:
    activation = getattr(norm, "activation", "silu")
    if is_untouched(norm, "RMSNormGated") and activation in (*_SILU, "sigmoid"):
        return ops.rms_norm_gated(o, gate, norm.weight, None, activation, eps=norm.variance_epsilon)
    return norm(o, gate) if layout.forget_gate else norm(o.flatten(0, 2), gate.reshape(-1, o.shape[3]))
