"""The buffers that a traced forward keeps for its backward."""

import functools
import math

import torch

from gen.catalog.candidates import why_portable
from gen.catalog.listing import Kept, Listing
from gen.catalog.rules import RULES
from gen.ops.launches.results import DTYPE_NAMES, DTYPES, features, sequence_count
from gen.ops.ranks import relay
from gen.plans.plan import Plan, Schedule
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, HOPPER_CHUNK
from gen.rules.call import Inputs, Options
from gen.rules.run import Saved
from gen.runtime.devices import card_of

Filling = tuple[int, bool]  # what decides a plan's buffers: its chunk size, and whether its kernels are Hopper's
_ROOMIEST = (max(CHUNK_SIZES), False)


def for_any_plan(inputs: Inputs, options: Options) -> Saved:
    """Flat buffers with room for every plan. A traced graph knows their sizes at any length, with no plan."""
    layouts = _layouts(inputs, options, _ROOMIEST)
    sizes = {name: math.prod(x.shape) for name, x in layouts.items()}
    if not why_portable(_problem(inputs, options), card_of(inputs.q.device)):
        for name, x in _layouts(inputs, options, (HOPPER_CHUNK, True)).items():
            shared = DTYPES[layouts[name].dtype].itemsize // DTYPES[x.dtype].itemsize  # fp16 operands are float32 there
            sizes[name] = torch.sym_max(sizes[name], math.prod(x.shape) // shared)
    return {name: inputs.q.new_empty(sizes[name], dtype=DTYPES[x.dtype]) for name, x in layouts.items()}


def filling(plan: Plan) -> Filling:
    return plan.chunk, plan.schedule.hopper


def names(inputs: Inputs, options: Options) -> list[str]:
    """Those of `for_any_plan`."""
    return list(_layouts(inputs, options, _ROOMIEST))


def within(buffers: Saved, inputs: Inputs, options: Options, plan: Plan) -> Saved:
    """A plan's tensors, as views of the buffers of `for_any_plan`."""
    layouts = _layouts(inputs, options, filling(plan))
    flat = {name: x.view(DTYPES[layouts[name].dtype]) for name, x in buffers.items() if name in layouts}
    return {name: x[: math.prod(layouts[name].shape)].view(layouts[name].shape) for name, x in flat.items()}


def cleared(buffers: Saved, inputs: Inputs, options: Options, plan: Plan) -> Saved:
    """`within`, with zeros where no kernel will write: the buffers are an operator's results, so none is undefined."""
    saved, layouts = within(buffers, inputs, options, plan), _layouts(inputs, options, filling(plan))
    ragged = options.cu_seqlens is not None and not plan.schedule.hopper
    for name, x in buffers.items():
        filled = 0 if name not in saved or layouts[name].gaps or ragged else saved[name].nbytes // x.itemsize
        if filled < x.numel():
            x[filled:].zero_()
    return saved


def _problem(inputs: Inputs, options: Options) -> Problem:
    """As far as it is known at any length."""
    op, dtype = RULES[options.rule].chunk.op, DTYPE_NAMES[inputs.q.dtype]
    return Problem(op, True, dtype, int(inputs.q.shape[3]), int(inputs.v.shape[3]), features(inputs, options), 1, 1, 1)


def _layouts(inputs: Inputs, options: Options, way: Filling) -> dict[str, Kept]:
    sizes = (*inputs.q.shape, *inputs.v.shape[2:], sequence_count(inputs, options))
    listed = _kept if all(type(size) is int for size in sizes) else _kept.__wrapped__  # a symbol has no hash
    op = RULES[options.rule].chunk.op
    found = listed(op, DTYPE_NAMES[inputs.q.dtype], features(inputs, options), way, *sizes)
    return found if options.cp_group is None else found | relay.layouts(inputs, options)


@functools.lru_cache(maxsize=1024)
def _kept(op: str, dtype: str, on: tuple[str, ...], way: Filling, *sizes: int) -> dict[str, Kept]:
    B, T, H, K, HV, V, sequences = sizes
    problem = Problem(op, True, dtype, K, V, on, HV // H, 1, 1)
    return Listing(problem, way[0], Schedule(hopper=way[1]), B, T, H, sequences).layouts
