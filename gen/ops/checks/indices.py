"""LINGEN_CHECK: reads `cu_seqlens` and `state_indices` on the host, which waits for the GPU, and names their faults."""

import itertools

import torch
from torch import Tensor

from gen.rules.call import Inputs, Options
from gen.runtime import tape
from gen.runtime.switches import is_on


def validate(inputs: Inputs, options: Options) -> None:
    slots = 0 if inputs.first is None else inputs.first.shape[0]
    validate_indices("q", inputs.q, options.cu_seqlens, options.state_indices, slots, options.cp_bounds)


def validate_indices(
    name: str,
    x: Tensor,
    cu_seqlens: Tensor | None,
    state_indices: Tensor | None,
    slots: int,
    cp_bounds: Tensor | None = None,
) -> None:
    if cu_seqlens is state_indices is cp_bounds is None or not can_read(x):
        return
    if cp_bounds is not None:
        _check_rising(cp_bounds.tolist(), " after cp_start is taken off")
    elif cu_seqlens is not None:
        _check_bounds(cu_seqlens.tolist(), x.shape[1], name)
    if state_indices is not None:
        _check_slots(state_indices.tolist(), slots)


def can_read(x: Tensor) -> bool:
    """Whether the indices of a call on x's device are to be read, and have values."""
    if not is_on("LINGEN_CHECK"):
        return False
    tape.discard()
    return not (x.is_meta or (x.is_cuda and torch.cuda.is_current_stream_capturing()))


def _check_bounds(bounds: list[int], T: int, name: str) -> None:
    if bounds[0] != 0:
        raise ValueError(f"cu_seqlens starts at {bounds[0]}, expected 0")
    _check_rising(bounds)
    if bounds[-1] > T:
        raise ValueError(f"cu_seqlens ends at {bounds[-1]}, expected at most the {T} tokens of {name}")


def _check_rising(bounds: list[int], remark: str = "") -> None:
    for index, (begin, end) in enumerate(itertools.pairwise(bounds), 1):
        if end < begin:
            raise ValueError(f"cu_seqlens[{index}] is {end}{remark}, expected at least the {begin} before it")


def _check_slots(slots: list[int], count: int) -> None:
    users: dict[int, int] = {}
    for index, slot in enumerate(slots):
        if slot >= count:
            raise ValueError(f"state_indices[{index}] is {slot}, expected one of {count} slots, or -1 for padding")
        if slot >= 0 and users.setdefault(slot, index) != index:
            raise ValueError(f"state_indices[{users[slot]}] and [{index}] are both {slot}, expected a slot for each")
