"""A plan for a card that is absent: the cost model's pick among the kernels that compile for it and fit."""

from collections import Counter
from dataclasses import dataclass, field, replace

from gen.bench.cases import Case
from gen.catalog.candidates import chunk_sizes, configs, default_plan
from gen.catalog.schedules import steps
from gen.plans.plan import Config, Plan
from gen.runtime.triton_internals import Resources
from gen.tune.compiler import Compiler
from gen.tune.failures import Failure
from gen.tune.ranking import relative_cost

MAX_SPILLED_BYTES = 400  # per thread. Past it, a smaller chunk is tried first.


@dataclass
class Outcome:
    plan: Plan | None = None
    time_us: float | None = None
    default_us: float | None = None
    rejected: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    against_present: Failure | None = None  # why the present plan was rejected
    finished: bool = True  # False if the budget cut the search short


def estimate(case: Case, compiler: Compiler) -> Outcome:
    outcome = Outcome()
    for chunk in chunk_sizes(case.problem, compiler.card):
        plan, spilled = default_plan(case.problem, compiler.card, chunk), 0
        for name in plan.configs:
            compiler.start(case, plan, name)
        for name in plan.configs:
            if (picked := _pick(case, plan, name, compiler, outcome.rejected)) is None:
                break
            plan, spilled = plan.with_config(name, picked[0]), max(spilled, picked[1].spilled_bytes)
        else:
            if spilled <= MAX_SPILLED_BYTES:
                return replace(outcome, plan=plan)
            outcome.plan = outcome.plan or plan
    return outcome


def _pick(
    case: Case, plan: Plan, name: str, compiler: Compiler, rejected: Counter[str]
) -> tuple[Config, Resources] | None:
    """Goes down the list until a configuration could not win even if it spilled nothing."""
    problem, card = case.problem, compiler.card
    step = steps(problem, plan.schedule)[name]

    def cost(found: tuple[Config, Resources]) -> float:
        return relative_cost(step, plan.chunk, *found, problem, card)

    promising = configs(step, plan.chunk, problem, card)
    best: tuple[Config, Resources] | None = None
    for config in dict.fromkeys([*promising, *(replace(config, stages=1) for config in promising)]):
        if best and cost((config, best[1]._replace(spilled_bytes=0))) >= cost(best):
            break
        used = compiler.used(case, plan.with_config(name, config), name)
        if isinstance(used, Failure):
            rejected[used.reason] += 1
        elif best is None or cost((config, used)) < cost(best):
            best = config, used
    return best
