"""A patched model inside other libraries' wrappers, and with their additions to a layer's modules."""

import copy
import functools
import sys

import pytest
import torch
import torch.nn.functional as F
from harness import DEVICE, FP32, assert_close, indices
from integrations.models import (
    KIMI,
    NEXT,
    NGRAM,
    OLMO,
    PREFILL,
    QWEN,
    assert_generates_alike,
    assert_trains_alike,
    build,
    cache_of,
    calls_of,
    installed,
    layers,
    models,
    needs_transformers,
    pair,
    slow,
    tokens,
    watch,
)
from torch import nn
from torch.nn.utils import parametrize, prune

from gen.integrations import patch_transformers, unpatch_transformers

pytestmark = installed


@torch.no_grad()
def assert_infers_alike(ours, stock):
    """A prompt, a step, a further piece and a packed batch, each against stock on whole sequences."""
    ids = tokens(T=6)
    first = ours.eval()(ids[:, :2], use_cache=True)
    later = [ours.forward(piece, None, None, cache_of(first)).logits for piece in ids[:, 2:].split([1, 3], 1)]
    assert_close(torch.cat([first.logits, *later], 1), stock.eval()(ids, use_cache=False).logits, FP32)
    needs_transformers("5.14", "older models refuse a packed batch")
    packed = ours(ids, position_ids=indices([[0, 1, 0, 0, 1, 2]], torch.long)).logits
    assert_close(packed, torch.cat([stock(x, use_cache=False).logits for x in ids.split([2, 1, 3], 1)], 1), FP32)


@slow
@pytest.mark.parametrize("hooks_first", [True, False])
@models(names=[QWEN, NEXT, OLMO, KIMI, NGRAM])
def test_accelerate_offloads_a_patched_model(name, hooks_first, monkeypatch):
    accelerate = pytest.importorskip("accelerate")
    stock, calls = build(name), watch(monkeypatch)
    model = copy.deepcopy(stock)
    steps = [patch_transformers, functools.partial(accelerate.cpu_offload, execution_device=DEVICE)]
    for step in reversed(steps) if hooks_first else steps:
        step(model)
    assert layers(model)[0].conv1d.weight.is_meta and calls_of(model, calls) == ["chunk"]
    assert_infers_alike(model, stock)
    assert calls_of(unpatch_transformers(model), calls) == []
    accelerate.hooks.remove_hook_from_module(model, recurse=True)
    assert calls_of(patch_transformers(model).to(DEVICE), calls) == PREFILL


@slow
@models(names=[QWEN, KIMI])
def test_a_device_map_keeps_every_kernel(name, monkeypatch):
    accelerate = pytest.importorskip("accelerate")
    (stock, ours), calls = pair(name), watch(monkeypatch)
    accelerate.dispatch_model(ours, {"": DEVICE}, force_hooks=True)
    assert hasattr(layers(ours)[0].conv1d, "_hf_hook") and calls_of(ours, calls) == PREFILL
    assert_infers_alike(ours, stock)


@slow
@models(names=[QWEN, NEXT, KIMI])
def test_a_peft_model_trains_and_generates(name, monkeypatch):
    stock, calls = build(name), watch(monkeypatch)
    peft = pytest.importorskip("peft")
    stock = peft.get_peft_model(stock, peft.LoraConfig(target_modules="all-linear", init_lora_weights=False))
    ours = patch_transformers(copy.deepcopy(stock))
    assert_trains_alike(ours, stock, tokens())
    assert calls == PREFILL
    assert_generates_alike(ours.eval(), stock.eval(), tokens(T=3))


@slow
def test_peft_trains_its_own_copy_of_the_norm():
    stock = build()
    peft = pytest.importorskip("peft")
    config = peft.LoraConfig(target_modules=["q_proj"], modules_to_save=["linear_attn.norm"])
    stock = peft.get_peft_model(stock, config)
    nn.init.normal_(layers(stock)[0].norm.modules_to_save["default"].weight)
    assert_trains_alike(patch_transformers(copy.deepcopy(stock)), stock, tokens())


@slow
@models(names=[QWEN, NEXT, KIMI])
def test_an_adapter_on_the_convolution_takes_effect(name, monkeypatch):
    stock = build(name)
    peft = pytest.importorskip("peft")
    rank = layers(stock)[0].conv1d.groups  # PEFT asks for a multiple of it
    stock = peft.get_peft_model(stock, peft.LoraConfig(r=rank, target_modules=["conv1d"], init_lora_weights=False))
    ours, conv = patch_transformers(copy.deepcopy(stock)), layers(stock)[0].conv1d
    # From 5.15 on, stock reads the weight and would pass the adapter by.
    modeling = sys.modules[type(layers(stock)[0]).__module__]
    monkeypatch.setattr(modeling, "causal_conv1d_fn", lambda x, *_, **__: F.silu(conv(x)[..., : x.shape[2]]))
    assert_trains_alike(ours, stock, tokens())
    assert_infers_alike(ours.get_base_model(), stock.get_base_model())


