"""Small models of transformers' real classes."""

import copy
import importlib.util
import sys

import pytest
import torch
from harness import DEVICE
from torch import nn

from gen.integrations import patch_transformers

installed = pytest.mark.skipif(not importlib.util.find_spec("transformers"), reason="needs transformers")
slow = pytest.mark.slow

RULE = dict(linear_num_key_heads=1, linear_num_value_heads=2, linear_key_head_dim=16, linear_value_head_dim=24)
TEXT = RULE | dict(
    vocab_size=64,
    hidden_size=32,
    intermediate_size=32,
    num_hidden_layers=2,
    layer_types=["linear_attention", "full_attention"],
    num_attention_heads=2,
    num_key_value_heads=1,
    head_dim=32,
    initializer_range=0.2,  # with the default the rule hardly moves the logits
    pad_token_id=0,
)
EXPERTS = dict(num_experts=2, num_experts_per_tok=2, moe_intermediate_size=16, shared_expert_intermediate_size=16)
VISION = dict(depth=1, hidden_size=16, intermediate_size=16, num_heads=2, out_hidden_size=32, num_position_embeddings=4)
NEXT = "Qwen3NextForCausalLM"
OTHERS = [
    f"{family}For{task}" for family in ("Qwen3_5", "Qwen3_5Moe") for task in ("CausalLM", "ConditionalGeneration")
]
every_model = pytest.mark.parametrize("name", [NEXT, *(pytest.param(name, marks=slow) for name in OTHERS)])


def build(name=NEXT, **changes):
    import transformers

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "fla", None)  # or transformers would take FLA's rule as it imports the model
        if (cls := getattr(transformers, name, None)) is None:
            pytest.skip(f"this transformers has no {name}")
    text = TEXT | ({} if name.startswith("Qwen3_5For") else EXPERTS) | changes
    config = cls.config_class(**text if "Causal" in name else dict(text_config=text, vision_config=VISION))
    model = cls(config)
    for layer in rules(model):  # a random layer forgets within a token, which would hide a lost state
        nn.init.constant_(layer.A_log, -3)
    return model.to(DEVICE).eval()


def pair(name=NEXT):
    stock = build(name)
    return stock, patch_transformers(copy.deepcopy(stock))


def rules(model):
    return [module for module in model.modules() if hasattr(module, "A_log")]


def tokens(B=1, T=9):
    return torch.randint(1, 64, (B, T)).to(DEVICE)


def needs_transformers(version, reason):
    pytest.importorskip("transformers", minversion=version, reason=reason)
