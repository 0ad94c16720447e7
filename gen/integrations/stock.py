"""Tells whether a module still computes what transformers wrote, so that lingen's kernels may stand in for it."""

import contextlib
import inspect
import sys
import warnings
from types import FunctionType
from typing import Any

from torch import Tensor, nn

from gen.integrations.families import family_of, known_base
from gen.runtime.torch_internals import hooks_every_module

_RULES = {"chunk_gated_delta_rule", "torch_chunk_gated_delta_rule", "chunk_kimi_delta_attention"}
_PACKAGES = ("transformers.", "kernels.")  # the second decorates the first's layers where it is installed


def takes_our_forward(layer: nn.Module) -> bool:
    """False, with a warning, for a layer of someone's own that calls the rule. Any other that may differ is refused."""
    cls, base = type(layer), known_base(type(layer))
    assert base is not None
    methods = [name for name, x in vars(base).items() if isinstance(x, FunctionType) and name != "__init__"]
    foreign = [name for name in methods if not _is_from_transformers(getattr(cls, name))]
    names = {name for function in _unwrapped(cls.forward) for name in function.__code__.co_names}
    if foreign:
        cause = f"{cls.__module__}.{cls.__name__}.{min(foreign)} is not transformers' own"
        if not names & _RULES:
            raise RuntimeError(f"{cause}, expected a layer that keeps the methods of {base.__name__}")
        warnings.warn(f"{cause}, so this layer keeps its forward and does not run lingen's kernels", stacklevel=3)
        return False
    expected = family_of(base).layout.parts
    held = {name for name in dir(layer) if isinstance(inspect.getattr_static(layer, name, None), (nn.Module, Tensor))}
    held |= {*layer._modules, *layer._parameters, *layer._buffers, *getattr(layer, "parametrizations", ())}
    if held & names != expected or not names & _RULES:
        raise RuntimeError(
            f"{base.__name__} of transformers {sys.modules['transformers'].__version__} is not the layer that lingen "
            f"knows, expected a forward that calls the rule and uses just {', '.join(sorted(expected))}"
        )
    return True


def is_untouched(module: nn.Module, suffix: str) -> bool:
    """Whether a call would run transformers' own class of this ending, and nothing else."""
    cls = type(module)
    if not (cls.__module__.startswith("transformers.models.") and cls.__name__.endswith(suffix)):
        return False
    own = cls.forward.__module__ == cls.__module__ and not hasattr(cls.forward, "__wrapped__")
    return own and is_bare(module) and not hooks_every_module()


def is_bare(module: Any) -> bool:
    """Whether nothing is attached to its calls, so that its parameters are in place without one."""
    if module._forward_pre_hooks or module._forward_hooks or module._backward_pre_hooks or module._backward_hooks:
        return False
    if "forward" not in module.__dict__:
        return True
    # A device map gives every module one of these hooks, which only moves its inputs to where the layer runs.
    hook = getattr(module, "_hf_hook", None)
    moves = type(hook).__name__ == "AlignDevicesHook" and not getattr(hook, "offload", True)
    return getattr(module._old_forward if moves else module.forward, "__func__", None) is type(module).forward


def _is_from_transformers(method: Any) -> bool:
    """By the globals, since `functools.wraps` copies `__module__`."""
    functions = _unwrapped(method)
    return bool(functions) and all(x.__globals__.get("__name__", "").startswith(_PACKAGES) for x in functions)


def _unwrapped(method: Any) -> list[FunctionType]:
    """A function and those inside its decorators, which do not all use `functools.wraps`."""
    functions = [method] if isinstance(method, FunctionType) else []
    for function in functions:  # which grows
        inner = [vars(function).get("__wrapped__")]
        for cell in () if inner[0] else function.__closure__ or ():
            with contextlib.suppress(ValueError):  # an empty cell
                inner.append(cell.cell_contents)
        functions += [x for x in inner if isinstance(x, FunctionType) and x not in functions]
    return functions
