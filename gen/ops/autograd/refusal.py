"""Results whose derivative is missing. They stay in the graph, so a backward through them fails and is not zero."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor

SECOND_DERIVATIVE = "lingen does not support second derivatives: its gradients cannot be differentiated again"


def attached(message: str, results: Sequence[Tensor | None], sources: Iterable[Tensor | None]) -> list[Any]:
    """The results, made to depend on the sources. A backward that reaches a floating-point one raises the message."""
    needy = [x for x in sources if x is not None and x.requires_grad]
    places = [index for index, x in enumerate(results) if x is not None and x.is_floating_point()]
    found = list(results)
    if needy and places:
        linked = _Refusal.apply(message, len(places), *[results[index] for index in places], *needy)
        for index, x in zip(places, linked, strict=True):
            found[index] = x
    return found


class _Refusal(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, message: str, count: int, *tensors: Tensor) -> tuple[Tensor, ...]:
        ctx.message, ctx.sources = message, [(x.shape, x.dtype) for x in tensors[count:]]
        return tuple([x.detach() for x in tensors[:count]])

    @staticmethod
    def backward(ctx: Any, *upstream: Tensor) -> tuple[Tensor | None, ...]:
        if not torch.compiler.is_compiling():
            raise NotImplementedError(ctx.message)
        zero = torch.ops.lingen.refuse(ctx.message, list(upstream))
        return None, None, *[None for _ in upstream], *[zero.to(dtype).expand(shape) for shape, dtype in ctx.sources]


@torch.library.custom_op("lingen::refuse", mutates_args=())
def _refuse(message: str, upstream: list[Tensor]) -> Tensor:
    """A compiled backward is traced before anyone asks for it, and runs whole, with zeros for what is not reached."""
    if any(x.any() for x in upstream):
        raise NotImplementedError(message)
    return upstream[0].new_zeros(())


@_refuse.register_fake
def _fake_refuse(message: str, upstream: list[Tensor]) -> Tensor:
    return upstream[0].new_empty(())
