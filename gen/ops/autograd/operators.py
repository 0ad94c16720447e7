"""The calls as operators of `torch.library`, for whatever watches the dispatcher. A plain eager call saves their cost.

An operator takes the fields of Inputs and then those of Options, and returns the results that are not None.
"""

import typing
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from gen.catalog.rules import RULES
from gen.ops.autograd import pools, refusal
from gen.ops.checks import tensors
from gen.ops.checks.arguments import runnable
from gen.ops.launches import chunks, saving, tokens
from gen.ops.launches.results import choice_for, empty_results, from_fields, result_names
from gen.plans.problem import Problem
from gen.rules.call import Inputs, Options, Results
from gen.rules.run import Saved
from gen.runtime import torch_internals
from gen.runtime.replay import replayed

_POOLS = ("first", "first_z", "first_kk")
_UPSTREAM = ("out", "last", "last_z", "last_kk")
# Programs saved by 0.1.0 call MesaNet's recurrent form "step".
_FORMS = {"chunk": replayed(chunks.infer)} | dict.fromkeys(("recurrent", "step"), replayed(tokens.infer))
TYPES: dict[Any, str] = {Tensor: "Tensor", Tensor | None: "Tensor?", int | None: "int?", float | None: "float?"}
TYPES |= {list[int]: "SymInt[]", list[int] | None: "SymInt[]?", Any: "str?"}  # a process group goes by name
_OPTIONAL = Options._fields[Options._fields.index("cp_bounds") + 1 :]  # which a program saved by 0.1.0 lacks
_FIELDS = {
    name: kind for x in (Inputs, Options) for name, kind in typing.get_type_hints(x, None, {"Tensor": Tensor}).items()
}

# A graph cannot hand its backward a plan. What the forward saved is known to suit that one's while a problem has only
# ever filled its buffers in one way.
_chunks_used: defaultdict[tuple[Problem, torch.device], set[saving.Filling]] = defaultdict(set)


def infer(form: str, inputs: Inputs, options: Options) -> Results:
    if options.state_indices is None:
        return _results(options, _operator("infer", options)(form, *_arguments(inputs, options)))

    def run(states: dict[str, Any], slots: Tensor | None) -> Sequence[Tensor]:
        arguments = _arguments(inputs._replace(**states), options._replace(state_indices=slots))
        return torch.ops.lingen.infer_in_pools(form, *arguments)

    given = {name: x for name in _POOLS if (x := getattr(inputs, name)) is not None}
    found = pools.write(run, given, options.state_indices)
    return _results(options, found)._replace(last=inputs.first, last_z=inputs.first_z, last_kk=inputs.first_kk)


def train(inputs: Inputs, options: Options) -> Results:
    return _results(options, _operator("train", options)(*_arguments(inputs, options)))


def gradients(inputs: Inputs, options: Options, saved: Saved, upstream: Results) -> Inputs:
    """The forward runs again unless all of `saving.for_any_plan` is `saved`."""
    buffers, given = [x.flatten() for x in saved.values()], upstream[: len(_UPSTREAM)]
    found = iter(_operator("gradients", options)(" ".join(saved), buffers, list(given), *_arguments(inputs, options)))
    return Inputs(*[None if x is None else next(found) for x in inputs])  # type: ignore[arg-type]


def _operator(name: str, options: Options) -> Any:
    if options.cp_group is None:
        return getattr(torch.ops.lingen, name)
    if not _ordered[name]:
        raise RuntimeError(torch_internals.EAGER_ONLY)
    return getattr(torch.ops.lingen, name + "_across_ranks")


def _arguments(inputs: Inputs, options: Options) -> tuple[Any, ...]:
    return *inputs, *options._replace(cp_group=None if options.cp_group is None else options.cp_group.group_name)


def _call(arguments: Sequence[Any]) -> tuple[Inputs, Options]:
    inputs, options, _ = from_fields(arguments)
    if options.cp_group is None:
        return inputs, options
    return inputs, options._replace(cp_group=torch_internals.process_group(options.cp_group))


def _results(options: Options, tensors: Sequence[Tensor]) -> Results:
    names = result_names(options)
    return Results(*[tensors[names.index(name)] if name in names else None for name in Results._fields])  # type: ignore[arg-type]


def _listed(results: Results, options: Options) -> list[Tensor]:
    return [getattr(results, name) for name in result_names(options)]


def _schema(*leading: str, pooled: bool = False) -> str:
    types = {name: TYPES.get(kind) or kind.__name__ for name, kind in _FIELDS.items()}
    types |= {name: f"Tensor(a{index}!)?" for index, name in enumerate(_POOLS) if pooled}
    defaults = {name: f"={Options._field_defaults[name]!r}" for name in _OPTIONAL}
    parameters = ", ".join([*leading, *(f"{kind} {name}{defaults.get(name, '')}" for name, kind in types.items())])
    return f"({parameters}) -> {'(Tensor, Tensor, Tensor, Tensor)' if pooled else 'Tensor[]'}"


def _fake_infer(form: str, *arguments: Any) -> list[Tensor]:
    call = _call(arguments)
    return _listed(empty_results(*call), call[1])


@torch.library.custom_op("lingen::infer_in_pools", mutates_args=_POOLS, schema=_schema("str form", pooled=True))
def _infer_in_pools(form: str, *arguments: Any) -> tuple[Tensor, ...]:
    return _four(_run(form, *arguments))


@_infer_in_pools.register_fake
def _fake_infer_in_pools(form: str, *arguments: Any) -> tuple[Tensor, ...]:
    return _four(_fake_infer(form, *arguments))


