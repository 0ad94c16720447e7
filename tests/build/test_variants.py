"""Every checked-in variant against float64, and every shipped plan against its card."""

import contextlib

import pytest
from harness import DEVICE, case_for

from gen import locations
from gen.bench.calls import checked_error, exact_results, our_call
from gen.bench.cases import case_of, cases
from gen.catalog.rules import FORMS, PARTS, rule_of
from gen.catalog.schedules import kernels
from gen.catalog.templates import TEMPLATES
from gen.catalog.workloads import read_workloads
from gen.runtime import database
from gen.runtime.launch import recording
from gen.runtime.planner import forcing
from gen.runtime.selection import shipped_plans
from gen.targets.cards import CARDS
from gen.tune.compiler import Compiler
from generated.dispatcher import VARIANTS

DATABASES = sorted(locations.SHIPPED_DB.glob("*.yaml"))


def paths(problem, plan):
    return {kernel.variant.path for kernel in kernels(problem, plan).values()}


def covering_plans():
    """Few plans that between them launch every variant."""
    seen = set()
    for problem, plan in sorted(shipped_plans(), key=lambda found: (-len(found[1].configs), -len(found[0].features))):
        if not paths(problem, plan) <= seen:
            seen |= paths(problem, plan)
            yield pytest.param(problem, plan, id=str(problem).replace(" ", "-"))


PLANS = list(covering_plans())


def test_the_plans_cover_the_checked_in_variants():
    fixed = {f"{template}.py" for template, parameters in TEMPLATES.items() if not parameters}
    assert {path for found in PLANS for path in paths(*found.values)} | fixed == set(VARIANTS)


@pytest.mark.parametrize(("problem", "plan"), PLANS)
def test_variants_match_float64(problem, plan):
    case = case_for(problem, B=1, T=2 * plan.chunk + 13, H=1)
    with forcing(plan), recording() as launches:
        checked_error(case, our_call(case, DEVICE), exact_results(case, DEVICE))
    assert {launch.kernel.variant.path for launch in launches} >= paths(problem, plan)


@pytest.mark.slow
@pytest.mark.parametrize("file", DATABASES, ids=lambda file: file.stem)
def test_shipped_plans_compile_and_fit(file):
    """The longest plan of each operation on the H100, and of one rule's forward elsewhere. All of them would take
    most of an hour: `tune` compiled them, and `db check --compile` does so again."""
    entries = database.read(file)
    if file.stem != "h100":
        op = "kda_chunk" if file.stem == "h200" else "delta_chunk"
        entries = [e for e in entries if e.problem.op == op and not e.problem.train]
    longest = {e.problem.op: e for e in sorted(entries, key=lambda entry: len(entry.plan.configs))}
    jobs = [(case_of(entry.problem), entry.plan) for entry in longest.values()]
    with contextlib.closing(Compiler(CARDS[file.stem])) as compiler:
        for job in jobs:
            compiler.start_plan(*job)
        assert [compiler.compile_failure(*job) for job in jobs] == [None] * (len(FORMS) if file.stem == "h100" else 1)


def test_every_known_card_has_plans():
    assert {file.stem for file in DATABASES} == set(CARDS)


@pytest.mark.parametrize("file", DATABASES, ids=lambda file: file.stem)
def test_shipped_entries_are_of_the_present_templates(file):
    entries = database.read(file)
    assert [str(e.problem) for e in entries if e.stale] == []
    assert all(case_of(entry.problem).problem == entry.problem for entry in entries)
    if file.stem == "h200":  # which takes the H100's for what it lacks
        assert {entry.status for entry in entries} == {"measured"}
        return
    built_in = {case.problem for case in cases(read_workloads(locations.WORKLOADS))}
    ruled = {problem for problem in built_in if file.stem == "h100" and problem.op not in PARTS}
    timed = {problem for problem in ruled if problem.group == 1 or not rule_of(problem.op).channel_gates}
    assert timed <= {entry.problem for entry in entries if entry.status == "measured"}
    assert file.stem == "h100" or {entry.status for entry in entries} == {"estimated"}
    for_models = {e.problem for e in entries if file.stem == "h100" and e.status == "measured"} - built_in
    assert {entry.problem for entry in entries} - for_models == built_in
