"""Calls on DTensors. Rows of the batch and heads are independent, so each rank runs its own shard."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard

from gen.ops.launches.results import empty_results
from gen.rules.call import Inputs, Options, Results

_PER_HEAD = ("A_log", "dt_bias", "lamb")
_LABELS = {"first": "the initial state", "first_z": "the initial normalizer", "first_kk": "the initial state"}


def run(compute: Callable[[Inputs, Options], Results], inputs: Inputs, options: Options) -> Results:
    given: dict[str, Any] = {name: x for name, x in zip(Inputs._fields, inputs, strict=True) if x is not None}
    for name, x in given.items():
        if x.device_mesh != given["q"].device_mesh:
            raise ValueError(f"{_label(name)} is on {x.device_mesh}, expected {given['q'].device_mesh}, where q is")
    mesh, heads = given["q"].device_mesh, inputs.v.ndim - 2
    cuts = [_cut(given, dim, heads) for dim in range(mesh.ndim)]
    _check(inputs, options, cuts, mesh)

    def placements(name: str, whole: Any) -> list[Any]:
        axes = _axes(name, heads)
        return [Replicate() if cut is None else Shard(axes[cut]) if cut in axes else whole for cut in cuts]

    shards = {}
    for name, x in given.items():
        wanted = placements(name, Replicate())
        if list(x.placements) != wanted:  # it is replicated, so this only slices it
            if name.startswith("first") and options.state_indices is not None:
                raise ValueError(f"the pool is placed as {x.placements}, expected {tuple(wanted)}, as the heads are")
            x = x.redistribute(mesh, wanted)
        shards[name] = x.to_local(grad_placements=placements(name, Partial()))
    local = options._replace(
        cu_seqlens=_whole("cu_seqlens", options.cu_seqlens),
        state_indices=_whole("state_indices", options.state_indices),
    )
    results = compute(Inputs(**shards), local)

    outlines = {name: torch.empty_strided(x.shape, x.stride(), device="meta") for name, x in given.items()}
    found = {}
    for name, x, like in zip(Results._fields, results, empty_results(Inputs(**outlines), local), strict=True):
        if name.startswith("last") and options.state_indices is not None:
            found[name] = given.get("first" + name[4:])
        elif x is not None and like is not None:
            layout = placements(name, Replicate())
            found[name] = DTensor.from_local(x, mesh, layout, shape=like.shape, stride=like.stride())
    return Results(**found)  # type: ignore[arg-type]


def _axes(name: str, heads: int) -> dict[str, int]:
    """`heads` is the axis of the heads in v."""
    if name in _PER_HEAD:
        return {"head": 0}
    return {"batch": 0, "head": 1 if name.startswith(("first", "last")) else heads}


def _cut(given: dict[str, Any], dim: int, heads: int) -> str | None:
    """Whether this dimension of the mesh shards by "batch" or by "head", or not at all."""
    cut = None
    for name, x in given.items():
        placement = x.placements[dim]
        if placement.is_replicate():
            continue
        fitting = [key for key, axis in _axes(name, heads).items() if placement == Shard(axis) and cut in (None, key)]
        if not fitting:
            raise ValueError(
                f"{_label(name)} is a DTensor that dimension {dim} of its mesh neither replicates nor shards by "
                f"{cut + ', as it does the others' if cut else 'batch or by head'}. To shard the tokens, use cp_group"
            )
        cut = fitting[0]
    return cut


def _check(inputs: Inputs, options: Options, cuts: list[str | None], mesh: Any) -> None:
    if "batch" in cuts and (options.cu_seqlens is not None or options.state_indices is not None):
        raise ValueError("DTensors that are sharded by batch do not go with cu_seqlens or state_indices")
    H, HV = inputs.q.shape[-2], inputs.v.shape[-2]
    shards = math.prod([mesh.size(dim) for dim, cut in enumerate(cuts) if cut == "head"])
    if H % shards and (HV != H or cuts.count("head") > 1 or (shards - 1) * ((H + shards - 1) // shards) >= H):
        raise ValueError(
            f"q has {H} heads in {shards} shards, expected some in every shard, each beside its own heads of v"
        )


def _whole(name: str, x: Tensor | None) -> Tensor | None:
    if not isinstance(x, DTensor):
        return x
    if not all([placement.is_replicate() for placement in x.placements]):
        raise ValueError(f"{name} is placed as {x.placements}, expected a plain tensor or a replicated DTensor")
    return x.to_local()


def _label(name: str) -> str:
    return _LABELS.get(name, name)
