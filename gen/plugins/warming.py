"""Compiles an engine's prefills as it starts, so that no request waits for one."""

from collections.abc import Callable

import torch
from torch import Tensor

from gen.runtime import launch, replay
from gen.tune.buckets import corners


def rehearse(
    prefill: Callable[[int, Tensor, Tensor], object], heads: int, sequences: int, tokens: int, device: torch.device
) -> None:
    """Calls `prefill(tokens, cu_seqlens, slots)` at each end of every bucket within these limits, and runs no kernel.

    Both tensors are int32 zeros: the sequences are empty, and have the engines' null slot.
    """
    zeros = torch.zeros(sequences + 1, dtype=torch.int32, device=device)
    with replay.suspended(), launch.dry_run(), torch.no_grad():
        for count, total in corners(heads, min(sequences, tokens), tokens):
            prefill(total, zeros[: count + 1], zeros[:count])
