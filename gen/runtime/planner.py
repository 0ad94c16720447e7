"""The choice of a plan. A call never tunes, so the same call gives the same bits on every run."""

import contextlib
import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gen import locations
from gen.catalog.candidates import always_split, default_plan, schedules
from gen.catalog.cards import CARDS, Card
from gen.catalog.problems import Problem
from gen.catalog.schedules import Kernel, Plan, kernels
from gen.runtime import database, replay

_forced: Plan | None = None


@dataclass(frozen=True, eq=False)
class Choice(replay.Constant):
    problem: Problem
    plan: Plan
    entry: database.Entry | None = None
    file: Path | None = None

    @functools.cached_property
    def kernels(self) -> dict[str, Kernel]:
        return kernels(self.problem, self.plan)

    @property
    def origin(self) -> str:
        if self.entry is None:
            return "default"
        time = "" if self.entry.time_us is None else f" at {self.entry.time_us} µs"
        nearest = "" if self.entry.problem == self.problem else f", for the nearest problem: {self.entry.problem}"
        return f"{self.entry.status}{time} in {self.file}{nearest}"


def choose(problem: Problem, card: Card) -> Choice:
    return _look_up(problem, card) if _forced is None else Choice(problem, _forced)


@contextlib.contextmanager
def forcing(plan: Plan | None) -> Iterator[None]:
    """Makes every call in this process take `plan`: for the tuner and the tests."""
    global _forced
    previous, _forced = _forced, plan
    try:
        with replay.suspended():
            yield
    finally:
        _forced = previous


def forget() -> None:
    """Makes the next call read the databases again."""
    _look_up.cache_clear()
    _entries.cache_clear()
    replay.forget()


@functools.cache
def _look_up(problem: Problem, card: Card) -> Choice:
    relatives = [other.name for other in CARDS.values() if other.capability == card.capability]
    for name in dict.fromkeys([card.name, *relatives]):
        usable = [(entry, file) for entry, file in _entries(name) if _serves(entry, problem, card)]
        if usable:
            entry, file = min(usable, key=lambda found: problem.distance(found[0].problem))  # the first among equals
            return Choice(problem, entry.plan, entry, file)
    return Choice(problem, default_plan(problem, card))


def _serves(entry: database.Entry, problem: Problem, card: Card) -> bool:
    """A schedule that suits one length can be several times too slow for another."""
    if problem.distance(entry.problem) == math.inf or problem.chunk not in (0, entry.plan.chunk):
        return False
    if always_split(problem, card) and not entry.plan.schedule.segments:
        return entry.problem == problem
    return schedules(problem, card)[0] == schedules(entry.problem, card)[0]


@functools.cache
def _entries(card_name: str) -> list[tuple[database.Entry, Path]]:
    """In order of precedence. The user's estimates come after the shipped measurements."""

    def read(*directories: Path | None) -> list[tuple[database.Entry, Path]]:
        files = [database.database_file(directory, card_name) for directory in directories if directory]
        return [(entry, file) for file in files for entry in database.read(file)]

    installed = read(locations.user_db(), locations.SHIPPED_DB)
    return read(locations.named_db()) + sorted(installed, key=lambda found: found[0].status == "estimated")
