"""A second stream beside the caller's, for scans that leave much of the card idle. It joins a CUDA graph's capture."""

import functools

import torch

from gen.runtime.torch_internals import stream_handle


def fork(device: torch.device) -> torch.cuda.Stream:
    """The second stream, which now waits for all that the current one holds."""
    main, side, forked, _ = _pair(device.index, stream_handle(device.index))
    forked.record(main)
    forked.wait(side)
    return side


def join(device: torch.device) -> None:
    main, side, _, joined = _pair(device.index, stream_handle(device.index))
    joined.record(side)
    joined.wait(main)


@functools.cache
def _pair(index: int, handle: int) -> tuple[torch.cuda.Stream, torch.cuda.Stream, torch.cuda.Event, torch.cuda.Event]:
    """An event can serve again, because a wait is for the record before it."""
    return torch.cuda.current_stream(index), torch.cuda.Stream(index), torch.cuda.Event(), torch.cuda.Event()
