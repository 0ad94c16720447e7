"""Compiles a case's kernels for a card, on all cores and with no GPU."""

from concurrent.futures import Future
from dataclasses import replace
from typing import Any

import torch

from gen.bench.calls import our_call
from gen.bench.cases import Case
from gen.catalog.schedules import kernels, steps
from gen.plans.plan import Plan
from gen.plans.problem import Problem
from gen.processes import Pool
from gen.runtime.launch import load, recording
from gen.runtime.planner import forcing
from gen.runtime.triton_internals import Resources, build_launcher, compile_for, resources
from gen.targets.cards import TENSOR_MEMORY_COLUMNS, Card
from gen.tune.failures import Failure

LIMIT_S = 300.0
UNPLANNED = "unplanned"  # in place of a step: the small kernels that no plan configures


class Compiler:
    """A problem that is started earlier has its kernels compiled earlier."""

    def __init__(self, card: Card, limit_s: float = LIMIT_S) -> None:
        self.card = card
        self._pool = Pool(limit_s)
        self._jobs: dict[Case, dict[Any, Future[list[Resources]]]] = {}
        self._ranks: dict[Problem, int] = {}

    def close(self) -> None:
        self._pool.close()

    def start(self, case: Case, plan: Plan, step: str) -> "Future[list[Resources]]":
        jobs, rank = self._jobs.setdefault(case, {}), self._ranks.setdefault(case.problem, len(self._ranks))
        key: Any = plan.schedule.name, plan.schedule.hopper, plan.schedule.inline
        if step != UNPLANNED:  # the number of segments is no part of a binary
            key = step, replace(steps(case.problem, plan.schedule)[step], parallel=0), kernels(case.problem, plan)[step]
        if key not in jobs:
            jobs[key] = self._pool.submit(compile_step, case, plan, step, self.card.capability, rank=rank)
        return jobs[key]

    def start_plan(self, case: Case, plan: Plan) -> None:
        for step in (*plan.configs, UNPLANNED):
            self.start(case, plan, step)

    def drop(self, case: Case) -> None:
        """Cancels what has not started for a case that is finished."""
        for job in (*self._jobs.pop(case, {}).values(), *self._jobs.pop(case.stateful, {}).values()):
            job.cancel()

    def used(self, case: Case, plan: Plan, step: str) -> Resources | Failure:
        """The most that a launch of this step takes, or why it cannot run on the card."""
        job = self.start(case, plan, step)
        if error := job.exception():
            return Failure(f"the compiler {error}")
        most = Resources(*map(max, zip(*job.result(), strict=True)))
        if most.shared_bytes > self.card.shared_bytes:
            return Failure("does not fit in shared memory")
        return Failure("does not fit in tensor memory") if most.tensor_columns > TENSOR_MEMORY_COLUMNS else most

    def compile_failure(self, case: Case, plan: Plan) -> Failure | None:
        self.start_plan(case, plan)
        found = (self.used(case, plan, step) for step in (*plan.configs, UNPLANNED))
        return next((used for used in found if isinstance(used, Failure)), None)


def compile_step(case: Case, plan: Plan, step: str, capability: int) -> list[Resources]:
    """Runs the case on meta tensors, and compiles the launches of one step into Triton's cache."""
    with recording() as launches, forcing(plan):
        our_call(case, torch.device("meta"))()
    wanted = [x for x in launches if step == (x.step if x.step in plan.configs else UNPLANNED)]
    compiled = [compile_for(load(x.kernel.variant), x.arguments, x.kernel, capability) for x in wanted]
    if torch.cuda.is_available():
        for binary in compiled:
            build_launcher(binary)
    return [resources(binary) for binary in compiled]
