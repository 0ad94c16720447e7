"""A server's keywords, and what can be checked of them without their values."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.kernels.serving import LOG_LENGTHS, log_width
from gen.ops.checks.arguments import INDEX_DTYPES, Tensors


class Serving(NamedTuple):
    """Programs that `torch.export` has saved pass these fields, so none is removed or moved."""

    null_slot: int | None = None
    has_initial_state: Tensor | None = None
    output_state_indices: Tensor | None = None
    snapshot_offsets: Tensor | None = None
    snapshot_indices: Tensor | None = None
    num_accepted_tokens: Tensor | None = None
    intermediate_states: Tensor | None = None
    intermediate_state_indices: Tensor | None = None
    parent_indices: Tensor | None = None
    log: Tensor | None = None

    def given(self) -> list[str]:
        return [name for name, value in zip(Serving._fields, self, strict=True) if value is not None]


WRITTEN = ("intermediate_states", "log")
_BY_SEQUENCE = (
    "output_state_indices",
    "snapshot_offsets",
    "snapshot_indices",
    "num_accepted_tokens",
    "intermediate_state_indices",
)
_NEEDS = {
    "snapshot_offsets": "snapshot_indices",
    "snapshot_indices": "snapshot_offsets",
    "intermediate_state_indices": "intermediate_states",
    "parent_indices": "intermediate_states",
}
BY_TOKEN = "state_indices of shape (N, steps)"


def checked(tensors: Tensors, serving: Serving, pooled: bool, state_axes: str) -> Serving:
    """Of a call that is served. It fixes the size of `steps`, if an argument has that axis."""
    given = serving.given()
    if tensors.sharded:
        raise ValueError(f"{tensors.lead} is a DTensor, expected plain tensors in a served call: pass local shards")
    if not pooled:
        raise ValueError(f"{given[0]} is given, but state_indices is None")
    for name in given:
        if name in _NEEDS and _NEEDS[name] not in given:
            raise ValueError(f"{name} is given, but {_NEEDS[name]} is None")
    if isinstance(serving.null_slot, bool) or not isinstance(serving.null_slot, (int, type(None))):
        raise ValueError(f"null_slot is {serving.null_slot!r}, expected an int or None")

    found = {name: tensors.vector(name, getattr(serving, name), "N", INDEX_DTYPES) for name in _BY_SEQUENCE}
    flags = tensors.vector("has_initial_state", serving.has_initial_state, "N", (torch.bool, *INDEX_DTYPES))
    if serving.intermediate_states is not None:
        tensors.pool("intermediate_states", serving.intermediate_states, f"steps {state_axes}", "rows")
        if serving.intermediate_state_indices is None and tensors.sizes["rows"] < tensors.sizes["N"]:
            raise ValueError(
                f"intermediate_states has {tensors.sizes['rows']} rows, expected one for each of the "
                f"{tensors.sizes['N']} sequences, or intermediate_state_indices"
            )
    parents = tensors.vector("parent_indices", serving.parent_indices, "N steps", INDEX_DTYPES)
    null_slot = -1 if serving.null_slot is None else serving.null_slot
    return serving._replace(null_slot=null_slot, has_initial_state=flags, parent_indices=parents, **found)


def at_most_one(names: list[str]) -> None:
    """Of the arguments that say where the new states go."""
    if len(names) > 1:
        raise ValueError(f"{names[0]} does not go with {names[1]}: each says where the new states go")


def fits(tensors: Tensors, steps: int, limited_by: str, packed: bool) -> None:
    if not packed and tensors.sizes.get("T", 1) > steps:
        raise ValueError(
            f"{tensors.lead} has {tensors.sizes['T']} tokens, expected at most the {steps} of {limited_by}"
        )


def check_log(tensors: Tensors, log: Any, channels: bool | None) -> None:
    """After its pool. `channels` says whether it must have gates per channel, or is None if either will do."""
    tensors.pool("log", log, "HV length width")
    K, V = tensors.sizes["K"], tensors.sizes["V"]
    widths = [log_width(K, V, kind) for kind in (False, True) if channels in (None, kind)]
    if log.dtype != torch.float32 or log.shape[2] not in LOG_LENGTHS or log.shape[3] not in widths:
        made = "new_log(pool, channel_gates=True)" if channels else "new_log(pool)"
        raise ValueError(f"log is {log.dtype} of shape {tuple(log.shape)}, expected the result of {made}")
