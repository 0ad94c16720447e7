"""`cp_group`: each rank's slice is one segment of the `split` schedule, and acts on the state as S' = Φ S + L.

A rank scans its slice once for L, and the forward finds Φ. One all-gather shares those summaries, each rank chains
the ones before it, and the scan proper starts from the result. The backward does the same from the other end, with Φᵀ.
In a packed batch at most one sequence crosses an edge of the slice, and only that one is summarised.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import torch
import torch.distributed as dist
from torch import Tensor

from gen.ops.call import Inputs, Options, Results, sequence_count, state_shapes
from gen.ops.workspace import Workspace

Tensors = TypeVar("Tensors", Inputs, Results)
States = Mapping[str, Tensor | None]  # by the suffixes of `state_shapes`
Scan = Callable[..., Any]  # from the first states, the last ones, and values that replace the workspace's
# What a pass's collective gave. If a plan fails later in the pass, the next one must not wait for the others again.
Inbox = list[Tensor] | None

SAVED = ("first", "first_z", "first_kk", "transition")


def inbox(options: Options) -> Inbox:
    return None if options.cp_group is None else []


def owned(inputs: Inputs, options: Options) -> tuple[Tensor, Tensor]:
    """For each sequence, whether it begins on this rank, and whether it ends here."""
    (B, T), bounds = inputs.q.shape[:2], options.cu_seqlens
    rank, last = dist.get_rank(options.cp_group), dist.get_world_size(options.cp_group) - 1
    if bounds is None:
        return inputs.q.new_full((B,), rank == 0, dtype=torch.bool), inputs.q.new_full(
            (B,), rank == last, dtype=torch.bool
        )

    def here(position: Tensor) -> Tensor:
        return (position >= 0) & ((position < T) | (rank == last))

    return here(bounds[:-1]), here(torch.maximum(bounds[1:] - 1, bounds[:-1]))


def only(mine: Tensor, tensors: Tensors, prefix: str) -> Tensors:
    """Zeroes the states of the other sequences, so that states and their gradients add up over the ranks."""
    changed = {}
    for name in (prefix, prefix + "_z", prefix + "_kk"):
        if (x := getattr(tensors, name)) is not None:
            changed[name] = x.clone().masked_fill_(~_by_sequence(mine, x), 0.0)  # which keeps the order in memory
    return tensors._replace(**changed)


def with_local_bounds(inputs: Inputs, options: Options) -> Options:
    """`cu_seqlens` comes counted from the slice's first token."""
    if options.cu_seqlens is None:
        return options
    return options._replace(cu_seqlens=options.cu_seqlens.clamp(0, inputs.q.shape[1]), cp_bounds=options.cu_seqlens)


def named(**states: States) -> dict[str, Tensor | None]:
    """As values of a kernel: each keyword with each suffix."""
    return {name + suffix: x for name, group in states.items() for suffix, x in group.items()}


def forward(work: Workspace, scan: Scan) -> States:
    """The states with which the sequences enter this slice. Saves them, and Φ."""
    given = {suffix: work.values["first" + suffix] for suffix in state_shapes(work.inputs, work.options)}
    if work.options.cp_group is None:
        return given
    transition = work.saved["transition"]
    _find_transition(work, scan, transition)
    entering = _relay(work, scan, given, transition, reverse=False)
    return {suffix: work.saved["first" + suffix].copy_(x) for suffix, x in entering.items()}


def backward(work: Workspace, scan: Scan, given: States) -> States:
    """The gradients of the states with which the sequences leave this slice."""
    if work.options.cp_group is None:
        return given
    return _relay(work, scan, given, work.saved["transition"].mT, reverse=True)


