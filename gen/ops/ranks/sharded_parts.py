"""The convolution and the norm on DTensors. Channels are independent in the one, and rows in the other."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from gen.ops.launches.convolution import Convolution, empty_results
from gen.ops.launches.norm import GatedNorm
from gen.ops.ranks.sharded import Shards, whole

_TOKENS, _STATES = {"batch": 0, "channel": 2}, {"batch": 0, "channel": 1}
_CONV_AXES = {"x": _TOKENS, "weight": {"channel": 0}, "bias": {"channel": 0}, "residual": _TOKENS, "first": _STATES}


def convolve(compute: Callable[[Convolution], Sequence[Tensor]], call: Convolution, in_place: bool) -> list[Tensor]:
    shards = Shards(call, _CONV_AXES)
    shards.refuse_batch(call.cu_seqlens, call.state_indices)
    parts = shards.count("channel")
    if parts > 1 and call.split:
        raise ValueError("DTensors that are sharded by channel do not go with split: convolve each part")
    if call.x.shape[2] % parts:
        raise ValueError(f"x has shape {tuple(call.x.shape)}, expected its third axis to divide into {parts} shards")
    indices = {name: whole(name, getattr(call, name)) for name in ("cu_seqlens", "state_indices")}
    results = compute(call._replace(**shards.local(in_place), **indices))  # type: ignore[arg-type]
    outline: dict[str, Any] = {name: torch.empty(getattr(call, name).shape, device="meta") for name in ("x", "weight")}
    axes = [_TOKENS] * (len(results) - call.final_state) + [_STATES] * call.final_state
    return list(map(shards.joined, results, axes, empty_results(call._replace(**outline))))


def normalize(compute: Callable[[GatedNorm], Sequence[Tensor]], call: GatedNorm) -> Tensor:
    if call.g.shape != call.x.shape:
        raise ValueError(f"g is a DTensor of shape {tuple(call.g.shape)}, expected {tuple(call.x.shape)}, as x has")
    rows = {f"axis {axis}": axis for axis in range(call.x.ndim - 1)}
    shards = Shards(call, {"x": rows, "g": rows, "weight": {}, "bias": {}, "residual": rows})
    y = compute(call._replace(**shards.local(False)))[0]
    return shards.joined(y, rows, torch.empty(call.x.shape, device="meta"))
