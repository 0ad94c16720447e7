"""Records the allocations, PyTorch operations and launches of one call, and plays them on other tensors.

Every tensor is a view of a slot, which holds an input or what an action made. Making a view is no action: a launch
needs only an address.
"""

import contextlib
import functools
import operator
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import torch
from torch import Tensor
from torch.utils.weak import WeakIdKeyDictionary

from gen.runtime import streams, torch_internals, triton_internals
from gen.runtime.symbolic.sizes import Untraceable
from gen.runtime.symbolic.trace import Trace, maker

R = TypeVar("R")
Action = Callable[[list[Any], list[int]], None]  # on the slots and their addresses
Builder = Callable[[list[Any]], Any]  # a value, from the slots


class Tape(NamedTuple):
    actions: list[Action]
    results: Builder
    conditions: list[tuple[Callable[[], Any], Any]]
    device: int | None  # the GPU that its actions take to be the current one

    def holds(self) -> bool:
        for setting, value in self.conditions:  # noqa: SIM110 - a generator costs a microsecond
            if setting() != value:
                return False
        return True

    def play(self, inputs: list[Tensor], addresses: list[int]) -> Any:
        if self.device is not None and self.device != torch_internals.current_device():
            with torch.cuda.device(self.device):
                return self.play(inputs, addresses)
        for action in self.actions:
            action(inputs, addresses)
        return self.results(inputs)


class _Local(threading.local):
    recorder: "_Recorder | None" = None
    trace: Trace | None = None


_local = _Local()


def record(function: Callable[[], R], inputs: list[Tensor]) -> tuple[R, Tape | None]:
    """Runs a call. It gives no tape if a tensor is empty, or is passed twice, which hides the role that it plays."""
    if len(set(map(id, inputs))) < len(inputs) or not all(x.numel() for x in inputs):
        return function(), None
    _local.recorder = recorder = _Recorder(inputs)
    try:
        with recorder:
            results = function()
    finally:
        _local.recorder = None
    return results, recorder.finish(results)


def is_recording() -> bool:
    return _local.recorder is not None


@contextlib.contextmanager
def tracing(trace: Trace) -> Iterator[None]:
    _local.trace = trace
    try:
        yield
    finally:
        _local.trace = None


def current_trace() -> Trace | None:
    return _local.trace


def watched(setting: Callable[[], R]) -> R:
    """Reads a setting that is no argument of the call. The tape holds only while it stays the same."""
    value = setting()
    if _local.recorder is not None:
        _local.recorder.conditions[setting] = value
    elif _local.trace is not None:
        _local.trace.watch(setting, value)
    return value


def discard() -> None:
    """Makes calls like this one run in full every time. A trace ends here."""
    if _local.recorder is not None:
        _local.recorder.complete = False
    elif _local.trace is not None:
        raise Untraceable


def call(function: Callable[..., Any], *arguments: Any, joins: bool = False) -> None:
    """Runs a function as one action."""
    if _local.trace is not None:
        _local.trace.call(function, arguments, joins)
        return
    recorder = _local.recorder
    if recorder is None:
        function(*arguments)
        return
    recorder.paused = True
    function(*arguments)
    recorder.paused = False
    build = recorder.builder(arguments)
    if joins:
        recorder.use(recorder.aside)
    recorder.actions.append(lambda slots, _: function(*build(slots)))


def note_launch(compiled: Any, programs: int, arguments: Sequence[Any], aside: bool) -> None:
    if _local.recorder is not None:
        _local.recorder.launch(compiled, programs, arguments, aside)


class _Slot(NamedTuple):
    number: int
    address: int
    layout: tuple[Any, ...]
    dtype: torch.dtype | None = None


