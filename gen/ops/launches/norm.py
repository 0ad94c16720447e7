"""The launches of the gated norm. Its results are contiguous."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.kernels.declaration import Batch
from gen.kernels.layer import NormBackward, NormForward, norm_programs
from gen.ops.launches.parts import Launcher, planned, summed
from gen.plans.plan import Config
from gen.rules.layer import NORM, norm_sizes


class GatedNorm(NamedTuple):
    """Programs that `torch.export` has saved pass these fields, so a new one goes last and none is removed."""

    x: Tensor
    g: Tensor
    weight: Tensor | None
    bias: Tensor | None
    residual: Tensor | None
    activation: str
    eps: float
    train: bool
    batch_invariant: bool


def empty_results(call: GatedNorm) -> list[Tensor]:
    return [call.x.new_empty(call.x.shape)]


def forward(call: GatedNorm) -> list[Tensor]:
    shared, (y,) = _shared(call), empty_results(call)

    def compute(config: Config, launch: Launcher) -> None:
        launch(NormForward(**shared, y=y))

    planned(NORM, "normalize", norm_sizes(*shared["x"].shape), y, compute, call.train, call.batch_invariant)
    return [y]


def backward(call: GatedNorm, upstream: Sequence[Any]) -> list[Tensor | None]:
    """The gradients of the first five fields."""
    shared, x = _shared(call), call.x
    count, D = shared["x"].shape
    dy = x.new_zeros(()).expand(count, D) if upstream[0] is None else upstream[0].reshape(count, D)
    dx, dg = x.new_empty(x.shape), call.g.new_empty(call.g.shape)
    dresidual = None if call.residual is None else call.residual.new_empty(x.shape)
    parameters = 1 if call.bias is None else 2

    def compute(config: Config, launch: Launcher) -> Tensor:
        sums = x.new_empty(parameters, D, norm_programs(count, shared["BD"], config), dtype=torch.float32)
        launch(NormBackward(**shared, dy=dy, dx=dx, dg=dg, dresidual=dresidual, sums=sums))
        return sums.sum(2)  # PyTorch is slow to sum a narrow tensor's columns

    totals = planned(NORM, "gradients", norm_sizes(count, D), x, compute, True, call.batch_invariant)
    return [dx, dg, summed(totals[0], call.weight), summed(totals[parameters - 1], call.bias), dresidual]


def _shared(call: GatedNorm) -> dict[str, Any]:
    count, D = math.prod(call.x.shape[:-1]), call.x.shape[-1]
    rows = {name: x if x is None else x.reshape(count, D) for name, x in (("x", call.x), ("residual", call.residual))}
    parameters = {
        name: x if x is None else x.contiguous() for name, x in (("weight", call.weight), ("bias", call.bias))
    }
    group = _evenly_spaced(call.g)
    sizes = {"count": count, "group": group, "D": D, "BD": 1 << (D - 1).bit_length()}
    gate = call.g.reshape(count // group, group, D)
    return {"batch": Batch(), **rows, "g": gate, **parameters, **sizes, "eps": call.eps, "ACTIVATION": call.activation}


def _evenly_spaced(g: Tensor) -> int:
    """How many rows in a row are, such as a token's heads in a slice of a projection; 1 if all are."""
    axes = [(size, stride) for size, stride in zip(g.shape[:-1], g.stride(), strict=False) if size != 1]
    group = 1
    for size, stride in reversed(axes):
        if stride != group * axes[-1][1]:
            return max(group, 1)
        group *= size
    return 1
