"""Recognises the entries that release 0.1.0 wrote, where their kernels still compile to the same code.

Its digest of a plan hashes all the sources at once, so only its own templates can give that again. They are in
released/templates.zip. `python -m gen renew` writes released/equivalent.json.
"""

import functools
import json
import re
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import jinja2

from gen import locations
from gen.build import helpers
from gen.build.render import environment, values_of
from gen.build.sources import digest, launched
from gen.catalog.schedules import kernels
from gen.catalog.templates import KERNEL_PREFIX, Variant
from gen.files import write_atomically
from gen.plans.plan import Plan
from gen.plans.problem import Problem

ARCHIVE = Path(__file__).parent / "released" / "templates.zip"
TABLE = ARCHIVE.with_name("equivalent.json")


def still_current(problem: Problem, plan: Plan, recorded: str) -> bool:
    same = all(kind_of(problem) in same_kinds(variant.template) for variant in launched(problem, plan))
    return same and recorded == digest(_source(kernel.variant) for kernel in kernels(problem, plan).values())


def kind_of(problem: Problem) -> str:
    return "packed" if "packed" in problem.features else "dense"


@functools.cache
def same_kinds(template: str) -> Collection[str]:
    """The kinds of problem for which a template compiles as the release's did: none, once it has been edited."""
    row = table().get(template)
    return row["same"] if row and row["sources"] == template_digest(template) else ()


def table() -> dict[str, Any]:
    return dict(json.loads(TABLE.read_text("utf-8")))


def write_table(same: Mapping[str, Collection[str]]) -> None:
    """Replaces the rows of these templates. One that is the same for no kind, such as a new one, has no row."""
    rows = {name: row for name, row in table().items() if (locations.TEMPLATES / f"{name}.py.jinja").is_file()}
    rows |= {name: {"sources": template_digest(name), "same": sorted(kinds)} for name, kinds in same.items()}
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(rows[name])}" for name in sorted(rows) if rows[name]["same"])
    write_atomically(TABLE, f"{{\n{lines}\n}}\n")
    same_kinds.cache_clear()


def template_digest(template: str) -> str:
    """Of all that any variant is made from: the template, the files that it names, and the helpers that those name."""
    texts, waiting = {}, [f"{template}.py.jinja"]
    while waiting:
        if (name := waiting.pop()) not in texts:
            text = (locations.TEMPLATES / name).read_text("utf-8")
            texts[name] = re.sub(r'(?s:\{#.*?#\}|""".*?""")|#.*', "", text)
            waiting += re.findall(r'"([\w/.]+\.jinja)"', texts[name])
    code = [texts[name] for name in sorted(texts)]
    return digest([*code, *helpers.reached(re.findall(r"\w+", "\n".join(code)), helpers.family_of(template))])


def is_release(checkout: Path) -> bool:
    files = {checkout / "templates" / name: text for name, text in _archive().items()}
    return all(file.is_file() and file.read_text("utf-8") == text for file, text in files.items())


@functools.cache
def _archive() -> dict[str, str]:
    with zipfile.ZipFile(ARCHIVE) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist() if name.endswith(".jinja")}


@functools.cache
def _environment() -> jinja2.Environment:
    return environment(jinja2.DictLoader(_archive()))


@functools.cache
def _source(variant: Variant) -> str:
    template, values = variant.template, values_of(variant)
    if f"{template}.py.jinja" not in _archive():  # it has been split since, by a parameter that now ends its name
        template, _, value = template.rpartition("_")
        values |= {"rule": value, "direction": value}
    values["function"] = KERNEL_PREFIX + template.replace("/", "_")
    return _environment().get_template(f"{template}.py.jinja").render(values)
