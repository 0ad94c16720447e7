"""Calls on DTensors. Rows of the batch and heads are independent, so each rank runs its own shard."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard

from gen.ops.launches.results import empty_results
from gen.rules.call import Inputs, Options, Results

Axes = Mapping[str, int]  # of a tensor, by the ways in which a call may be cut

_PER_HEAD = ("A_log", "dt_bias", "lamb")
_LABELS = {"first": "the initial state", "first_z": "the initial normalizer", "first_kk": "the initial state"}


class Shards:
    """How the fields of a call lie on their mesh. Each of its dimensions makes one cut, or none."""

    def __init__(self, call: Any, axes: Mapping[str, Axes]) -> None:
        self.axes, self.lead = axes, call._fields[0]
        self.given: dict[str, Any] = {name: x for name in axes if (x := getattr(call, name)) is not None}
        self.mesh = call[0].device_mesh
        for name, x in self.given.items():
            if x.device_mesh != self.mesh:
                raise ValueError(f"{_label(name)} is on {x.device_mesh}, expected {self.mesh}, where {self.lead} is")
        self.cuts = [self._cut(dim) for dim in range(self.mesh.ndim)]

    def count(self, cut: str) -> int:
        return math.prod([self.mesh.size(dim) for dim, made in enumerate(self.cuts) if made == cut])

    def refuse_batch(self, cu_seqlens: Tensor | None, state_indices: Tensor | None) -> None:
        if "batch" in self.cuts and (cu_seqlens is not None or state_indices is not None):
            raise ValueError("DTensors that are sharded by batch do not go with cu_seqlens or state_indices")

    def local(self, pooled: bool) -> dict[str, Any]:
        shards = {}
        for name, x in self.given.items():
            wanted = self._placements(self.axes[name], Replicate())
            if list(x.placements) != wanted:  # it is replicated, so this only slices it
                if name.startswith("first") and pooled:
                    raise ValueError(
                        f"the pool is placed as {x.placements}, expected {tuple(wanted)}, as the heads are"
                    )
                x = x.redistribute(self.mesh, wanted)
            shards[name] = x.to_local(grad_placements=self._placements(self.axes[name], Partial()))
        return shards

    def joined(self, x: Tensor, axes: Axes, like: Tensor) -> Tensor:
        layout = self._placements(axes, Replicate())
        return DTensor.from_local(x, self.mesh, layout, shape=like.shape, stride=like.stride())

    def _placements(self, axes: Axes, otherwise: Any) -> list[Any]:
        return [Replicate() if cut is None else Shard(axes[cut]) if cut in axes else otherwise for cut in self.cuts]

    def _cut(self, dim: int) -> str | None:
        cut = None
        for name, x in self.given.items():
            placement = x.placements[dim]
            if placement.is_replicate():
                continue
            fitting = [key for key, axis in self.axes[name].items() if placement == Shard(axis) and cut in (None, key)]
            if not fitting:
                ways = self.axes[self.lead]
                raise ValueError(
                    f"{_label(name)} is a DTensor that dimension {dim} of its mesh neither replicates nor shards by "
                    + (f"{cut}, as it does the others" if cut else " or by ".join(ways))
                    + ". To shard the tokens, use cp_group" * ("batch" in ways)
                )
            cut = fitting[0]
        return cut


def run(compute: Callable[[Inputs, Options], Results], inputs: Inputs, options: Options) -> Results:
    heads, pooled = inputs.v.ndim - 2, options.state_indices is not None
    shards = Shards(inputs, {name: _axes(name, heads) for name in Inputs._fields})
    shards.refuse_batch(options.cu_seqlens, options.state_indices)
    H, HV, parts = inputs.q.shape[-2], inputs.v.shape[-2], shards.count("head")
    if H % parts and (HV != H or shards.cuts.count("head") > 1 or (parts - 1) * ((H + parts - 1) // parts) >= H):
        raise ValueError(
            f"q has {H} heads in {parts} shards, expected some in every shard, each beside its own heads of v"
        )
    local = options._replace(
        cu_seqlens=whole("cu_seqlens", options.cu_seqlens),
        state_indices=whole("state_indices", options.state_indices),
    )
    results = compute(Inputs(**shards.local(pooled)), local)

    outlines = {name: torch.empty_strided(x.shape, x.stride(), device="meta") for name, x in shards.given.items()}
    found = {}
    for name, x, like in zip(Results._fields, results, empty_results(Inputs(**outlines), local), strict=True):
        if name.startswith("last") and pooled:
            found[name] = shards.given.get("first" + name[4:])
        elif x is not None and like is not None:
            found[name] = shards.joined(x, _axes(name, heads), like)
    return Results(**found)  # type: ignore[arg-type]


def whole(name: str, x: Tensor | None) -> Tensor | None:
    if not isinstance(x, DTensor):
        return x
    if not all([placement.is_replicate() for placement in x.placements]):
        raise ValueError(f"{name} is placed as {x.placements}, expected a plain tensor or a replicated DTensor")
    return x.to_local()


def _axes(name: str, heads: int) -> Axes:
    """`heads` is the axis of the heads in v."""
    if name in _PER_HEAD:
        return {"head": 0}
    return {"batch": 0, "head": 1 if name.startswith(("first", "last")) else heads}


def _label(name: str) -> str:
    return _LABELS.get(name, name)
