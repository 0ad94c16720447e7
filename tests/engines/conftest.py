import functools

import pytest
from harness import on_gpu


@pytest.fixture(autouse=True)
def _engine_kernels(monkeypatch):
    """With no GPU the engines' own kernels are interpreted too, with lingen's corrections and their first config."""
    monkeypatch.setenv("LINGEN_CHECK", "1")
    if on_gpu:
        return
    import triton.language as tl
    from triton.runtime.autotuner import Autotuner
    from triton.runtime.interpreter import InterpretedFunction

    from gen.runtime.interpreter import interpret

    def run(kernel, *arguments, grid, stock=InterpretedFunction.run, **keywords):
        if not kernel.fn.__module__.startswith(("vllm.", "sglang.")):
            return stock(kernel, *arguments, grid=grid, **keywords)
        for name, value in list(kernel.fn.__globals__.items()):
            if tl.core.is_builtin(value):  # the interpreter replaces `tl.exp`, but no alias of it
                monkeypatch.setitem(kernel.fn.__globals__, name, lambda *x, name=value.__name__: getattr(tl, name)(*x))
        size = (lambda meta: grid(dict(meta))) if callable(grid) else grid  # one of vLLM's writes into its argument
        return interpret(functools.partial(stock, kernel, *arguments, grid=size, **keywords))

    def untuned(tuner, *arguments, **keywords):
        return tuner.fn.run(*arguments, **keywords, **tuner.configs[0].all_kwargs())

    monkeypatch.setattr(InterpretedFunction, "run", run)
    monkeypatch.setattr(Autotuner, "run", untuned)
