"""Whether plans compile to the same code here and in another checkout. It needs no GPU."""

import difflib
import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from gen import locations
from gen.build.sources import launched
from gen.catalog.candidates import default_plan
from gen.catalog.rules import FORMS, PARTS, rule_of
from gen.catalog.schedules import legal_schedules
from gen.plans.problem import Problem
from gen.runtime import database
from gen.runtime.database import Entry
from gen.targets.cards import CARDS

# The dtype, K, V, value heads per key head, chunk size, layout and further features of the samples.
_SAMPLES = (
    ("bf16", 96, 80, 2, 64, "vk", ("gate", "l2norm")),
    ("fp16", 64, 48, 1, 32, "kv", ("gate", "packed")),
    ("fp32", 48, 64, 1, 16, "kv", ()),
)


class Compiled(NamedTuple):
    template: str
    path: str
    programs: int
    warps: int
    stages: int
    registers: int | None
    ir_file: str

    def lines(self) -> list[str]:
        head = f"{self.programs} programs, {self.warps} warps, {self.stages} stages, {self.registers} registers"
        return [head, *Path(self.ir_file).read_text("utf-8").splitlines()]


class Difference(NamedTuple):
    """Of one launch. A side is None where that checkout has no such launch."""

    form: str
    theirs: Compiled | None
    ours: Compiled | None

    @property
    def launch(self) -> Compiled:
        return next(side for side in (self.ours, self.theirs) if side)

    def __str__(self) -> str:
        before, after = (side.lines() if side else [] for side in (self.theirs, self.ours))
        return "\n".join(difflib.unified_diff(before, after, "theirs", self.launch.path, lineterm=""))


@dataclass(frozen=True)
class Verdict:
    source: str | None  # a shipped entry's card, a key of `more`, or None for a sample
    entry: Entry
    was_stale: bool
    templates: frozenset[str]  # that were compared
    differences: list[Difference]

    @property
    def renews(self) -> bool:
        return not (self.was_stale or self.differences)


def samples() -> Iterator[Entry]:
    """Every schedule of every operation, at the dtypes, widths and features that the shipped plans leave out."""
    for op, (dtype, K, V, group, chunk, layout, extra) in itertools.product(FORMS, _SAMPLES):
        form, chunked = FORMS[op], FORMS[op].chunked
        selecting = {name for names in form.kernel_sets for name in names}
        for features, train in itertools.product(form.kernel_sets, {False, chunked}):
            features = tuple(sorted({*features, *({*extra} & {*form.features} - selecting)}))
            heads, length = group if op not in PARTS and rule_of(op).groups_heads else 1, 2048 if chunked else 1
            widths = form.typical if op in PARTS else (K, V)
            problem = Problem(op, train, dtype, *widths, features, heads, 4, length)
            for schedule in dict.fromkeys([*legal_schedules(problem, 0), *legal_schedules(problem, 32)]):
                size = None if schedule.hopper or chunk not in form.legal_chunks else chunk
                plan = default_plan(problem, CARDS["h100"], size, schedule)
                for name, config in plan.configs.items():
                    plan = plan.with_config(name, replace(config, layout=config.layout and layout))
                yield Entry(problem, plan, None, "0", "0")


def compare(other: Path, templates: Collection[str] = (), more: Mapping[str, Entry] = {}) -> list[Verdict]:
    """For the shipped entries of `other`, the samples and `more`. With `templates`, only their launches count."""
    if not (other / "gen").is_dir() or not (other / "tuning_db").is_dir():
        raise ValueError(f"{other} has no gen/ and tuning_db/, expected a checkout of lingen")
    with tempfile.TemporaryDirectory() as directory:
        files: dict[Path, str | None] = {file: file.stem for file in sorted(other.glob("tuning_db/*.yaml"))}
        for number, (name, entry) in enumerate([*((None, entry) for entry in samples()), *more.items()]):
            database.record(file := Path(directory, f"{number}.yaml"), [entry])  # a file has one plan for a problem
            files[file] = name
        jobs = [
            (file, index, entry, ("plain", "states") if source else ("states", "options"))
            for file, source in files.items()
            for index, entry in enumerate(database.read(file))
            if not templates or any(x.template in templates for x in launched(entry.problem, entry.plan))
        ]
        request = {
            "jobs": [(str(file), index, form) for file, index, _, forms in jobs for form in forms],
            "prefixes": list(templates) or [""],
            "cache": str(locations.kernel_cache().with_name("ir")),
        }
        with ThreadPoolExecutor() as threads:
            theirs, ours = threads.map(_ask, (other, locations.GENERATED.parent), (request, request))
    answers = zip(theirs["stale"], theirs["launches"], ours["launches"], strict=True)
    found = [(files[file], entry, forms, list(itertools.islice(answers, len(forms)))) for file, _, entry, forms in jobs]
    return [_verdict(*job) for job in found if job[-1][0][1] is not None]  # `other` has the rule and the schedule


def _verdict(source: str | None, entry: Entry, forms: Sequence[str], answers: Sequence[Any]) -> Verdict:
    pairs = [
        Difference(form, *(side and Compiled(*side) for side in sides))
        for form, (_, theirs, ours) in zip(forms, answers, strict=True)
        for sides in itertools.zip_longest(theirs, ours)
    ]
    differences = [x for x in pairs if not x.theirs or not x.ours or x.theirs.lines() != x.ours.lines()]
    return Verdict(source, entry, answers[0][0], frozenset(x.launch.template for x in pairs), differences)


def _ask(checkout: Path, request: dict[str, Any]) -> dict[str, Any]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("LINGEN_", "TRITON_INT"))}
    environment["PYTHONPATH"] = str(checkout)
    with tempfile.TemporaryDirectory() as directory:
        (exchange := Path(directory, "exchange.json")).write_text(json.dumps(request), "utf-8")
        command = [sys.executable, str(Path(__file__).with_name("probe.py")), str(exchange)]
        done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)
        if done.returncode:
            raise ValueError(f"the kernels of {checkout} do not compile:\n{done.stderr[-3000:]}")
        return dict(json.loads(exchange.read_text("utf-8")))