@slow
def test_a_distributed_model_trains(monkeypatch):
    stock, calls = build(), watch(monkeypatch)
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    torch.distributed.init_process_group("gloo", store=torch.distributed.HashStore(), rank=0, world_size=1)
    try:
        wrapped = patch_transformers(nn.parallel.DistributedDataParallel(copy.deepcopy(stock)))
        assert_trains_alike(wrapped, stock, tokens())
    finally:
        torch.distributed.destroy_process_group()
    assert calls == PREFILL


class Doubled(nn.Module):
    def forward(self, x):
        return 2 * x


def double_result(module):
    module.register_forward_hook(lambda module, inputs, result: 2 * result)


def double_input(module):
    module.register_forward_pre_hook(lambda module, inputs: (2 * inputs[0], *inputs[1:]))


def double_forward(module):
    module.forward = lambda *inputs: 2 * type(module).forward(module, *inputs)


@pytest.mark.parametrize("change", [double_result, double_input, double_forward])
@models(names=[QWEN, NEXT, KIMI])
def test_a_hook_on_the_convolution_takes_effect(name, change, monkeypatch):
    (stock, ours), calls = pair(name), watch(monkeypatch)
    change(layers(ours)[0].conv1d)
    layers(stock)[0].conv1d.weight.data *= 2
    assert calls_of(ours, calls) == ["chunk", "norm"]
    assert_infers_alike(ours, stock)


@pytest.mark.parametrize("change", [double_result, double_forward])
@pytest.mark.parametrize(
    "name, part", [(QWEN, "norm"), (NEXT, "norm"), (KIMI, "o_norm"), (KIMI, "forget_gate")], ids=str
)
@slow
def test_a_hook_on_the_norm_or_the_forget_gate_takes_effect(name, part, change):
    stock, ours = pair(name)
    for model in stock, ours:
        change(getattr(layers(model)[0], part))
    assert_trains_alike(ours, stock, tokens())
    assert_infers_alike(ours, stock)


def test_a_norm_from_the_hub_runs_until_the_kernels_are_reset(monkeypatch):
    needs_transformers("5.27", "older releases take no norm from the Hub by default")
    kernels = pytest.importorskip("kernels")
    (stock, ours), calls = pair(QWEN), watch(monkeypatch)

    class Doubled(torch.nn.Module):
        def forward(self, hidden_states, gate=None):
            return 2 * type(self).forward(self, hidden_states, gate)

    class Repository:
        def load(self):
            return Doubled

    with kernels.use_kernel_mapping({"RMSNormGated": {DEVICE.type: Repository()}}, inherit_mapping=False):
        for model in stock, ours:
            kernels.kernelize(model, mode=kernels.Mode.INFERENCE, device=DEVICE.type)
    assert calls_of(ours, calls) == ["conv", "chunk"]
    assert_infers_alike(ours, stock)
    ours.reset_kernels()
    assert calls_of(ours, calls) == PREFILL


def test_hooks_see_each_part_once_and_the_kernels_return_without_them(monkeypatch):
    (_, ours), calls, seen = pair(KIMI), watch(monkeypatch), []
    parts = [getattr(layers(ours)[0], name) for name in ("conv1d", "forget_gate", "o_norm")]
    handles = [part.register_forward_hook(lambda module, *_: seen.append(module)) for part in parts]
    assert calls_of(ours, calls) == ["chunk"] and seen == parts
    for handle in handles:
        handle.remove()
    assert calls_of(ours, calls) == PREFILL


@slow
def test_backward_hooks_see_each_part():
    (stock, ours), seen = pair(KIMI), []
    parts = [getattr(layers(ours)[0], name) for name in ("conv1d", "forget_gate", "o_norm")]
    for part in parts:
        part.register_full_backward_hook(lambda module, *_: seen.append(module))
    assert_trains_alike(ours, stock, tokens())
    assert len(seen) == 3 and set(seen) == set(parts)


@slow
@pytest.mark.parametrize("patch_first", [True, False])
@pytest.mark.parametrize(
    "name, path", [(QWEN, "conv1d.weight"), (QWEN, "norm.weight"), (QWEN, "A_log"), (KIMI, "forget_gate.dt_bias")]
)
def test_a_parametrization_takes_effect(name, path, patch_first):
    (stock, ours), (owner, _, parameter) = pair(name), path.rpartition(".")
    if not patch_first:
        unpatch_transformers(ours)
    for model in stock, ours:
        parametrize.register_parametrization(layers(model)[0].get_submodule(owner), parameter, Doubled())
    assert_trains_alike(patch_transformers(ours), stock, tokens())
    assert_infers_alike(ours, stock)


@slow
def test_a_pruned_convolution_follows_its_weight():
    stock, ours = pair()
    conv = prune.l1_unstructured(layers(ours)[0].conv1d, "weight", 0.5)
    conv.weight_orig.data *= 2  # as an optimizer would, which leaves `weight` stale until a call
    layers(stock)[0].conv1d.weight.data *= 2 * conv.weight_mask
    assert_infers_alike(ours, stock)
