"""The workloads of a model, from its Hugging Face config."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from gen.catalog.rules import RULES
from gen.catalog.workloads import Workload, parse_workload
from gen.files import read_bytes
from gen.kernels.layer import WIDTHS
from gen.rules.call import SAFE_BOUND
from gen.rules.layer import CONV, CONV_STEP, NORM, conv_sizes, norm_sizes
from gen.schema import checked, choice, shown, whole

_QWENS = [
    name + part for name in ("qwen3_5", "qwen3_5_moe", "qwen4", "qwen4_moe", "qwen4_exp") for part in ("", "_text")
]
_DELTA_KEYS = ("linear_num_key_heads", "linear_num_value_heads", "linear_key_head_dim", "linear_value_head_dim")
# transformers' values of those, which a saved config may leave out. Olmo's follow from its other sizes.
_DELTA_DEFAULTS = dict.fromkeys(("qwen3_next", *_QWENS), (16, 32, 128, 128)) | {"lara_mini": (8, 16, 128, 128)}
_KDA_DEFAULTS = {  # the heads, and the gate's lower bound
    "kimi_linear": (32, None),
    "kimi_k3": (96, -5.0),
    "glm5_next": (64, -5.0),
    "glm5_next_text": (64, -5.0),
    "bailing_hybrid": (32, -5.0),
}
MODEL_TYPES = (*_DELTA_DEFAULTS, "olmo_hybrid", *_KDA_DEFAULTS)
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
    if model not in _KDA_DEFAULTS:
        sizes, rule, features = _delta_layer(model, text), RULES["delta"], {"": "gate l2norm"}
    else:
        sizes, bounded = _kda_layer(model, text)
        # A caller may make a bounded gate itself, or have the kernels make it.
        rule, features = RULES["kda"], {"": "l2norm"} | ({"_bounded": "bounded l2norm"} if bounded else {})
    ops = {form.section: form.op for form in (rule.chunk, rule.decode)}
    of_rule = [
        parse_workload(section, name + suffix, {**shape, **sizes, "op": ops[section], "dtype": dtype, "features": on})
        for suffix, on in features.items()
        for (section, name), shape in _SHAPES.items()
    ]
    taps = checked(text.get("linear_conv_kernel_dim", WIDTHS[-1]), "linear_conv_kernel_dim", whole())
    return of_rule + [x for w in of_rule[: len(_SHAPES)] for x in _parts(w, taps, joint=model in _DELTA_DEFAULTS)]


def _parts(w: Workload, taps: int, joint: bool) -> Iterator[Workload]:
    """The convolution and the norm around a rule. `joint` says that one projection gives q, k and v."""
    keys, values = w.H * w.K, w.HV * w.V
    found = {"norm": (NORM, norm_sizes(w.B * w.T * w.HV, w.V))}
    for D in [2 * keys + values] if joint else [keys, values]:
        found[f"conv{D}"] = CONV if w.section == "chunk" else CONV_STEP, conv_sizes(w.B, w.T, D, taps)
    for name, (part, sizes) in found.items():
        if part.takes(sizes):
            shape: dict[str, Any] = sizes._asdict() | {"HV": sizes.H, "op": part.op}
            shape["train"] = None if w.section == "chunk" else False
            yield replace(w, section=part.section, name=f"{w.name}_{name}{'_step' * (w.T == 1)}", features=(), **shape)


def _delta_layer(model: str, text: dict[str, Any]) -> dict[str, int]:
    def size(key: str, default: int) -> int:
        return default if text.get(key) is None else checked(text[key], key, whole())

    if model == "olmo_hybrid":
        heads = size("num_attention_heads", 30)
        K = size(_DELTA_KEYS[2], 3 * size("hidden_size", 3840) // (4 * size(_DELTA_KEYS[0], heads)))
    defaults = _DELTA_DEFAULTS.get(model) or (heads, heads, K, 2 * K)
    return dict(zip(("H", "HV", "K", "V"), map(size, _DELTA_KEYS, defaults), strict=True))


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