class _Recorder(torch_internals.Listener):
    def __init__(self, inputs: list[Tensor]) -> None:
        super().__init__()
        self.inputs = len(inputs)
        self.device = next((x.device.index for x in inputs if x.is_cuda), None)
        self.slot_of = WeakIdKeyDictionary()
        self.last_use: list[int] = []  # of each slot, as an index of `actions`
        self.aside: list[int] = []  # the slots that a second stream uses
        self.actions: list[Action] = []
        self.conditions: dict[Callable[[], Any], Any] = {}
        self.allocating: Action | None = None  # the latest action of that kind
        self.paused, self.complete = False, True
        for x in inputs:
            self.new_slot(x)

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **(kwargs or {}))
        if self.paused:
            return result
        in_place = torch_internals.is_in_place(func)
        if not isinstance(result, Tensor) or in_place is None:
            self.complete = False
        elif "empty" in func.__name__:
            self.allocate(result)
        elif in_place:
            build = self.builder((args, kwargs or {}))
            self.actions.append(lambda slots, _: _apply(func, build, slots))
        elif args and args[0] in self.slot_of and _share_memory(args[0], result):
            self.slot_of[result] = self.slot_of[args[0]]
        else:
            self.make(result, functools.partial(_apply, func, self.builder((args, kwargs or {}))))
        return result

    def new_slot(self, x: Tensor) -> None:
        self.slot_of[x] = _Slot(len(self.last_use), x.data_ptr(), (x.shape, x.stride()), x.dtype)
        self.last_use.append(len(self.actions))

    def allocate(self, like: Tensor) -> None:
        """Allocations in a row are one action."""
        if not self.actions or self.actions[-1] is not self.allocating:
            self.empties = empties = list[Callable[[], Tensor]]()

            def action(slots: list[Any], addresses: list[int]) -> None:
                for make in empties:
                    slots.append(x := make())
                    addresses.append(x.data_ptr())

            self.actions.append(action)
            self.allocating = action
        self.empties.append(functools.partial(torch_internals.allocator(like), tuple(like.shape), like.stride()))
        self.new_slot(like)
        self.last_use[-1] -= 1

    def make(self, result: Tensor, build: Builder) -> None:
        def action(slots: list[Any], addresses: list[int]) -> None:
            slots.append(x := build(slots))
            addresses.append(x.data_ptr())

        self.new_slot(result)
        self.actions.append(action)

    def use(self, numbers: Sequence[int]) -> None:
        for number in numbers:
            self.last_use[number] = len(self.actions)

    def locate(self, x: Tensor) -> tuple[_Slot, int]:
        """Its slot, and its distance from that in bytes."""
        if x not in self.slot_of:
            self.complete = False
            return _Slot(0, 0, ()), 0
        slot = self.slot_of[x]
        self.use([slot.number])
        return slot, x.data_ptr() - slot.address

    def is_whole(self, x: Any) -> bool:
        """Whether it is what a slot holds, and no other view of that."""
        slot = self.slot_of.get(x) if isinstance(x, Tensor) else None
        return slot is not None and (slot.address, slot.layout) == (x.data_ptr(), (x.shape, x.stride()))

    def builder(self, value: Any) -> Builder:
        if isinstance(value, Tensor):
            slot, distance = self.locate(value)
            number, layout, offset = slot.number, (value.shape, value.stride()), distance // value.element_size()
            if (dtype := value.dtype) != slot.dtype:
                return lambda slots: (x := slots[number].view(dtype)).as_strided(*layout, x.storage_offset() + offset)
            if self.is_whole(value):
                return operator.itemgetter(number)
            return lambda slots: slots[number].as_strided(*layout, slots[number].storage_offset() + offset)
        if isinstance(value, dict):
            named = {name: self.builder(x) for name, x in value.items()}
            return lambda slots: {name: part(slots) for name, part in named.items()}
        if type(value) is tuple and len(value) > 1 and all(map(self.is_whole, value)):
            return operator.itemgetter(*(self.locate(x)[0].number for x in value))
        if isinstance(value, tuple | list):
            parts, make = [self.builder(x) for x in value], maker(value)
            return lambda slots: make([part(slots) for part in parts])
        return lambda slots: value

    def launch(self, compiled: Any, programs: int, arguments: Sequence[Any], aside: bool) -> None:
        tensors = {position: x for position, x in enumerate(arguments) if isinstance(x, Tensor)}
        located = {position: self.locate(x) for position, x in tensors.items()}
        pointers = [(position, slot.number, distance) for position, (slot, distance) in located.items()]
        blank = [None if position in tensors else x for position, x in enumerate(arguments)]
        device = next(iter(tensors.values())).device
        index, current_stream = device.index, torch_internals.stream_handle
        run = triton_internals.direct_launcher(compiled)

        def action(slots: list[Any], addresses: list[int]) -> None:
            filled = blank.copy()
            for position, number, distance in pointers:
                filled[position] = addresses[number] + distance
            run(streams.fork(device).cuda_stream if aside else current_stream(index), programs, filled)

        if aside:
            self.aside += [number for _, number, _ in pointers]
        self.actions.append(action)

    def finish(self, results: Any) -> Tape | None:
        build, end = self.builder(results), len(self.actions)
        actions: list[Action] = []
        for index, action in enumerate(self.actions):
            spent = [n for n, last in enumerate(self.last_use) if last == index < end - 1 and n >= self.inputs]
            actions += [action, functools.partial(_release, spent)] if spent else [action]
        # An input that is returned is a pool, which a kernel has written.
        if pools := [n for n, last in enumerate(self.last_use[: self.inputs]) if last == end > 0]:
            actions.append(lambda slots, _: torch.autograd.graph.increment_version([slots[n] for n in pools]))
        return Tape(actions, build, list(self.conditions.items()), self.device) if self.complete else None


def _apply(func: Any, build: Builder, slots: list[Any]) -> Any:
    arguments, keywords = build(slots)
    return func(*arguments, **keywords)


def _release(numbers: list[int], slots: list[Any], addresses: list[int]) -> None:
    for number in numbers:
        slots[number] = None


def _share_memory(a: Tensor, b: Tensor) -> bool:
    return a.untyped_storage().data_ptr() == b.untyped_storage().data_ptr()
