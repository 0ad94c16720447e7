"""The definitions in gen/device/ that a kernel uses, read as text so that Triton is not imported."""

import ast
import functools
from collections.abc import Iterable
from typing import NamedTuple

from gen import locations


class Helper(NamedTuple):
    """A function, class or constant."""

    module: str
    source: str
    uses: frozenset[str]


def family_of(template: str) -> str | None:
    folder = template.partition("/")[0]
    return folder if (locations.DEVICE / folder).is_dir() else None


@functools.cache
def definitions(family: str | None = None) -> dict[str, Helper]:
    """What the templates of a folder see: the portable helpers, and those in a folder of the same name."""
    found: dict[str, Helper] = {}
    for file in sorted([*locations.DEVICE.glob("*.py"), *locations.DEVICE.glob(f"{family}/*.py")]):
        lines = (text := file.read_text("utf-8")).splitlines()
        module = ".".join(("gen.device", *file.relative_to(locations.DEVICE).with_suffix("").parts))
        for node in ast.parse(text).body:
            if (name := _defined(node)) is None:
                continue
            if name in found:
                raise ValueError(f"{name} is defined in both {found[name].module} and {file}, expected one place")
            first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
            source = "\n".join(lines[first - 1 : node.end_lineno])
            found[name] = Helper(module, source, frozenset(free_names(node)))
    return found


def free_names(node: ast.AST) -> set[str]:
    """What the code reads and does not bind itself."""
    parts = list(ast.walk(node))
    bound = {part.arg for part in parts if isinstance(part, ast.arg)}
    bound |= {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
    return {part.id for part in parts if isinstance(part, ast.Name)} - bound


def reached(names: Iterable[str], family: str | None = None) -> list[str]:
    """The sources of the helpers among these names, and of all that they use in turn."""
    known, seen, waiting = definitions(family), set(), list(names)
    while waiting:
        if (name := waiting.pop()) in known and name not in seen:
            seen.add(name)
            waiting += known[name].uses
    return [known[name].source for name in sorted(seen)]


def _defined(node: ast.stmt) -> str | None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    return target.id if isinstance(target, ast.Name) else None
