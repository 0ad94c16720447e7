"""What the stopwatch's process does with a plan: checks it, and times it."""

import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor

from gen.bench.calls import Call, checked_error, exact_results, our_call, poisoned_memory
from gen.bench.cases import Case
from gen.bench.timers import graph_timer, rotation
from gen.catalog.rules import PARTS
from gen.plans.plan import Plan
from gen.runtime.planner import forcing
from gen.tune.failures import Unsound

ROUNDS = 5


def prepare(case: Case) -> None:
    """Computes the float64 results, so that a failure to do so is not held against a plan."""
    _expected(case)


def check(case: Case, plan: Plan) -> Unsound | None:
    """Why a plan must not win, if there is a reason."""
    for checked, where in {ragged(case): " at a ragged length", case: ""}.items():
        call = _call(checked)
        with forcing(plan):
            try:
                checked_error(checked, call, _expected(checked))
            except ArithmeticError:
                return Unsound("gives a wrong result" + where)
            with poisoned_memory():
                first = call.fresh()()
            if not all(map(torch.equal, first, call.fresh()())):
                return Unsound("gives other bits the second time" + where)
    return None


def ragged(case: Case) -> Case:
    """The case at a length that ends inside a chunk. Where it can, it leaves the strides as divisible as they were, so
    that the check is of the binaries that are timed."""
    w = case.workload
    if case.operation.section == "decode":
        one_token = case.operation.form.prefix or case.operation.op in PARTS
        return case if one_token else replace(case, workload=replace(w, T=w.T + 2))
    tail = w.T % 16 or min(16 // math.gcd(w.HV, 16), 8)
    return replace(case, workload=replace(w, T=min(w.T // 64 * 64, 512) + 32 + tail))


def times_us(case: Case, plans: Sequence[Plan]) -> list[float]:
    """Several plans take turns, so that a drift of the clocks favours none."""
    timers = []
    for plan in plans:
        with forcing(plan):
            _call(case).fresh()()
            timers.append(graph_timer(_rotation(case)))
    rounds = [[timer(5) for timer in timers] for _ in range(ROUNDS if len(plans) > 1 else 1)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def _device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


@functools.lru_cache(maxsize=3)
def _call(case: Case) -> Call:
    return our_call(case, _device())


@functools.lru_cache(maxsize=3)
def _expected(case: Case) -> list[Tensor]:
    return exact_results(case, _device())


@functools.lru_cache(maxsize=1)
def _rotation(case: Case) -> list[Call]:
    return rotation(_call(case))
