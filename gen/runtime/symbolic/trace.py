"""Follows a call on stand-ins, and writes its allocations and launches as a Python function. Nothing runs meanwhile.

The function takes the sizes and strides `n`, the tensors `t` and their addresses `a`, and appends the results to `t`.
Its text has only numbers and names of our own: any other value is one of its globals.
"""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.runtime import streams, torch_internals, triton_internals
from gen.runtime.symbolic.sizes import Guards, Size, Test, Untraceable, source_of, value_of
from gen.runtime.symbolic.tensors import Layout, Memory, Standin


class Traced(NamedTuple):
    run: Callable[[Sequence[int], list[Any], list[int]], None]
    conditions: list[tuple[Callable[[], Any], Any]]
    device: int | None


class Trace:
    def __init__(self, tensors: Sequence[Tensor], varying: Sequence[bool]) -> None:
        """`varying` says which numbers are symbols, among each tensor's sizes and then its strides."""
        self.guards: Guards = {}
        self.conditions: dict[Callable[[], Any], Any] = {}
        self._tensors, self._varying = tensors, varying
        self._globals: dict[str, Any] = {"__name__": __name__}
        self._lines: list[str] = []
        self._last_use: dict[int, int] = {}  # of each memory, as an index of `_lines`
        self._aside: list[int] = []  # the memories that a second stream uses
        self._count = len(tensors)

    def inputs(self) -> Iterator[Standin]:
        places = iter(range(len(self._varying)))

        def symbols(values: Sequence[int]) -> tuple[Any, ...]:
            numbered = zip(values, places, strict=False)
            return tuple([Size(x, f"n[{i}]", self.guards) if self._varying[i] else x for x, i in numbered])

        for number, x in enumerate(self._tensors):
            memory = Memory(number, x.data_ptr() & 15, self)
            yield Standin.of(x, memory, Layout(symbols(x.shape), symbols(x.stride())))

    def watch(self, setting: Callable[[], Any], value: Any) -> None:
        self.conditions[setting] = self.guards[_reading(setting)] = value

    def allocate(self, concrete: Tensor, layout: Layout) -> Standin:
        number, self._count = self._count, self._count + 1
        self._last_use[number], make = len(self._lines), self._global(torch_internals.allocator(concrete))
        self._lines.append(f"t{number} = {make}({self._sizes(layout)}); a{number} = t{number}.data_ptr()")
        return Standin.of(concrete, Memory(number, 0, self), layout)

    def call(self, function: Callable[..., Any], arguments: Sequence[Any], joins: bool = False) -> None:
        self._last_use |= dict.fromkeys(self._aside * joins, len(self._lines))
        self._lines.append(f"{self._global(function)}(*{self._source(arguments, self._tensor)})")

    def launch(self, compiled: Any, kernel: Any, programs: Any, arguments: Sequence[Any], aside: bool) -> None:
        """`compiled` is the binary that Triton has picked for the concrete arguments of `kernel`."""
        for parameter, argument in zip(kernel.params, arguments, strict=True):
            for x in argument if isinstance(argument, tuple) else [argument]:
                if isinstance(x, Size):
                    x.ask(triton_internals.integer_kind(parameter, isinstance(argument, tuple)))
        tensors = [x for x in arguments if isinstance(x, Standin)]
        device, launcher = tensors[0].device, self._global(triton_internals.direct_launcher(compiled))
        stream = f"{self._global(torch_internals.stream_handle)}({device.index})"
        if aside:
            self._aside += [x.memory.number for x in tensors]
            stream = f"{self._global(streams.fork)}({self._global(device)}).cuda_stream"
        passed = self._source(tuple(arguments), self._address)
        self._lines.append(f"{launcher}({stream}, {source_of(programs)}, {passed})")

    def finish(self, results: Any) -> Traced:
        returned, end, inputs = self._source(results, self._tensor), len(self._lines), len(self._tensors)
        lines = []
        for index, line in enumerate(self._lines):
            spent = [f"del t{n}" for n, last in self._last_use.items() if last == index and n >= inputs]
            lines += [line, *spent]
        # An input that is returned is a pool, which a kernel has written.
        if pools := [f"t[{n}]" for n, last in self._last_use.items() if last == end and n < inputs]:
            lines.append(f"{self._global(torch.autograd.graph.increment_version)}([{', '.join(pools)}])")
        exec("\n    ".join(["def run(n, t, a):", *lines, f"t.append({returned})"]), self._globals)
        device = next((x.device.index for x in self._tensors if x.is_cuda), None)
        return Traced(self._globals["run"], list(self.conditions.items()), device)

    def _name(self, letter: str, x: Standin) -> str:
        self._last_use[number := x.memory.number] = len(self._lines)
        return f"{letter}[{number}]" if number < len(self._tensors) else f"{letter}{number}"

    def _tensor(self, x: Standin) -> str:
        name = self._name("t", x)
        start = f"{name}.storage_offset() + {source_of(x.symbolic.offset)}"
        return name if x.whole else f"{name}.as_strided({self._sizes(x.symbolic)}, {start})"

    def _sizes(self, layout: Layout) -> str:
        return f"{self._source(layout.shape, self._tensor)}, {self._source(layout.strides, self._tensor)}"

    def _address(self, x: Standin) -> str:
        bool(x.data_ptr() % 16)  # a guard, since Triton compiles for it
        return f"{self._name('a', x)} + {source_of(x.symbolic.offset * x.element_size())}"

    def _source(self, value: Any, tensor: Callable[[Standin], str]) -> str:
        """`tensor` writes a stand-in."""
        if isinstance(value, Tensor):
            if not isinstance(value, Standin):
                raise Untraceable
            return tensor(value)
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self._global(k)}: {self._source(x, tensor)}" for k, x in value.items()) + "}"
        if isinstance(value, (tuple, list)):
            items = "(" + "".join([f"{self._source(x, tensor)}, " for x in value]) + ")"
            return items if type(value) is tuple else f"{self._global(maker(value))}({items})"
        if isinstance(value, Size):
            return value.source
        return repr(value) if value is None or type(value) in (int, bool) else self._global(value)

    def _global(self, value: Any) -> str:
        self._globals[name := f"c{len(self._globals)}"] = value
        return name


@functools.cache
def _reading(setting: Callable[[], Any]) -> Test:
    return lambda numbers: setting()


def mapped(leaf: Callable[[Any], Any], value: Any) -> Any:
    """Within tuples, lists and dicts."""
    if isinstance(value, (tuple, list)):
        return maker(value)([mapped(leaf, x) for x in value])
    return {name: mapped(leaf, x) for name, x in value.items()} if type(value) is dict else leaf(value)


def maker(value: Sequence[Any]) -> Any:
    """Makes a list, tuple or named tuple of this one's type from its items."""
    return getattr(value, "_make", type(value))


def concrete(value: Any) -> Any:
    """As the traced call has it."""
    return mapped(lambda x: x.concrete if isinstance(x, Standin) else value_of(x), value)
