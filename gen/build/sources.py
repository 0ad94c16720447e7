"""Finds a variant's file, rendering it on first use if it is not checked in."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from gen import locations
from gen.catalog.problems import Problem
from gen.catalog.schedules import Plan, kernels
from gen.catalog.templates import Variant
from gen.files import write_atomically


def digest(sources: Iterable[str]) -> str:
    """Identifies kernels by their code: comments, docstrings and blank lines do not count."""
    code = re.sub(r'(?s:""".*?""")|#.*', "", "\n".join(sources))
    lines = [line.rstrip() for line in code.splitlines() if line.strip()]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def plan_digest(problem: Problem, plan: Plan) -> str:
    return digest(source_file(kernel.variant).read_text("utf-8") for kernel in kernels(problem, plan).values())


def source_file(variant: Variant) -> Path:
    built = locations.GENERATED / variant.path
    if built.is_file():
        return built
    from gen.build.render import render  # Jinja loads only when it is needed

    source = render(variant)
    cached = locations.kernel_cache() / digest([source]) / variant.path
    if not cached.is_file():
        try:
            write_atomically(cached, source)
        except OSError as error:
            raise OSError(
                f"cannot render {variant.path}: {error}; set XDG_CACHE_HOME to a writable directory"
            ) from None
    return cached
