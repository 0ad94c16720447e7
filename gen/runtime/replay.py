"""Cuts the host's time: a call that looks like an earlier one runs from that one's tape.

No operation reads a tensor's values on the host. So its checks, its plan, its buffers and its launches follow from the
shapes, strides, dtypes, devices and alignments of its tensors, and from its other arguments. A call that differs from
an earlier one only in shapes and strides gets its tape from a trace: see `symbolic`.
"""

import contextlib
import functools
import itertools
import operator
import os
from collections.abc import Callable, Iterable, Iterator
from numbers import Real
from typing import Any, ParamSpec, TypeVar

import torch
from torch import Tensor

from gen.runtime.constant import Constant
from gen.runtime.symbolic.tensors import Standin
from gen.runtime.symbolic.tree import Tree
from gen.runtime.tape import Tape, record
from gen.runtime.torch_internals import (
    dynamo_is_watching,
    is_zero_tensor,
    observed,
    tensor_guard,
    transforming,
    unseen_by_guards,
)

P = ParamSpec("P")
R = TypeVar("R")

MAX_CALLS = 4096  # that are remembered. Past it, all are forgotten.
TENSOR_TYPES = (Tensor, torch.nn.Parameter)
_PLAIN = frozenset((type(None), bool, int, float, str))
_SWITCHES = ("LINGEN_CHECK", "LINGEN_RECORD", "LINGEN_STRICT")

_trees: dict[tuple[Any, ...], Tree] = {}
# After one call, a trace's tape or None: no more is spent on a shape that may never return.
_calls: dict[tuple[Any, ...], "_Known | Tape | None"] = {}
_latest: dict[Callable[..., Any], "_Known"] = {}
_suspensions = 0


class _NotReplayable(Exception):
    pass


class _Known:
    """A recorded call. Unless its arguments are nested, it knows their like in half the time of a description."""

    def __init__(self, tape: Tape, keywords: Iterable[str], values: tuple[Any, ...], tensors: list[Tensor]) -> None:
        self.tape = tape
        tensor_places = [place for place, x in enumerate(values) if type(x) in TENSOR_TYPES]
        plain_places: list[Any] = [
            place for place, x in enumerate(values) if type(x) in _PLAIN or isinstance(x, Constant)
        ]
        flat = len(tensor_places) + len(plain_places) == len(values) and len(tensor_places) > 1
        self.fits: Any = tensor_guard(tensors)
        self.outline = None
        if flat and self.fits and not any(x.data_ptr() & 15 for x in tensors):
            self.outline = (*keywords, *map(type, values), torch.is_grad_enabled())
            self.tensors_of = operator.itemgetter(*tensor_places)
            self.plain_of: Callable[[Any], Any] = operator.itemgetter(*plain_places or [slice(0)])
            self.plain = self.plain_of(values)

    def again(self, keywords: Iterable[str], values: tuple[Any, ...]) -> Any:
        """The results, or NotImplemented if this is another call."""
        if (*keywords, *map(type, values), torch.is_grad_enabled()) != self.outline:
            return NotImplemented
        tensors, addresses, bits = self.tensors_of(values), [], 0
        for x in tensors:
            if x.is_nested:  # on which the guard would abort the process
                return NotImplemented
        if not self.fits(*tensors) or self.plain_of(values) != self.plain:
            return NotImplemented
        if self.tape.conditions and not self.tape.holds():
            return NotImplemented
        for x in tensors:
            addresses.append(address := x.data_ptr())
            bits |= address
        return NotImplemented if bits & 15 else self.tape.play([*tensors], addresses)


def is_plain(x: Tensor) -> bool:
    """Whether its memory holds its values."""
    return type(x) in TENSOR_TYPES and not (x.is_neg() or is_zero_tensor(x)) or type(x) is Standin


def replayed(function: Callable[P, R]) -> Callable[P, R]:
    """A call that autograd, a dispatch mode or a transform must see runs as it is."""

    @functools.wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> R:
        if torch.compiler.is_compiling() or _suspensions:
            return function(*arguments, **keywords)
        if dynamo_is_watching():
            return torch.compiler.disable(call)(*arguments, **keywords)
        values = (*arguments, *keywords.values())
        known = None if unseen_by_guards() else _latest.get(function)
        if known and (results := known.again(keywords, values)) is not NotImplemented:
            return results
        parts: list[Any] = [function, *keywords]
        layouts: list[tuple[int, ...]] = []
        tensors: list[Tensor] = []
        addresses: list[int] = []
        try:
            _describe(values, parts, layouts, tensors, addresses, torch.is_grad_enabled())
        except (_NotReplayable, RuntimeError):  # the second from a tensor with no address or no strides
            parts.clear()
        # Outside the handler, so that the call's own errors do not mention it.
        if not parts or observed() or transforming() is not False or torch.jit.is_tracing():
            return function(*arguments, **keywords)
        found = _calls.get(key := (*parts, *layouts))
        if isinstance(found, Tape):
            found = _calls[key] = _Known(found, keywords, values, tensors)
        if found and found.tape.holds():
            _latest[function] = found
            return found.tape.play(tensors, addresses)
        tape = _traced(parts, layouts, tensors, lambda given, named: function(*given, **named), (arguments, keywords))
        if tape or key not in _calls:
            if len(_calls) >= MAX_CALLS:
                _calls.clear()
            _calls[key] = tape
            return tape.play(tensors, addresses) if tape else function(*arguments, **keywords)
        results, tape = record(lambda: function(*arguments, **keywords), tensors)
        _calls[key] = None if tape is None else _Known(tape, keywords, values, tensors)
        return results

    # torch.compile counts its graphs by code object, and stops at eight.
    call.__code__ = call.__code__.replace(co_name=function.__name__)  # type: ignore[attr-defined]
    return call


def _traced(
    parts: list[Any], layouts: list[tuple[int, ...]], tensors: list[Tensor], call: Callable[..., Any], given: Any
) -> Tape | None:
    numbers, kind = [*itertools.chain(*layouts)], (*parts, *map(os.environ.get, _SWITCHES))
    if (tree := _trees.get(kind)) is None:
        if len(_trees) >= MAX_CALLS:
            _trees.clear()
        _trees[kind] = Tree(numbers)
        return None
    if (wider := tree.widened(numbers)) is not tree:
        _trees[kind] = wider
    return wider.tape(numbers, tensors, call, given)


def _describe(
    values: Iterable[Any],
    key: list[Any],
    layouts: list[tuple[int, ...]],
    tensors: list[Tensor],
    addresses: list[int],
    grad: bool,
) -> None:
    for x in values:
        kind = type(x)
        if kind in _PLAIN:
            key += kind, x
        elif kind in TENSOR_TYPES and not (grad and x.requires_grad) and is_plain(x):
            address = x.data_ptr()
            tensors.append(x)
            addresses.append(address)
            layouts += x.shape, (strides := x.stride())
            key += len(strides), x.dtype, x.device, address & 15
        elif isinstance(x, tuple | list):
            key += kind, len(x)
            _describe(x, key, layouts, tensors, addresses, grad)
        elif kind is dict:
            key += kind, tuple(x)
            _describe(x.values(), key, layouts, tensors, addresses, grad)
        elif isinstance(x, Constant | Real):
            key += kind, x
        else:
            raise _NotReplayable


@contextlib.contextmanager
def suspended() -> Iterator[None]:
    """Makes every call in this process run in full."""
    global _suspensions
    _suspensions += 1
    try:
        yield
    finally:
        _suspensions -= 1


def forget() -> None:
    _trees.clear()
    _calls.clear()
    _latest.clear()
