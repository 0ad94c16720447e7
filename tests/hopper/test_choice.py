"""Only a measured entry chooses the Hopper kernels, and only where they can run."""

from dataclasses import replace
from unittest import mock

import pytest
from click.testing import CliRunner
from harness import HOPPER, case_for

from gen.build.sources import plan_digest
from gen.catalog.candidates import default_plan, possible_schedules
from gen.cli.main import main
from gen.plans.problem import Problem
from gen.runtime import database, lookup, planner
from gen.targets.cards import CARDS
from gen.tune.search import EFFORTS, _starts

H100 = CARDS["h100"]
PROBLEM = Problem("delta_chunk", False, "bf16", 128, 128, ("gate",), 1, 128, 2048)
EXPLAIN = ["explain", "--op", "chunk_gated_delta_rule", "--shape", "B=8,T=2048,H=16,K=128", "--gpu"]


@pytest.fixture
def file(tmp_path, monkeypatch):
    plan = default_plan(PROBLEM, H100, schedule=HOPPER)
    entry = database.Entry(PROBLEM, plan, 1.0, plan_digest(PROBLEM, plan), "3.6.0")
    database.record(tmp_path / "h100.yaml", [entry])
    monkeypatch.setenv("LINGEN_TUNING_DB", str(tmp_path))
    planner.forget()
    return tmp_path / "h100.yaml"


@pytest.mark.parametrize(
    ("card", "chunk", "served"), [("h100", 0, True), ("h200", 0, True), ("h100", 32, False), ("b200", 0, False)]
)
def test_an_entry_serves_hopper_cards_only(file, card, chunk, served):
    found = [choice.plan.schedule.hopper for choice in lookup.choices(replace(PROBLEM, chunk=chunk), CARDS[card])]
    assert any(found) == found[0] == served and not found[-1]


@pytest.mark.parametrize("interpreting", [True, False])
def test_the_interpreter_passes_over_it(file, interpreting):
    with mock.patch.object(planner, "interpreting", lambda: interpreting):
        assert planner.choose(PROBLEM, H100).plan.schedule.hopper != interpreting
        assert not planner.invariant(PROBLEM, H100).plan.schedule.hopper


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bf16", "fp16", "expected one of: fused"),
        ("chunk: 64", "chunk: 32", "bt is 32"),
        ("warps: 4", "warps: 8", "warps=4"),
    ],
)
def test_an_entry_that_they_cannot_run_is_refused(file, old, new, message):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=message):
        database.read(file)


@pytest.mark.parametrize(
    ("card", "asked", "tried"), [("h100", True, True), ("h100", False, False), ("a100", True, False)]
)
@pytest.mark.parametrize("train", [False, True])
def test_the_tuner_tries_them_on_request(card, asked, tried, train):
    case, card = case_for(replace(PROBLEM, train=train), B=1, T=8192, H=4), CARDS[card]
    starts = _starts(case, default_plan(case.problem, card), replace(EFFORTS["quick"], hopper=asked), card)
    assert any(plan.schedule.hopper and plan.schedule.segments for plan in starts) == tried
    assert not any(way.hopper for way in possible_schedules(case.problem, card))


def test_nothing_estimates_them(tmp_path):
    result = CliRunner().invoke(main, ["tune", "--gpu", "a100", "--hopper", "--db", str(tmp_path / "db")])
    assert result.exit_code == 1 and "--hopper needs a Hopper card" in result.output and not (tmp_path / "db").exists()


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        (["a100"], "a100 is not a Hopper card"),
        (["h100", "--dtype", "fp32"], "they take bf16, and this is fp32"),
        (["h100", "--chunk-size", "32"], "the call asks for 32"),
        (["h100", "--shape", "B=1,T=99,H=1,K=256"], "K up to 128"),
        (["h100", "--shape", "B=1,T=99,H=1,K=100"], "multiples of 8"),
        (["h100", "--shape", "B=20000,T=9,H=16,K=128"], "262144 sequences"),
        (["h100", "--op", "chunk_mesa_net"], "none for this operation"),
        (["h100", "--train"], "no measurement favours them"),
        (["h100"], "fused, Hopper kernels"),
    ],
)
def test_explain_says_why_not(file, more, reason):
    assert reason in CliRunner().invoke(main, [*EXPLAIN, *more]).output
