"""A whole output directory: the variants and the dispatcher."""

import contextlib
import fcntl
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from gen.build.render import MARK, render, render_template
from gen.build.sources import digest
from gen.catalog.rules import exports
from gen.catalog.templates import TEMPLATES, Variant
from gen.files import write_atomically


def render_tree(variants: Iterable[Variant]) -> dict[str, str]:
    """Sources by relative path."""
    sources = dict(sorted((variant.path, render(variant)) for variant in variants))
    digests = {path: digest([source]) for path, source in sources.items()}
    return {
        **sources,
        "__init__.py": render_template("__init__"),
        "py.typed": f"{MARK}. Do not edit.\n",
        "dispatcher.py": render_template("dispatcher", exports=exports(), variants=digests),
    }


def differences(tree: Mapping[str, str], directory: Path) -> dict[str, str]:
    """For each path that is not as `tree` has it: "missing", "stale" or "extra". Only build output can be extra."""
    found = {}
    for path, source in tree.items():
        if not (directory / path).exists():
            found[path] = "missing"
        elif (directory / path).read_bytes() != source.encode():
            found[path] = "stale"
    for family in sorted({template.split("/")[0] for template in TEMPLATES}):
        for file in sorted(directory.glob(f"{family}/*.py")):
            if (path := f"{family}/{file.name}") not in tree and _is_output(file):
                found[path] = "extra"
    return found


def write_tree(tree: Mapping[str, str], directory: Path) -> dict[str, str]:
    """Brings `directory` up to date, and returns the differences that it removed."""
    with _locked(directory):
        found = differences(tree, directory)
        for path, state in found.items():
            if state == "stale" and not _is_output(directory / path):
                raise ValueError(f"{directory / path} was not written by `build`: move it away, or pass another --out")
        for path, state in found.items():
            if state == "extra":
                (directory / path).unlink()
            else:
                write_atomically(directory / path, tree[path])
    return found


@contextlib.contextmanager
def _locked(directory: Path) -> Iterator[None]:
    """Locks the directory itself, since a lock file would stay among the output."""
    directory.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _is_output(file: Path) -> bool:
    return MARK.encode() in file.read_bytes()
