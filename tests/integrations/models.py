"""Small models of transformers' real classes."""

import copy
import importlib.util
import sys

import pytest
import torch
from harness import DEVICE, FP32, assert_close
from torch import nn

from gen.integrations import patch_transformers
from gen.integrations.families import FAMILIES
from generated import dispatcher

installed = pytest.mark.skipif(not importlib.util.find_spec("transformers"), reason="needs transformers")
slow = pytest.mark.slow

RULE = dict(linear_num_key_heads=1, linear_num_value_heads=2, linear_key_head_dim=16, linear_value_head_dim=24)
TEXT = dict(
    vocab_size=64,
    hidden_size=32,
    intermediate_size=32,
    num_hidden_layers=2,
    layer_types=["linear_attention", "full_attention"],
    num_attention_heads=2,
    initializer_range=0.2,  # with the default the rule hardly moves the logits
    pad_token_id=0,
    bos_token_id=None,
    eos_token_id=None,
)
VISION = dict(depth=1, hidden_size=16, intermediate_size=16, num_heads=2, out_hidden_size=32, num_position_embeddings=4)
_DENSE = RULE | dict(num_key_value_heads=1, head_dim=32)
_EXPERTS = dict(num_experts=2, num_experts_per_tok=2, moe_intermediate_size=16, shared_expert_intermediate_size=16)
_QWEN4 = _DENSE | dict(hc_count=2, hc_lowrank=8, indexer_n_heads=2, indexer_kv_heads=1)
_QWEN4 |= dict(indexer_head_dim=32, indexer_budget=64, indexer_compress_ratio=2)
_NGRAMS = dict(ple_layer_ids=[1], ple_embed_dim=16, heads_per_ngram=2, ngram_vocab_size_base=50, eos_token_id=63)
_KDA = dict(linear_head_dim=16, linear_num_heads=2, num_key_value_heads=2, mlp_layer_types=["dense"] * 2)
_KDA |= dict(kv_lora_rank=16, qk_nope_head_dim=16, v_head_dim=16)
_GLM = dict(q_lora_rank=16, index_topk=64, index_head_dim=16, index_n_heads=2, index_kpool=2, hc_mult=2)
# Its first layer scales an input and then normalizes it. With a small eps that scale has a gradient of mere rounding.
_GLM |= dict(rms_norm_eps=1e-2)
_SLIDING = dict(layer_types=["linear_attention", "sliding_attention", "full_attention"], num_hidden_layers=3)

NEXT, QWEN, KIMI, NGRAM = (f"{name}ForCausalLM" for name in ("Qwen3Next", "Qwen3_5", "KimiLinear", "Qwen4Moe"))
OLMO, GLM = "OlmoHybridForCausalLM", "Glm5NextForConditionalGeneration"
MODELS = {
    NEXT: _DENSE | _EXPERTS | dict(linear_num_key_heads=2, linear_num_value_heads=4),  # two, to be interleaved
    QWEN: _DENSE,
    "Qwen3_5ForConditionalGeneration": _DENSE,
    "Qwen3_5MoeForCausalLM": _DENSE | _EXPERTS,
    "Qwen3_5MoeForConditionalGeneration": _DENSE | _EXPERTS,
    "Qwen4ForCausalLM": _QWEN4 | dict(output_gate_type="sigmoid"),
    NGRAM: _QWEN4 | _EXPERTS | _NGRAMS,
    "Qwen4ExpForCausalLM": _QWEN4 | _EXPERTS | _NGRAMS,
    "LaraMiniForCausalLM": _DENSE | _EXPERTS | _SLIDING | dict(sliding_window=3),
    OLMO: RULE | dict(linear_num_key_heads=2),
    KIMI: _KDA | dict(qk_rope_head_dim=8),
    GLM: _KDA | _GLM,
    "BailingHybridForCausalLM": _KDA | dict(qk_rope_head_dim=8, num_mtp_layers=0),
}


def models(*quick, names=MODELS):
    """Runs a test for each model, and marks all but these as slow."""
    return pytest.mark.parametrize("name", [pytest.param(name, marks=[] if name in quick else slow) for name in names])


