"""LINGEN_CHECK: reads `cu_seqlens` and `state_indices` on the host, which waits for the GPU, and names their faults."""

import itertools

import torch

from gen.rules.call import Inputs, Options
from gen.runtime import tape
from gen.runtime.switches import is_on


def validate(inputs: Inputs, options: Options) -> None:
    if (options.cu_seqlens is None and options.state_indices is None) or not is_on("LINGEN_CHECK"):
        return
    tape.discard()
    if inputs.q.is_meta or (inputs.q.is_cuda and torch.cuda.is_current_stream_capturing()):
        return
    if options.cp_bounds is not None:
        _check_rising(options.cp_bounds.tolist(), " after cp_start is taken off")
    elif options.cu_seqlens is not None:
        _check_bounds(options.cu_seqlens.tolist(), inputs.q.shape[1])
    if options.state_indices is not None and inputs.first is not None:
        _check_slots(options.state_indices.tolist(), inputs.first.shape[0])


def _check_bounds(bounds: list[int], T: int) -> None:
    if bounds[0] != 0:
        raise ValueError(f"cu_seqlens starts at {bounds[0]}, expected 0")
    _check_rising(bounds)
    if bounds[-1] > T:
        raise ValueError(f"cu_seqlens ends at {bounds[-1]}, expected at most the {T} tokens of q")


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
