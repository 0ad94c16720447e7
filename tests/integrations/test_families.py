"""Each family, patched, against its copy on transformers' plain PyTorch path."""

import pytest
import torch
from harness import BF16, DEVICE, FP32, assert_close, normal
from integrations.models import (
    GLM,
    KIMI,
    MODELS,
    NEXT,
    OLMO,
    PREFILL,
    QWEN,
    STEP,
    assert_generates_alike,
    assert_trains_alike,
    installed,
    layers,
    models,
    needs_transformers,
    pair,
    slow,
    tokens,
    watch,
)

from gen.integrations.families import FAMILIES
from gen.reference.exact import relative_error

pytestmark = installed


def test_every_family_has_a_model_here():
    for family in FAMILIES:
        stem = family.text_model.removesuffix("Model").removesuffix("Text")
        assert any(name.startswith(f"{stem}For") for name in MODELS), family


@models(NEXT, QWEN, OLMO, KIMI)
def test_logits_and_gradients_match(name, monkeypatch):
    (stock, ours), calls = pair(name), watch(monkeypatch)
    assert_trains_alike(ours, stock, tokens(T=20))
    assert calls == PREFILL


@models(*MODELS)
def test_generate_matches_on_a_left_padded_batch(name, monkeypatch):
    (stock, ours), calls, ids = pair(name), watch(monkeypatch), tokens(B=2, T=6)
    ids[0, :4] = 0
    assert_generates_alike(ours, stock, ids, attention_mask=(ids > 0).long())
    assert calls == PREFILL + STEP * 2


@models(names=[NEXT, QWEN, KIMI])
def test_a_padded_batch_of_several_chunks_trains(name):
    (stock, ours), ids = pair(name), tokens(B=2, T=70)
    ids[1, 50:] = 0
    assert_trains_alike(ours, stock, ids, attention_mask=(ids > 0).long())


@slow
@pytest.mark.parametrize(
    "name, changes",
    [
        (QWEN, dict(linear_conv_kernel_dim=2)),
        (QWEN, dict(linear_conv_kernel_dim=5)),
        (NEXT, dict(hidden_act="gelu")),
        ("Qwen4ForCausalLM", dict(hidden_act="gelu", output_gate_type="silu")),
        (OLMO, dict(linear_allow_neg_eigval=False)),
        (GLM, dict(linear_lower_bound=None)),
        ("BailingHybridForCausalLM", dict(kda_safe_gate=False)),
    ],
    ids=str,
)
def test_other_configurations_match(name, changes):
    if "hidden_act" in changes:
        needs_transformers("5.15", "older layers apply SiLU whatever they are told")
    stock, ours = pair(name, **changes)
    assert_generates_alike(ours, stock, tokens(T=3))
    assert_trains_alike(ours, stock, tokens())


@pytest.mark.parametrize("autocast", [True, pytest.param(False, marks=slow)], ids=["autocast", "weights"])
@models(QWEN, names=[QWEN, NEXT, KIMI])
def test_bf16_is_as_accurate_as_stock(name, autocast):
    stock, ours = (layers(model)[0] for model in pair(name))
    x, upstream = normal(2, 1, 40, 32)

    def run(layer, dtype, autocast=False):
        leaf = x.to(dtype).detach().requires_grad_()
        with torch.autocast(DEVICE.type, BF16, enabled=autocast):
            output = layer.to(dtype)(leaf)
        return output, *torch.autograd.grad(output, leaf, upstream.to(output))

    exact, dtype = run(stock, FP32), FP32 if autocast else BF16
    for found, rounded, expected in zip(run(ours, dtype, autocast), run(stock, dtype, autocast), exact, strict=True):
        assert found.dtype == rounded.dtype
        assert relative_error(found, expected) < 1.25 * relative_error(rounded, expected)


@slow
@pytest.mark.parametrize("reentrant", [False, True])
def test_gradient_checkpointing_recomputes_with_ours(reentrant, monkeypatch):
    (stock, ours), calls = pair(), watch(monkeypatch)
    ours.gradient_checkpointing_enable({"use_reentrant": reentrant})
    assert_trains_alike(ours, stock, tokens())
    assert calls == PREFILL * 2


@torch.no_grad()
def test_hidden_states_are_still_recorded():
    ids = tokens(T=3)
    expected, found = (model(ids, output_hidden_states=True).hidden_states for model in pair())
    assert len(found) == 3
    assert_close(torch.stack(found), torch.stack(expected), FP32)
