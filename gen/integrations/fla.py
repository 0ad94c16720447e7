"""Puts lingen's functions in place of flash-linear-attention's, throughout the process. See docs/from-fla.md."""

import importlib
import re
import sys
import warnings
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

Function = Callable[..., Any]

SPECIFIED = (0, 6, 2)


def patch_fla() -> None:
    """Serves every function that FLA shares with lingen, whether it was imported before this call or is after.

    A call that lingen does not support goes on to FLA, with one `RuntimeWarning` for each function and reason.
    """
    version = _fla_version()
    from gen.integrations import fla_calls  # which imports Dynamo, and that takes seconds

    if not fla_calls.serving:
        found = {name: fla_calls.find(name) for name in fla_calls.SHARED}
        if changed := [name for name, route in found.items() if route is None]:
            message = f"patch_fla leaves {', '.join(changed)} to FLA {version}: the place or signature is not 0.6.2's"
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        fla_calls.serving.update({name: route for name, route in found.items() if route is not None})
    _rebind((route.original, route.replacement) for route in fla_calls.serving.values())


def unpatch_fla() -> None:
    """Gives FLA its functions back. A replacement that was kept meanwhile calls FLA's from now on."""
    if (fla_calls := sys.modules.get("gen.integrations.fla_calls")) is not None:
        _rebind((route.replacement, route.original) for route in fla_calls.serving.values())
        fla_calls.serving.clear()


def _fla_version() -> str:
    advice = "patch_fla needs flash-linear-attention 0.6.2 or later (pip install fla-core==0.6.2)"
    try:
        version = getattr(importlib.import_module("fla"), "__version__", "unknown")
    except ImportError as error:
        raise ImportError(f"{advice}: {error}", name="fla") from error
    # Equal signatures would not be enough: they say nothing of the results, or of what **kwargs may hold.
    if tuple(map(int, re.findall(r"\d+", version)[:3])) < SPECIFIED:
        raise ImportError(f"{advice}, and the version of fla is {version}", name="fla")
    return version


def _rebind(pairs: Iterable[tuple[Function, Function]]) -> None:
    """In the globals of every module, by identity: `from fla.ops import chunk_kda as rule` may stand anywhere."""
    new = {id(old): function for old, function in pairs}
    for module in list(sys.modules.values()) if new else ():
        if issubclass(type(module), ModuleType):
            names = object.__getattribute__(module, "__dict__")  # `vars` would make a lazy module load
            names.update({name: new[id(x)] for name, x in names.copy().items() if id(x) in new})
