"""The search for one case's plan, by measurement. Steps do not affect each other's choices, so each is varied alone."""

import time
from dataclasses import dataclass, replace

from gen.bench.cases import Case
from gen.catalog.candidates import (
    always_split,
    card_default,
    chunk_sizes,
    configs,
    default_plan,
    hopper_default,
    hopper_schedules,
    possible_schedules,
    schedules,
)
from gen.catalog.schedules import steps
from gen.plans.plan import Config, Plan
from gen.targets.cards import Card
from gen.tune.compiler import Compiler
from gen.tune.estimate import Outcome, estimate
from gen.tune.failures import Failure
from gen.tune.ranking import relative_cost
from gen.tune.stopwatch import Stopwatch
from gen.tune.trials import ragged

NOISE = 0.995  # within a descent, a change must win by more than the timer's noise
CLOSE = 1.05  # times the best: a finalist
FINALISTS = 4
BEATEN = 0.98  # times the present plan's time, in the final


@dataclass(frozen=True)
class Effort:
    """None is no limit."""

    schedules: int | None  # that give a start
    descents: int  # from the fastest starts
    compiled: int | None  # configurations of each step
    timed: int | None  # of those, the best by the cost model


EFFORTS = {"quick": Effort(3, 1, 4, 3), "normal": Effort(4, 1, 8, 7), "exhaustive": Effort(None, 3, None, None)}


