"""The calls as operators of `torch.library`, for traced graphs. An eager call passes them by, to save their cost.

An operator takes the fields of Inputs and then those of Options, and returns the results that are not None.
"""

import typing
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from gen.catalog.problems import Problem
from gen.ops import checks, chunks, saving, tokens
from gen.ops.call import Inputs, Options, Results, choice_for, empty_results, from_fields, result_names
from gen.runtime.replay import replayed

_POOLS = ("first", "first_z", "first_kk")
_UPSTREAM = ("out", "last", "last_z", "last_kk")
_FORMS = {"chunk": replayed(chunks.infer), "recurrent": replayed(tokens.recurrent), "step": replayed(tokens.mesa_step)}
_TYPES = {Tensor: "Tensor", Tensor | None: "Tensor?", int | None: "int?", Any: "str?"}  # a process group goes by name
_FIELDS = typing.get_type_hints(Inputs) | typing.get_type_hints(Options)

# A graph cannot hand its backward a plan. What the forward saved is known to suit that one's while a problem has only
# ever run at one chunk size.
_chunks_used: defaultdict[tuple[Problem, torch.device], set[int]] = defaultdict(set)


def infer(form: str, inputs: Inputs, options: Options) -> Results:
    if options.state_indices is None:
        return _results(options, torch.ops.lingen.infer(form, *_arguments(inputs, options)))
    pools = {name: x for name in _POOLS if (x := getattr(inputs, name)) is not None}
    if len(options.state_indices) == 0 or not any([len(torch.ops.lingen.moves(x)) for x in pools.values()]):
        found = torch.ops.lingen.infer_in_pools(form, *_arguments(inputs, options))
    else:
        found = _infer_in_copies(form, inputs, options, pools)
    return _results(options, found)._replace(last=inputs.first, last_z=inputs.first_z, last_kk=inputs.first_kk)


def _infer_in_copies(form: str, inputs: Inputs, options: Options, pools: dict[str, Any]) -> Sequence[Tensor]:
    """Inductor drops the symbolic offset of a view that an operator writes: `cache[layer]` would be `cache[0]`."""
    assert options.state_indices is not None
    slots = options.state_indices.clamp(0, len(pools["first"]) - 1)
    real, rows = slots == options.state_indices, torch.arange(len(slots), device=slots.device)
    copies = {name: x[slots] for name, x in pools.items()}
    arguments = _arguments(inputs._replace(**copies), options._replace(state_indices=rows.where(real, -1)))
    found = torch.ops.lingen.infer_in_pools(form, *arguments)
    rows = rows.where(real, real.int().argmax())  # padding repeats another row's write
    for name, x in pools.items():
        x[slots[rows]] = copies[name][rows]
    return found


def train(inputs: Inputs, options: Options) -> Results:
    return _results(options, torch.ops.lingen.train(*_arguments(inputs, options)))


def _arguments(inputs: Inputs, options: Options) -> tuple[Any, ...]:
    return *inputs, *options._replace(cp_group=None if options.cp_group is None else options.cp_group.group_name)


def _call(arguments: Sequence[Any]) -> tuple[Inputs, Options]:
    inputs, options, _ = from_fields(arguments)
    if options.cp_group is None:
        return inputs, options
    return inputs, options._replace(
        cp_group=torch.distributed.distributed_c10d._resolve_process_group(options.cp_group)
    )


def _results(options: Options, tensors: Sequence[Tensor]) -> Results:
    names = result_names(options)
    return Results(*[tensors[names.index(name)] if name in names else None for name in Results._fields])  # type: ignore[arg-type]


def _listed(results: Results, options: Options) -> list[Tensor]:
    return [getattr(results, name) for name in result_names(options)]


def _schema(*leading: str, pooled: bool = False) -> str:
    types = {name: _TYPES.get(kind) or kind.__name__ for name, kind in _FIELDS.items()}
    types |= {name: f"Tensor(a{index}!)?" for index, name in enumerate(_POOLS) if pooled}
    parameters = ", ".join([*leading, *(f"{kind} {name}" for name, kind in types.items())])
    return f"({parameters}) -> {'(Tensor, Tensor, Tensor, Tensor)' if pooled else 'Tensor[]'}"


@torch.library.custom_op("lingen::infer", mutates_args=(), schema=_schema("str form"))
def _infer(form: str, *arguments: Any) -> list[Tensor]:
    return _run(form, *arguments)


@_infer.register_fake
def _fake_infer(form: str, *arguments: Any) -> list[Tensor]:
    call = _call(arguments)
    return _listed(empty_results(*call), call[1])


