"""A script that lists what plans launch, down to each kernel's IR, with the code of whichever checkout is on the path.

It also runs in earlier checkouts, so it uses only what they have too, and reaches into Triton by itself.
Its argument is a JSON file, which it replaces with its answer.
"""

from __future__ import annotations

import functools
import hashlib
import inspect
import json
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest import mock

import torch
import triton

from gen import locations
from gen.bench.calls import Call, our_call
from gen.bench.cases import case_of
from gen.build.sources import digest, source_file
from gen.files import write_atomically
from gen.runtime import database
from gen.runtime.launch import Launch, load, recording
from gen.runtime.planner import forcing
from gen.runtime.triton_internals import compile_for

if TYPE_CHECKING:
    from gen.catalog.templates import Variant
    from gen.plans.problem import Problem

CAPABILITY = 90  # the IR at this stage is the same for every card
META = torch.device("meta")


def call_of(problem: Problem, form: str) -> Call:
    """`form` is "plain"; "states", with an initial and a final one; or "options", with all that no problem names."""
    case = case_of(problem)
    call = our_call(case if form == "plain" else case.stateful, META)
    extra: dict[str, Any] = {}
    if form == "options":
        keywords = inspect.signature(call.function).parameters
        if "state_indices" in keywords and not problem.train and "normalize" not in problem.features:
            extra["state_indices"] = torch.empty(case.sequences, dtype=torch.int32, device=META)
        if "return_cg_info" in keywords:
            extra["return_cg_info"] = True
        if "A_log" in keywords:
            sizes = {"A_log": case.workload.HV, "dt_bias": call.keywords["g"][0, 0].numel()}
            extra |= {name: torch.empty(size, device=META) for name, size in sizes.items()}
            extra["use_gate_in_kernel"] = True
            extra["use_beta_sigmoid_in_kernel"] = True
    return replace(call, keywords=call.keywords | extra)


def launches_of(entry: database.Entry, form: str) -> list[Launch]:
    with recording() as launches, forcing(entry.plan):
        call_of(entry.problem, form)()
    return list(launches)


def ir_file(launch: Launch, cache: Path) -> Path:
    """The launch's optimised Triton IR, from which the rest of the compiler works."""
    with mock.patch("triton.compile", lambda source, target, options: (source, target, options)):
        source, target, options = compile_for(load(launch.kernel.variant), launch.arguments, launch.kernel, CAPABILITY)
    key = (triton.__version__, _digest(launch.kernel.variant), source.signature, source.constants, source.attrs)
    file = cache / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}.ttir"
    if not file.is_file():
        write_atomically(file, without_names(optimised_ir(source, target, options)))
    return file


def optimised_ir(source: Any, target: Any, keywords: dict[str, Any]) -> str:
    from triton._C.libtriton import ir

    backend, context = triton.compiler.make_backend(target), ir.context()
    options = backend.parse_options(keywords)
    ir.load_dialects(context)
    backend.load_dialects(context)
    generators = backend.get_codegen_implementation(options)
    module = source.make_ir(target, options, generators, backend.get_module_map(), context)
    optimise = backend.make_ttir if source.ext == "ttir" else backend.gluon_to_ttgir
    return str(optimise(module, {}, options, target.arch).str_nodebug())


def without_names(text: str) -> str:
    """Drops the kernel's name, and writes constants where they are used: their order never reaches the binary."""
    declaration = re.compile(r"^ *(%[\w-]+) = arith\.constant (.*)\n", re.MULTILINE)
    constants = dict(declaration.findall(text))
    text = re.sub(r"@\w+", "@kernel", declaration.sub("", text))
    return re.sub(r"%[\w-]+", lambda name: f"({constants[name[0]]})" if name[0] in constants else name[0], text)


@functools.cache
def _digest(variant: Variant) -> str:
    return digest([source_file(variant).read_text("utf-8")])


@functools.cache
def _read(file: str) -> list[database.Entry]:
    try:
        return database.read(Path(file))
    except ValueError:
        return []


def answer(jobs: list[tuple[str, int, str]], prefixes: list[str], cache: Path) -> dict[str, Any]:
    """A job is a database, an index in it and a form. For each, the launches of the variants with these prefixes,
    or None where this checkout does not know the plan's rule or schedule."""
    entries = [_read(file)[index] if _read(file) else None for file, index, _ in jobs]
    stale = [entry and entry.stale for entry in entries]
    locations.GENERATED = cache / "absent"  # the templates count, even if they have not been built
    found = [
        entry
        and [
            [x.kernel.variant.template, x.kernel.variant.path, x.programs, x.kernel.warps, x.kernel.stages]
            + [x.kernel.registers, str(ir_file(x, cache))]
            for x in launches_of(entry, form)
            if x.kernel.variant.path.startswith(tuple(prefixes))
        ]
        for entry, (_, _, form) in zip(entries, jobs, strict=True)
    ]
    return {"stale": stale, "launches": found}


if __name__ == "__main__":
    request = json.loads((exchange := Path(sys.argv[1])).read_text("utf-8"))
    exchange.write_text(json.dumps(answer(request["jobs"], request["prefixes"], Path(request["cache"]))), "utf-8")
