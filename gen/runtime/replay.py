"""Cuts the host's time: a call that looks like an earlier one runs from that one's tape.

No operation reads a tensor's values on the host. So its checks, its plan, its buffers and its launches follow from the
shapes, strides, dtypes, devices and alignments of its tensors, and from its other arguments.
"""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from numbers import Real
from typing import Any, ParamSpec, TypeVar

import torch
from torch import Tensor

from gen.runtime.tape import Tape, record

P = ParamSpec("P")
R = TypeVar("R")

MAX_CALLS = 4096  # that are remembered. Past it, all are forgotten.
_TENSORS = (Tensor, torch.nn.Parameter)
_PLAIN = frozenset((type(None), bool, int, float, str))

_tapes: dict[tuple[Any, ...], Tape | None] = {}  # None after one call: a length that never returns is not recorded
_suspensions = 0


class Constant:
    """An argument that never changes, and is known by its identity."""


class _Unfamiliar(Exception):
    pass


def replayed(function: Callable[P, R]) -> Callable[P, R]:
    """A call that autograd must see runs as it is."""

    @functools.wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> R:
        if torch.compiler.is_compiling():
            return torch.compiler.disable(call)(*arguments, **keywords)
        key: list[Any] = [function, *keywords]
        tensors: list[Tensor] = []
        addresses: list[int] = []
        try:
            _describe((*arguments, *keywords.values()), key, tensors, addresses, torch.is_grad_enabled())
        except _Unfamiliar:
            key.clear()
        if _suspensions or not key:
            return function(*arguments, **keywords)
        tape = _tapes.get(known := tuple(key))
        if tape is not None and tape.holds():
            return tape.play(tensors, addresses)
        if known in _tapes:
            results, _tapes[known] = record(lambda: function(*arguments, **keywords), tensors)
            return results
        if len(_tapes) >= MAX_CALLS:
            forget()
        _tapes[known] = None
        return function(*arguments, **keywords)

    return call


def _describe(values: Iterable[Any], key: list[Any], tensors: list[Tensor], addresses: list[int], grad: bool) -> None:
    for x in values:
        kind = type(x)
        if kind in _PLAIN:
            key += kind, x
        elif kind in _TENSORS and not (grad and x.requires_grad):
            address = x.data_ptr()
            tensors.append(x)
            addresses.append(address)
            key += x.shape, x.stride(), x.dtype, x.device, address & 15
        elif isinstance(x, tuple | list):
            key += kind, len(x)
            _describe(x, key, tensors, addresses, grad)
        elif kind is dict:
            key += kind, tuple(x)
            _describe(x.values(), key, tensors, addresses, grad)
        elif isinstance(x, Constant | Real):
            key += kind, x
        else:
            raise _Unfamiliar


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
    _tapes.clear()
