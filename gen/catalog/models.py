"""The workloads of a model, from its Hugging Face config."""

import json
from pathlib import Path
from typing import Any

from gen.catalog.rules import RULES
from gen.catalog.workloads import Workload, parse_workload
from gen.files import read_bytes
from gen.rules.call import SAFE_BOUND
from gen.schema import checked, choice, shown, whole

_QWEN_TYPES = ("qwen3_next", "qwen3_5", "qwen3_5_text", "qwen3_5_moe", "qwen3_5_moe_text")
# With transformers' defaults, which a saved config may leave out.
_QWEN_SIZES = {
    "H": ("linear_num_key_heads", 16),
    "HV": ("linear_num_value_heads", 32),
    "K": ("linear_key_head_dim", 128),
    "V": ("linear_value_head_dim", 128),
}
_KDA_DEFAULTS = {  # the heads, and the gate's lower bound
    "kimi_linear": (32, None),
    "kimi_k3": (96, -5.0),
    "glm5_next": (64, -5.0),
    "glm5_next_text": (64, -5.0),
    "bailing_hybrid": (32, -5.0),
}
MODEL_TYPES = (*_QWEN_TYPES, *_KDA_DEFAULTS)
_DTYPES = {"bfloat16": "bf16", "float16": "fp16", "float32": "fp32"}
_SHAPES = {
    ("chunk", "long"): {"B": 1, "T": 8192},
    ("chunk", "batch"): {"B": 8, "T": 2048},
    ("decode", "single"): {"B": 1},
    ("decode", "batch"): {"B": 64},
}


def model_workloads(path: Path) -> list[Workload]:
    """`path` is a config.json, or the directory that holds one."""
    path = path / "config.json" if path.is_dir() else path
    content = read_bytes(path)
    try:
        return _workloads(json.loads(content))
    except RecursionError:
        raise ValueError(f"{path} is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{path} is not valid JSON: {error}") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _workloads(config: Any) -> list[Workload]:
    text = config.get("text_config") or config if isinstance(config, dict) else None
    if not isinstance(text, dict):
        raise ValueError("expected a Hugging Face config, which is a JSON object")
    inner = text.get("model_type")
    model = choice(inner if inner in MODEL_TYPES else config.get("model_type"), "model_type", MODEL_TYPES)
    dtypes = (part.get(key) for part in (text, config) for key in ("dtype", "torch_dtype"))
    dtype = _DTYPES[choice(next(filter(None, dtypes), "bfloat16"), "dtype", _DTYPES)]
    if model in _QWEN_TYPES:
        sizes = {axis: checked(text.get(key, default), key, whole()) for axis, (key, default) in _QWEN_SIZES.items()}
        rule, features = RULES["delta"], {"": "gate l2norm"}
    else:
        sizes, bounded = _kda_layer(model, text)
        # transformers makes a bounded gate itself, and code that was written for FLA has the kernels make it.
        rule, features = RULES["kda"], {"": "l2norm"} | ({"_bounded": "bounded l2norm"} if bounded else {})
    ops = {form.section: form.op for form in (rule.chunk, rule.decode)}
    return [
        parse_workload(section, name + suffix, {**shape, **sizes, "op": ops[section], "dtype": dtype, "features": on})
        for suffix, on in features.items()
        for (section, name), shape in _SHAPES.items()
    ]


def _kda_layer(model: str, text: dict[str, Any]) -> tuple[dict[str, int], bool]:
    """Its sizes, and whether its gate has the feature `bounded`."""
    nested, (heads, bound), ling = text.get("linear_attn_config") or {}, _KDA_DEFAULTS[model], model == "bailing_hybrid"
    if not isinstance(nested, dict):
        raise ValueError(f"linear_attn_config is {shown(nested)}, expected a JSON object")

    def size(key: str, lings_key: str, default: int) -> int:
        places = [(nested, key), (text, "linear_" + key), *[(text, lings_key)] * ling]
        return next((checked(part[name], name, whole()) for part, name in places if name in part), default)

    bound = nested.get("gate_lower_bound", text.get("kda_lower_bound" if ling else "linear_lower_bound", bound))
    if bound is None and model.startswith("glm") and nested and nested.get("safe_gate", True):
        bound = _KDA_DEFAULTS[model][1]  # as transformers reads it
    if not isinstance(bound, int | float | None):
        raise ValueError(f"the gate's lower bound is {shown(bound)}, expected a number or null")
    bounded = bound is not None and SAFE_BOUND <= bound < 0 and bool(text.get("kda_safe_gate", True))
    return {"H": size("num_heads", "num_attention_heads", heads), "K": size("head_dim", "head_dim", 128)}, bounded
