"""Runs the trials of plans in a process of their own. Each method gives the reason for a failure as text."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from gen.bench.cases import Case
from gen.catalog.schedules import Plan
from gen.processes import JobError, Worker
from gen.tune import trials

R = TypeVar("R")


class Stopwatch:
    def __init__(self, limit_s: float) -> None:
        self._worker = Worker(limit_s, fragile=True)

    def start(self) -> None:
        self._worker.start(trials.__name__)

    def close(self) -> None:
        self._worker.close()

    def prepare(self, case: Case) -> str | None:
        return self._ask(trials.prepare, case)

    def flaw(self, case: Case, plan: Plan) -> str | None:
        return self._ask(trials.flaw, case, plan)

    def times_us(self, case: Case, plans: Sequence[Plan]) -> list[float] | str:
        return self._ask(trials.times_us, case, plans)

    def _ask(self, trial: Callable[..., R], *arguments: Any) -> R | str:
        try:
            return self._worker.call(trial, *arguments)
        except JobError as error:
            return str(error)
