"""Checks and times plans in a process of their own, because an illegal access ruins a CUDA context for good."""

import functools

import torch
from torch import Tensor

from gen.bench.calls import Call, checked_error, exact_results, our_call
from gen.bench.cases import Case
from gen.bench.timers import device_time_us, rotation
from gen.catalog.schedules import Plan
from gen.processes import process_pool
from gen.runtime.planner import forcing


class Stopwatch:
    def __init__(self) -> None:
        self._pool = process_pool(1)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def time_us(self, case: Case, plan: Plan) -> float | str:
        """The plan's time, or why it is rejected."""
        try:
            return self._pool.submit(_measure, case, plan).result()
        except ArithmeticError:
            return "gives a wrong result"
        except Exception as error:  # a fault, a dead worker, no memory: each costs one candidate
            self.close()
            self._pool = process_pool(1)
            return f"fails with {type(error).__name__}: " + str(error).strip().partition("\n")[0]


@functools.lru_cache(maxsize=1)
def _prepared(case: Case) -> tuple[list[Call], list[Tensor]]:
    device = torch.device("cuda")
    return rotation(our_call(case, device)), exact_results(case, device)


def _measure(case: Case, plan: Plan) -> float:
    calls, expected = _prepared(case)
    with forcing(plan):
        checked_error(case, calls[0], expected)
        return device_time_us(calls, replays=7)
