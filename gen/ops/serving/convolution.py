"""A served call of the convolution."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.ops.checks.arguments import Tensors
from gen.ops.launches import convolution
from gen.ops.launches.convolution import Convolution
from gen.ops.serving import keywords, values
from gen.ops.serving.keywords import Serving
from gen.ops.serving.operators import Writer
from gen.ops.serving.twins import routes_of


class Pass(NamedTuple):
    stepping: bool


def is_narrow(checked: Tensors, pool: Any) -> bool:
    """Whether its states hold W - 1 inputs, as servers' do, and not FLA's W."""
    return isinstance(pool, Tensor) and pool.ndim == 3 and pool.shape[2] == checked.sizes["W"] - 1


def checked(tensors: Tensors, name: str, pool: Any, given: Serving, pooled: bool, packed: bool) -> Serving:
    """With its pool."""
    W, rolls = tensors.sizes["W"], given.num_accepted_tokens is not None
    axis = "columns" if rolls else "W-1" if is_narrow(tensors, pool) else "W"
    if pooled:
        tensors.pool(name, pool, f"D {axis}")
    serving = keywords.checked(tensors, given, pooled, f"D {axis}")
    if serving.intermediate_states is not None:
        names = ("output_state_indices", "num_accepted_tokens", "intermediate_states")
        keywords.at_most_one([name for name in given.given() if name in names])
        keywords.fits(tensors, tensors.sizes["steps"], "intermediate_states", packed)
    if rolls:
        if pool.shape[2] < W - 1:
            raise ValueError(f"{name} has {pool.shape[2]} columns, expected W - 2 + steps, and at least {W - 1}")
        keywords.fits(tensors, pool.shape[2] - W + 2, f"a {name} with {pool.shape[2]} = W - 2 + steps columns", packed)
    return serving


def run(call: Convolution, serving: Serving, stepping: bool) -> Sequence[Tensor]:
    if not _WRITER.is_needed(call, serving):
        torch.autograd.graph.increment_version(call.first)  # type: ignore[arg-type]
        return _launch(call, serving, Pass(stepping))
    y = _WRITER(call._replace(split=None), serving, Pass(stepping))
    return [x.contiguous() for x in y.split(call.split, 2)] if call.split else [y]


def _launch(call: Convolution, serving: Serving, which: Pass) -> list[Tensor]:
    assert call.first is not None and call.state_indices is not None
    W, held, steps = call.weight.shape[1], call.first.shape[2], None
    if serving.num_accepted_tokens is not None:
        held, steps = W - 1, held - W + 2
    elif serving.intermediate_states is not None:
        steps = serving.intermediate_states.shape[1]
    values.validate("x", call.x, call.cu_seqlens, call.state_indices, call.first.shape[0], serving, steps)
    return (convolution.step if which.stepping else convolution.forward)(call, routes_of(serving, steps, HELD=held))


_WRITER = Writer(
    "serve_convolution",
    (Convolution, Serving, Pass),
    lambda *call: _launch(*call)[0],
    lambda call, *_: call.x.new_empty(call.x.shape),
)
