"""Copies of a function that look up other names.

A copy keeps the original's globals. One with globals of its own would miss later changes to the module, and
`torch.compile`, which finds globals by the module's name, would trace the original's.
"""

import contextlib
from collections.abc import Mapping
from types import CellType, CodeType, FunctionType


def renamed(function: FunctionType, names: Mapping[str, str]) -> FunctionType:
    """A copy with these globals and attributes renamed, inside copies of its decorators."""
    code, closure, attributes = function.__code__, function.__closure__ or (), dict(vars(function))
    if (wrapped := _wrapped_cell(function)) is None:
        code = _renamed_code(code, names)
    else:
        inner = renamed(wrapped.cell_contents, names)
        closure = tuple(CellType(inner) if cell is wrapped else cell for cell in closure)
        if "__wrapped__" in attributes:
            attributes["__wrapped__"] = inner
    copy = FunctionType(code, function.__globals__, function.__name__, function.__defaults__, closure)
    for name in ("__kwdefaults__", "__annotations__", "__doc__", "__module__", "__qualname__"):
        setattr(copy, name, getattr(function, name))
    vars(copy).update(attributes)
    return copy


def undecorated(function: FunctionType) -> FunctionType:
    wrapped = _wrapped_cell(function)
    return function if wrapped is None else undecorated(wrapped.cell_contents)


def _wrapped_cell(function: FunctionType) -> CellType | None:
    """Where a decorator keeps the function that it calls. Not every one says which with `functools.wraps`."""
    declared = vars(function).get("__wrapped__")
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # an empty cell
            held = cell.cell_contents
            if isinstance(held, FunctionType) and held is not function and declared in (None, held):
                return cell
    return None


def _renamed_code(code: CodeType, names: Mapping[str, str]) -> CodeType:
    constants = tuple(_renamed_code(x, names) if isinstance(x, CodeType) else x for x in code.co_consts)
    return code.replace(co_names=tuple(names.get(name, name) for name in code.co_names), co_consts=constants)
