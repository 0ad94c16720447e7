"""The plans that may serve a problem on a card: those of the databases, then the defaults. It needs no torch."""

import functools
import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from gen import locations
from gen.catalog.candidates import (
    always_split,
    chunk_sizes,
    default_plan,
    hopper_default,
    hopper_schedules,
    possible_schedules,
    schedules,
    why_portable,
)
from gen.catalog.rules import FORMS, kernel_set
from gen.catalog.schedules import Kernel, kernels
from gen.plans.plan import Plan
from gen.plans.problem import Problem
from gen.runtime import database
from gen.runtime.constant import Constant
from gen.runtime.database import Entry
from gen.targets.cards import CARDS, Card, relatives

LENGTH_REACH = 16  # an entry serves lengths up to this many times its own, either way


@dataclass(frozen=True, eq=False)
class Choice(Constant):
    problem: Problem
    plan: Plan
    card: Card | None = None  # None for a plan that nothing may replace
    entry: Entry | None = None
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
        scaled = "" if self.entry.plan == self.plan else f", scaled from {self.entry.plan.schedule.segments} segments"
        return f"{self.entry.status}{time} in {self.file}{scaled}{nearest}"

    @property
    def why_unmeasured(self) -> str | None:
        """Why this is not a current measurement of this problem on this card."""
        if self.entry is None or self.file is None or self.card is None:
            return "is a default"
        if self.entry.stale:
            return f"is stale in {self.file}"
        if self.entry.status != "measured" or self.entry.problem != self.problem or not _is_own(self.file, self.card):
            return f"is only {self.origin}"
        return None


def choices(problem: Problem, card: Card) -> Iterator[Choice]:
    """The best first. The cost model judges an entry only when its turn comes: a file may have thousands."""
    named = locations.named_db()

    def yields(entry: Entry, file: Path) -> bool:
        """An estimate gives way to a measurement, unless the user names its directory."""
        return entry.status == "estimated" and file.parent != named

    def usable(tuned_on: Card, found: Iterable[tuple[Entry, Path]]) -> Iterator[Choice]:
        for _, equals in itertools.groupby(found, lambda pair: problem.distance(pair[0].problem)):
            outdated: list[Choice] = []  # so does a stale entry to a current one
            for entry, file in equals:
                if serves(entry, problem, card) and (plan := _carried_over(entry, tuned_on, card)):
                    if file.parent != named and entry.stale:
                        outdated.append(Choice(problem, plan, card, entry, file))
                    else:
                        yield Choice(problem, plan, card, entry, file)
            yield from outdated

    postponed = []
    for tuned_on, files in _sources(card):
        found = [(e, file) for file in files for e in _entries(file) if problem.distance(e.problem) < math.inf]
        found.sort(key=lambda pair: (problem.distance(pair[0].problem), yields(*pair)))
        if any(usable(tuned_on, itertools.filterfalse(lambda pair: yields(*pair), found))):
            yield from usable(tuned_on, found)
        else:
            postponed.append(usable(tuned_on, found))
    if plan := hopper_default(problem, card):
        yield Choice(problem, plan, card)
    yield from itertools.chain(*postponed)
    for chunk in chunk_sizes(problem, card):
        yield Choice(problem, default_plan(problem, card, chunk), card)


def database_files(card: Card) -> list[Path]:
    """The files that exist and may serve a card, in order of precedence."""
    return [file for _, files in _sources(card) for file in files if file.exists()]


def forget() -> None:
    _entries.cache_clear()


def _sources(card: Card) -> list[tuple[Card, list[Path]]]:
    """Files by the card that they were tuned on: this one, and then its relatives."""
    directories = locations.databases()

    def files(*names: str | None) -> list[Path]:
        return [database.database_file(directory, name) for directory in directories for name in names if name]

    own = [file for file in files(card.name, card.alias) if _is_own(file, card)]
    return [(card, own), *((other, [f for f in files(other.name) if f not in own]) for other in relatives(card))]


def _is_own(file: Path, card: Card) -> bool:
    """An H100 NVL's user may have tuned into h100.yaml. The shipped file of that name is from another board."""
    shipped = file.stem in CARDS and file.parent.resolve() == locations.SHIPPED_DB
    return file.stem == card.name or (file.stem == card.alias and not shipped)


def serves(entry: Entry, problem: Problem, card: Card) -> bool:
    """A schedule that suits one length, or a tile that suits one number of heads, can be far too slow for another."""
    if kernel_set(problem) != kernel_set(entry.problem) or problem.chunk not in (0, entry.plan.chunk):
        return False
    if entry.plan.schedule.hopper and why_portable(problem, card):
        return False
    if hopper_default(problem, card) != hopper_default(entry.problem, card) and not problem.chunk:
        return False
    if FORMS[problem.op].chunked and not 1 / LENGTH_REACH <= problem.length / entry.problem.length <= LENGTH_REACH:
        return False
    if always_split(problem, card) and not entry.plan.schedule.segments:
        return entry.problem == problem
    if problem.parallel != entry.problem.parallel:
        return default_plan(problem, card, entry.plan.chunk) == default_plan(entry.problem, card, entry.plan.chunk)
    return schedules(problem, card)[0] == schedules(entry.problem, card)[0]


def _carried_over(entry: Entry, tuned_on: Card, card: Card) -> Plan | None:
    """Segments and tiles are chosen to fill the multiprocessors. On a card with another number of them the segments
    are scaled, and the entry counts only if the cost model then favours the same plan on both."""
    if tuned_on.multiprocessors == card.multiprocessors:
        return entry.plan

    def scaled(plan: Plan) -> Plan:
        quarters = round(4 * plan.schedule.segments / tuned_on.multiprocessors)  # as the candidates count them
        segments = max(card.multiprocessors * quarters // 4, 1) if plan.schedule.segments else 0
        return replace(plan, schedule=replace(plan.schedule, segments=segments))

    there, here = (default_plan(entry.problem, one, entry.plan.chunk) for one in (tuned_on, card))
    plan = scaled(entry.plan)
    possible = replace(plan.schedule, hopper=False) in possible_schedules(entry.problem, card)
    possible |= plan.schedule in hopper_schedules(entry.problem, card)
    return plan if scaled(there) == here and possible else None


@functools.cache
def _entries(file: Path) -> list[Entry]:
    return database.read(file, file.stem)
