"""A chunked call's forward and backward, and their place in eager autograd."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable

from gen.ops import linear, mesa_chunks, prepared, ranks, saving
from gen.ops.call import Inputs, Options, Results, choice_for, empty_results
from gen.ops.saving import Saved
from gen.ops.workspace import Workspace
from gen.runtime import fallback
from gen.runtime.planner import Choice
from gen.runtime.replay import replayed

_LAUNCHES: dict[str, Any] = {"linear": linear, "gated": prepared, "delta": prepared, "mesa": mesa_chunks}


def infer(inputs: Inputs, options: Options) -> Results:
    received: ranks.Received = []

    def compute(choice: Choice) -> Results:
        return _forward(inputs, options, choice, received)[0]

    in_place = options.state_indices is not None
    return fallback.run(choice_for("chunk", inputs, options), inputs.q.device, compute, in_place)


def train(inputs: Inputs, options: Options) -> Results:
    return Results(*_Chunked.apply(options, *inputs))


def forward(inputs: Inputs, options: Options, buffers: Saved | None = None) -> tuple[Results, Saved, Choice]:
    """The results, what the backward needs, and the plan that ran. `buffers` are those of `saving.for_any_plan`."""
    received: ranks.Received = []

    def compute(choice: Choice) -> tuple[Results, Saved, Choice]:
        return *_training_forward(inputs, options, choice, received, buffers), choice

    return fallback.run(choice_for("chunk", inputs, options, train=True), inputs.q.device, compute)


def backward(
    inputs: Inputs,
    options: Options,
    first: Choice,
    saved_for: Callable[[Choice], bool],
    saved: Saved,
    upstream: Results,
) -> Inputs:
    """Starts with the plan `first`. One that `saved` is not `saved_for` computes the forward again."""
    received: ranks.Received = []
    relayed = {name: x for name, x in saved.items() if name in ranks.SAVED}
    if relayed:
        inputs = inputs._replace(**{name: x for name, x in relayed.items() if name in Inputs._fields})

    def compute(choice: Choice) -> Inputs:
        own = saved if saved_for(choice) else _forward(inputs, options._replace(cp_group=None), choice, [])[1] | relayed
        return _backward(inputs, options, choice, received, own, upstream)

    return fallback.run(first, inputs.q.device, compute)


def _forward(
    inputs: Inputs, options: Options, choice: Choice, received: ranks.Received, buffers: Saved | None = None
) -> tuple[Results, Saved]:
    results = empty_results(inputs, options)
    saved = saving.allocate(inputs, options, choice, buffers)
    carries = _LAUNCHES[choice.problem.rule].forward(Workspace(inputs, options, choice, saved, received), results)
    return results, {} if buffers is not None else saved | carries


_training_forward = replayed(_forward)


@replayed
def _backward(
    inputs: Inputs, options: Options, choice: Choice, received: ranks.Received, saved: Saved, upstream: Results
) -> Inputs:
    return _LAUNCHES[choice.problem.rule].backward(Workspace(inputs, options, choice, saved, received), upstream)


class _Chunked(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, options: Options, *tensors: Any) -> tuple[Tensor | None, ...]:
        results, saved, ctx.choice = forward(Inputs(*tensors), options)
        # cu_seqlens is saved so that autograd notices if it is overwritten before the backward.
        ctx.save_for_backward(options.cu_seqlens, *tensors, *saved.values())
        ctx.options, ctx.names = options, list(saved)
        ctx.set_materialize_grads(False)
        if results.residuals is not None:
            ctx.mark_non_differentiable(results.residuals)
        return tuple(results)

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, dout: Tensor | None, *dstates: Tensor | None) -> tuple[Tensor | None, ...]:
        _, *tensors = ctx.saved_tensors
        inputs = Inputs(*tensors[: len(Inputs._fields)])
        saved = dict(zip(ctx.names, tensors[len(Inputs._fields) :], strict=True))
        upstream = Results(torch.zeros_like(inputs.v) if dout is None else dout, *dstates)
        found = backward(inputs, ctx.options, ctx.choice, lambda choice: choice is ctx.choice, saved, upstream)
        return None, *(x if needed else None for x, needed in zip(found, ctx.needs_input_grad[1:], strict=True))
