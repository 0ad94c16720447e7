"""Finds the sequences that share a row of a batch, by the arguments with which transformers marks them."""

import functools
import operator
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.runtime.torch_internals import assert_on_device

KEYWORD = "lingen_sequences"  # by which a model hands its layers `Sequences`, or None for one in each row
HIDDEN = -1e3  # an additive mask hides a token with anything from -1e4 to -inf
WITH_A_CACHE = "with a cache, which holds one sequence for each row"
_TOKENS = ("hidden_states", "inputs_embeds", "input_ids")


class Sequences(NamedTuple):
    offsets: Tensor  # [B, T]: each token's place in its sequence
    bounds: Tensor | None  # `cu_seqlens` of the rows laid end to end. None in a graph that cannot know their number.


class Marks(NamedTuple):
    causes: dict[str, Tensor]  # for each argument, the tokens at which it begins a row's second or later sequence
    starts: Tensor  # [B, T]: all of those
    real: Tensor  # [B, T]: the tokens that are not known to be padding


def tokens_in(given: dict[str, Any]) -> Any:
    tokens = [given[name] for name in _TOKENS if given.get(name) is not None]
    return tokens[0] if tokens else None


def cache_in(given: dict[str, Any]) -> Any:
    caches = [given[name] for name in ("cache", "cache_params", "past_key_values") if given.get(name) is not None]
    return caches[0] if caches else None


def for_layer(given: dict[str, Any]) -> Sequences | None:
    """For a layer whose model has told it nothing."""
    marks = read_marks(given, strict=False)
    if marks is None or (is_readable(marks.starts) and not marks.starts.any()):
        return None
    if cache_in(given) is not None:
        refuse_packed(marks, WITH_A_CACHE)
        return None
    return to_sequences(marks, given)


def read_marks(given: dict[str, Any], strict: bool) -> Marks | None:
    """None if no argument could pack the batch. With `strict`, any step but +1 in the positions begins a sequence."""
    tokens = tokens_in(given)
    if tokens is None or tokens.shape[1] <= 1:  # so a decoding step launches nothing, and waits for nothing
        return None
    (B, T), device, causes = tokens.shape[:2], tokens.device, {}
    bounds, indices, positions = (given.get(name) for name in ("cu_seq_lens_q", "seq_idx", "position_ids"))
    _check_shapes(bounds, indices, B, T)
    mask, cache = given.get("attention_mask"), cache_in(given)
    if isinstance(mask, dict):
        full = mask.get("full_attention")
        mask = full if isinstance(full, Tensor) or mask.get("linear_attention") is None else mask["linear_attention"]
    if isinstance(mask, Tensor) and mask.ndim == 4 and "hidden_states" not in given:
        mask, blind = _read_mask(mask[:, 0].to(device), T, 0 if cache is None else cache.get_seq_length())
        causes["attention_mask separates"] = blind & _follows(mask)
    if positions is not None and positions.shape[-1] == T:
        positions = torch.atleast_2d(positions.to(device))
        causes["position_ids restart or jump, which marks"] = _restarts(positions, mask, strict)
    if not causes and bounds is None and indices is None:
        return None
    real = _real(mask, T, device).expand(B, T)
    if indices is not None:
        real = real & (indices.to(device) >= 0)  # causal-conv1d takes a negative index for padding
        causes["seq_idx marks"] = _changes(indices.to(device).expand(B, T), real)
    if bounds is not None:
        bounds = bounds.to(device)
        _check_bounds(bounds, real, mask)
        causes["cu_seq_lens_q holds"] = _changes(_begins(bounds, B, T).cumsum(1), real)
    return Marks(causes, F.pad(functools.reduce(operator.or_, causes.values()).expand(B, -1), (1, 0)), real)


def to_sequences(marks: Marks, given: dict[str, Any]) -> Sequences:
    """Padding belongs to the sequence before it, or at the start of a row is one of its own."""
    (B, T), mask, cu_seq_lens = marks.starts.shape, given.get("attention_mask"), given.get("cu_seq_lens_q")
    index, first = torch.arange(T, device=marks.starts.device), marks.real & (marks.real.cumsum(1) == 1)
    if not (isinstance(mask, Tensor) and mask.ndim == 2):  # the padding is not zeroed, so this would change a result
        first = first & marks.starts.any()
    starts = marks.starts | first | (index == 0)
    offsets, counts = index - torch.where(starts, index, 0).cummax(1).values, starts.flatten().cumsum(0)
    if is_readable(counts):
        N = int(counts[-1])
    elif cu_seq_lens is not None:
        N = len(cu_seq_lens) - 1 + 2 * B  # and those that are left over are empty
        refuse(counts[-1] > N, "the batch's other marks begin more sequences than cu_seq_lens_q, expected the same")
    else:
        return Sequences(offsets, None)
    return Sequences(offsets, torch.searchsorted(counts, torch.arange(1, N + 2, device=counts.device)).int())


