"""Compiles a case's kernels for a card, on all cores and with no GPU."""

from concurrent.futures import Future

import torch

from gen.bench.calls import our_call
from gen.bench.cases import Case
from gen.catalog.cards import Card
from gen.catalog.schedules import Kernel, Plan, kernels
from gen.processes import process_pool
from gen.runtime.launch import load, recording
from gen.runtime.planner import forcing
from gen.runtime.triton_internals import Resources, build_launcher, compile_for, resources

# Per thread. The best kernels on an H100 spill up to about 100 bytes, and none that spills 400 comes close.
MAX_SPILLED_BYTES = 400


class Compiler:
    def __init__(self, card: Card) -> None:
        self.card = card
        self._pool = process_pool()
        self._jobs: dict[tuple[Case, str, Kernel], Future[list[Resources]]] = {}

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def start(self, case: Case, plan: Plan, step: str) -> Future[list[Resources]]:
        key = (case, step, kernels(case.problem, plan)[step])
        if key not in self._jobs:
            self._jobs[key] = self._pool.submit(compile_step, case, plan, step, self.card.capability)
        return self._jobs[key]

    def drop(self, case: Case) -> None:
        """Cancels what has not started for a case that is finished."""
        for key in [key for key in self._jobs if key[0] == case]:
            self._jobs.pop(key).cancel()

    def objection(self, case: Case, plan: Plan, step: str, spills: bool = False) -> str | None:
        """Why this step of the plan should not run on the card, if there is a reason. With `spills`, they are one."""
        job = self.start(case, plan, step)
        if error := job.exception():
            return f"does not compile: {str(error).strip().splitlines()[-1]}"
        for used in job.result():
            if used.shared_bytes > self.card.shared_bytes:
                return "does not fit in shared memory"
            if spills and used.spilled_bytes > MAX_SPILLED_BYTES:
                return "spills registers"
        return None


def compile_step(case: Case, plan: Plan, step: str, capability: int) -> list[Resources]:
    """Runs the case on meta tensors, and compiles the launches of one step into Triton's cache."""
    with recording() as launches, forcing(plan):
        our_call(case, torch.device("meta"))()
    kernel = kernels(case.problem, plan)[step]
    try:
        compiled = [
            compile_for(load(kernel.variant), x.arguments, kernel, capability) for x in launches if x.step == step
        ]
        if torch.cuda.is_available():
            for binary in compiled:
                build_launcher(binary)
        return [resources(binary) for binary in compiled]
    except Exception as error:  # Triton's own errors do not all survive pickling
        raise RuntimeError(f"{type(error).__name__}: {error}") from None
