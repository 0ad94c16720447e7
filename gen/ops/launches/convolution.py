"""The launches of the convolution. Its tokens are [B, T, D] or [B, T, H, K] here, and its results contiguous."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.kernels.declaration import Batch
from gen.kernels.layer import ConvBackward, ConvForward, ConvStep, spans_of
from gen.ops.checks.indices import validate_indices
from gen.ops.launches.parts import Launcher, planned, summed
from gen.ops.serving.twins import Routes
from gen.plans.plan import Config
from gen.rules.layer import CONV, CONV_STEP, conv_sizes


class Convolution(NamedTuple):
    """Programs that `torch.export` has saved pass these fields, so a new one goes last and none is removed."""

    x: Tensor
    weight: Tensor  # [D, W]
    bias: Tensor | None
    residual: Tensor | None
    first: Tensor | None  # [N, D, W]
    cu_seqlens: Tensor | None
    state_indices: Tensor | None
    activation: str
    split: list[int] | None  # the widths of the outputs. Autograd would take an empty list for one of tensors.
    final_state: bool
    train: bool
    batch_invariant: bool


def empty_results(call: Convolution) -> list[Tensor]:
    """The outputs, and then any last state."""
    x = call.x
    outputs = [x.new_empty(*x.shape[:2], width) for width in call.split] if call.split else [x.new_empty(x.shape)]
    return [*outputs, x.new_empty(_sequences(call), *call.weight.shape)] if call.final_state else outputs


def forward(call: Convolution, routes: Routes | None = None) -> list[Tensor]:
    batch, results = _batch(call), empty_results(call)
    last = results[-1] if call.final_state else None if call.state_indices is None else call.first
    if routes is None:
        validate_indices("x", call.x, call.cu_seqlens, call.state_indices, batch.slots)
    weight, bias = _parameters(call)

    def compute(config: Config, launch: Launcher) -> None:
        for y, piece in zip(results, _pieces(call), strict=False):
            tensors = piece.of_tokens(x=call.x, residual=call.residual) | piece.of_states(first=call.first, last=last)
            launch(ConvForward(**piece.shared(batch, call, weight, bias), **tensors, y=_in_heads(y)))

    _planned(call, "convolve", compute, routes)
    return results


def backward(call: Convolution, upstream: Sequence[Any]) -> list[Tensor | None]:
    """The gradients of the first five fields."""
    batch, (weight, bias), (D, W) = _batch(call), _parameters(call), call.weight.shape
    dx, dresidual, dfirst = (x if x is None else x.new_empty(x.shape) for x in (call.x, call.residual, call.first))
    dlast = upstream[-1] if call.final_state else None

    def compute(config: Config, launch: Launcher) -> Tensor:
        spans = spans_of(batch.length, batch.sequences, batch.cu_seqlens, config)
        sums = weight.new_empty(spans, W + 1, D, dtype=torch.float32)
        for dy, piece in zip(upstream, _pieces(call), strict=False):
            tensors = piece.of_tokens(x=call.x, dx=dx, dresidual=dresidual)
            tensors |= piece.of_states(first=call.first, dfirst=dfirst, dlast=dlast)
            dy = call.x.new_zeros(()).expand(tensors["x"].shape) if dy is None else _in_heads(dy)
            own = sums[:, :, piece.channels]
            launch(ConvBackward(**piece.shared(batch, call, weight, bias), **tensors, dy=dy, sums=own))
        return sums.sum(0)

    totals = _planned(call, "gradients", compute)
    return [dx, summed(totals[:W].T, weight), summed(totals[W], bias), dresidual, dfirst]


def step(call: Convolution, routes: Routes | None = None) -> list[Tensor]:
    """Token by token, and without `routes` only one. `first` is written in place."""
    assert call.first is not None
    batch, (y,), (weight, bias), state = _batch(call), empty_results(call), _parameters(call), call.first
    if routes is None:
        validate_indices("x", call.x, None, call.state_indices, batch.slots)

    def compute(config: Config, launch: Launcher) -> None:
        whole = next(_pieces(call))
        tokens = whole.of_tokens(x=call.x, residual=call.residual)
        tokens = {name: x if x is None or routes else x[:, 0] for name, x in tokens.items()}
        launch(ConvStep(**whole.shared(batch, call, weight, bias), **tokens, state=state, y=_in_heads(y)))

    sizes = conv_sizes(batch.sequences, 1, *weight.shape)
    planned(CONV_STEP, "step", sizes, y, compute, False, call.batch_invariant, routes=routes)
    return [y]


class _Piece(NamedTuple):
    """The channels of one output, which have a launch of their own."""

    channels: slice
    K: int

    def of_tokens(self, **tensors: Tensor | None) -> dict[str, Any]:
        return {
            name: x if x is None or x.ndim == 4 else _in_heads(x[..., self.channels]) for name, x in tensors.items()
        }

    def of_states(self, **tensors: Tensor | None) -> dict[str, Any]:
        return {name: x if x is None else x[:, self.channels] for name, x in tensors.items()}

    def shared(self, batch: Batch, call: Convolution, weight: Tensor, bias: Tensor | None) -> dict[str, Any]:
        own = {"weight": weight[self.channels], "bias": bias if bias is None else bias[self.channels]}
        D = self.channels.stop - self.channels.start
        return own | {"batch": batch._replace(K=self.K), "D": D, "ACTIVATION": call.activation}


def _pieces(call: Convolution) -> Iterator[_Piece]:
    ends = itertools.accumulate(call.split or [math.prod(call.x.shape[2:])], initial=0)
    for begin, end in itertools.pairwise(ends):
        yield _Piece(slice(begin, end), call.x.shape[3] if call.x.ndim == 4 else end - begin)


def _in_heads(x: Tensor) -> Tensor:
    return x if x.ndim == 4 else x.unsqueeze(2)


def _parameters(call: Convolution) -> tuple[Tensor, Tensor | None]:
    return call.weight.contiguous(), None if call.bias is None else call.bias.contiguous()


def _sequences(call: Convolution) -> int:
    return call.x.shape[0] if call.cu_seqlens is None else call.cu_seqlens.shape[0] - 1


def _batch(call: Convolution) -> Batch:
    (B, T), bounds = call.x.shape[:2], call.cu_seqlens
    if T == 0 and bounds is None:  # a packed sequence has a program even if it is empty, which hands its state on
        bounds = call.x.new_zeros(B + 1, dtype=torch.int32)
    slots = 0 if call.first is None else call.first.shape[0]
    return Batch(T, _sequences(call), cu_seqlens=bounds, state_indices=call.state_indices, slots=slots)


def _planned(call: Convolution, name: str, compute: Any, routes: Routes | None = None) -> Any:
    sizes = conv_sizes(call.x.shape[0], call.x.shape[1], *call.weight.shape)
    packed_in = None if call.cu_seqlens is None else _sequences(call)
    in_place = call.state_indices is not None and bool(call.split)
    train = call.train or name == "gradients"
    return planned(CONV, name, sizes, call.x, compute, train, call.batch_invariant, packed_in, in_place, routes)
