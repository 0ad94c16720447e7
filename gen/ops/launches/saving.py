"""The buffers that a traced forward keeps for its backward."""

import functools
import math

from gen.catalog.listing import Kept, Listing
from gen.catalog.rules import RULES
from gen.ops.launches.results import DTYPE_NAMES, DTYPES, features, sequence_count
from gen.ops.ranks import relay
from gen.plans.plan import FUSED, Plan
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES
from gen.rules.call import Inputs, Options
from gen.rules.run import Saved


def for_any_plan(inputs: Inputs, options: Options) -> Saved:
    """Flat buffers with room for every chunk size. A traced graph knows their sizes at any length, with no plan."""
    layouts = _layouts(inputs, options, max(CHUNK_SIZES))
    return {name: inputs.q.new_empty(math.prod(x.shape), dtype=DTYPES[x.dtype]) for name, x in layouts.items()}


def filling(plan: Plan) -> int:
    """The chunk size at which a plan fills them, or 0 if it keeps other buffers, as the Hopper kernels do."""
    return 0 if plan.schedule.hopper else plan.chunk


def names(inputs: Inputs, options: Options) -> list[str]:
    """Those of `for_any_plan`."""
    return list(_layouts(inputs, options, max(CHUNK_SIZES)))


def within(buffers: Saved, inputs: Inputs, options: Options, chunk: int) -> Saved:
    """A plan's tensors, as views of the buffers of `for_any_plan`."""
    layouts = _layouts(inputs, options, chunk)
    return {name: x[: math.prod(layouts[name].shape)].view(layouts[name].shape) for name, x in buffers.items()}


def cleared(buffers: Saved, inputs: Inputs, options: Options, plan: Plan) -> Saved:
    """`within`, with zeros where no kernel will write: the buffers are an operator's results, so none is undefined."""
    saved, layouts = within(buffers, inputs, options, plan.chunk), _layouts(inputs, options, plan.chunk)
    for name, x in buffers.items():
        filled = 0 if layouts[name].gaps or options.cu_seqlens is not None or not filling(plan) else saved[name].numel()
        if filled < x.numel():
            x[filled:].zero_()
    return saved


def _layouts(inputs: Inputs, options: Options, chunk: int) -> dict[str, Kept]:
    sizes = (*inputs.q.shape, *inputs.v.shape[2:], sequence_count(inputs, options))
    listed = _kept if all(type(size) is int for size in sizes) else _kept.__wrapped__  # a symbol has no hash
    op = RULES[options.rule].chunk.op
    found = listed(op, DTYPE_NAMES[inputs.q.dtype], features(inputs, options), chunk, *sizes)
    return found if options.cp_group is None else found | relay.layouts(inputs, options)


@functools.lru_cache(maxsize=1024)
def _kept(op: str, dtype: str, on: tuple[str, ...], chunk: int, *sizes: int) -> dict[str, Kept]:
    B, T, H, K, HV, V, sequences = sizes
    return Listing(Problem(op, True, dtype, K, V, on, HV // H, 1, 1), chunk, FUSED, B, T, H, sequences).layouts
