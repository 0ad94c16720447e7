"""The choice of a plan. A call never tunes, so the same call gives the same bits on every run."""

import contextlib
import functools
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from gen import locations
from gen.catalog.candidates import always_split, chunk_sizes, default_plan, schedules
from gen.catalog.cards import CARDS, Card
from gen.catalog.problems import CHUNKED, Problem
from gen.catalog.schedules import FUSED, Kernel, Plan, kernels, steps
from gen.runtime import database, replay

LENGTH_REACH = 16  # an entry serves lengths up to this many times its own, either way

_forced: Plan | None = None
_failed: dict[tuple[Problem, Card], list[Plan]] = {}


@dataclass(frozen=True, eq=False)
class Choice(replay.Constant):
    problem: Problem
    plan: Plan
    card: Card | None = None  # None for a plan that nothing may replace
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

    @property
    def doubt(self) -> str | None:
        """Why this is not a current measurement of this problem on this card."""
        if self.entry is None or self.file is None or self.card is None:
            return "is a default"
        if self.entry.stale:
            return f"is stale in {self.file}"
        if self.entry.status != "measured" or self.entry.problem != self.problem or self.file.stem != self.card.name:
            return f"is only {self.origin}"
        return None


def choose(problem: Problem, card: Card) -> Choice:
    return _look_up(problem, card) if _forced is None else Choice(problem, _forced)


@functools.cache
def invariant(problem: Problem, card: Card) -> Choice:
    """A plan that depends on nothing else in the batch, nor on a database. It cuts no sequence, and is the same
    with and without a backward."""
    features = tuple(name for name in problem.features if name != "packed")
    chunked = problem.op in CHUNKED
    typical = replace(problem, train=chunked, features=features, parallel=64, length=2048 if chunked else 1)
    plan = default_plan(typical, card, schedule=FUSED)
    return Choice(problem, Plan(plan.chunk, {name: plan.configs[name] for name in steps(problem)}))


def after_failure(choice: Choice) -> Choice | None:
    """The next plan, if there is one, which later calls take too."""
    if choice.card is None:
        return None
    failed = [*_failed.get((choice.problem, choice.card), ()), choice.plan]
    if all(other.plan in failed for other in _choices(choice.problem, choice.card)):
        return None
    _failed[choice.problem, choice.card] = failed
    _look_up.cache_clear()
    replay.forget()
    return _look_up(choice.problem, choice.card)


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
    _failed.clear()
    _look_up.cache_clear()
    _entries.cache_clear()
    replay.forget()


def database_files(card: Card) -> list[Path]:
    """The files that exist and may serve a card, in order of precedence."""
    return [file for name in _relatives(card) for file in _files(name) if file.exists()]


@functools.cache
def _look_up(problem: Problem, card: Card) -> Choice:
    failed = _failed.get((problem, card), ())
    return next(choice for choice in _choices(problem, card) if choice.plan not in failed)


def _choices(problem: Problem, card: Card) -> Iterator[Choice]:
    """Every plan that may serve, the best first."""

    def distance(choice: Choice) -> float:
        return problem.distance(choice.entry.problem) if choice.entry else math.inf

    by_card = [
        [(entry, file) for entry, file in _entries(name) if _serves(entry, problem, card)] for name in _relatives(card)
    ]
    for usable in sorted(by_card, key=lambda found: all(itertools.starmap(_yields, found))):
        choices = [Choice(problem, entry.plan, card, entry, file) for entry, file in usable]
        for _, equals in itertools.groupby(sorted(choices, key=distance), distance):
            yield from sorted(equals, key=_outdated)
    for chunk in chunk_sizes(problem, card):
        yield Choice(problem, default_plan(problem, card, chunk), card)


def _serves(entry: database.Entry, problem: Problem, card: Card) -> bool:
    """A schedule that suits one length, or a tile that suits one number of heads, can be far too slow for another."""
    if problem.distance(entry.problem) == math.inf or problem.chunk not in (0, entry.plan.chunk):
        return False
    if problem.op in CHUNKED and not 1 / LENGTH_REACH <= problem.length / entry.problem.length <= LENGTH_REACH:
        return False
    if always_split(problem, card) and not entry.plan.schedule.segments:
        return entry.problem == problem
    if problem.parallel != entry.problem.parallel:
        return default_plan(problem, card, entry.plan.chunk) == default_plan(entry.problem, card, entry.plan.chunk)
    return schedules(problem, card)[0] == schedules(entry.problem, card)[0]


def _yields(entry: database.Entry, file: Path) -> bool:
    """An estimate gives way to a measurement, unless the user names its directory."""
    return entry.status == "estimated" and file.parent != locations.named_db()


def _outdated(choice: Choice) -> bool:
    """So does a stale entry to a current one."""
    assert choice.entry is not None and choice.file is not None
    return choice.file.parent != locations.named_db() and choice.entry.stale


def _relatives(card: Card) -> list[str]:
    return list(dict.fromkeys([card.name, *(c.name for c in CARDS.values() if c.capability == card.capability)]))


def _files(card_name: str) -> list[Path]:
    return [database.database_file(directory, card_name) for directory in locations.databases()]


@functools.cache
def _entries(card_name: str) -> list[tuple[database.Entry, Path]]:
    found = [(entry, file) for file in _files(card_name) for entry in database.read(file, card_name)]
    return sorted(found, key=lambda pair: _yields(*pair))