def build(name=QWEN, **changes):
    import transformers

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "fla", None)  # or transformers would take FLA's rule as it imports the model
        if (cls := getattr(transformers, name, None)) is None:
            if name == QWEN:
                return build(NEXT, **changes)
            pytest.skip(f"this transformers has no {name}")
    if name == OLMO:
        needs_transformers("5.15", "older layers have three convolutions")
    text = TEXT | MODELS[name] | changes
    model = cls(cls.config_class(**text if "Causal" in name else dict(text_config=text, vision_config=VISION)))
    for key, parameter in model.named_parameters():
        if key.endswith("A_log"):
            nn.init.uniform_(parameter, -0.5, 0.5)
        elif key.endswith("dt_bias"):  # a random layer forgets within a token, which would hide a lost state
            nn.init.uniform_(parameter, -4, -3)
        elif "conv1d" in key or key.endswith(("o_norm.weight", "linear_attn.norm.weight")):  # some start as constants
            nn.init.normal_(parameter, std=0.5)
    return model.to(DEVICE).eval()


def pair(name=QWEN, **changes):
    stock = build(name, **changes)
    return stock, patch_transformers(copy.deepcopy(stock))


def layers(model):
    return [module for module in model.modules() if type(module).__name__.endswith(tuple(x.layer for x in FAMILIES))]


def tokens(B=1, T=9):
    return torch.randint(1, 60, (B, T)).to(DEVICE)


def square(*sequences, window=99):
    """A causal 4D mask from the number of each token's sequence, which is 0 for padding."""
    pairs = list(enumerate(sequences))
    return [[[[int(a == b != 0 and 0 <= i - j < window) for j, b in pairs] for i, a in pairs]]]


def needs_transformers(version, reason):
    pytest.importorskip("transformers", minversion=version, reason=reason)


def cache_of(result):
    return result.get("cache", result.get("past_key_values"))


def gradients(model):
    found = {name: p.grad for name, p in getattr(model, "module", model).named_parameters() if p.grad is not None}
    model.zero_grad()
    return found


def train(model, ids, **options):
    """The logits, and the gradients by name."""
    result = model.train()(ids, labels=ids, use_cache=False, **options)
    result.loss.backward()
    return result.logits, gradients(model)


def assert_alike(found, expected):
    """Two results of `train`."""
    assert_close(found[0], expected[0], FP32, what="logits")
    assert found[1].keys() == expected[1].keys() and any("_attn" in name for name in found[1])
    for name, gradient in found[1].items():
        assert_close(gradient, expected[1][name], FP32, gradient=True, what=name)


def assert_trains_alike(ours, stock, ids, **options):
    assert_alike(train(ours, ids, **options), train(stock, ids, **options))


def assert_generates_alike(ours, stock, ids, **options):
    options = dict(max_new_tokens=3, output_logits=True, return_dict_in_generate=True, disable_compile=True) | options
    try:
        expected = stock.generate(ids, **options)
    except (ValueError, AttributeError, KeyError) as error:
        if sys.modules["transformers"].__version__.startswith("5.27"):
            raise
        pytest.skip(f"this transformers cannot: {error}")
    found = ours.generate(ids, **options)
    assert torch.equal(found.sequences, expected.sequences)
    assert_close(torch.cat(found.logits), torch.cat(expected.logits), FP32)


_KINDS = {
    "causal_conv1d": "conv",
    "causal_conv1d_update": "update",
    "chunk_gated_delta_rule": "chunk",
    "chunk_kda": "chunk",
    "fused_recurrent_gated_delta_rule": "step",
    "fused_recurrent_kda": "step",
    "rms_norm_gated": "norm",
}


def watch(monkeypatch):
    """The calls that reach lingen, since a patch that did nothing would match stock too. q, k and v count as one."""
    calls = []

    def spy(kind, function):
        def call(*arguments, **keywords):
            if kind != "conv" or calls[-1:] != ["conv"]:
                calls.append(kind)
            return function(*arguments, **keywords)

        return call

    for name, kind in _KINDS.items():
        monkeypatch.setattr(dispatcher, name, spy(kind, getattr(dispatcher, name)))
    return calls


@torch.no_grad()
def calls_of(model, calls):
    """Of those that `watch` sees, the ones in a short prompt."""
    calls.clear()
    model(tokens(T=2))
    return calls


PREFILL, STEP = ["conv", "chunk", "norm"], ["update", "step", "norm"]
