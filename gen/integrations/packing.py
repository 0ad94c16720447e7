"""Refuses a batch that holds several sequences in a row, by the arguments with which transformers marks one."""

import functools
import inspect
import sys
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from gen.runtime.torch_internals import assert_on_device

_TOKENS = ("hidden_states", "inputs_embeds", "input_ids")


def refusing_packed(forward: Callable[..., Any]) -> Callable[..., Any]:
    """The forward of a text model or a layer, behind the check."""
    names = tuple(inspect.signature(forward).parameters)[1:]
    convolves_apart = _convolves_apart()

    @functools.wraps(forward)
    def checked(self: nn.Module, *arguments: Any, **keywords: Any) -> Any:
        given = dict(zip(names, arguments, strict=False)) | keywords
        both = given.get("seq_idx") is not None and given.get("cu_seq_lens_q") is not None
        if not (both and convolves_apart) or torch.compiler.is_exporting():  # an export takes PyTorch's convolution
            _check(given)
        return forward(self, *arguments, **keywords)

    return checked


def _convolves_apart() -> bool:
    """From 5.14 on a layer gives `seq_idx` to the causal-conv1d package, if transformers could import that."""
    version = tuple(map(int, sys.modules["transformers"].__version__.split(".")[:2]))
    return version >= (5, 14) and sys.modules.get("causal_conv1d") is not None


def _check(given: dict[str, Any]) -> None:
    tokens = [given[name] for name in _TOKENS if given.get(name) is not None]
    if not tokens or tokens[0].shape[1] <= 1:  # so a decoding step launches nothing, and waits for nothing
        return
    (B, T), device = tokens[0].shape[:2], tokens[0].device
    bounds, indices, positions = (given.get(name) for name in ("cu_seq_lens_q", "seq_idx", "position_ids"))
    mask = given.get("attention_mask")
    if bounds is not None and len(bounds) > 2:
        real = _real(mask, T, device)
        _refuse("cu_seq_lens_q holds", _starts(bounds.to(device), B, T)[:, 1:] & _follows(real))
    if indices is not None:
        indices = indices.to(device)
        real = _real(mask, T, device) & (indices >= 0)  # causal-conv1d takes a negative index for padding
        _refuse("seq_idx marks", (indices[:, 1:] != indices[:, :-1]) & _follows(real))
    if positions is not None and positions.shape[-1] == T:
        _refuse("position_ids restart, which marks", _restarts(positions.to(device), mask))


def _padding_mask(mask: Any) -> Tensor | None:
    mask = mask.get("linear_attention") if isinstance(mask, dict) else mask
    return mask if isinstance(mask, Tensor) and mask.ndim == 2 else None


def _real(mask: Any, T: int, device: torch.device) -> Tensor:
    """Which tokens are not known to be padding. A mask covers the cached tokens too."""
    padding = _padding_mask(mask)
    if padding is None or padding.shape[1] < T:
        return torch.ones(1, T, dtype=torch.bool, device=device)
    return padding[:, -T:].to(device) != 0


def _follows(real: Tensor) -> Tensor:
    """For each token but the first, whether it is real and comes after one that is."""
    return real[:, 1:] & (real[:, :-1].cumsum(1) > 0)


def _starts(bounds: Tensor, B: int, T: int) -> Tensor:
    """Which tokens begin a sequence. Bounds may repeat the last one, to keep their shape from batch to batch."""
    begins = torch.where(bounds < bounds[-1], bounds, 0).clamp(0, B * T).long()
    return torch.zeros(B * T + 1, dtype=torch.bool, device=bounds.device).index_fill(0, begins, True)[:-1].view(B, T)


def _restarts(positions: Tensor, mask: Any) -> Tensor:
    """Where positions return to zero or fall. `generate` gives padding the position 0 or 1, and counts on from that.

    A multimodal model has rows for time, height and width, perhaps after one for text. Within an image, time stands
    still and the other two go back and forth.
    """
    rows = positions[None] if positions.ndim == 2 else positions[:1] if len(positions) == 4 else positions
    time = rows[0]
    if mask is None or _padding_mask(mask) is not None:
        real = _real(mask, time.shape[1], time.device)
    else:  # attention's own mask, as with a static cache, does not say what is padding: that does not count upwards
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
