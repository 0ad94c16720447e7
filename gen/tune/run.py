"""Tunes a list of cases into one database file."""

import contextlib
import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import triton

from gen.bench.cases import Case
from gen.build.sources import plan_digest
from gen.catalog.candidates import default_plan
from gen.plans.problem import Problem
from gen.runtime import database
from gen.runtime.planner import choose
from gen.targets.cards import Card
from gen.tune.compiler import Compiler
from gen.tune.estimate import Outcome, estimate
from gen.tune.failures import Unsound
from gen.tune.search import EFFORTS, Search
from gen.tune.stopwatch import Stopwatch

LOOKAHEAD = 16  # cases that compile while an earlier one is searched


@dataclass(frozen=True)
class Settings:
    card: Card
    file: Path
    measuring: bool
    effort: str
    again: bool  # also the problems that are done
    budget_s: float
    limit_s: float  # for one compile or one trial


def pending(cases: Sequence[Case], settings: Settings) -> list[Case]:
    """One case for each problem that is not done. Those that the file has measured come last."""
    entries = {entry.problem: entry for entry in database.read(settings.file, settings.card.name)}

    def wanted(entry: database.Entry | None) -> bool:
        if entry is None or not settings.measuring:
            return entry is None or entry.status == "estimated" and (entry.stale or settings.again)
        return settings.again or entry.effort_rank < database.EFFORTS.index(settings.effort)

    by_problem: dict[Problem, Case] = {}
    for case in cases:
        if wanted(entries.get(case.problem)):
            by_problem.setdefault(case.problem, case.ordinary)
    return sorted(
        by_problem.values(), key=lambda case: case.problem in entries and entries[case.problem].effort_rank >= 0
    )


def tune(cases: Sequence[Case], settings: Settings) -> Generator[tuple[Case, Outcome], None, None]:
    """Records each case as soon as it is done. The end of the budget cuts one short, and starts no other."""
    card, deadline = settings.card, time.monotonic() + settings.budget_s
    if settings.again and settings.measuring:
        _reopen(cases, settings.file)
    recorded = {entry.problem: entry for entry in database.read(settings.file)}
    searches: dict[Case, Search] = {}
    with (
        contextlib.closing(Compiler(card, settings.limit_s)) as compiler,
        contextlib.closing(Stopwatch(settings.limit_s)) as stopwatch,
    ):
        if cases and settings.measuring:
            stopwatch.start()
        for done, case in enumerate(cases):
            if done and time.monotonic() > deadline:
                return
            for soon in cases[done : done + LOOKAHEAD]:
                if not settings.measuring:
                    compiler.start_plan(soon, default_plan(soon.problem, card))
                elif soon not in searches:
                    present = (recorded.get(soon.problem) or choose(soon.problem, card)).plan
                    searches[soon] = Search(soon, present, EFFORTS[settings.effort], compiler, stopwatch)
            outcome = searches.pop(case).run(deadline) if settings.measuring else estimate(case, compiler)
            compiler.drop(case)
            _record(case.problem, outcome, recorded.get(case.problem), settings)
            yield case, outcome


def _record(problem: Problem, outcome: Outcome, old: database.Entry | None, settings: Settings) -> None:
    # With nothing to replace it, an entry survives a failure that may be the machine's, such as a lack of memory.
    refuted = outcome.against_present and (outcome.plan or isinstance(outcome.against_present, Unsound))
    withdrawn = [old] if old and refuted else []
    if outcome.plan is None:
        if withdrawn:
            database.record(settings.file, [], withdrawn)
        return
    time_us = None if outcome.time_us is None else round(outcome.time_us, 1)
    effort = "normal" if not settings.measuring else settings.effort if outcome.finished else "cut"
    if old and not withdrawn and old.effort_rank > database.EFFORTS.index(effort):
        effort = old.effort  # it took part, so the winner is as good
    digest = plan_digest(problem, outcome.plan)
    entry = database.Entry(problem, outcome.plan, time_us, digest, triton.__version__, effort)
    database.record(settings.file, [entry], withdrawn)


def _reopen(cases: Sequence[Case], file: Path) -> None:
    """Marks their entries as unfinished, so that a later run goes on with them."""
    problems = {case.problem for case in cases}
    if done := [entry for entry in database.read(file) if entry.problem in problems and entry.effort_rank > 0]:
        database.record(file, [replace(entry, effort="cut") for entry in done], done)
