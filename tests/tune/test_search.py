"""The search, against a compiler and a stopwatch whose answers the test sets."""

import math
from dataclasses import replace

import pytest

from gen.bench.cases import Case
from gen.build.sources import plan_digest
from gen.catalog.candidates import default_plan
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload
from gen.runtime import database
from gen.runtime.triton_internals import Resources
from gen.targets.cards import CARDS
from gen.tune import run
from gen.tune.estimate import estimate
from gen.tune.failures import Failure, Unsound
from gen.tune.search import EFFORTS, Search

CASE = Case(OPERATIONS["delta_chunk"], Workload("chunk", "test", 8, 2048, 16, 16, 100, 64))  # no Hopper kernels
PRESENT = default_plan(CASE.problem, CARDS["h100"])


class Compiler:
    card = CARDS["h100"]

    def __init__(self, answer=lambda config: Resources()):
        self.answer = answer

    def start(self, *job):
        pass

    start_plan = start

    def used(self, case, plan, step):
        return self.answer(plan.configs[step])

    def compile_failure(self, case, plan):
        return next((used for used in map(self.answer, plan.configs.values()) if isinstance(used, Failure)), None)


class Stopwatch:
    def __init__(self, alone, racing=None, wrong=lambda plan: False):
        self.alone, self.racing, self.wrong, self.timed = alone, racing or alone, wrong, set()

    def prepare(self, case):
        pass

    def check(self, case, plan):
        return Unsound("gives a wrong result") if self.wrong(plan) else None

    def times_us(self, case, plans):
        self.timed.update(plans)
        return list(map(self.racing if len(plans) > 1 else self.alone, plans))


def narrow_is_fast(plan):
    return plan.chunk + plan.configs["scan"].bv + abs(plan.configs["prepare"].bk - 64) + plan.schedule.segments


def search(stopwatch, effort="exhaustive", deadline=math.inf, compiler=None):
    return Search(CASE, PRESENT, EFFORTS[effort], compiler or Compiler(), stopwatch).run(deadline)


def test_it_finds_the_fastest_plan_that_is_right():
    best = search(Stopwatch(narrow_is_fast, wrong=lambda plan: plan.configs["scan"].bv == 16))
    assert (best.plan.chunk, best.plan.configs["scan"].bv, best.plan.configs["prepare"].bk) == (32, 32, 64)
    assert (best.time_us, best.default_us) == (64, narrow_is_fast(PRESENT))
    assert set(best.rejected) == {"gives a wrong result"}


def test_it_finds_a_plan_when_every_start_is_wrong():
    best = search(Stopwatch(narrow_is_fast, wrong=lambda plan: plan.configs["scan"].bv != 16))
    assert best.plan.configs["scan"].bv == 16 and best.default_us is None


def test_the_winner_is_right_with_states_too():
    stopwatch = Stopwatch(narrow_is_fast)
    stopwatch.check = lambda case, plan: Unsound("is wrong") if case.states and plan.configs["scan"].bv == 16 else None
    best = search(stopwatch)
    assert best.plan.configs["scan"].bv > 16 and set(best.rejected) == {"with initial and final states, is wrong"}


def test_a_plan_that_crashes_only_in_the_final_does_not_win():
    stopwatch, fastest = Stopwatch(narrow_is_fast), search(Stopwatch(narrow_is_fast)).plan
    times_us = stopwatch.times_us
    stopwatch.times_us = lambda case, plans: (
        Failure("crashes") if fastest in stopwatch.timed & {*plans} else times_us(case, plans)
    )
    best = search(stopwatch)
    assert best.plan not in (None, fastest) and best.rejected["crashes"] == 1 and best.notes


def test_a_reference_that_is_too_large_costs_no_candidate():
    stopwatch = Stopwatch(narrow_is_fast)
    stopwatch.prepare = lambda case: Failure("runs out of memory")
    stopwatch.check = lambda case, plan: Failure("runs out of memory") if case == CASE else None
    best = search(stopwatch)
    assert best.plan and not best.rejected and "shorter length" in best.notes[0]


