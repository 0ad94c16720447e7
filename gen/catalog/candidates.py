"""The schedules and configurations worth trying, most promising first. The first of each makes the default plan."""

import functools
from dataclasses import replace

from gen.catalog.rules import FORMS, PARTS, rule_of
from gen.catalog.schedules import launches, legal_schedules, steps
from gen.kernels.declaration import Step
from gen.plans.plan import FUSED, MAX_PARTS, Config, Plan, Schedule
from gen.plans.problem import Problem
from gen.plans.sizes import HOPPER_CHUNK
from gen.targets.cards import Card
from gen.targets.support import HOPPER, beyond_hopper

# Tokens per multiprocessor, over all heads. From here a packed batch is always `split`: the host cannot see whether one
# sequence holds most of its tokens, and where none does, the two idle launches hardly show.
LARGE_PACKED = 900
SHORTEST_SEGMENT = 192  # tokens
HOPPER_SEGMENT = 512  # on fewer tokens, the start of a Hopper kernel's program costs more than its roles gain
JOIN_US = 6.0  # with a second stream
PROMISING = 1.3  # times the scans of the best schedule


def default_plan(problem: Problem, card: Card, chunk: int | None = None, schedule: Schedule | None = None) -> Plan:
    schedule = schedule or schedules(problem, card)[0]
    if chunk is None:
        chunk = HOPPER_CHUNK if schedule.hopper else chunk_sizes(problem, card)[0]
    needed = steps(problem, schedule)
    return Plan(chunk, {name: configs(step, chunk, problem, card)[0] for name, step in needed.items()}, schedule)


@functools.cache
def schedules(problem: Problem, card: Card) -> list[Schedule]:
    found = possible_schedules(problem, card)
    return found if len(found) == 1 or always_split(problem, card) else _promising(found, problem, card)


def possible_schedules(problem: Problem, card: Card) -> list[Schedule]:
    """Of the portable kernels."""
    if not FORMS[problem.op].chunked:
        return [FUSED]
    counts = [card.multiprocessors * quarters // 4 for quarters in (1, 2, 3, 4, 8)]
    if always_split(problem, card):
        # Few segments first: they give most of the gain, and leave the fewest programs idle where nothing is cut.
        return [Schedule(count, "split" if problem.train else "serial") for count in (counts[1], counts[3])]
    found = [schedule for count in (0, *counts) for schedule in legal_schedules(problem, count)]
    return [schedule for schedule in found if not schedule.hopper and _may_pay(schedule, problem, card)]


def hopper_schedules(problem: Problem, card: Card) -> list[Schedule]:
    """A program has a multiprocessor to itself, so a split pays only where half of them would be idle."""
    if why_portable(problem, card):
        return []
    if rule_of(problem.op).portable_scans:
        ways = [replace(way, hopper=True) for way in schedules(problem, card)[:4]]
        fills = 2 * problem.parallel > card.multiprocessors
        inline = [replace(way, inline=True) for way in ways if fills]
        return [way for way in inline if way in legal_schedules(problem, 0)] + ways
    counts = [card.multiprocessors, card.multiprocessors // 2]
    if not always_split(problem, card):
        fewest = 2 if problem.train else 3  # a forward can halve V instead
        counts = [n for n in counts if fewest <= n // problem.parallel <= problem.length // HOPPER_SEGMENT] + [0]
    elif not problem.train and problem.parallel <= card.multiprocessors:
        counts.append(2 * card.multiprocessors)  # only sequences of more than two segments are cut
    return [schedule for count in counts for schedule in legal_schedules(problem, count) if schedule.hopper]


def card_default(problem: Problem, card: Card) -> Plan:
    """With the Hopper kernels, where those are the default."""
    return hopper_default(problem, card) or default_plan(problem, card)


@functools.cache
def hopper_default(problem: Problem, card: Card) -> Plan | None:
    """The plan of a call that no measurement serves, where these kernels are ahead. docs/hopper.md has the reasons."""
    ways = hopper_schedules(problem, card)
    if not ways or min(problem.K, problem.V) < 64:
        return None
    if (rule := rule_of(problem.op)).portable_scans:
        wasteful = rule.mixes_keys and not problem.train and problem.length <= HOPPER_CHUNK  # to solve so wide a chunk
        return None if wasteful else default_plan(problem, card, schedule=ways[0])
    if problem.length < HOPPER_SEGMENT:
        return None
    if problem.train and problem.parallel * problem.length < LARGE_PACKED * card.multiprocessors:
        return None
    few_heads = problem.parallel * problem.V <= 32 * card.multiprocessors
    cut_pays = ways[0].segments and (problem.train or "gate" in problem.features)
    if few_heads and problem.length > HOPPER_SEGMENT and not cut_pays:
        return None
    return default_plan(problem, card, schedule=ways[0])


def why_portable(problem: Problem, card: Card) -> str | None:
    """Why the Hopper kernels cannot take this problem."""
    if card.capability != HOPPER:
        return f"{card.name} is not a Hopper card"
    if any(schedule.hopper for schedule in legal_schedules(problem, 0)):
        return None
    per_chunk = problem.op not in PARTS and rule_of(problem.op).portable_scans
    return beyond_hopper(problem, per_chunk) or "there are none for this operation"


def always_split(problem: Problem, card: Card) -> bool:
    large = problem.parallel * problem.length >= LARGE_PACKED * card.multiprocessors
    return large and "packed" in problem.features and FORMS[problem.op].chunked and problem.op not in PARTS


def _may_pay(schedule: Schedule, problem: Problem, card: Card) -> bool:
    """Two parts never do: one is scanned twice, or waits for the lead. A lead needs idle multiprocessors."""
    parts = schedule.segments // problem.parallel + schedule.lead
    if schedule.inline and schedule.segments:
        return 2 <= parts <= min(problem.length // 64, MAX_PARTS)
    crowded = schedule.lead and schedule.segments >= card.multiprocessors
    return not schedule.segments or (3 <= parts <= problem.length // SHORTEST_SEGMENT and not crowded)


def _promising(found: list[Schedule], problem: Problem, card: Card) -> list[Schedule]:
    times = {schedule: _scans_us(schedule, problem, card) for schedule in found}
    return [
        schedule
        for schedule in sorted(found, key=times.__getitem__)
        if times[schedule] <= PROMISING * min(times.values())
    ]


def _scans_us(schedule: Schedule, problem: Problem, card: Card) -> float:
    chunk, launched = chunk_sizes(problem, card)[0], launches(problem, schedule)
    times = {
        name: step.kernel.cost_us(step, configs(step, chunk, problem, card)[0], problem, card)
        for name, step in steps(problem, schedule).items()
    }
    total = 0.0
    for x, following in zip(launched, (*launched[1:], None), strict=True):
        time = 0.0 if x.kernel.fixed else times[x.name]
        if x.aside and following and schedule.lead and not x.backward:  # what it takes beyond the summary
            time = max(time - times[following.name], 0) + JOIN_US
        elif x.aside and not x.split:  # the other scan's time already allows for it
            time = 0.1 * time + JOIN_US
        total += time
    return total


def chunk_sizes(problem: Problem, card: Card) -> tuple[int, ...]:
    form = FORMS[problem.op]
    if not form.chunked:
        return (0,)
    return (problem.chunk,) if problem.chunk else form.chunk_sizes(problem, card)


def configs(step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
    return list(dict.fromkeys(step.kernel.candidates(step, chunk, problem, card)))
