"""Hands the bounds of a packed batch to every part of a text model that mixes tokens, or refuses the batch.

A layer never sees `position_ids`. transformers' attention reads them only in a call with no mask and no cache, and
reads `cu_seq_lens_q` only if it is flash attention or has an indexer.
"""

import sys
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from gen.integrations import packing
from gen.integrations.families import Family, known_base
from gen.integrations.packing import KEYWORD, Marks, Sequences

_MASKED = ("eager", "sdpa")
_MASKS = {"full_attention": "create_causal_mask", "sliding_attention": "create_sliding_window_causal_mask"}


def changed_arguments(model: Any, family: Family, given: dict[str, Any]) -> dict[str, Any]:
    """Those to give the model's forward beside, or in place of, the `given` ones."""
    if KEYWORD in given:  # a hook and a patched class may both be on the way
        return {}
    mask, makes_cache = given.get("attention_mask"), _makes_cache(model, given)
    marks = packing.read_marks(given, strict=mask is None and packing.cache_in(given) is None and not makes_cache)
    if marks is None:
        return {}
    if not packing.is_readable(marks.starts) or marks.starts.any():
        obstacle = _obstacle(model, family, given, marks)
        if obstacle is None:
            return _packed(model, family, given, marks)
        packing.refuse_packed(marks, obstacle)
    if given.get("cu_seq_lens_q") is None and given.get("seq_idx") is None:
        return {}
    # With those two an indexer would ignore padding and rows, and Qwen4's further convolution would raise.
    return {KEYWORD: None, "cu_seq_lens_q": None, "seq_idx": None} if family.indexed else {KEYWORD: None}


