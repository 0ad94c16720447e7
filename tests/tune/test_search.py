"""The search, against a compiler and a stopwatch whose answers the test sets."""

import math

from gen.bench.cases import OPERATIONS, Case
from gen.bench.workloads import Workload
from gen.catalog.candidates import default_plan
from gen.catalog.cards import CARDS
from gen.tune import run, search

CASE = Case(OPERATIONS["delta_chunk"], Workload("chunk", "test", 8, 2048, 16, 16, 96, 64))
PRESENT = default_plan(CASE.problem, CARDS["h100"])


class Compiler:
    card = CARDS["h100"]

    def __init__(self, object_to=lambda plan, step: None):
        self.object_to = object_to

    def start(self, case, plan, step):
        pass

    def objection(self, case, plan, step, spills=True):
        return self.object_to(plan, step)


class Stopwatch:
    """Likes chunks of 32, narrow tiles of V and tiles of K of 64; but the narrowest tile of V is wrong."""

    def time_us(self, case, plan):
        if plan.configs["scan"].bv == 16:
            return "gives a wrong result"
        return plan.chunk + plan.configs["scan"].bv + abs(plan.configs["prepare"].bk - 64)


def test_it_finds_the_fastest_plan_that_is_right(monkeypatch):
    monkeypatch.setattr(search, "CANDIDATES_PER_STEP", 100)
    best = search.measure(CASE, PRESENT, Compiler(), Stopwatch(), math.inf)
    assert (best.plan.chunk, best.plan.configs["scan"].bv, best.plan.configs["prepare"].bk) == (32, 32, 64)
    assert best.time_us == 64 and set(best.rejected) == {"gives a wrong result"}


def test_past_the_deadline_it_measures_only_the_present_plan_and_says_so():
    outcome = search.measure(CASE, PRESENT, Compiler(), Stopwatch(), 0)
    assert outcome.plan == PRESENT and set(outcome.rejected) == {"not tried within the budget"}


def test_an_estimate_passes_over_what_does_not_fit():
    compiler = Compiler(lambda plan, step: "does not fit" if plan.configs[step].stages > 2 else None)
    outcome = search.estimate(CASE, compiler)
    assert outcome.plan.configs["scan"].stages == 2 and outcome.time_us is None and outcome.rejected["does not fit"]


def test_mesa_is_tuned_on_inputs_that_converge(tmp_path):
    hard, ordinary = (Case(OPERATIONS[name], CASE.workload) for name in ("chunk_mesa_net_hard", "chunk_mesa_net"))
    assert run.pending([hard], tmp_path / "h100.yaml", measuring=True) == [ordinary]


def test_no_plan_when_nothing_compiles():
    assert (
        search.measure(CASE, PRESENT, Compiler(lambda plan, step: "does not compile"), Stopwatch(), math.inf).plan
        is None
    )
