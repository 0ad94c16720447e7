"""The search for one case's plan. Steps do not affect each other's choices, so each is varied alone."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gen.bench.cases import Case
from gen.catalog.candidates import always_split, chunk_sizes, configs, default_plan, schedules
from gen.catalog.schedules import Config, Plan, steps
from gen.tune.compiler import Compiler
from gen.tune.stopwatch import Stopwatch

CANDIDATES_PER_STEP = 8
SCHEDULES = 4
MARGIN = 0.995  # a plan must win by more than the timer's noise


@dataclass
class Outcome:
    plan: Plan | None = None
    time_us: float | None = None
    rejected: Counter[str] = field(default_factory=Counter)


def start_compiling(case: Case, compiler: Compiler, present: Plan | None) -> None:
    """Queues what a search is sure to need: `measure` from the `present` plan, or `estimate` with none."""
    starts = _starts(case, present, compiler) if present else [default_plan(case.problem, compiler.card)]
    for start in starts:
        for step in start.configs:
            compiler.start(case, start, step)
    if present:
        for step, config in _variations(case, starts[0], compiler):
            compiler.start(case, starts[0].with_config(step, config), step)


def measure(case: Case, present: Plan, compiler: Compiler, stopwatch: Stopwatch, deadline: float) -> Outcome:
    """Picks the schedule and the chunk size by their default plans, then improves step by step until the deadline."""
    best = Outcome()

    def attempt(plan: Plan) -> None:
        if plan == best.plan:
            return
        if best.plan and time.monotonic() > deadline:
            best.rejected["not tried within the budget"] += 1
            return
        objections = (compiler.objection(case, plan, step) for step in plan.configs)
        result = next(filter(None, objections), None) or stopwatch.time_us(case, plan)
        if isinstance(result, str):
            best.rejected[result] += 1
        elif result < MARGIN * (best.time_us or math.inf):
            best.plan, best.time_us = plan, result

    starts = _starts(case, present, compiler)
    for start in starts:
        attempt(start)
    if not best.rejected:  # one slow timing here would lose a whole schedule
        for start in starts:
            attempt(start)
    if best.plan is None and (fitting := estimate(case, compiler).plan):
        attempt(fitting)
    if best.plan is not None:
        variations = list(_variations(case, best.plan, compiler))
        for step, config in variations:
            compiler.start(case, best.plan.with_config(step, config), step)
        for step, config in variations:
            attempt(best.plan.with_config(step, config))
    return best


def estimate(case: Case, compiler: Compiler) -> Outcome:
    """Takes for each step the most promising configuration that fits the card and, if any does, spills little."""
    outcome = Outcome()
    for spills in (True, False):
        for chunk in chunk_sizes(case.problem, compiler.card):
            plan = default_plan(case.problem, compiler.card, chunk)
            for name, step in steps(case.problem, plan.schedule).items():
                promising = configs(step, chunk, case.problem, compiler.card)
                for config in dict.fromkeys([*promising, *(replace(config, stages=1) for config in promising)]):
                    plan = plan.with_config(name, config)
                    if (objection := compiler.objection(case, plan, name, spills)) is None:
                        break
                    outcome.rejected[objection] += 1
                else:
                    break
            else:
                outcome.plan = plan
                return outcome
    return outcome


def _starts(case: Case, present: Plan, compiler: Compiler) -> list[Plan]:
    """The present plan, so that a short search loses nothing, and the default of each schedule and chunk size."""
    problem, card = case.problem, compiler.card
    plans = [present] if present.schedule.segments or not always_split(problem, card) else []
    plans += [default_plan(problem, card, schedule=way) for way in schedules(problem, card)[:SCHEDULES]]
    plans += [default_plan(problem, card, chunk) for chunk in chunk_sizes(problem, card)]
    return [plan for index, plan in enumerate(plans) if plan not in plans[:index]]


def _variations(case: Case, plan: Plan, compiler: Compiler) -> Iterator[tuple[str, Config]]:
    for name, step in steps(case.problem, plan.schedule).items():
        for config in configs(step, plan.chunk, case.problem, compiler.card)[:CANDIDATES_PER_STEP]:
            yield name, config
