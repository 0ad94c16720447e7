"""The ways to run a checked call: in chunks, with a backward, and token by token."""

from collections.abc import Callable

import torch

from gen.catalog.rules import RULES
from gen.ops.autograd import function, operators, pools, refusal
from gen.ops.checks import tensors
from gen.ops.checks.arguments import runnable
from gen.ops.launches import chunks, tokens
from gen.ops.launches.results import wants_gradient
from gen.ops.ranks import relay
from gen.rules.call import Inputs, Options, Results

Form = Callable[[Inputs, Options], Results]


def run(form: Form, inputs: Inputs, options: Options) -> Results:
    if not tensors.is_dtensor(inputs.q):  # the checks have seen that the others are of its kind
        return form(inputs, options)
    from gen.ops.ranks import sharded  # whose imports take a second

    return sharded.run(form, inputs, options)


def chunked(inputs: Inputs, options: Options) -> Results:
    inputs, options = _with_copies(inputs, options)
    if options.cp_group is None:
        return _chunked(inputs, options)
    begins, ends = relay.owned(inputs.q, options.cu_seqlens, options.cp_group)
    results = _chunked(relay.only(begins, inputs, "first"), relay.with_local_bounds(inputs, options))
    return relay.only(ends, results, "last")


def recurrent(inputs: Inputs, options: Options) -> Results:
    """A call that needs gradients runs in chunks."""
    if not wants_gradient(*inputs):
        return _decoded(inputs, options)
    q, k, v = inputs[:3]
    if "beta" in RULES[options.rule].needs and inputs.beta is None:
        inputs = inputs._replace(beta=v.new_ones(()).expand(v.shape[:3]))
    if q.dtype == k.dtype == v.dtype:
        return chunked(inputs, options)
    results = chunked(inputs._replace(q=q.float(), k=k.float(), v=v.float()), options)
    return results._replace(out=results.out.to(q.dtype if options.out_like_q else v.dtype))


def in_reverse(inputs: Inputs, options: Options) -> Results:
    """`recurrent`, with every sequence from its last token to its first. Tokens in no sequence stay where they are."""
    inputs, options = _with_copies(inputs, options)
    T, bounds = inputs.q.shape[1], options.cu_seqlens
    places = torch.arange(T, device=inputs.q.device)
    if bounds is None:
        mirror = T - 1 - places
    else:
        bounds = bounds.long().clamp(0, T)
        end = torch.searchsorted(bounds, places, right=True).clamp(1, bounds.shape[0] - 1)
        inside = (bounds[end - 1] <= places) & (places < bounds[end])
        mirror = torch.where(inside, bounds[end - 1] + bounds[end] - 1 - places, places)
    q, k, v = (x.index_select(1, mirror) for x in (inputs.q, inputs.k, inputs.v))
    g = None if inputs.g is None else inputs.g.index_select(1, mirror)
    results = recurrent(inputs._replace(q=q, k=k, v=v, g=g), options)
    return results._replace(out=results.out.index_select(1, mirror))


def without_backward(message: str, inputs: Inputs, options: Options) -> Results:
    """`recurrent` for a function that chunks cannot stand in for. A backward that reaches it raises the message."""
    if not wants_gradient(*inputs):
        return _decoded(inputs, options)
    pooled = options.state_indices is not None
    if pooled and wants_gradient(inputs.first, inputs.first_kk):
        raise ValueError(pools.NO_BACKWARD)
    with torch.no_grad():
        results = _decoded(inputs, options)
    count = 1 if pooled else 4  # the output and the new states
    return Results(*refusal.attached(message, results[:count], inputs), *results[count:])


def _decoded(inputs: Inputs, options: Options) -> Results:
    return (
        operators.infer("recurrent", inputs, options)
        if _needs_operator(inputs, options)
        else tokens.infer(inputs, options)
    )


def _chunked(inputs: Inputs, options: Options) -> Results:
    if not wants_gradient(*inputs):
        indirect = _needs_operator(inputs, options)
        return operators.infer("chunk", inputs, options) if indirect else chunks.infer(inputs, options)
    if options.state_indices is not None:
        raise ValueError(pools.NO_BACKWARD)
    if tensors.need_operator_to_train((*inputs, options.cu_seqlens)):
        return operators.train(inputs, options)
    runnable(inputs.q)
    return function.train(inputs, options)


def _with_copies(inputs: Inputs, options: Options) -> tuple[Inputs, Options]:
    """Of what callers overwrite before the backward: a cache takes the new states, and a loader the next bounds."""
    given = (inputs.first, inputs.first_z, inputs.first_kk, options.cu_seqlens)
    if (given[0] is given[1] is given[2] is given[3] is None) or not wants_gradient(*inputs):
        return inputs, options
    first, first_z, first_kk, bounds = [operators.copied(x) for x in given]
    return inputs._replace(first=first, first_z=first_z, first_kk=first_kk), options._replace(cu_seqlens=bounds)


def _needs_operator(inputs: Inputs, options: Options) -> bool:
    if tensors.need_operator((*inputs, options.cu_seqlens, options.state_indices)):
        return True
    runnable(inputs.q)  # which an operator asks when it runs
    return False