def short_conv(stock: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """The dilated convolution that follows Qwen4's n-gram embedding."""

    def _short_conv(self: Any, hidden_states: Tensor, *arguments: Any, **keywords: Any) -> Tensor:
        sequences = keywords.get(KEYWORD)
        if sequences is None:
            return stock(self, hidden_states, *arguments, **keywords)
        return packing.convolve_apart(self.conv1d, hidden_states, sequences.offsets)

    return _short_conv


def _makes_cache(model: Any, given: dict[str, Any]) -> bool:
    if model.gradient_checkpointing and model.training:
        return False
    return model.config.use_cache if given.get("use_cache") is None else given["use_cache"]


def _takes_bounds(model: Any, family: Family) -> bool:
    """Whether its attention is told the bounds, rather than given a mask."""
    return family.indexed or "flash" in (model.config._attn_implementation or "")


def _obstacle(model: Any, family: Family, given: dict[str, Any], marks: Marks) -> str | None:
    """What would keep the sequences of a row from being run apart."""
    version, mask = sys.modules["transformers"].__version__, given.get("attention_mask")
    attention, needed = model.config._attn_implementation or "eager", (5, 27) if family.indexed else (5, 14)
    takes_bounds = _takes_bounds(model, family)
    if tuple([int(part) for part in version.split(".")[:2]]) < needed:
        return f"with transformers {version}: this model passes their bounds on from {needed[0]}.{needed[1]}"
    if packing.cache_in(given) is not None:
        return packing.WITH_A_CACHE
    if not takes_bounds and attention not in _MASKED:
        return f"with attn_implementation={attention!r}: use {', '.join(_MASKED)} or flash attention"
    if mask is not None and not (isinstance(mask, Tensor) and (mask.ndim == 2 or not takes_bounds)):
        return f"with this attention_mask: pass none, or a tensor of {'2' if takes_bounds else '2 or 4'} dimensions"
    if family.indexed and len(marks.starts) > 1:
        return "in a batch of several rows: this model's indexer takes bounds only for a single row"
    if stock := [x for x in model.modules() if x is not model and known_base(type(x)) and not _is_ours(x)]:
        return f"while a {type(stock[0]).__name__} is not patched: patch the whole model"
    # A graph is the same for a batch that turns out not to be packed, and that one must get its cache.
    in_graph = not packing.is_readable(marks.starts)
    if _makes_cache(model, given) and (in_graph or given.get("use_cache")):
        return "in a call that makes a cache: pass use_cache=False"
    if in_graph and takes_bounds and given.get("cu_seq_lens_q") is None:
        return "in a graph without cu_seq_lens_q, which this model's attention needs there"
    return None


def _is_ours(part: Any) -> bool:
    """False also where a forward from the Hub has replaced the class's since."""
    forward = vars(part).get("_old_forward", part.forward)
    replaced = getattr(forward, "__func__", type(part).forward) is not type(part).forward
    return hasattr(type(part), "_lingen_stock") and not replaced


def _packed(model: Any, family: Family, given: dict[str, Any], marks: Marks) -> dict[str, Any]:
    sequences, mask = packing.to_sequences(marks, given), given.get("attention_mask")
    numbers = (sequences.offsets == 0).cumsum(1) - 1
    changes: dict[str, Any] = {KEYWORD: sequences, "use_cache": False}
    if given.get("position_ids") is None:
        changes["position_ids"] = sequences.offsets
    if family.ple:
        changes["seq_idx"] = numbers.int()  # which the n-gram embedding reads
    if mask is not None and mask.ndim == 4:
        _refuse_leaks(mask.to(numbers.device), numbers, marks)
    elif _takes_bounds(model, family):
        changes |= _with_bounds(model, family, mask, sequences)
    else:
        changes["attention_mask"] = _masks(model, mask, numbers)
    return changes


def _refuse_leaks(mask: Tensor, numbers: Tensor, marks: Marks) -> None:
    """A token may be blind to the one before it and still see earlier ones, as in a tree of drafts."""
    sees = mask[..., : numbers.shape[1]] > (packing.HIDDEN if mask.is_floating_point() else 0)
    across = (numbers[:, :, None] != numbers[:, None]) & marks.real[:, :, None] & marks.real[:, None]
    packing.refuse(
        sees.any(1) & across,
        "attention_mask lets a token see another sequence of its row, expected a block for each sequence",
    )


def _masks(model: Any, padding: Tensor | None, numbers: Tensor) -> dict[str, Any]:
    """For each type of layer, transformers' own mask with the other sequences hidden."""
    masking, embeds = sys.modules["transformers.masking_utils"], _outline(model, numbers)

    def together(row: Tensor, head: Tensor, query: Tensor, key: Tensor) -> Tensor:
        return numbers[row, query] == numbers[row, key]

    masks = {"linear_attention": None if padding is None else padding.to(numbers.device)}
    for kind, name in _MASKS.items():
        if kind in model.config.layer_types:
            masks[kind] = getattr(masking, name)(model.config, embeds, padding, None, and_mask_function=together)
    return masks


def _with_bounds(model: Any, family: Family, padding: Tensor | None, sequences: Sequences) -> dict[str, Any]:
    """Such attention takes bounds or a mask, not both. Padding that ends a sequence needs no mask."""
    offsets, bounds = sequences
    assert bounds is not None
    masks: dict[str, Any] = dict.fromkeys([*model.config.layer_types, "linear_attention"])
    if padding is not None:
        masks["linear_attention"] = real = padding.to(offsets.device) != 0
        packing.refuse(
            real[:, 1:] & ~real[:, :-1] & (offsets[:, 1:] > 0),
            "attention_mask hides a token inside a packed sequence, expected padding only between sequences with "
            "this model's attention",
        )
    if family.indexed:
        create = sys.modules["transformers.masking_utils"].create_compression_mask
        masks["indexed_attention"] = create(model.config, _outline(model, offsets), None, cu_seq_lens_q=bounds)
        return {"attention_mask": masks}
    longest = int(offsets.max()) + 1 if packing.is_readable(offsets) else offsets.shape[1]
    lengths = {"cu_seq_lens_q": bounds, "cu_seq_lens_k": bounds, "max_length_q": longest, "max_length_k": longest}
    return {"attention_mask": masks, **lengths}


def _outline(model: Any, like: Tensor) -> Tensor:
    """What a mask needs of the embeddings, which do not exist yet."""
    return torch.empty(*like.shape, 0, dtype=model.embed_tokens.weight.dtype, device=like.device)
