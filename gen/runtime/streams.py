"""A second stream beside the caller's, for scans that leave much of the card idle. It joins a CUDA graph's capture."""

import functools

import torch


def fork(device: torch.device) -> torch.cuda.Stream:
    """The second stream, which now waits for all that the current one holds."""
    main = torch.cuda.current_stream(device)
    side = _beside(device, main.cuda_stream)
    side.wait_stream(main)
    return side


def join(device: torch.device) -> None:
    main = torch.cuda.current_stream(device)
    main.wait_stream(_beside(device, main.cuda_stream))


@functools.cache
def _beside(device: torch.device, main: int) -> torch.cuda.Stream:
    return torch.cuda.Stream(device)
