"""The workloads of a model, from its Hugging Face config."""

import json
from pathlib import Path
from typing import Any

from gen.catalog.workloads import Workload, parse_workload
from gen.files import read_bytes
from gen.schema import checked, choice, whole

MODEL_TYPES = ("qwen3_next", "qwen3_5", "qwen3_5_text", "qwen3_5_moe", "qwen3_5_moe_text")
# With transformers' defaults, which a saved config may leave out.
_SIZES = {
    "H": ("linear_num_key_heads", 16),
    "HV": ("linear_num_value_heads", 32),
    "K": ("linear_key_head_dim", 128),
    "V": ("linear_value_head_dim", 128),
}
_DTYPES = {"bfloat16": "bf16", "float16": "fp16", "float32": "fp32"}
_SHAPES = {
    ("chunk", "long"): {"op": "delta_chunk", "B": 1, "T": 8192},
    ("chunk", "batch"): {"op": "delta_chunk", "B": 8, "T": 2048},
    ("decode", "single"): {"op": "delta_recurrent", "B": 1},
    ("decode", "batch"): {"op": "delta_recurrent", "B": 64},
}


def model_workloads(path: Path) -> list[Workload]:
    """`path` is a config.json, or the directory that holds one."""
    path = path / "config.json" if path.is_dir() else path
    content = read_bytes(path)
    try:
        layer = _layer(json.loads(content))
        return [parse_workload(*key, shape | layer) for key, shape in _SHAPES.items()]
    except RecursionError:
        raise ValueError(f"{path} is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{path} is not valid JSON: {error}") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _layer(config: Any) -> dict[str, Any]:
    text = config.get("text_config") or config if isinstance(config, dict) else None
    if not isinstance(text, dict):
        raise ValueError("expected a Hugging Face config, which is a JSON object")
    choice(config.get("model_type"), "model_type", MODEL_TYPES)
    dtypes = (part.get(key) for part in (text, config) for key in ("dtype", "torch_dtype"))
    dtype = _DTYPES[choice(next(filter(None, dtypes), "bfloat16"), "dtype", _DTYPES)]
    sizes = {axis: checked(text.get(key, default), key, whole()) for axis, (key, default) in _SIZES.items()}
    return {**sizes, "dtype": dtype, "features": "gate l2norm"}
