"""The slots of a pool that a served sequence reads and writes. docs/serving.md gives each index its meaning."""

import triton
import triton.language as tl

from gen.device.sequences import Sequence
from gen.device.states import Slot

SNAPSHOT_GAP = tl.constexpr(64)  # a multiple of every chunk size


@triton.jit
def named_slot(index: tl.tensor, head: tl.tensor, slots: tl.tensor, null_slot: tl.tensor, when: tl.tensor) -> Slot:
    at = index.to(tl.int64)
    return Slot(at, head, when & (at >= 0) & (at < slots) & (at != null_slot))


@triton.jit
def source_of(slot: Slot, sequence: Sequence, has_initial_state: "tl.tensor | None") -> Slot:
    """Not real for a sequence that starts from zero."""
    if has_initial_state is None:
        return slot
    else:
        return Slot(slot.at, slot.head, slot.real & (tl.load(has_initial_state + sequence.number) != 0))


@triton.jit
def target_of(
    slot: Slot, sequence: Sequence, indices: "tl.tensor | None", slots: tl.tensor, null_slot: tl.tensor
) -> Slot:
    if indices is None:
        return slot
    else:
        return named_slot(tl.load(indices + sequence.number), slot.head, slots, null_slot, slot.real)


@triton.jit
def snapshot_due(target: Slot, sequence: Sequence, snapshot_offsets: tl.tensor, before: tl.tensor) -> tl.tensor:
    """After how many tokens of a part that has `before` ahead of it; or 0."""
    offset = tl.load(snapshot_offsets + sequence.number).to(tl.int64)
    within = (offset > before) & (offset - before <= sequence.size)
    return tl.where(target.real & within & (offset % SNAPSHOT_GAP == 0), offset - before, 0).to(tl.int32)


@triton.jit
def draft_row(slot: Slot, sequence: Sequence, intermediate_state_indices: "tl.tensor | None", rows: tl.tensor) -> Slot:
    """In `intermediate_states`."""
    if intermediate_state_indices is None:
        return named_slot(sequence.number, slot.head, rows, -1, slot.real)
    else:
        return named_slot(tl.load(intermediate_state_indices + sequence.number), slot.head, rows, -1, slot.real)


@triton.jit
def parent_of(parent_indices: tl.tensor, sequence: Sequence, token: tl.tensor, steps: tl.tensor) -> tl.tensor:
    """An earlier token, or -1 for the state in the pool."""
    parent = tl.load(parent_indices + sequence.number.to(tl.int64) * steps + token, token < steps, -1).to(tl.int64)
    return tl.where((parent >= 0) & (parent < token), parent, -1)
