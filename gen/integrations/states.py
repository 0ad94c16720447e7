"""One layer's two states in a cache of transformers, whichever release made it."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.runtime.torch_internals import add_to_each


class States:
    """As a call of `tokens` tokens finds them. `conv` is the last `width` inputs; both are None before a prompt."""

    def __init__(self, cache: Any, index: int, width: int, tokens: int) -> None:
        self.cache, self.index, self.width, self.tokens = cache, index, width, tokens
        self.entry: Any = cache.layers[index] if hasattr(cache, "update_conv_state") else None
        conv, self.recurrent = self._read()
        self.conv = conv if conv is None or conv.shape[2] == width else F.pad(conv, (width - conv.shape[2], 0))
        # A cache that is to be cropped keeps every input, and the states after the last few tokens.
        self.recording: bool = getattr(self.entry, "record_past", False)
        self.steps_to_keep = min(getattr(self.entry, "recurrent_states_to_keep", 0), tokens) if self.recording else 0
        steps = tokens == 1 and conv is not None and conv.shape[2] == width and not self.recording
        # Another library's cache may hand out copies, and learn of a step only by its `update_*` methods.
        stock = _is_stock(cache) and (self.entry is None or _is_stock(self.entry))
        self.in_place = steps and stock and not torch.is_grad_enabled()

    def _read(self) -> tuple[Tensor | None, Tensor | None]:
        cache, entry, index = self.cache, self.entry, self.index
        if entry is None:  # up to 5.4, each model has a cache class of its own
            return cache.conv_states[index], cache.recurrent_states[index]
        if hasattr(cache, "get_conv_state"):
            return cache.get_conv_state(index, state_idx=0), cache.get_recurrent_state(index, state_idx=0)
        if isinstance(entry.has_previous_state, dict):  # from 5.14 on
            return (entry.conv_states[0], entry.recurrent_states[0]) if entry.has_previous_state[0] else (None, None)
        return (entry.conv_states, entry.recurrent_states) if entry.has_previous_state else (None, None)

    def push(self, inputs: Sequence[Tensor]) -> None:
        """Takes the convolution's inputs, token-first. Unless it is recording, the cache is shown only the last few."""
        shown = self.tokens if self.recording else self.width
        last = torch.cat([x[:, -shown:].flatten(2) for x in inputs], 2).mT
        if self.tokens < shown:
            missing = shown - self.tokens
            last = F.pad(last, (missing, 0)) if self.conv is None else torch.cat([self.conv[..., -missing:], last], 2)
        if self.entry is None:
            self.cache.conv_states[self.index] = last.contiguous()
        else:
            self.cache.update_conv_state(last, self.index, conv_kernel_size=self.width)
            if not self.recording:
                self.count(self.tokens - shown)

    def count(self, tokens: int) -> None:
        """Of those that the cache was not shown. It is where later releases read the length of the sequence."""
        if not hasattr(self.entry, "cumulative_length_linear"):
            return
        if self.in_place and tokens == 1 and hasattr(self.cache, "_lingen_counters"):
            self.cache._lingen_counters.append(self.entry.cumulative_length_linear)
        else:
            self.entry.cumulative_length_linear.add_(tokens)

    def store(self, history: list[Tensor]) -> None:
        """Takes the rule's states, of which the last is the newest."""
        if self.entry is None:
            self.cache.recurrent_states[self.index] = history[-1]
        else:
            self.cache.update_recurrent_state(history if len(history) > 1 else history[0], self.index)

    def indices(self, like: Tensor, make: Callable[..., Tensor], *sizes: int) -> Tensor:
        """`make(*sizes, device=...)`, kept with the cache so that later steps launch nothing for it."""
        if torch.compiler.is_compiling():
            return make(*sizes, device=like.device)
        kept, key = vars(self.cache).setdefault("_lingen_indices", {}), (make.__name__, *sizes, like.device)
        if key in kept:
            return kept[key]
        made = make(*sizes, device=like.device)
        if not (like.is_cuda and torch.cuda.is_current_stream_capturing()):  # where it holds nothing until a replay
            kept[key] = made
        return made


@contextlib.contextmanager
def counting_together(cache: Any) -> Iterator[None]:
    """Each layer counts its tokens on the device. Around a model's step, one launch at the end does so for all."""
    counters: list[Tensor] = []
    vars(cache)["_lingen_counters"] = counters
    try:
        yield
    finally:
        vars(cache).pop("_lingen_counters", None)
        if counters:
            add_to_each(counters, 1)


def _is_stock(cache: Any) -> bool:
    return type(cache).__module__.startswith("transformers.")
