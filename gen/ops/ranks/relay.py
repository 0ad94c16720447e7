"""`cp_group`: each rank's slice is one segment of the `split` schedule, and acts on the state as S' = Φ S + L.

A rank scans its slice once for L, and the forward finds Φ. One all-gather shares those summaries, each rank chains
the ones before it, and the scan proper starts from the result. The backward does the same from the other end, with Φᵀ.
In a packed batch at most one sequence crosses an edge of the slice, and only that one is summarised.
"""

import copy
from typing import Any, TypeVar

import torch
import torch.distributed as dist
from torch import Tensor

from gen.catalog.listing import Kept
from gen.catalog.rules import RULES
from gen.ops.launches.results import sequence_count, state_shapes
from gen.rules.call import Inputs, Options, Results
from gen.rules.run import Run, Scanner, States

Tensors = TypeVar("Tensors", Inputs, Results)
# What a pass's collective gave. If a plan fails later in the pass, the next one must not wait for the others again.
Gathered = list[Tensor] | None

SAVED = ("first", "first_z", "first_kk", "transition")


def gathered(options: Options) -> Gathered:
    return None if options.cp_group is None else []


def owned(x: Tensor, bounds: Tensor | None, group: Any) -> tuple[Tensor, Tensor]:
    """For each sequence, whether it begins in this rank's slice x, and whether it ends there."""
    (B, T), rank, last = x.shape[:2], dist.get_rank(group), dist.get_world_size(group) - 1
    if bounds is None:
        return x.new_full((B,), rank == 0, dtype=torch.bool), x.new_full((B,), rank == last, dtype=torch.bool)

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


def layouts(inputs: Inputs, options: Options) -> dict[str, Kept]:
    """What the forward keeps: the states with which the sequences enter this slice, and Φ."""
    (B, _, HV, _), K, sequences = inputs.v.shape, inputs.q.shape[3], sequence_count(inputs, options)
    shapes = state_shapes(inputs, options)
    found = {"first" + suffix: Kept((sequences, HV, *shape), "fp32", False) for suffix, shape in shapes.items()}
    rule = RULES[options.rule]
    rows, side = B if options.cu_seqlens is None else 1, K if rule.mixes_keys or rule.channel_gates else 1
    return found | {"transition": Kept((rows, HV, side, side), "fp32", True)}


def forward(work: Run, gathered: Gathered, scan: Scanner) -> States:
    """The states with which the sequences enter this slice."""
    given = {suffix: getattr(work.inputs, "first" + suffix) for suffix in state_shapes(work.inputs, work.options)}
    if gathered is None:
        return given
    kept = {name: work.kept(name, *x.shape, dtype=x.dtype) for name, x in layouts(work.inputs, work.options).items()}
    _find_transition(work, scan, kept["transition"])
    entering = _relay(work, gathered, scan, given, kept["transition"], reverse=False)
    return {suffix: kept["first" + suffix].copy_(x) for suffix, x in entering.items()}


def backward(work: Run, gathered: Gathered, scan: Scanner, given: States) -> States:
    """The gradients of the states with which the sequences leave this slice."""
    return given if gathered is None else _relay(work, gathered, scan, given, work.saved["transition"].mT, reverse=True)


def _find_transition(work: Run, scan: Scanner, transition: Tensor) -> None:
    """Φ matters only for a sequence that passes through the whole slice. As a matrix it is a scan from I with v = 0."""
    q, g = work.inputs.q, work.inputs.g
    if not RULES[work.options.rule].mixes_keys:
        decay = None if g is None else torch.atleast_3d(g.sum(1, dtype=torch.float32).exp())
        transition.fill_(1.0) if decay is None else transition.copy_(decay.diag_embed())
        return
    (B, T, _, K), shape = q.shape, (work.batch.sequences, *transition.shape[1:])
    if shape[0] == 0:
        return
    identity, last = torch.eye(K, dtype=torch.float32, device=q.device), work.empty(*shape, dtype="fp32")
    row, narrowed = _leaving(work, reverse=False)
    narrowed.inputs = work.inputs._replace(v=q.new_zeros(K).expand(B, T, shape[1], K))
    narrowed.batch = narrowed.batch._replace(V=K)
    scan(narrowed, {"": identity.expand(shape)}, {"": last})
    transition.copy_(last[row])


def _relay(
    work: Run, gathered: list[Tensor], scan: Scanner, given: States, transition: Tensor, reverse: bool
) -> dict[str, Tensor]:
    inputs, options = work.inputs, work.options
    states = (sequence_count(inputs, options), inputs.v.shape[2])
    last = {s: work.empty(*states, *shape, dtype="fp32") for s, shape in state_shapes(inputs, options).items()}
    if states[0] == 0:
        return last
    if not gathered:
        row, narrowed = _leaving(work, reverse)
        scan(narrowed, given, last)
        passes = (_crossing(work, False) & _crossing(work, True)).any()
        parts = [passes.float(), transition, *(x[row] for x in last.values())]
        gathered.append(gather(torch.cat([x.flatten() for x in parts]), options.cp_group))

    shapes = [(), transition.shape, *((len(transition), *x.shape[1:]) for x in last.values())]
    sizes = [torch.Size(shape).numel() for shape in shapes]
    rank, messages = dist.get_rank(options.cp_group), gathered[0].unbind()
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


def gather(message: Tensor, group: Any) -> Tensor:
    messages = message.new_empty(dist.get_world_size(group), len(message))
    dist.all_gather(list(messages), message, group)
    return messages


def _apply(phi: Tensor, state: Tensor) -> Tensor:
    if phi.shape[-1] == 1:
        return state * (phi if state.ndim == 4 else phi[..., 0])
    return (phi.double() @ state.double()).float()  # which neither TF32 nor autocast rounds


def _crossing(work: Run, start: bool) -> Tensor:
    return crossing(work.inputs.q, work.options.cp_bounds, work.options.cp_group, start)


def crossing(x: Tensor, bounds: Tensor | None, group: Any, start: bool) -> Tensor:
    """For each sequence, whether it goes on beyond the start of the slice x, or else its end."""
    B, T = x.shape[:2]
    if bounds is None:
        outermost = 0 if start else dist.get_world_size(group) - 1
        return x.new_full((B,), dist.get_rank(group) != outermost, dtype=torch.bool)
    edge = 0 if start else T
    return (bounds[:-1] < edge) & (bounds[1:] > edge)


def _leaving(work: Run, reverse: bool) -> tuple[Any, Run]:
    """The index of the sequences that a scan hands on, and a run in which all others are empty."""
    narrowed = copy.copy(work)
    if (bounds := work.options.cu_seqlens) is None:
        return slice(None), narrowed
    row = _crossing(work, reverse).int().argmax(0, keepdim=True)
    narrowed.batch = work.batch._replace(cu_seqlens=bounds.clamp(bounds[row], bounds[row + 1]))
    return row, narrowed


def _by_sequence(mask: Tensor, like: Tensor) -> Tensor:
    return mask.view(-1, *(1,) * (like.ndim - 1))
