"""Loads a variant and launches it."""

import contextlib
import contextvars
import functools
import importlib.util
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any

import torch
import triton

from gen.build.sources import source_file
from gen.catalog.schedules import Kernel
from gen.catalog.templates import Variant
from gen.kernels.declaration import Batch, Declaration
from gen.processes import summary
from gen.runtime import interpreter, replay, scratch, streams, tape, triton_internals
from gen.runtime.symbolic.trace import concrete


@dataclass(frozen=True)
class Launch:
    step: str
    kernel: Kernel
    programs: int
    arguments: list[Any]


class KernelError(ValueError):
    """A kernel does not compile, or does not fit the card. It has not run."""


_recorded: list[Launch] | None = None
_dry_run = contextvars.ContextVar("dry_run", default=False)
_shallower: dict[tuple[Kernel, torch.device], Kernel] = {}


@contextlib.contextmanager
def recording() -> Iterator[list[Launch]]:
    """Collects this process's launches. Meanwhile tensors may be on the meta device, where nothing runs."""
    global _recorded
    previous, _recorded = _recorded, []
    try:
        with replay.suspended():
            yield _recorded
    finally:
        _recorded = previous


@contextlib.contextmanager
def dry_run() -> Iterator[None]:
    """Makes this thread's launches compile and load their kernels, and run no program."""
    token = _dry_run.set(True)
    try:
        yield
    finally:
        _dry_run.reset(token)


def made_shallower(kernels: Iterable[Kernel], device: torch.device) -> str | None:
    """The file of one of these kernels that has lost a stage to fit the device."""
    return next((k.variant.path for k in kernels if (k, device) in _shallower), None) if _shallower else None


def can_run_on(device: torch.device) -> bool:
    if device.type == "meta":
        return _recorded is not None
    return device.type == "cuda" or (device.type == "cpu" and triton_internals.interpreting())


@functools.cache
def load(variant: Variant) -> Any:
    triton_internals.patch_compiler()
    spec = importlib.util.spec_from_file_location(variant.path[:-3].replace("/", "_"), source_file(variant))
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    function = getattr(module, variant.function)
    triton_internals.hash_helpers_first(function)
    return function


def launch(
    step: str, kernel: Kernel, programs: int, device: torch.device, values: Declaration, aside: bool = False
) -> None:
    """Runs `programs` programs.

    A launch `aside` overlaps those that follow it, and its tensors must live until `join`.
    """
    if programs == 0:
        return
    while (kernel, device) in _shallower:
        kernel = _shallower[kernel, device]
    declared: Any = type(values)
    arguments = [
        kernel.stages if get is None else _argument(get(values), stride)
        for get, stride in _parameters(kernel.variant, declared)
    ]
    if _recorded is not None and not _dry_run.get():
        _recorded.append(Launch(step, kernel, programs, arguments))
    if device.type == "meta":
        return
    count, trace = 0 if _dry_run.get() else programs, tape.current_trace()
    try:
        function, options = load(kernel.variant), triton_internals.launch_options(kernel)
        if triton_internals.interpreting():
            tape.call(_interpret, function, count, options, *arguments)
            return
        run = scratch.provided(functools.partial(function[(0 if trace else count,)], **options))
        with torch.cuda.device(device), torch.cuda.stream(streams.fork(device) if aside and not trace else None):
            compiled = run(*concrete(arguments) if trace else arguments)
    except triton.OutOfResources as error:
        if kernel.stages == 1:
            raise KernelError(
                f"{kernel.variant.path} needs {error.required} of {error.name}, and this GPU has {error.limit}"
            ) from None
        # A plan from a related card or problem may need more shared memory here. Depth changes no result.
        _shallower[kernel, device] = replace(kernel, stages=kernel.stages - 1)
        launch(step, _shallower[kernel, device], programs, device, values, aside)
    except Exception as error:
        if triton_internals.is_compile_error(error):
            raise KernelError(f"{kernel.variant.path} does not compile: {summary(error)}") from error
        raise
    else:
        if trace:
            trace.launch(compiled, function, programs, arguments, aside)
        else:
            tape.note_launch(compiled, count, arguments, aside)


def _interpret(function: Any, programs: int, options: dict[str, Any], *arguments: Any) -> None:
    interpreter.interpret(functools.partial(function[(programs,)], **options), *arguments)


def join(device: torch.device) -> None:
    """Makes what follows wait for the launches aside."""
    if device.type == "cuda" and not triton_internals.interpreting():
        tape.call(streams.join, device, joins=True)


@functools.cache
def _parameters(variant: Variant, declared: Any) -> list[tuple[Callable[[Any], Any] | None, str | None]]:
    """For each parameter, how to get its value, and the stride that it asks for: `x_stride` all, `x_stride1` one."""
    matches = [(name, re.fullmatch(r"(\w+)_stride(\d?)", name)) for name in load(variant).arg_names]
    wanted = [(match[1], match[2]) if match else (name, None) for name, match in matches]
    own, names = {field.name for field in fields(declared)} - {"batch"}, {name for name, _ in wanted}
    if strays := sorted(own - names | names - {*own, *Batch._fields, "STAGES"}):
        raise TypeError(f"only one of {variant.template} and {declared.__name__} has the argument {', '.join(strays)}")
    getters = {name: operator.attrgetter(name if name in own else f"batch.{name}") for name in names - {"STAGES"}}
    return [(getters.get(name), stride) for name, stride in wanted]


def _argument(value: Any, stride: str | None) -> Any:
    if stride is None:
        return value
    if stride:
        return 0 if value is None else value.stride(int(stride))
    if value is None:
        return None
    strides = list(value.stride())
    if value.shape[0] == 1:
        strides[0] = 0  # never used, and Triton would specialise on it as the length changes
    if value.ndim == 4:
        # The step from token to token is a constant of the model. Compiled in, it saves a scan a tenth of its time.
        strides[1] = triton.language.constexpr(int(strides[1]))
    return tuple(strides)