def test_more_effort_times_more_plans():
    stopwatches = {effort: Stopwatch(narrow_is_fast) for effort in EFFORTS}
    for effort, stopwatch in stopwatches.items():
        search(stopwatch, effort)
    quick, normal, exhaustive = (len(stopwatch.timed) for stopwatch in stopwatches.values())
    assert quick < normal < exhaustive


@pytest.mark.parametrize(("other_us", "stays"), [(101, True), (99, True), (95, False)])
def test_the_present_plan_stays_unless_the_final_really_beats_it(other_us, stays):
    def clock(time_us):
        return lambda plan: 100 if plan == PRESENT else time_us

    best = search(Stopwatch(alone=clock(80), racing=clock(other_us)))
    assert (best.plan == PRESENT, best.time_us) == (stays, 100 if stays else other_us)


def test_past_the_deadline_it_measures_only_the_present_plan_and_says_so():
    outcome = search(stopwatch := Stopwatch(narrow_is_fast), deadline=0)
    assert outcome.plan == PRESENT and stopwatch.timed == {PRESENT} and not outcome.finished


def test_no_plan_when_nothing_compiles():
    outcome = search(Stopwatch(narrow_is_fast), compiler=Compiler(lambda config: Failure("does not compile")))
    assert outcome.plan is None and outcome.rejected["does not compile"]


def test_a_kernel_that_spills_is_the_last_to_be_timed():
    compiler = Compiler(lambda config: Resources(spilled_bytes=5000 * (config.bk == 128)))
    present = PRESENT.with_config("prepare", replace(PRESENT.configs["prepare"], warps=8))
    stopwatch = Stopwatch(lambda plan: 1 if plan == present else 2)
    Search(CASE, present, replace(EFFORTS["normal"], timed=3), compiler, stopwatch).run(math.inf)
    assert {plan.configs["prepare"].bk for plan in stopwatch.timed} == {32, 64}


def test_an_estimate_passes_over_what_does_not_fit():
    outcome = estimate(CASE, Compiler(lambda config: Failure("does not fit") if config.stages > 2 else Resources()))
    assert outcome.plan.configs["scan"].stages == 2 and outcome.time_us is None and outcome.rejected["does not fit"]


def test_an_estimate_weighs_spills():
    def pick(spilled):
        spilling = PRESENT.configs["prepare"]
        return estimate(CASE, Compiler(lambda config: Resources(spilled_bytes=spilled * (config == spilling)))).plan

    assert pick(110) == PRESENT and pick(390).configs["prepare"] != PRESENT.configs["prepare"]


@pytest.fixture
def settings(tmp_path):
    return run.Settings(CARDS["h100"], tmp_path / "h100.yaml", True, "normal", False, math.inf, 60)


def test_mesa_is_tuned_on_inputs_that_converge(settings):
    hard, ordinary = (Case(OPERATIONS[name], CASE.workload) for name in ("chunk_mesa_net_hard", "chunk_mesa_net"))
    assert run.pending([hard], settings) == [ordinary]


@pytest.mark.parametrize(
    ("entry", "asked", "tuned"),
    [
        ({}, {}, False),
        ({}, {"effort": "quick"}, False),
        ({"triton": "3.0.0"}, {}, False),
        ({}, {"effort": "exhaustive"}, True),
        ({}, {"again": True}, True),
        ({"effort": "cut"}, {"effort": "quick"}, True),
        ({"digest": "0"}, {}, True),
        ({"time_us": None}, {}, True),
        ({"time_us": None}, {"measuring": False}, False),
        ({"time_us": None, "digest": "0"}, {"measuring": False}, True),
        ({"digest": "0"}, {"measuring": False, "again": True}, False),
    ],
)
def test_what_is_tuned_again(settings, entry, asked, tuned):
    done = database.Entry(CASE.problem, PRESENT, 1.0, plan_digest(CASE.problem, PRESENT), "3.6.0")
    database.record(settings.file, [replace(done, **entry)])
    assert run.pending([CASE], replace(settings, **asked)) == [CASE] * tuned
