"""With no GPU the engines' own kernels are interpreted too, with lingen's corrections and their first config."""

import contextlib
import functools

import pytest
import torch
import triton.language as tl
from harness import on_gpu
from triton.runtime.autotuner import Autotuner
from triton.runtime.interpreter import InterpretedFunction

from gen.runtime import launch
from gen.runtime.interpreter import interpret


class Index(int):
    """A loop's variable, which a compiled kernel may cast."""

    def to(self, _):
        return int(self)


@pytest.fixture
def compiled(monkeypatch):
    """Of lingen's launches so far: the kernel with its dtypes and constant strides, and whether it ran dry."""
    found = []

    def spy(function, *arguments):
        kinds = tuple(getattr(x, "dtype", x is None) for x in arguments)
        kinds += tuple(y.value for x in arguments if isinstance(x, tuple) for y in x if isinstance(y, tl.constexpr))
        found.append(((launched[-1], kinds), launch._dry_run.get()))
        return interpret(function, *arguments)

    launched, load = [], launch.load
    monkeypatch.setattr(launch, "load", lambda variant: launched.append(variant) or load(variant))
    monkeypatch.setattr(launch.interpreter, "interpret", spy)
    return found


@pytest.fixture(autouse=True)
def _engine_kernels(monkeypatch):
    def prepare(names):
        if "range" in names:
            return
        monkeypatch.setitem(names, "range", lambda *bounds: map(Index, range(*bounds)))
        if "libdevice" in names:  # whose functions the interpreter lacks
            monkeypatch.setitem(names, "libdevice", tl)
        for name, value in list(names.items()):
            if isinstance(value, InterpretedFunction):
                prepare(value.fn.__globals__)
            elif tl.core.is_builtin(value):  # the interpreter replaces `tl.exp`, but no alias of it
                monkeypatch.setitem(names, name, lambda *x, name=value.__name__: getattr(tl, name)(*x))

    def run(kernel, *arguments, grid, stock=InterpretedFunction.run, **keywords):
        if not kernel.fn.__module__.startswith(("vllm.", "sglang.")):
            return stock(kernel, *arguments, grid=grid, **keywords)
        prepare(kernel.fn.__globals__)
        size = (lambda meta: grid(dict(meta))) if callable(grid) else grid  # one of vLLM's writes into its argument
        return interpret(functools.partial(stock, kernel, *arguments, grid=size, **keywords))

    def untuned(tuner, *arguments, **keywords):
        return tuner.fn.run(*arguments, **keywords, **tuner.configs[0].all_kwargs())

    monkeypatch.setenv("LINGEN_CHECK", "1")
    if not on_gpu:
        monkeypatch.setattr(InterpretedFunction, "run", run)
        monkeypatch.setattr(Autotuner, "run", untuned)
        monkeypatch.setattr(torch.cpu, "device", contextlib.nullcontext, raising=False)
