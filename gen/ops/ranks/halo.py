"""`cp_group` for the convolution: a sequence that enters a rank's slice takes its last inputs from the ranks before.

Each rank sends the last state that its slice alone would give. One slice may be shorter than the window, so a rank
chains all the messages before its own.
"""

from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from gen.ops.ranks import relay
from gen.runtime import torch_internals


def entering(x: Tensor, W: int, first: Tensor | None, bounds: Tensor | None, group: Any) -> Tensor:
    """The [N, D, W] float32 states with which the sequences enter this slice. `bounds` count from its first token."""
    (B, T), D = x.shape[:2], x.shape[2:].numel()
    begins = relay.owned(x, bounds, group)[0][:, None, None]
    own = x.new_zeros(len(begins), D, W, dtype=torch.float32) if first is None else first.float().where(begins, 0.0)
    if len(own) == 0:
        return own
    continued, leaves = (relay.crossing(x, bounds, group, start) for start in (True, False))
    places = torch.arange(W, device=x.device)
    row: Any = slice(None)
    count = places.new_full((1,), T)
    if bounds is not None:
        row = leaves.int().argmax(0, keepdim=True)
        count = T - bounds[row].clamp(0, T)
    count = count.clamp(max=W)  # of the leaving sequence's tokens that its state keeps
    tail = torch.nn.functional.pad(x[:, -W:].flatten(2).mT.float(), (W, 0))[..., -W:]
    passes = (continued & leaves).any()[None]
    message = torch.cat([passes.float(), count.float(), _pushed(own[row], tail, count, places).flatten()])

    messages = torch.ops.lingen.gather(message, group.group_name)
    carried = messages[0, 2:].view(B, D, W)  # on the first rank too, whose backward must join the collective
    for index in range(1, dist.get_rank(group)):
        through, kept, sent = messages[index, :1], messages[index, 1:2].long(), messages[index, 2:].view(B, D, W)
        carried = torch.where(through > 0, _pushed(carried, sent, kept, places), sent)
    return torch.where(continued[:, None, None], carried, own)


def _pushed(state: Tensor, tail: Tensor, count: Tensor, places: Tensor) -> Tensor:
    """The state after the last `count` inputs of `tail`."""
    older = state.index_select(2, (places + count).clamp(max=len(places) - 1))
    return torch.where(places + count < len(places), older, tail)


@torch.library.custom_op("lingen::gather", mutates_args=())
def _gather(message: Tensor, group: str) -> Tensor:
    return relay.gather(message.contiguous(), torch_internals.process_group(group))


@_gather.register_fake
def _fake_gather(message: Tensor, group: str) -> Tensor:
    return message.new_empty(dist.get_world_size(torch_internals.process_group(group)), message.shape[0])


def _remember(ctx: Any, inputs: tuple[Tensor, str], output: Tensor) -> None:
    ctx.group = inputs[1]


def _scatter(ctx: Any, gradients: Tensor) -> tuple[Tensor, None]:
    everyones = torch.ops.lingen.gather(gradients.flatten(), ctx.group).unflatten(1, gradients.shape)
    return everyones[:, dist.get_rank(torch_internals.process_group(ctx.group))].sum(0), None


_gather.register_autograd(_scatter, setup_context=_remember)
ORDERED = torch_internals.keep_in_order(_gather)