def _find_transition(work: Workspace, scan: Scan, transition: Tensor) -> None:
    """Φ matters only for a sequence that passes through the whole slice."""
    q, g = work.inputs.q, work.inputs.g
    if work.options.rule != "delta":
        transition.fill_(1.0) if g is None else transition.copy_(g.float().sum(1).exp()[..., None, None])
        return
    (B, T, _, K), shape = q.shape, (work.values["sequences"], *transition.shape[1:])
    if shape[0] == 0:
        return
    identity, last = torch.eye(K, dtype=torch.float32, device=q.device), work.empty(*shape, dtype=torch.float32)
    row, narrowed = _leaving(work, reverse=False)
    scan({"": identity.expand(shape)}, {"": last}, v=q.new_zeros(K).expand(B, T, shape[1], K), V=K, **narrowed)
    transition.copy_(last[row])


def _relay(work: Workspace, scan: Scan, given: States, transition: Tensor, reverse: bool) -> dict[str, Tensor]:
    inputs, options = work.inputs, work.options
    states = (sequence_count(inputs, options), inputs.v.shape[2])
    last = {s: work.empty(*states, *shape, dtype=torch.float32) for s, shape in state_shapes(inputs, options).items()}
    if states[0] == 0:
        return last
    assert work.inbox is not None
    if not work.inbox:
        row, narrowed = _leaving(work, reverse)
        scan(given, last, **narrowed)
        passes = (_crossing(work, False) & _crossing(work, True)).any()
        parts = [passes.float(), transition, *(x[row] for x in last.values())]
        work.inbox.append(_gather(torch.cat([x.flatten() for x in parts]), options.cp_group))

    shapes = [(), transition.shape, *((len(transition), *x.shape[1:]) for x in last.values())]
    sizes = [torch.Size(shape).numel() for shape in shapes]
    rank, messages = dist.get_rank(options.cp_group), work.inbox[0].unbind()
    carried = [transition.new_zeros(shape) for shape in shapes[2:]]
    for message in messages[:rank:-1] if reverse else messages[:rank]:
        passes, phi, *added = (x.view(shape) for x, shape in zip(message.split(sizes), shapes, strict=True))
        # A choice and no product: a NaN must not pass from one sequence to the next.
        carried = [torch.where(passes > 0, _apply(phi, x), 0.0) + own for x, own in zip(carried, added, strict=True)]

    continued = _crossing(work, not reverse)
    return {
        suffix: torch.where(_by_sequence(continued, x), x, 0.0 if (own := given[suffix]) is None else own)
        for suffix, x in zip(last, carried, strict=True)
    }


def _gather(message: Tensor, group: Any) -> Tensor:
    messages = message.new_empty(dist.get_world_size(group), len(message))
    dist.all_gather(list(messages), message, group)
    return messages


def _apply(phi: Tensor, state: Tensor) -> Tensor:
    if phi.shape[-1] == 1:
        return state * (phi if state.ndim == 4 else phi[..., 0])
    return (phi.double() @ state.double()).float()  # which neither TF32 nor autocast rounds


def _crossing(work: Workspace, start: bool) -> Tensor:
    """For each sequence, whether it goes on beyond the slice's start, or else its end."""
    (B, T), bounds, group = work.inputs.q.shape[:2], work.options.cp_bounds, work.options.cp_group
    if bounds is None:
        outermost = 0 if start else dist.get_world_size(group) - 1
        return work.inputs.q.new_full((B,), dist.get_rank(group) != outermost, dtype=torch.bool)
    edge = 0 if start else T
    return (bounds[:-1] < edge) & (bounds[1:] > edge)


def _leaving(work: Workspace, reverse: bool) -> tuple[Any, dict[str, Tensor]]:
    """The index of the sequences that a scan hands on, and bounds by which all others are empty."""
    if (bounds := work.options.cu_seqlens) is None:
        return slice(None), {}
    row = _crossing(work, reverse).int().argmax(0, keepdim=True)
    return row, {"cu_seqlens": bounds.clamp(bounds[row], bounds[row + 1])}


def _by_sequence(mask: Tensor, like: Tensor) -> Tensor:
    return mask.view(-1, *(1,) * (like.ndim - 1))
