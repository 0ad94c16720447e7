"""A part of a layer under autograd, and as operators of `torch.library`. Its backward needs nothing but its inputs."""

import functools
import typing
from collections.abc import Callable, Collection, Sequence
from typing import Any

import torch
from torch import Tensor

from gen.ops.autograd import refusal
from gen.ops.autograd.operators import TYPES, running
from gen.ops.checks import tensors
from gen.ops.checks.arguments import runnable
from gen.ops.launches.results import wants_gradient
from gen.runtime import torch_internals
from gen.runtime.replay import replayed

INPUTS = 5  # a call's first fields are those that have gradients, and the very first is x


def parameters(kind: Any, written: Collection[str] = ()) -> str:
    """The fields of a kind of call, for an operator's schema."""
    hints = typing.get_type_hints(kind, None, {"Tensor": Tensor})
    types = {name: TYPES.get(hint) or hint.__name__ for name, hint in hints.items()}
    types |= {x: types[x].replace("Tensor", f"Tensor(a{i}!)") for i, x in enumerate(written) if x in types}
    return ", ".join(f"{hint} {name}" for name, hint in types.items())


class Differentiable:
    """Takes a call as a named tuple of `kind`, and returns its results as a sequence."""

    def __init__(
        self,
        name: str,
        kind: Any,
        empty_results: Callable[[Any], list[Tensor]],
        forward: Callable[[Any], list[Tensor]],
        backward: Callable[[Any, Sequence[Any]], list[Tensor | None]],
    ) -> None:
        count = len(kind._fields)

        @replayed
        def flat_forward(*fields: Any) -> list[Tensor]:
            return forward(kind(*tensors.plain(fields)))

        @replayed
        def flat_backward(*fields: Any) -> list[Tensor | None]:
            tensors.admit_gradients(fields[count:])
            given = tensors.plain(fields)
            return backward(kind(*given[:count]), given[count:])

        def run(*fields: Any) -> list[Tensor]:
            running(fields[0], "x")
            return flat_forward(*fields)

        def gradients(upstream: list[Any], *fields: Any) -> list[Tensor]:
            running(fields[0], "x")
            return [x for x in flat_backward(*fields, *upstream) if x is not None]

        define: Any = functools.partial(torch.library.custom_op, mutates_args=())
        operator = define(f"lingen::{name}", run, schema=f"({parameters(kind)}) -> Tensor[]")
        operator.register_fake(lambda *fields: empty_results(kind(*fields)))
        operator.register_autograd(self.differentiate, setup_context=_remember)
        schema = f"(Tensor?[] upstream, {parameters(kind)}) -> Tensor[]"
        define(f"lingen::{name}_gradients", gradients, schema=schema).register_fake(_fake_gradients)
        self.forward, self.backward, self.name = flat_forward, flat_backward, name

    def __call__(self, call: Any) -> Sequence[Tensor]:
        given, train = [x for x in call if isinstance(x, Tensor)], wants_gradient(*call[:INPUTS])
        if tensors.need_operator_to_train(given) if train else tensors.need_operator(given):
            return getattr(torch.ops.lingen, self.name)(*call)
        runnable(call.x, "x")
        if not train:
            return self.forward.__wrapped__(*call)  # type: ignore[attr-defined]
        if torch_internals.observed():
            with torch_internals.unobserved():
                return _Eager.apply(self, *call)
        return _Eager.apply(self, *call)

    def differentiate(self, ctx: Any, upstream: Sequence[Any]) -> tuple[Tensor | None, ...]:
        """What was saved has been through the user's hooks, and what is given may be any kind of tensor."""
        kept = ctx.saved_tensors
        fields = [plain if x is None else x for plain, x in zip(ctx.plain, kept, strict=True)]
        found: Sequence[Tensor | None]
        with torch.no_grad():
            if (
                torch.compiler.is_compiling()
                or torch_internals.observed()
                or not tensors.all_ordinary((*kept, *upstream))
            ):
                tensors.admit_gradients(upstream)
                listed = iter(getattr(torch.ops.lingen, self.name + "_gradients")(list(upstream), *fields))
                found = [x if x is None else next(listed) for x in fields[:INPUTS]]
            else:
                found = self.backward(*fields, *upstream)
        if torch.is_grad_enabled():
            found = refusal.attached(refusal.SECOND_DERIVATIVE, found, (*kept[:INPUTS], *upstream))
        return *found, *[None] * (len(fields) - INPUTS)


class _Eager(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, part: Differentiable, *fields: Any) -> tuple[Tensor, ...]:
        ctx.part = part
        _remember(ctx, fields, None)
        return tuple(part.forward(*fields))

    @staticmethod
    def backward(ctx: Any, *upstream: Any) -> Any:
        return None, *ctx.part.differentiate(ctx, upstream)


def _remember(ctx: Any, inputs: Sequence[Any], output: Any) -> None:
    ctx.plain = [None if isinstance(x, Tensor) else x for x in inputs]
    ctx.save_for_backward(*[x if isinstance(x, Tensor) else None for x in inputs])
    ctx.set_materialize_grads(False)
    if output is not None:
        torch_internals.forbid_recomputation([torch.ops.lingen.copy.default, torch.ops.lingen.gather.default])


def _fake_gradients(upstream: list[Any], *fields: Any) -> list[Tensor]:
    return [x.new_empty(x.shape) for x in fields[:INPUTS] if x is not None]
