import json

import pytest

from gen.bench.cases import cases
from gen.catalog.models import model_workloads

LAYER = {"linear_num_key_heads": 16, "linear_num_value_heads": 48, "linear_value_head_dim": 96}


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
    problems = [case.problem for case in cases(model_workloads(tmp_path))]
    assert {(p.dtype, p.K, p.V, p.group, p.features) for p in problems} == {("fp16", 128, 96, 3, ("gate", "l2norm"))}
    assert {(p.op, p.train) for p in problems} == {
        ("delta_chunk", False),
        ("delta_chunk", True),
        ("delta_recurrent", False),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"model_type": "llama"}', "model_type is 'llama', expected one of qwen3_next"),
        ('{"model_type": "qwen3_next", "linear_key_head_dim": "../x"}', "linear_key_head_dim is '../x'"),
        ('{"model_type": "qwen3_next", "linear_key_head_dim": 512}', "K is 512"),
        ('{"model_type": "qwen3_next", "dtype": "int8"}', "dtype is 'int8'"),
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