@torch.library.custom_op("lingen::infer_in_pools", mutates_args=_POOLS, schema=_schema("str form", pooled=True))
def _infer_in_pools(form: str, *arguments: Any) -> tuple[Tensor, ...]:
    return _four(_run(form, *arguments))


@_infer_in_pools.register_fake
def _fake_infer_in_pools(form: str, *arguments: Any) -> tuple[Tensor, ...]:
    return _four(_fake_infer(form, *arguments))


@torch.library.custom_op("lingen::moves", mutates_args=())
def _moves(pool: Tensor) -> Tensor:
    """Has an element if the pool's offset is symbolic. Dynamo can read a shape, but no offset. The graph drops it."""
    return pool.new_empty(0)


@_moves.register_fake
def _fake_moves(pool: Tensor) -> Tensor:
    return pool.new_empty(int(isinstance(pool.storage_offset(), torch.SymInt)))


def _run(form: str, *arguments: Any) -> list[Tensor]:
    call = _call(arguments)
    checks.runnable(call[0].q)
    return _listed(_FORMS[form](*call), call[1])


def _four(results: list[Tensor]) -> tuple[Tensor, ...]:
    """An operator that writes its inputs cannot return a list."""
    return *results, *(results[0].new_empty(0) for _ in range(4 - len(results)))


@torch.library.custom_op("lingen::train", mutates_args=(), schema=_schema())
def _train(*arguments: Any) -> list[Tensor]:
    """The results, and then what the backward needs."""
    call = _call(arguments)
    checks.runnable(call[0].q)
    buffers = saving.for_any_plan(*call)
    results, _, choice = chunks.forward(*call, buffers)
    _chunks_used[choice.problem, results.out.device].add(choice.plan.chunk)
    return [*_listed(results, call[1]), *buffers.values()]


@_train.register_fake
def _fake_train(*arguments: Any) -> list[Tensor]:
    return [*_fake_infer("chunk", *arguments), *saving.for_any_plan(*_call(arguments)).values()]


@torch.library.custom_op("lingen::gradients", mutates_args=(), schema=_schema("Tensor[] saved", "Tensor?[] upstream"))
def _gradients(saved: list[Tensor], upstream: list[Any], *arguments: Any) -> list[Tensor]:
    """One for each input that is not None, with its dtype and its order in memory."""
    inputs, options = _call(arguments)
    first = choice_for("chunk", inputs, options, train=True)
    views = saving.within(dict(zip(saving.names(inputs, options), saved, strict=True)), inputs, options, first)
    suits = _chunks_used[first.problem, inputs.q.device] == {first.plan.chunk}
    found = chunks.backward(inputs, options, first, views, Results(*upstream), suits)
    return [_like(x, gradient) for x, gradient in zip(inputs, found, strict=True) if x is not None]


@_gradients.register_fake
def _fake_gradients(saved: list[Tensor], upstream: list[Any], *arguments: Any) -> list[Tensor]:
    return [torch.empty_like(x) for x in _call(arguments)[0] if x is not None]


def _like(x: Tensor, gradient: Any) -> Tensor:
    promised = (x.dtype, torch.empty_like(x, device="meta").stride(), 0)
    kept = (gradient.dtype, gradient.stride(), gradient.storage_offset()) == promised
    return gradient if kept else torch.empty_like(x).copy_(gradient)


def _remember(ctx: Any, inputs: tuple[Any, ...], output: list[Tensor]) -> None:
    ctx.names = result_names(_call(inputs)[1])
    ctx.plain = [None if isinstance(x, Tensor) else x for x in inputs]
    ctx.save_for_backward(*(x if isinstance(x, Tensor) else None for x in inputs), *output[len(ctx.names) :])
    ctx.mark_non_differentiable(*output[sum(name in _UPSTREAM for name in ctx.names) :])
    ctx.set_materialize_grads(False)


def _differentiate(ctx: Any, upstream: list[Tensor | None]) -> tuple[Tensor | None, ...]:
    tensors = ctx.saved_tensors
    arguments = [plain if x is None else x for plain, x in zip(ctx.plain, tensors, strict=False)]
    inputs, given = _call(arguments)[0], dict(zip(ctx.names, upstream, strict=False))
    if given["out"] is None:
        given["out"] = torch.zeros_like(inputs.v)
    found = iter(_gradients(list(tensors[len(arguments) :]), [given.get(name) for name in _UPSTREAM], *arguments))
    return *(None if x is None else next(found) for x in inputs), *(None for _ in Options._fields)


_train.register_autograd(_differentiate, setup_context=_remember)
