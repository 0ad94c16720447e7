"""LINGEN_CHECK for a served call: reads its indices and counts on the host, and names their faults."""

import itertools
from typing import Any

from torch import Tensor

from gen.kernels.serving import SNAPSHOT_GAP, log_scalars
from gen.ops.checks.indices import can_read, validate_indices
from gen.ops.serving.keywords import Serving


def validate_drafted(log: Tensor, K: int, V: int, state_indices: Tensor, serving: Serving) -> None:
    """Against the number of tokens that each slot's last call logged. After `validate`."""
    if serving.num_accepted_tokens is None or not can_read(log):
        return
    drafted, slots = log[:, 0, 2, log_scalars(K, V) + 1].tolist(), state_indices.tolist()
    goes_on = [1] * len(slots) if serving.has_initial_state is None else serving.has_initial_state.tolist()
    for n, (slot, accepted) in enumerate(zip(slots, serving.num_accepted_tokens.tolist(), strict=True)):
        if slot >= 0 and slot != serving.null_slot and goes_on[n] and 0 < drafted[slot] < accepted:
            raise ValueError(
                f"num_accepted_tokens[{n}] is {accepted}, expected at most the {drafted[slot]:.0f} tokens of the last "
                f"call on slot {slot}"
            )


def validate(
    name: str, x: Tensor, bounds: Tensor | None, state_indices: Tensor, slots: int, serving: Serving, steps: int | None
) -> None:
    """x is [B, T, ...]. With `steps`, a sequence is a run of at most that many drafts."""
    if not can_read(x):
        return
    validate_indices(name, x, bounds, None, 0)
    sizes = [x.shape[1]] * len(x) if bounds is None else bounds.diff().tolist()
    names = [name for name in serving.given() if name not in ("null_slot", "intermediate_states", "log")]
    lists = {name: getattr(serving, name).tolist() for name in names} | {"state_indices": state_indices.tolist()}
    pool, buffer = _Uses(slots, "slots", serving.null_slot), None
    if serving.intermediate_states is not None:
        buffer = _Uses(len(serving.intermediate_states), "rows", None)
    for n, size in enumerate(sizes):
        _check_sequence(n, size, {name: values[n] for name, values in lists.items()}, pool, buffer, serving, steps)
    pool.check_reads()


class _Uses:
    """Who reads and who writes each slot."""

    def __init__(self, count: int, unit: str, null: int | None) -> None:
        self.count, self.unit, self.null = count, unit, null
        self.readers: list[tuple[int, int, str]] = []
        self.writers: dict[int, tuple[int, str]] = {}

    def is_real(self, slot: int, where: str) -> bool:
        if slot >= self.count and slot != self.null:
            raise ValueError(f"{where} is {slot}, expected one of {self.count} {self.unit}, or -1 for none")
        return slot >= 0 and slot != self.null

    def write(self, slot: int, n: int, where: str) -> None:
        if self.is_real(slot, where) and (other := self.writers.setdefault(slot, (n, where))[1]) != where:
            raise ValueError(f"{other} and {where} are both {slot}, expected each state to be written once")

    def check_reads(self) -> None:
        for slot, n, where in self.readers:
            writer, other = self.writers.get(slot, (n, ""))
            if writer != n:
                raise ValueError(
                    f"{where} and {other} are both {slot}, expected no sequence to write what another reads"
                )


def _check_sequence(
    n: int, size: int, own: dict[str, Any], pool: _Uses, buffer: _Uses | None, serving: Serving, steps: int | None
) -> None:
    by_token, accepted = isinstance(own["state_indices"], list), own.get("num_accepted_tokens", 1)
    named = own["state_indices"] if by_token else [own["state_indices"]]
    places = [f"state_indices[{n}, {t}]" for t in range(len(named))] if by_token else [f"state_indices[{n}]"]
    if not any([pool.is_real(*pair) for pair in zip(named, places, strict=True)]):
        return
    if steps is not None:
        if size > steps:
            raise ValueError(f"sequence {n} has {size} tokens, expected at most {steps}")
        least = int(serving.log is None)
        if size and not least <= accepted <= steps:
            raise ValueError(f"num_accepted_tokens[{n}] is {accepted}, expected {least} to {steps}")
    start = accepted - 1 if by_token and size else 0
    if size and not pool.is_real(named[start], places[start]):
        raise ValueError(f"{places[start]} is {named[start]}, expected the slot of the last accepted token")
    if own.get("has_initial_state", True) and (size or not by_token):
        pool.readers.append((named[start], n, places[start]))

    if buffer is not None:
        row, where = own.get("intermediate_state_indices", n), f"intermediate_state_indices[{n}]"
        if row < 0:
            raise ValueError(f"{where} is {row}, expected one of {buffer.count} rows, since its sequence has a slot")
        buffer.write(row, n, where)
    elif "output_state_indices" in own:
        pool.write(own["output_state_indices"], n, f"output_state_indices[{n}]")
    else:
        for slot, place in itertools.islice(zip(named, places, strict=True), size if by_token else 1):
            pool.write(slot, n, place)
    for t, parent in enumerate(own.get("parent_indices", ())[:size]):
        if t and not -1 <= parent < t:
            raise ValueError(f"parent_indices[{n}, {t}] is {parent}, expected an earlier token, or -1")
    offset, where = own.get("snapshot_offsets", 0), f"snapshot_indices[{n}]"
    if offset and pool.is_real(own["snapshot_indices"], where):
        if offset % SNAPSHOT_GAP or not 0 < offset <= size:
            raise ValueError(
                f"snapshot_offsets[{n}] is {offset}, expected a multiple of {SNAPSHOT_GAP} within the "
                f"sequence's {size} tokens"
            )
        pool.write(own["snapshot_indices"], n, where)
