"""Finds a variant's file, rendering it on first use if it is not checked in."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from gen import locations
from gen.catalog.schedules import fixed_kernels, kernels
from gen.catalog.templates import Variant
from gen.files import write_atomically
from gen.plans.plan import Plan
from gen.plans.problem import Problem


def digest(sources: Iterable[str]) -> str:
    """Identifies kernels by their code: comments, docstrings and blank lines do not count."""
    code = re.sub(r'(?s:""".*?""")|#.*', "", "\n".join(sources))
    lines = [line.rstrip() for line in code.splitlines() if line.strip()]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def launched(problem: Problem, plan: Plan) -> list[Variant]:
    """The plan's kernels, and the fixed ones that run with them."""
    return [kernel.variant for kernel in (*kernels(problem, plan).values(), *fixed_kernels(problem, plan.schedule))]


def plan_digest(problem: Problem, plan: Plan) -> str:
    """A variant's source has the digest of its helpers in it, so this covers them too."""
    return digest(source_file(variant).read_text("utf-8") for variant in launched(problem, plan))


def is_current(problem: Problem, plan: Plan, recorded: str) -> bool:
    """Whether an entry with this digest was tuned on the code that its plan compiles to now."""
    if recorded == plan_digest(problem, plan):
        return True
    from gen.build import release  # which loads Jinja

    return release.still_current(problem, plan, recorded)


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
