"""The global memory that Triton asks for when a kernel makes tensor descriptors."""

import contextlib
import contextvars
from collections.abc import Callable
from typing import Any

import torch
import triton

from gen.runtime.torch_internals import observed, unobserved


def provided(launcher: Callable[..., Any]) -> Callable[..., Any]:
    """For launches on the current stream. An allocator that the caller has given Triton stays as it is."""

    def launch(*arguments: Any) -> Any:
        triton.set_allocator(_allocate)
        return launcher(*arguments)

    return lambda *arguments: contextvars.copy_context().run(launch, *arguments)


def _allocate(size: int, alignment: int, stream: int | None) -> torch.Tensor:
    """PyTorch aligns to 512 bytes, and a descriptor needs 128. A tape must not see this: each launch asks again."""
    with unobserved() if observed() else contextlib.nullcontext():
        return torch.empty(size, dtype=torch.uint8, device="cuda")
