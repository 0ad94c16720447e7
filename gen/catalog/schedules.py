"""Which kernels compute a problem, as its rule's schedule launches them."""

import functools
from dataclasses import dataclass, replace

from gen.catalog.listing import Launched, Listing
from gen.catalog.rules import FORMS, PARTS
from gen.catalog.templates import Variant
from gen.kernels.declaration import Declaration, Step
from gen.plans.plan import FUSED, MAX_SEGMENTS, Config, Plan, Schedule
from gen.plans.problem import Problem

# The sizes at which a schedule is listed. Its steps may follow the features, but not the sizes.
_K, _V, _LENGTH = 16, 32, 2**20


@dataclass(frozen=True)
class Kernel:
    """All that a launch needs besides its arguments."""

    variant: Variant
    warps: int
    stages: int
    registers: int | None = None


def legal_schedules(problem: Problem, segments: int) -> list[Schedule]:
    """The schedules of a problem that have this many segments."""
    form = FORMS[problem.op]
    return form.schedules(problem, segments) if form.chunked else [FUSED]


def launches(problem: Problem, schedule: Schedule) -> tuple[Launched, ...]:
    """In order, for a call that is long enough to be cut."""
    if schedule not in (legal := legal_schedules(problem, schedule.segments)):
        raise ValueError(f"the schedule is '{schedule}', expected one of: {'; '.join(map(str, legal))}")
    way = replace(schedule, segments=MAX_SEGMENTS * (schedule.segments > 0))
    return _launches(problem.op, problem.train, problem.features, problem.group > 1, way)


@functools.cache
def _launches(op: str, train: bool, features: tuple[str, ...], grouped: bool, way: Schedule) -> tuple[Launched, ...]:
    if op in PARTS:
        passes = [Launched(name, kind, index > 0) for index, (name, kind) in enumerate(PARTS[op].kernels.items())]
        return tuple(passes[: 1 + train])
    problem, chunked = Problem(op, train, "bf16", _K, _V, features, 1 + grouped, 1, _LENGTH), FORMS[op].chunked
    listing = Listing(problem, 64 * chunked, way, 1, _LENGTH, 1, 1)
    if train and chunked:
        listing.add_backward()
    return tuple(listing.launches)


def steps(problem: Problem, schedule: Schedule = FUSED) -> dict[str, Step]:
    """The kernels that a plan configures, by their last launch in the forward, and then the others by theirs.

    A digest follows this order.
    """
    last: dict[str, Launched] = {}
    for x in launches(problem, schedule):
        if x.kernel.fixed is None and last.get(x.name, x).backward == x.backward:
            last.pop(x.name, None)
            last[x.name] = x

    def step(x: Launched) -> Step:
        K, V = (problem.V, problem.K) if x.swapped else (problem.K, problem.V)
        parallel = schedule.segments if x.split else problem.parallel * (1 + x.shares_card)
        return Step(x.kernel, K, V, problem.dtype, parallel, x.split, x.summary, x.split and schedule.lead)

    return {name: step(x) for name, x in last.items()}


def kernel(step: Step, chunk: int, config: Config) -> Kernel:
    variant = Variant.of(step.kernel.template, bt=chunk, dtype=step.dtype, **step.kernel.variant(step, config))
    return Kernel(variant, config.warps, config.stages, config.registers)


def kernels(problem: Problem, plan: Plan) -> dict[str, Kernel]:
    """The plan's kernels by step. Raises ValueError for a plan that cannot compute the problem."""
    needed = steps(problem, plan.schedule)
    if set(plan.configs) != set(needed):
        raise ValueError(f"the kernels are {sorted(plan.configs)}, expected {sorted(needed)}")
    return {name: kernel(step, plan.chunk, plan.configs[name]) for name, step in needed.items()}


def fixed_kernel(declared: type[Declaration]) -> Kernel:
    """Of a declaration that no plan configures."""
    assert declared.fixed is not None
    return Kernel(Variant.of(declared.template), declared.fixed.warps, declared.fixed.stages)


def fixed_kernels(problem: Problem, schedule: Schedule) -> list[Kernel]:
    found = {x.kernel for x in launches(problem, schedule) if x.kernel.fixed is not None}
    return sorted(map(fixed_kernel, found), key=lambda kernel: kernel.variant)
