"""The two ways to run a checked call: in chunks, with a backward, and token by token."""

from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable
from triton import cdiv

from gen.ops import linear, mesa_chunks, prepared
from gen.ops.call import Inputs, Options, Results, choice_for, empty_results, kernel_values, wants_gradient
from gen.ops.workspace import Workspace
from gen.runtime import fallback
from gen.runtime.launch import launch
from gen.runtime.planner import Choice
from gen.runtime.replay import replayed

_LAUNCHES: dict[str, Any] = {"linear": linear, "gated": prepared, "delta": prepared, "mesa": mesa_chunks}


def chunked(inputs: Inputs, options: Options) -> Results:
    train = wants_gradient(*inputs)
    if train and options.state_indices is not None:
        raise ValueError("state_indices updates the pool in place and has no backward: call under torch.no_grad()")

    def compute(choice: Choice) -> Results:
        return Results(*_Chunked.apply(options, choice, *inputs)) if train else _forward(inputs, options, choice)[0]

    in_place = options.state_indices is not None
    return fallback.run(choice_for("chunk", inputs, options, train), inputs.q.device, compute, in_place)


def recurrent(inputs: Inputs, options: Options) -> Results:
    """A call that needs gradients runs in chunks."""
    if wants_gradient(*inputs):
        if options.rule == "delta" and inputs.beta is None:
            inputs = inputs._replace(beta=inputs.v.new_ones(()).expand(inputs.v.shape[:3]))
        return chunked(inputs, options)
    results = empty_results(inputs, options)
    values = {**kernel_values(inputs, options), **results._asdict()}

    def compute(choice: Choice) -> None:
        programs = values["sequences"] * values["heads"] * cdiv(values["V"], choice.plan.configs["step"].bv)
        launch("step", choice.kernels["step"], programs, inputs.q.device, values)

    fallback.run(choice_for("recurrent", inputs, options), inputs.q.device, compute)
    return results


def _forward(inputs: Inputs, options: Options, choice: Choice) -> tuple[Results, dict[str, Tensor | None]]:
    """The results, and what the backward needs."""
    results = empty_results(inputs, options)
    return results, _LAUNCHES[choice.problem.rule].forward(Workspace(inputs, options, choice), inputs, results)


_training_forward = replayed(_forward)


@replayed
def _backward(inputs: Inputs, options: Options, choice: Choice, saved: dict[str, Tensor], upstream: Results) -> Inputs:
    return _LAUNCHES[choice.problem.rule].backward(Workspace(inputs, options, choice), inputs, saved, upstream)


class _Chunked(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, options: Options, choice: Choice, *tensors: Any) -> tuple[Tensor | None, ...]:
        inputs = Inputs(*tensors)
        results, saved = _training_forward(inputs, options, choice)
        # cu_seqlens is saved so that autograd notices if it is overwritten before the backward.
        ctx.save_for_backward(options.cu_seqlens, *inputs, *saved.values())
        ctx.options, ctx.choice, ctx.names = options, choice, list(saved)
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

        def compute(choice: Choice) -> Inputs:
            kept: Any = saved if choice is ctx.choice else _forward(inputs, ctx.options, choice)[1]  # for another plan
            return _backward(inputs, ctx.options, choice, kept, upstream)

        found = fallback.run(ctx.choice, inputs.q.device, compute)
        return None, None, *(x if needed else None for x, needed in zip(found, ctx.needs_input_grad[2:], strict=True))
