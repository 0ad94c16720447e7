"""A chunked call's place in eager autograd.

It is the same whatever the inputs are and whichever mode is active, since a checkpoint's two passes must save the same.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from gen.ops.autograd import operators, refusal
from gen.ops.checks import tensors
from gen.ops.launches import chunks
from gen.rules.call import Inputs, Options, Results
from gen.runtime import torch_internals

_INPUTS = len(Inputs._fields)


def train(inputs: Inputs, options: Options) -> Results:
    if torch_internals.observed():
        with torch_internals.unobserved():
            return Results(*_Chunked.apply(options, *inputs))
    return Results(*_Chunked.apply(options, *inputs))


class _Chunked(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, options: Options, *fields: Any) -> tuple[Tensor | None, ...]:
        results, saved, ctx.choice = chunks.forward(Inputs(*fields), options, {})
        ctx.save_for_backward(*fields, *saved.values())
        ctx.options, ctx.names = options, list(saved)
        ctx.set_materialize_grads(False)
        if results.residuals is not None:
            ctx.mark_non_differentiable(results.residuals)
        return tuple(results)

    @staticmethod
    def backward(ctx: Any, *given: Any) -> Any:
        kept = ctx.saved_tensors
        if not torch.is_grad_enabled():
            return _gradients(ctx, kept, given)
        with torch.no_grad():
            found = _gradients(ctx, kept, given)
        return tuple(refusal.attached(refusal.SECOND_DERIVATIVE, found, (*kept[:_INPUTS], *given)))


def _gradients(ctx: Any, kept: Sequence[Any], given: Sequence[Any]) -> tuple[Tensor | None, ...]:
    """What was saved has been through the user's hooks, and what is given may be any kind of tensor."""
    indirect = torch.compiler.is_compiling() or torch_internals.observed()
    if indirect or not tensors.all_ordinary((*kept, *given)):
        tensors.admit_gradients(given)
        if not indirect:
            kept, given = tensors.plain(kept), tensors.plain(given)
            indirect = not tensors.all_ordinary((*kept, *given))
    inputs, saved = Inputs(*kept[:_INPUTS]), dict(zip(ctx.names, kept[_INPUTS:], strict=True))
    upstream = Results(torch.zeros_like(inputs.v) if given[0] is None else given[0], *given[1:])
    if indirect:
        found = operators.gradients(inputs, ctx.options, chunks.relayed(saved, ctx.options), upstream)
    else:
        found = chunks.backward(inputs, ctx.options, ctx.choice, saved, upstream, suits=True)
    return None, *[x if needed else None for x, needed in zip(found, ctx.needs_input_grad[1:], strict=True)]
