"""The ways to run a checked call: in chunks, with a backward; token by token; and as one step of MesaNet."""

import torch

from gen.ops import chunks, library, ranks, tokens
from gen.ops.call import Inputs, Options, Results, wants_gradient


def chunked(inputs: Inputs, options: Options) -> Results:
    if options.cp_group is None:
        return _chunked(inputs, options)
    begins, ends = ranks.owned(inputs, options)
    results = _chunked(ranks.only(begins, inputs, "first"), ranks.with_local_bounds(inputs, options))
    return ranks.only(ends, results, "last")


def recurrent(inputs: Inputs, options: Options) -> Results:
    """A call that needs gradients runs in chunks."""
    if not wants_gradient(*inputs):
        compiling = torch.compiler.is_compiling()
        return library.infer("recurrent", inputs, options) if compiling else tokens.recurrent(inputs, options)
    if options.rule == "delta" and inputs.beta is None:
        inputs = inputs._replace(beta=inputs.v.new_ones(()).expand(inputs.v.shape[:3]))
    return chunked(inputs, options)


def mesa_step(inputs: Inputs, options: Options) -> Results:
    if wants_gradient(*inputs):
        raise RuntimeError("mesa_net_decoding_one_step has no backward: call it under torch.no_grad()")
    compiling = torch.compiler.is_compiling()
    return library.infer("step", inputs, options) if compiling else tokens.mesa_step(inputs, options)


def _chunked(inputs: Inputs, options: Options) -> Results:
    compiling = torch.compiler.is_compiling()
    if not wants_gradient(*inputs):
        return library.infer("chunk", inputs, options) if compiling else chunks.infer(inputs, options)
    if options.state_indices is not None:
        raise ValueError("state_indices updates the pool in place and has no backward: call under torch.no_grad()")
    return library.train(inputs, options) if compiling else chunks.train(inputs, options)
