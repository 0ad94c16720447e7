"""A patched layer's calls in inference, on meta tensors, so that `warm` compiles them with the layer's own strides."""

import functools
import re
import types
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from gen.integrations.families import FAMILIES
from gen.integrations.packing import KEYWORD, Sequences
from gen.integrations.patching import patch_transformers


@dataclass(frozen=True)
class Rehearsal:
    config: Path  # a config.json, or its directory
    dtype: torch.dtype
    way: str

    WAYS = ("no cache", "packed", "cache")

    def __call__(self, sequences: int, tokens: int) -> None:
        layer, config = first_layer(self.config, self.dtype)
        empty = functools.partial(torch.empty, device="meta")

        def states(*shape: int) -> torch.Tensor:
            return empty(*shape, config.hidden_size, dtype=self.dtype)

        if self.way == "packed":
            bounds = empty(sequences + 1, dtype=torch.int32)
            layer(states(1, tokens), **{KEYWORD: Sequences(empty(1, tokens, dtype=torch.long), bounds)})
        elif self.way == "no cache":
            layer(states(sequences, tokens // sequences))
        else:  # a prompt, more of it, and a step
            cache = _new_cache(config)
            for length in (tokens // sequences, tokens // sequences, 1):
                layer(states(sequences, length), cache)


@functools.cache
def first_layer(path: Path, dtype: torch.dtype) -> tuple[Any, Any]:
    """Patched, with the dtypes that `from_pretrained` gives its parameters; and the text model's config."""
    import transformers

    config = transformers.AutoConfig.from_pretrained(path, trust_remote_code=False, local_files_only=True)
    with torch.device("meta"):
        model = transformers.AutoModel.from_config(config, dtype=dtype)
    for name, parameter in model.named_parameters():
        if any(re.search(pattern, name) for pattern in getattr(model, "_keep_in_fp32_modules_strict", None) or ()):
            parameter.data = parameter.data.float()
    names = {family.layer for family in FAMILIES}
    layer = next(module for module in patch_transformers(model).modules() if type(module).__name__ in names)
    return layer, config.get_text_config()


def _new_cache(config: Any) -> Any:
    from transformers import DynamicCache

    if hasattr(DynamicCache, "update_conv_state"):
        return DynamicCache(config=config)
    count = config.num_hidden_layers  # an older model's own cache keeps the states as it is given them
    return types.SimpleNamespace(conv_states=[None] * count, recurrent_states=[None] * count)
