"""Runs the trials of plans in a process of their own."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch

from gen.bench.cases import Case
from gen.plans.plan import Plan
from gen.processes import JobError, Pool, summary
from gen.tune import trials
from gen.tune.failures import Failure, Unsound

R = TypeVar("R")

# CUDA's codes for a stack error, an illegal instruction, and an illegal, misaligned or misplaced address or jump.
KERNEL_FAULTS = (700, 714, 715, 716, 717, 718)


class _KernelFault(JobError):
    pass


class Stopwatch:
    def __init__(self, limit_s: float) -> None:
        self._limit_s, self._worker = limit_s, Pool(limit_s, 1)

    def start(self) -> None:
        self._worker.start(__name__)

    def close(self) -> None:
        self._worker.close()

    def prepare(self, case: Case) -> Failure | None:
        return self._ask(trials.prepare, case)

    def check(self, case: Case, plan: Plan) -> Failure | None:
        return self._ask(trials.check, case, plan)

    def times_us(self, case: Case, plans: Sequence[Plan]) -> list[float] | Failure:
        return self._ask(trials.times_us, case, plans)

    def _ask(self, trial: Callable[..., R], *arguments: Any) -> R | Failure:
        try:
            return self._worker.submit(_attempt, trial, *arguments).result()
        except JobError as error:
            self._worker.close()  # its CUDA context may be ruined for good
            self._worker = Pool(self._limit_s, 1)
            return (Unsound if isinstance(error, _KernelFault) else Failure)(str(error))


def _attempt(trial: Callable[..., R], *arguments: Any) -> R:
    try:
        return trial(*arguments)
    except Exception as error:
        if any(getattr(found, "error_code", None) in KERNEL_FAULTS for found in (error, _lasting_error())):
            raise _KernelFault(f"fails with {summary(error)}") from None
        raise


def _lasting_error() -> Exception | None:
    """Triton reports a fault with no code. It stays in the context, so torch meets it too."""
    try:
        if torch.cuda.is_initialized():
            torch.cuda.synchronize()
    except torch.AcceleratorError as error:
        return error
    return None
