"""Tunes a list of cases into one database file."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import triton

from gen.bench.cases import Case
from gen.build.sources import digest, source_file
from gen.catalog.cards import Card
from gen.catalog.problems import Problem
from gen.catalog.schedules import Plan, kernels
from gen.runtime import database
from gen.runtime.planner import choose
from gen.tune import search
from gen.tune.compiler import Compiler
from gen.tune.stopwatch import Stopwatch

LOOKAHEAD = 16  # cases that compile while an earlier one is searched


def plan_digest(problem: Problem, plan: Plan) -> str:
    return digest(source_file(kernel.variant).read_text("utf-8") for kernel in kernels(problem, plan).values())


def pending(cases: Sequence[Case], file: Path, measuring: bool) -> list[Case]:
    """One case for each problem. Those that the file has measured come last, or for an estimate not at all."""
    measured = {entry.problem for entry in database.read(file) if entry.status == "measured"}
    by_problem: dict[Problem, Case] = {}
    for case in cases:
        if measuring or case.problem not in measured:
            by_problem.setdefault(case.problem, case.ordinary)
    return sorted(by_problem.values(), key=lambda case: case.problem in measured)


def tune(
    cases: Sequence[Case], card: Card, file: Path, measuring: bool, budget: float
) -> Iterator[tuple[Case, search.Outcome]]:
    """Records each case as soon as it is done. The end of the budget cuts one short, and starts no other."""
    deadline = time.monotonic() + budget
    recorded = {entry.problem: entry.plan for entry in database.read(file)}

    def present(case: Case) -> Plan:
        return recorded.get(case.problem) or choose(case.problem, card).plan

    with contextlib.closing(Compiler(card)) as compiler, contextlib.closing(Stopwatch()) as stopwatch:
        for done, case in enumerate(cases):
            if done and time.monotonic() > deadline:
                return
            for soon in cases[done : done + LOOKAHEAD]:
                search.start_compiling(soon, compiler, present(soon) if measuring else None)
            if measuring:
                outcome = search.measure(case, present(case), compiler, stopwatch, deadline)
            else:
                outcome = search.estimate(case, compiler)
            compiler.drop(case)
            if outcome.plan is not None:
                time_us = None if outcome.time_us is None else round(outcome.time_us, 1)
                signature = plan_digest(case.problem, outcome.plan)
                entry = database.Entry(case.problem, outcome.plan, time_us, signature, triton.__version__)
                database.record(file, [entry])
            yield case, outcome