class Search:
    """Times the starts, improves the fastest one step at a time, and holds a final."""

    def __init__(self, case: Case, present: Plan, effort: Effort, compiler: Compiler, stopwatch: Stopwatch) -> None:
        self.case, self.effort, self.compiler, self.stopwatch = case, effort, compiler, stopwatch
        self.present = present
        self.default = card_default(case.problem, compiler.card)
        self.starts = _starts(case, present, effort, compiler.card)
        self.outcome = Outcome()
        self._deadline, self._checked = 0.0, case
        self._times: dict[Plan, float] = {}  # of the plans that are not rejected
        self._sound: set[Plan] = set()
        self._rejected: set[Plan] = set()
        for start in self.starts:
            compiler.start_plan(case, start)
        self._start_variations(self.starts[0])  # the likeliest to be the fastest
        compiler.start_plan(case.stateful, self.starts[0])

    def run(self, deadline: float) -> Outcome:
        self._deadline = deadline
        if failure := self.stopwatch.prepare(self.case):
            self._checked = ragged(self.case)
            self.outcome.notes.append(f"checked at a shorter length only, because float64 at full size {failure}")
        for start in self.starts:
            if self._time(start) and not self._sound:
                self._passes(start)  # so that there is a winner, whenever the budget ends
        self._race(self._close_ones(1.3, 2 * FINALISTS))  # one slow timing would lose a whole schedule
        if not self._times:
            fitting = estimate(self.case, self.compiler).plan
            if fitting is not None:
                self._time(fitting)
        origins = self._origins()
        for origin in origins:
            self._start_variations(origin)
        for origin in origins:
            self._descend(origin)
        self._final()
        return self.outcome

    def _origins(self) -> list[Plan]:
        """The fastest sound starts. With more than one, every chunk size and kind of kernel has its turn first."""
        ranked = self._close_ones(2.0, len(self._times))
        firsts = {(plan.chunk, plan.schedule.hopper): plan for plan in reversed(ranked)}.values()
        found: list[Plan] = []
        for plan in sorted(self._times, key=lambda plan: (plan not in firsts, self._times[plan])):
            if len(found) < self.effort.descents and self._passes(plan):
                found.append(plan)
        return found or [plan for plan in self.starts if plan in self._rejected][:1]  # one step may be all that fails

    def _descend(self, best: Plan) -> None:
        for name in best.configs:
            for config in self._ranked(best, name):
                plan = best.with_config(name, config)
                faster = self._time(plan) and self._times[plan] < NOISE * self._times.get(best, float("inf"))
                if faster and self._passes(plan):
                    best = plan
            self.compiler.start(self.case.stateful, best, name)

    def _final(self) -> None:
        if not (sound := [plan for plan in self._times if plan in self._sound]):
            return
        leader = min(sound, key=self._times.__getitem__)
        entrants = [leader, *self._close_ones(CLOSE, FINALISTS), self.present, self.default]
        finalists = [plan for plan in dict.fromkeys(entrants) if plan in self._times and self._passes(plan)]
        self._race(finalists)
        self.outcome.default_us = self._times.get(self.default)

        def place(plan: Plan) -> tuple[bool, float]:
            return plan not in finalists, self._times[plan] * (BEATEN if plan == self.present else 1)

        for plan in sorted(filter(self._sound.__contains__, self._times), key=place):
            if self._passes_with_states(plan):
                self.outcome.plan, self.outcome.time_us = plan, self._times[plan]
                return

    def _passes_with_states(self, plan: Plan) -> bool:
        """These are other binaries, which only a winner is worth compiling."""
        if (case := self.case.stateful) == self.case:
            return True
        if failure := self.compiler.compile_failure(case, plan) or self.stopwatch.check(ragged(case), plan):
            self._reject(plan, replace(failure, reason=f"with initial and final states, {failure}"))
        return not failure

    def _close_ones(self, ratio: float, most: int) -> list[Plan]:
        ranked = sorted(self._times, key=self._times.__getitem__)
        return [plan for plan in ranked if self._times[plan] <= ratio * self._times[ranked[0]]][:most]

    def _race(self, plans: list[Plan]) -> None:
        if len(plans) < 2:
            return
        if not isinstance(times := self.stopwatch.times_us(self.case, plans), Failure):
            self._times.update(zip(plans, times, strict=True))
            return
        self.outcome.notes.append(f"timing {len(plans)} plans in turns {times}; each was timed again by itself")
        for plan in plans:
            self._take(plan, self.stopwatch.times_us(self.case, [plan]))

    def _time(self, plan: Plan) -> bool:
        if plan not in self._times and plan not in self._rejected and not self._late():
            self._take(
                plan, self.compiler.compile_failure(self.case, plan) or self.stopwatch.times_us(self.case, [plan])
            )
        return plan in self._times

    def _take(self, plan: Plan, times: list[float] | Failure) -> None:
        if isinstance(times, Failure):
            self._reject(plan, times)
        else:
            self._times[plan] = times[0]

    def _passes(self, plan: Plan) -> bool:
        if plan not in self._sound and plan not in self._rejected:
            if failure := self.stopwatch.check(self._checked, plan):
                self._reject(plan, failure)
            else:
                self._sound.add(plan)
        return plan in self._sound

    def _reject(self, plan: Plan, failure: Failure) -> None:
        if plan not in self._rejected:
            self.outcome.rejected[failure.reason] += 1
        if plan == self.present:
            self.outcome.against_present = failure
        self._rejected.add(plan)
        self._sound.discard(plan)
        self._times.pop(plan, None)

    def _late(self) -> bool:
        if (self._sound or self._rejected) and time.monotonic() > self._deadline:
            self.outcome.finished = False
        return not self.outcome.finished

    def _variations(self, plan: Plan, name: str) -> list[Config]:
        step = steps(self.case.problem, plan.schedule)[name]
        return configs(step, plan.chunk, self.case.problem, self.compiler.card)[: self.effort.compiled]

    def _start_variations(self, plan: Plan) -> None:
        for name in plan.configs:
            for config in self._variations(plan, name):
                self.compiler.start(self.case, plan.with_config(name, config), name)

    def _ranked(self, plan: Plan, name: str) -> list[Config]:
        problem, costs = self.case.problem, {}
        step = steps(problem, plan.schedule)[name]
        for config in self._variations(plan, name):
            if config == plan.configs[name] or self._late():
                continue
            used = self.compiler.used(self.case, plan.with_config(name, config), name)
            if isinstance(used, Failure):
                self._reject(plan.with_config(name, config), used)
            else:
                costs[config] = relative_cost(step, plan.chunk, config, used, problem, self.compiler.card)
        return sorted(costs, key=costs.__getitem__)[: self.effort.timed]


def _starts(case: Case, present: Plan, effort: Effort, card: Card) -> list[Plan]:
    """The present plan, so that a short search loses nothing, and the default of each schedule and chunk size."""
    problem = case.problem
    plans = [plan] if (plan := hopper_default(problem, card)) else []
    plans += [present] if present.schedule.segments or not always_split(problem, card) else []
    plans += [default_plan(problem, card, schedule=way) for way in schedules(problem, card)[: effort.schedules]]
    plans += [default_plan(problem, card, schedule=way) for way in hopper_schedules(problem, card)]
    for way in possible_schedules(problem, card) if effort.schedules is None else schedules(problem, card)[:1]:
        plans += [default_plan(problem, card, chunk, way) for chunk in chunk_sizes(problem, card)]
    return list(dict.fromkeys(plans))
