"""Runs the trials of plans in a process of their own. Each method returns text for a plan that is rejected."""

from collections.abc import Sequence

from gen.bench.cases import Case
from gen.catalog.schedules import Plan
from gen.processes import JobError, Worker
from gen.tune import trials


class Stopwatch:
    def __init__(self, limit_s: float) -> None:
        self._worker = Worker(limit_s, fragile=True)

    def start(self) -> None:
        self._worker.start(trials.__name__)

    def close(self) -> None:
        self._worker.close()

    def flaw(self, case: Case, plan: Plan) -> str | None:
        try:
            return self._worker.call(trials.flaw, case, plan)
        except JobError as error:
            return str(error)

    def times_us(self, case: Case, plans: Sequence[Plan]) -> list[float] | str:
        try:
            return self._worker.call(trials.times_us, case, plans)
        except JobError as error:
            return str(error)
