"""What a chunked forward leaves for its later kernels and for the backward. gen/device/ has the layouts."""

import math

import torch
from torch import Tensor

from gen.catalog.templates import CHUNK_SIZES
from gen.ops.call import Inputs, Options, sequence_count, state_shapes
from gen.runtime.planner import Choice

Saved = dict[str, Tensor]

COPIED = ("first", "first_z", "first_kk", "cu_seqlens", "cp_bounds")
_WITH_GAPS = ("factors", "transition")  # that the kernels may not fill even in a dense batch


def copies(inputs: Inputs, options: Options) -> Saved:
    """Of what callers overwrite before the backward: a cache takes the new states, and a loader the next bounds."""
    given = (inputs.first, inputs.first_z, inputs.first_kk, options.cu_seqlens, options.cp_bounds)
    return {name: x.clone() for name, x in zip(COPIED, given, strict=True) if x is not None}


def with_copies(inputs: Inputs, options: Options, found: Saved) -> tuple[Inputs, Options]:
    if not found:
        return inputs, options
    states = {name: x for name, x in found.items() if name in Inputs._fields}
    return inputs._replace(**states), options._replace(
        cu_seqlens=found.get("cu_seqlens"), cp_bounds=found.get("cp_bounds")
    )


def operand_dtype(q: Tensor) -> torch.dtype:
    """What a product's computed operand is kept in: see templates/macros/precision.jinja."""
    return torch.bfloat16 if q.dtype == torch.bfloat16 else torch.float32


def item_count(inputs: Inputs, options: Options, chunk: int) -> int:
    """Chunks times heads."""
    B, T, HV, _ = inputs.v.shape
    dense = options.cu_seqlens is None
    return HV * (B * ((T + chunk - 1) // chunk) if dense else T // chunk + sequence_count(inputs, options))


def for_any_plan(inputs: Inputs, options: Options) -> Saved:
    """Flat buffers with room for every chunk size. A traced graph knows their sizes at any length, with no plan."""
    layouts = _layouts(inputs, options, max(CHUNK_SIZES), train=True)
    return {name: inputs.q.new_empty(math.prod(shape), dtype=dtype) for name, (shape, dtype) in layouts.items()}


def names(inputs: Inputs, options: Options) -> list[str]:
    """Those of `for_any_plan`."""
    return list(_layouts(inputs, options, max(CHUNK_SIZES), train=True))


def within(buffers: Saved, inputs: Inputs, options: Options, choice: Choice) -> Saved:
    """A plan's tensors, as views of the buffers of `for_any_plan`."""
    layouts = _layouts(inputs, options, choice.plan.chunk, train=True)
    return {name: x[: math.prod(layouts[name][0])].view(layouts[name][0]) for name, x in buffers.items()}


def allocate(inputs: Inputs, options: Options, choice: Choice, buffers: Saved) -> Saved:
    if not buffers:
        layouts = _layouts(inputs, options, choice.plan.chunk, choice.problem.train)
        if choice.plan.schedule.inline:
            del layouts["factors"], layouts["scores"]
        return {name: inputs.q.new_empty(shape, dtype=dtype) for name, (shape, dtype) in layouts.items()}
    saved = within(buffers, inputs, options, choice)
    for name, x in buffers.items():  # they are an operator's results, so no entry may stay undefined
        filled = 0 if name in _WITH_GAPS or options.cu_seqlens is not None else saved[name].numel()
        if filled < x.numel():
            x[filled:].zero_()
    return saved


def _layouts(
    inputs: Inputs, options: Options, chunk: int, train: bool
) -> dict[str, tuple[tuple[int, ...], torch.dtype]]:
    (B, T, HV, _), K, operand = inputs.v.shape, inputs.q.shape[3], operand_dtype(inputs.q)
    items, sequences = item_count(inputs, options, chunk), sequence_count(inputs, options)
    triangles = (items, chunk // 16 * (chunk // 16 + 1) // 2, 16, 16)
    found: dict[str, tuple[tuple[int, ...], torch.dtype]] = {}
    if options.cu_seqlens is not None:
        found["order"] = (sequences,), torch.int32
    if options.rule == "delta":
        found["inverses"] = triangles, operand
    if options.rule != "linear" or inputs.g is not None:
        found["factors"] = (items, 8, chunk), torch.float32
        if options.rule != "mesa":
            found["scores"] = triangles, operand
    if train and options.normalize:
        found["denominators"] = (B, T, HV), torch.float32
    if train and options.rule == "mesa":
        found["solutions"] = tuple(inputs.q.shape), operand
    if options.cp_group is not None:
        for suffix, shape in state_shapes(inputs, options).items():
            found["first" + suffix] = (sequences, HV, *shape), torch.float32
        rows = B if options.cu_seqlens is None else 1
        found["transition"] = (rows, HV, *((K, K) if options.rule == "delta" else (1, 1))), torch.float32
    return found
