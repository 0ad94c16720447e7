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
from gen.tune import search
from gen.tune.compiler import Compiler
from gen.tune.stopwatch import Stopwatch


def plan_digest(problem: Problem, plan: Plan) -> str:
    return digest(source_file(kernel.variant).read_text("utf-8") for kernel in kernels(problem, plan).values())


def pending(cases: Sequence[Case], file: Path, measuring: bool) -> list[Case]:
    """One case for each problem. An estimate leaves out the problems that the file has measured."""
    entries = database.read(file)
    settled = set() if measuring else {entry.problem for entry in entries if entry.status == "measured"}
    by_problem: dict[Problem, Case] = {}
    for case in cases:
        if case.problem not in settled:
            by_problem.setdefault(case.problem, case)
    return list(by_problem.values())


def tune(
    cases: Sequence[Case], card: Card, file: Path, measuring: bool, budget: float
) -> Iterator[tuple[Case, search.Outcome]]:
    """Records each case as soon as it is done. The cases share the budget, and none starts after it."""
    end = time.monotonic() + budget
    with contextlib.closing(Compiler(card)) as compiler, contextlib.closing(Stopwatch()) as stopwatch:
        for case in cases:
            search.start_compiling(case, compiler, measuring)
        for done, case in enumerate(cases):
            now = time.monotonic()
            if done and now > end:
                return
            deadline = now + (end - now) / (len(cases) - done)
            outcome = (
                search.measure(case, compiler, stopwatch, deadline) if measuring else search.estimate(case, compiler)
            )
            compiler.drop(case)
            if outcome.plan is not None:
                time_us = None if outcome.time_us is None else round(outcome.time_us, 1)
                signature = plan_digest(case.problem, outcome.plan)
                database.record(
                    file, [database.Entry(case.problem, outcome.plan, time_us, signature, triton.__version__)]
                )
            yield case, outcome
