"""Refuses a batch that holds several sequences in a row, by the arguments with which transformers marks one."""

import sys
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from gen.runtime.torch_internals import assert_on_device

_TOKENS = ("hidden_states", "inputs_embeds", "input_ids")
_HIDDEN = -1e3  # an additive mask hides a token with anything from -1e4 to -inf


def refuse_packed(module: nn.Module, given: dict[str, Any]) -> None:
    """Checks the arguments of a text model or a layer."""
    tokens = [given[name] for name in _TOKENS if given.get(name) is not None]
    if not tokens or tokens[0].shape[1] <= 1:  # so a decoding step launches nothing, and waits for nothing
        return
    (B, T), device = tokens[0].shape[:2], tokens[0].device
    bounds, indices, positions = (given.get(name) for name in ("cu_seq_lens_q", "seq_idx", "position_ids"))
    if bounds is not None and not isinstance(bounds, Tensor):
        raise ValueError(f"cu_seq_lens_q is a {type(bounds).__name__}, expected a tensor of integers")
    if bounds is not None and indices is not None and _convolves_apart():
        return
    mask, cache = given.get("attention_mask"), given.get("cache", given.get("past_key_values"))
    strict = mask is None and cache is None and positions is not None and not _makes_cache(module, given)
    if isinstance(mask, dict):
        full = mask.get("full_attention")
        mask = full if isinstance(full, Tensor) or mask.get("linear_attention") is None else mask["linear_attention"]
    if isinstance(mask, Tensor) and mask.ndim == 4 and "hidden_states" not in given:
        mask, blind = _read_mask(mask[:, 0].to(device), T, 0 if cache is None else cache.get_seq_length())
        _refuse("attention_mask separates", blind & _follows(mask))
    if bounds is not None and len(bounds) > 2:
        _refuse("cu_seq_lens_q holds", _starts(bounds.to(device), B, T)[:, 1:] & _follows(_real(mask, T, device)))
    if indices is not None:
        indices = indices.to(device)
        real = _real(mask, T, device) & (indices >= 0)  # causal-conv1d takes a negative index for padding
        _refuse("seq_idx marks", (indices[:, 1:] != indices[:, :-1]) & _follows(real))
    if positions is not None and positions.shape[-1] == T:
        _refuse("position_ids restart or jump, which marks", _restarts(positions.to(device), mask, strict))


def _convolves_apart() -> bool:
    """From 5.14 on a layer gives `seq_idx` to the causal-conv1d package, if it was imported and this is no export."""
    if sys.modules.get("causal_conv1d") is None or torch.compiler.is_exporting():
        return False
    return tuple(map(int, sys.modules["transformers"].__version__.split(".")[:2])) >= (5, 14)


def _makes_cache(model: Any, given: dict[str, Any]) -> bool:
    if not hasattr(model, "gradient_checkpointing") or (model.gradient_checkpointing and model.training):
        return False
    return model.config.use_cache if given.get("use_cache") is None else given["use_cache"]


def _read_mask(mask: Tensor, T: int, cached: int | Tensor) -> tuple[Tensor, Tensor]:
    """From a mask of queries by keys: which tokens are real, and which cannot see the real token before them."""
    mask, index = mask.expand(-1, T, -1), torch.arange(T, device=mask.device)
    own = (index + cached).minimum(index + mask.shape[2] - T)  # a sliding cache has dropped its first keys
    hidden = _HIDDEN if mask.is_floating_point() else 0
    # Padding cannot see itself, unless transformers let it see every key to avoid an empty softmax.
    real = (mask[:, index, own] > hidden) & ((mask.amin(2) <= hidden) | (mask[:, -1, own] > hidden))
    before = torch.where(real, own, 0).cummax(1).values[:, :-1, None]
    return real, mask[:, 1:].gather(2, before)[..., 0] <= hidden


def _real(mask: Any, T: int, device: torch.device) -> Tensor:
    """Which tokens are not known to be padding. A mask covers the cached tokens too."""
    if not isinstance(mask, Tensor) or mask.ndim != 2 or mask.shape[1] < T:
        return torch.ones(1, T, dtype=torch.bool, device=device)
    return mask[:, -T:].to(device) != 0


def _follows(real: Tensor) -> Tensor:
    """For each token but the first, whether it is real and comes after one that is."""
    return real[:, 1:] & (real[:, :-1].cumsum(1) > 0)


def _starts(bounds: Tensor, B: int, T: int) -> Tensor:
    """Which tokens begin a sequence. Bounds may repeat the last one, to keep their shape from batch to batch."""
    begins = torch.where(bounds < bounds[-1], bounds, 0).clamp(0, B * T).long()
    return torch.zeros(B * T + 1, dtype=torch.bool, device=bounds.device).index_fill(0, begins, True)[:-1].view(B, T)


def _restarts(positions: Tensor, mask: Any, strict: bool) -> Tensor:
    """Where positions return to zero or fall. `generate` gives padding the position 0 or 1, and counts on from that.

    A multimodal model has rows for time, height and width, perhaps after one for text. Within an image, time stands
    still and the other two go back and forth.
    """
    rows = positions[None] if positions.ndim == 2 else positions[:1] if len(positions) == 4 else positions
    time = rows[0]
    if strict and len(rows) == 1:  # with no mask and no cache, transformers ends a sequence at any step but +1
        return time.diff() != 1
    if mask is None or isinstance(mask, Tensor):
        real = _real(mask, time.shape[1], time.device)
    else:  # flex attention's mask is not read, so padding is known only in that it does not count upwards
        real = F.pad(time[:, 1:] == time[:, :-1] + 1, (0, 1)) & (time >= 0)
    at_zero = (rows[:, :, 1:] == 0).all(0)
    return (at_zero | (real[:, :-1] & (time[:, 1:] < time[:, :-1]))) & _follows(real)


def _refuse(cause: str, boundaries: Tensor) -> None:
    message = (
        f"{cause} several sequences in a row, expected one: the convolution of a gated-delta layer would read across "
        "them. Give each sequence its own row, with an attention_mask for padding"
    )
    packed = boundaries.any()
    if (
        torch.compiler.is_compiling()
        or packed.is_meta
        or type(packed) is not Tensor
        or (packed.is_cuda and torch.cuda.is_current_stream_capturing())
    ):
        assert_on_device(~packed, message)  # the host cannot read a value here
    elif packed:
        raise ValueError(message)
