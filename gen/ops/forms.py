"""The ways to run a checked call: in chunks, with a backward; token by token; and as one step of MesaNet."""

from collections.abc import Callable

import torch

from gen.ops import autograd, checks, chunks, library, ranks, refusal, tensors, tokens
from gen.ops.call import Inputs, Options, Results, wants_gradient

Form = Callable[[Inputs, Options], Results]


def run(form: Form, inputs: Inputs, options: Options) -> Results:
    if not any([tensors.is_dtensor(x) for x in (*inputs, options.cu_seqlens, options.state_indices)]):
        return form(inputs, options)
    from gen.ops import sharded  # whose imports take a second

    return sharded.run(form, inputs, options)


def chunked(inputs: Inputs, options: Options) -> Results:
    if options.cp_group is None:
        return _chunked(inputs, options)
    begins, ends = ranks.owned(inputs, options)
    results = _chunked(ranks.only(begins, inputs, "first"), ranks.with_local_bounds(inputs, options))
    return ranks.only(ends, results, "last")


def recurrent(inputs: Inputs, options: Options) -> Results:
    """A call that needs gradients runs in chunks."""
    if not wants_gradient(*inputs):
        if _needs_operator(inputs, options):
            return library.infer("recurrent", inputs, options)
        return tokens.recurrent(inputs, options)
    q, k, v = inputs[:3]
    if options.rule == "delta" and inputs.beta is None:
        inputs = inputs._replace(beta=v.new_ones(()).expand(v.shape[:3]))
    if q.dtype == k.dtype == v.dtype:
        return chunked(inputs, options)
    results = chunked(inputs._replace(q=q.float(), k=k.float(), v=v.float()), options)
    return results._replace(out=results.out.to(q.dtype if options.out_like_q else v.dtype))


def in_reverse(inputs: Inputs, options: Options) -> Results:
    """`recurrent`, with every sequence from its last token to its first. Tokens in no sequence stay where they are."""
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


def mesa_step(inputs: Inputs, options: Options) -> Results:
    if not wants_gradient(*inputs):
        if _needs_operator(inputs, options):
            return library.infer("step", inputs, options)
        return tokens.mesa_step(inputs, options)
    pooled = options.state_indices is not None
    if pooled and wants_gradient(inputs.first, inputs.first_kk):
        raise ValueError(_NO_POOLS)
    with torch.no_grad():
        results = mesa_step(inputs, options)
    message = "mesa_net_decoding_one_step has no backward: take gradients through chunk_mesa_net"
    count = 1 if pooled else 4  # the output and the new states
    return Results(*refusal.attached(message, results[:count], inputs), *results[count:])


_NO_POOLS = "state_indices updates the pool in place and has no backward: call under torch.no_grad()"


def _chunked(inputs: Inputs, options: Options) -> Results:
    indirect = _needs_operator(inputs, options)
    if not wants_gradient(*inputs):
        return library.infer("chunk", inputs, options) if indirect else chunks.infer(inputs, options)
    if options.state_indices is not None:
        raise ValueError(_NO_POOLS)
    return library.train(inputs, options) if indirect else autograd.train(inputs, options)


def _needs_operator(inputs: Inputs, options: Options) -> bool:
    if tensors.need_operator((*inputs, options.cu_seqlens, options.state_indices)):
        return True
    checks.runnable(inputs.q)  # which an operator asks when it runs
    return False
