"""A chunked call's place in eager autograd."""

from typing import Any

import torch
from torch import Tensor

from gen.ops.autograd import operators, refusal
from gen.ops.checks import tensors
from gen.ops.launches import chunks, saving
from gen.rules.call import Inputs, Options, Results
from gen.runtime import replay

_INPUTS, _RESULTS = len(Inputs._fields), len(Results._fields)


def train(inputs: Inputs, options: Options) -> Results:
    return Results(*_Chunked.apply(options, *inputs)[:_RESULTS])


class _Chunked(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, options: Options, *fields: Any) -> tuple[Tensor | None, ...]:
        inputs = Inputs(*fields)
        results, saved, ctx.choice = chunks.forward(inputs, options, {})
        copies = saving.copies(inputs, options)
        inputs, ctx.options = saving.with_copies(inputs, options, copies)
        ctx.save_for_backward(*inputs, *saved.values())
        ctx.names = list(saved)
        ctx.set_materialize_grads(False)
        if results.residuals is not None:
            ctx.mark_non_differentiable(results.residuals)
        # As results, the copies of the states keep a link to the states, by which a second derivative is refused.
        return *results, *[x for x in copies.values() if x.is_floating_point()]

    @staticmethod
    def backward(ctx: Any, *given: Any) -> Any:
        kept = ctx.saved_tensors
        if not torch.is_grad_enabled():
            return _gradients(ctx, kept, given[:_RESULTS])
        with torch.no_grad():
            found = _gradients(ctx, kept, given[:_RESULTS])
        return tuple(refusal.attached(refusal.SECOND_DERIVATIVE, found, (*kept[:_INPUTS], *given)))


def _gradients(ctx: Any, kept: tuple[Any, ...], given: tuple[Any, ...]) -> tuple[Tensor | None, ...]:
    """What was saved has been through the user's hooks, and what is given may be any kind of tensor."""
    inputs = Inputs(*kept[:_INPUTS])
    saved = {name: x.contiguous() for name, x in zip(ctx.names, kept[_INPUTS:], strict=True)}
    tensors.admit_gradients(given)
    if not torch.compiler.is_compiling():  # a copy is plain, and cheaper than the operator's second forward
        given = tuple([x if x is None or replay.is_plain(x) else x.clone() for x in given])
    upstream = Results(torch.zeros_like(inputs.v) if given[0] is None else given[0], *given[1:])
    if tensors.need_operator((*kept, *upstream)):
        found = operators.gradients(inputs, ctx.options, chunks.relayed(saved, ctx.options), upstream)
    else:
        found = chunks.backward(inputs, ctx.options, ctx.choice, saved, upstream, suits=True)
    return None, *[x if needed else None for x, needed in zip(found, ctx.needs_input_grad[1:], strict=True)]
