import json

import pytest

from gen.bench.cases import cases
from gen.catalog.models import model_workloads
from gen.catalog.rules import PARTS

LAYER = {"linear_num_key_heads": 16, "linear_num_value_heads": 48, "linear_value_head_dim": 96}
K3 = {"num_heads": 96, "gate_lower_bound": -5.0}


def of_the_rule(directory):
    return [case for case in cases(model_workloads(directory)) if case.operation.op not in PARTS]


@pytest.mark.parametrize(
    "config",
    [
        {"model_type": "qwen3_next", "torch_dtype": "float16", **LAYER},
        {"model_type": "qwen3_5_moe", "text_config": {"dtype": "float16", **LAYER}},
        {"model_type": "qwen3_5", "dtype": "float16", "text_config": LAYER},
    ],
)
def test_a_config_gives_training_prefill_and_decoding(tmp_path, config):
    (tmp_path / "config.json").write_text(json.dumps(config), "utf-8-sig")
    problems = [case.problem for case in of_the_rule(tmp_path)]
    assert {(p.dtype, p.K, p.V, p.group, p.features) for p in problems} == {("fp16", 128, 96, 3, ("gate", "l2norm"))}
    assert {(p.op, p.train) for p in problems} == {
        ("delta_chunk", False),
        ("delta_chunk", True),
        ("delta_recurrent", False),
    }


@pytest.mark.parametrize(
    ("config", "H", "K", "bounded"),
    [
        ({"model_type": "kimi_linear", "head_dim": 72}, 32, 128, False),
        ({"model_type": "kimi_linear", "linear_attn_config": {"num_heads": 8, "head_dim": 64}}, 8, 64, False),
        ({"model_type": "vl", "text_config": {"model_type": "kimi_linear", "linear_attn_config": K3}}, 96, 128, True),
        ({"model_type": "glm5_next", "text_config": {"linear_num_heads": 16}}, 16, 128, True),
        ({"model_type": "glm5_next_text", "linear_lower_bound": -8}, 64, 128, False),
        ({"model_type": "glm5_next", "linear_attn_config": {"gate_lower_bound": None}}, 64, 128, True),
        (
            {"model_type": "glm5_next", "linear_attn_config": {"gate_lower_bound": None, "safe_gate": False}},
            64,
            128,
            False,
        ),
        ({"model_type": "bailing_hybrid", "num_attention_heads": 16, "head_dim": 96}, 16, 96, True),
        ({"model_type": "bailing_hybrid", "head_dim": 64, "linear_head_dim": 96, "kda_safe_gate": 0}, 32, 96, False),
    ],
)
def test_the_configs_of_models_with_kda(tmp_path, config, H, K, bounded):
    (tmp_path / "config.json").write_text(json.dumps(config))
    found = of_the_rule(tmp_path)
    assert {(c.workload.H, c.workload.HV, c.workload.K, c.workload.V) for c in found} == {(H, H, K, K)}
    assert {c.problem.features for c in found} == {("l2norm",), *[("bounded", "l2norm")] * bounded}
    assert {c.operation.function for c in found} == {"chunk_kda", "fused_recurrent_kda"}


@pytest.mark.parametrize(
    ("config", "sizes", "channels"),
    [
        ({"model_type": "qwen4_moe", "text_config": {"model_type": "qwen4_moe_text"}}, (16, 32, 128, 128), {8192}),
        ({"model_type": "lara_mini"}, (8, 16, 128, 128), {4096}),
        ({"model_type": "lara_mini", "linear_conv_kernel_dim": 5}, (8, 16, 128, 128), set()),
        ({"model_type": "olmo_hybrid", "linear_key_head_dim": None}, (30, 30, 96, 192), {2944, 5760}),
        ({"model_type": "kimi_linear"}, (32, 32, 128, 128), {4096}),
    ],
)
def test_a_config_gives_the_convolution_and_the_norm(tmp_path, config, sizes, channels):
    (tmp_path / "config.json").write_text(json.dumps(config))
    assert {(w.H, w.HV, w.K, w.V) for w in (case.workload for case in of_the_rule(tmp_path))} == {sizes}
    found = [case.workload for case in cases(model_workloads(tmp_path))]
    for op in ("conv_chunk", "conv_step"):
        assert {w.H * w.V for w in found if w.op == op} == channels
    assert {w.T for w in found if w.op == "norm_chunk"} == {sizes[1] * tokens for tokens in (1, 64, 8192, 16384)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"model_type": "llama"}', "model_type is 'llama', expected one of qwen3_next"),
        ('{"model_type": "qwen3_next", "linear_key_head_dim": "../x"}', "linear_key_head_dim is '../x'"),
        ('{"model_type": "qwen3_next", "linear_key_head_dim": 512}', "K is 512"),
        ('{"model_type": "qwen3_next", "dtype": "int8"}', "dtype is 'int8'"),
        ('{"model_type": "kimi_linear", "linear_attn_config": [1]}', "linear_attn_config is"),
        ('{"model_type": "kimi_linear", "linear_attn_config": {"num_heads": "x"}}', "num_heads is 'x'"),
        ('{"model_type": "glm5_next", "linear_lower_bound": "low"}', "lower bound is 'low'"),
        ("[]", "a JSON object"),
        ("{", "not valid JSON"),
        ("[" * 1_000_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_another_config_gets_a_message(tmp_path, text, message):
    (tmp_path / "config.json").write_text(text)
    with pytest.raises(ValueError, match=f"config.json.*{message}"):
        model_workloads(tmp_path / "config.json")