def copied(x: Tensor | None) -> Tensor | None:
    """A copy that a compiler keeps, as it would not a clone."""
    return x if x is None else torch.ops.lingen.copy(x) if torch.compiler.is_compiling() else x.clone()


@torch.library.custom_op("lingen::copy", mutates_args=())
def _copy(x: Tensor) -> Tensor:
    return x.clone()


_copy.register_fake(lambda x: x.clone())
_copy.register_autograd(lambda _, gradient: gradient)


def running(x: Tensor, name: str) -> None:
    """A graph that was traced earlier runs an operator without the checks of the public function."""
    runnable(x, name)
    if torch_internals.in_forward_mode():  # whose tangents an operator cannot see, and would drop
        raise NotImplementedError("lingen does not support forward-mode derivatives, as of jvp or dual tensors")


def _running(arguments: Sequence[Any]) -> tuple[Inputs, Options]:
    running(arguments[0], "q")
    return _call(arguments)


def _run(form: str, *arguments: Any) -> list[Tensor]:
    call = _running(arguments)
    return _listed(_FORMS[form](*call), call[1])


def _four(results: list[Tensor]) -> tuple[Tensor, ...]:
    """An operator that writes its inputs cannot return a list."""
    return *results, *(results[0].new_empty(0) for _ in range(4 - len(results)))


def _train(*arguments: Any) -> list[Tensor]:
    """The results, and then what the backward needs."""
    call = _running(arguments)
    buffers = saving.for_any_plan(*call)
    results, _, choice = chunks.forward(*call, buffers)
    _chunks_used[choice.problem, results.out.device].add(saving.filling(choice.plan))
    return [*_listed(results, call[1]), *buffers.values()]


def _fake_train(*arguments: Any) -> list[Tensor]:
    return [*_fake_infer("chunk", *arguments), *saving.for_any_plan(*_call(arguments)).values()]


def _gradients(names: str, saved: list[Tensor], upstream: list[Any], *arguments: Any) -> list[Tensor]:
    """One for each input that is not None, with its dtype and its order in memory."""
    inputs, options = _running(arguments)
    first = choice_for(RULES[options.rule].chunk, inputs, options, train=True)
    views = saving.within(dict(zip(names.split(), saved, strict=True)), inputs, options, first.plan)
    whole = names.split() == saving.names(inputs, options)
    suits = whole and _chunks_used[first.problem, inputs.q.device] == {saving.filling(first.plan)}
    found = chunks.backward(inputs, options, first, views, Results(*upstream), suits)
    return [_like(x, gradient) for x, gradient in zip(inputs, found, strict=True) if x is not None]


def _fake_gradients(names: str, saved: list[Tensor], upstream: list[Any], *arguments: Any) -> list[Tensor]:
    return [torch.empty_like(x) for x in _call(arguments)[0] if x is not None]


def _like(x: Tensor, gradient: Any) -> Tensor:
    promised = (x.dtype, torch.empty_like(x, device="meta").stride(), 0)
    kept = (gradient.dtype, gradient.stride(), gradient.storage_offset()) == promised
    return gradient if kept else torch.empty_like(x).copy_(gradient)


def _remember(ctx: Any, inputs: tuple[Any, ...], output: list[Tensor]) -> None:
    call = _call(inputs)
    ctx.results, ctx.names = result_names(call[1]), saving.names(*call)
    ctx.plain = [None if isinstance(x, Tensor) else x for x in inputs]
    ctx.save_for_backward(*(x if isinstance(x, Tensor) else None for x in inputs), *output[len(ctx.results) :])
    ctx.mark_non_differentiable(*output[sum(name in _UPSTREAM for name in ctx.results) :])
    ctx.set_materialize_grads(False)
    # Run again, a copy would read what has since been overwritten, and a collective would be out of order.
    torch_internals.forbid_recomputation(_ONCE)


def _differentiate(ctx: Any, given: list[Any]) -> tuple[Tensor | None, ...]:
    kept = ctx.saved_tensors
    inputs, options = _call([plain if x is None else x for plain, x in zip(ctx.plain, kept, strict=False)])
    saved, named = dict(zip(ctx.names, kept[len(_FIELDS) :], strict=True)), dict(zip(ctx.results, given, strict=False))
    if named["out"] is None:
        named["out"] = torch.zeros_like(inputs.v)
    tensors.admit_gradients(named.values())
    with torch.no_grad():
        found: Sequence[Tensor | None] = gradients(inputs, options, saved, Results(**named))
    if torch.is_grad_enabled():
        found = refusal.attached(refusal.SECOND_DERIVATIVE, found, (*inputs, *given))
    return *found, *(None for _ in ctx.needs_input_grad[len(found) :])  # the dispatcher drops trailing defaults


def _define(name: str, schema: str, run: Callable[..., Any], fake: Callable[..., Any]) -> bool:
    """Defines an operator, and its twin for `cp_group`, which holds a collective. Every rank must run that, in the same
    order, even where its own results are empty or unused. Returns whether a compiler can be told so."""
    for suffix in ("", "_across_ranks"):
        operator = torch.library.custom_op(f"lingen::{name}{suffix}", run, mutates_args=(), schema=schema)
        operator.register_fake(fake)
        if run is _train:
            operator.register_autograd(_differentiate, setup_context=_remember)
    return torch_internals.keep_in_order(operator)


_ordered = {
    name: _define(name, _schema(*leading), run, fake)
    for name, leading, run, fake in [
        ("infer", ["str form"], _run, _fake_infer),
        ("train", [], _train, _fake_train),
        ("gradients", ["str names", "Tensor[] saved", "Tensor?[] upstream"], _gradients, _fake_gradients),
    ]
}
_ONCE = [getattr(torch.ops.lingen, name).default for name in ("copy", "infer_across_ranks", "train_across_ranks")]