def convolve_apart(conv: Any, x: Tensor, offsets: Tensor) -> Tensor:
    """A causal depthwise `Conv1d` and SiLU on `[B, T, D]` in plain PyTorch, reading nothing of an earlier sequence."""
    weight, T = conv.weight.squeeze(1).float(), x.shape[1]
    y = x * weight[:, -1] if conv.bias is None else x * weight[:, -1] + conv.bias
    for back in range(1, weight.shape[1]):
        lag = back * conv.dilation[0]
        y = y + F.pad(x, (0, 0, lag, 0))[:, :T].where(offsets[..., None].to(x.device) >= lag, 0) * weight[:, -1 - back]
    return F.silu(y).to(x.dtype)


def is_readable(x: Tensor) -> bool:
    """Whether the host can have its values."""
    if torch.compiler.is_compiling() or x.is_meta or type(x) is not Tensor:
        return False
    return not (x.is_cuda and torch.cuda.is_current_stream_capturing())


def refuse(wrong: Tensor, message: str) -> None:
    found = wrong.any()
    if not is_readable(found):
        assert_on_device(~found, message)
    elif found:
        raise ValueError(message)


def refuse_packed(marks: Marks, obstacle: str) -> None:
    for cause, starts in marks.causes.items():
        refuse(starts, f"{cause} several sequences in a row, expected one {obstacle}")


def _check_shapes(bounds: Any, indices: Any, B: int, T: int) -> None:
    for name, x in ("cu_seq_lens_q", bounds), ("seq_idx", indices):
        if x is not None and not isinstance(x, Tensor):
            raise ValueError(f"{name} is a {type(x).__name__}, expected a tensor of integers")
    if bounds is not None and (bounds.ndim != 1 or len(bounds) < 2):
        raise ValueError(f"cu_seq_lens_q has shape {tuple(bounds.shape)}, expected (N + 1,) for N sequences")
    if indices is not None and indices.shape not in ((B, T), (1, T), (T,)):
        raise ValueError(f"seq_idx has shape {tuple(indices.shape)}, expected {(B, T)} = (B, T)")


def _check_bounds(bounds: Tensor, real: Tensor, mask: Any) -> None:
    """Bounds that count one row, or leave out the padding, would cut the wrong places. Without a mask, the end of the
    last row may be padding."""
    index = torch.arange(real.numel(), device=real.device).view(real.shape)
    needed = real if isinstance(mask, Tensor) and mask.ndim == 2 else real[:, :1]
    missed = needed & (index[:, : needed.shape[1]] >= bounds[-1])
    refuse(
        (bounds.diff() < 0).any() | (bounds[-1] > real.numel()) | missed.any(),
        "cu_seq_lens_q falls, passes the end of the batch or stops short of it, expected rising bounds over all its "
        "rows laid end to end, padding included",
    )


def _read_mask(mask: Tensor, T: int, cached: int | Tensor) -> tuple[Tensor, Tensor]:
    """From a mask of queries by keys: which tokens are real, and which cannot see the real token before them."""
    mask, index = mask.expand(-1, T, -1), torch.arange(T, device=mask.device)
    own = (index + cached).minimum(index + mask.shape[2] - T)  # a sliding cache has dropped its first keys
    hidden = HIDDEN if mask.is_floating_point() else 0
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


def _changes(numbers: Tensor, real: Tensor) -> Tensor:
    """For each token but the first, whether its number is not that of the real token before it."""
    before = torch.where(real, torch.arange(real.shape[1], device=real.device), 0).cummax(1).values[:, :-1]
    return (numbers[:, 1:] != numbers.gather(1, before)) & _follows(real)


def _begins(bounds: Tensor, B: int, T: int) -> Tensor:
    """Which tokens begin a sequence. Bounds may repeat the last one, to keep their shape from batch to batch."""
    begins = torch.where(bounds < bounds[-1:], bounds, 0).clamp(0, B * T).long()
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
    if len(rows) == 3:  # the offset that a model keeps from its last image can start a row below zero
        at_zero = at_zero & _follows(real & (time >= 0))
    return (at_zero | (real[:, :-1] & (time[:, 1:] < time[:, :-1]))) & _follows(real)
