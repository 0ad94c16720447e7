"""The Hopper kernels are chosen where they can run, and are ahead."""

from dataclasses import replace
from unittest import mock

import pytest
from click.testing import CliRunner
from harness import HOPPER, case_for

from gen.build.sources import plan_digest
from gen.catalog.candidates import card_default, default_plan, possible_schedules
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
        ("bf16", "fp32", "expected one of: fused"),
        ("chunk: 64", "chunk: 32", "bt is 32"),
        ("warps: 8", "warps: 4", "warps=8"),
    ],
)
def test_an_entry_that_they_cannot_run_is_refused(file, old, new, message):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=message):
        database.read(file)


@pytest.mark.parametrize(("card", "tried"), [("h100", True), ("a100", False)])
@pytest.mark.parametrize("train", [False, True])
def test_the_tuner_tries_them_beside_the_portable_ones(card, tried, train):
    case, card = case_for(replace(PROBLEM, train=train), B=1, T=8192, H=4), CARDS[card]
    starts = _starts(case, default_plan(case.problem, card), EFFORTS["quick"], card)
    assert any(plan.schedule.hopper and plan.schedule.segments for plan in starts) == tried
    assert not all(plan.schedule.hopper for plan in starts)
    assert not any(way.hopper for way in possible_schedules(case.problem, card))


@pytest.mark.parametrize(
    ("changes", "schedule"),
    [
        ({"parallel": 512}, "fused, Hopper kernels"),
        ({"K": 96, "V": 192, "train": True}, "fused, Hopper kernels"),
        ({"parallel": 8, "length": 2**20}, "split into 132 segments, Hopper kernels"),
        ({"features": ("gate", "l2norm"), "group": 2, "train": True}, "fused, Hopper kernels"),
        ({"parallel": 4096, "length": 128}, None),
        ({"parallel": 16, "train": True}, None),
        ({"parallel": 8, "length": 2**17, "features": ()}, None),
    ],
    ids=str,
)
@pytest.mark.parametrize("card", ["h100", "h200"])
def test_an_untuned_call_takes_them_where_they_are_ahead(changes, schedule, card):
    found = next(lookup.choices(replace(PROBLEM, **changes), CARDS[card])).plan.schedule
    assert (str(found) if found.hopper else None) == schedule


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        (["a100"], "a100 is not a Hopper card"),
        (["h100", "--dtype", "fp32"], "they take bf16 and fp16, and this is fp32"),
        (["h100", "--chunk-size", "32"], "the call asks for 32"),
        (["h100", "--shape", "B=1,T=99,H=1,K=256"], "K up to 128"),
        (["h100", "--shape", "B=1,T=99,H=1,K=100"], "multiples of 8"),
        (["h100", "--shape", "B=20000,T=9,H=16,K=128"], "262144 sequences"),
        (["h100", "--op", "chunk_linear_attn"], "none for this operation"),
        (["h100", "--op", "chunk_kda", "--dtype", "fp16"], "for this rule they take bf16"),
        (["h100", "--op", "chunk_gla", "--shape", "B=1,T=99,H=1,K=128,V=256"], "V up to 128"),
        (["h100", "--shape", "B=999,T=40,H=16,K=96"], "longer or larger calls"),
        (["h100", "--op", "chunk_kda", "--shape", "B=8,T=2048,H=16,K=32"], "heads of 64 or more"),
        (["h100"], "fused, Hopper kernels"),
    ],
)
def test_explain_says_why_not(file, more, reason):
    assert reason in CliRunner().invoke(main, [*EXPLAIN, *more]).output


def test_many_packed_sequences_start_from_wide_tiles_however_few_the_segments():
    case = case_for(replace(PROBLEM, features=("gate", "packed")), B=32, T=1024, H=32)
    starts = _starts(case, default_plan(case.problem, H100), EFFORTS["quick"], H100)
    assert {(p.schedule.segments, p.configs["scan"].bv) for p in starts if p.schedule.hopper} == {(66, 128), (132, 128)}


def test_short_packed_kda_takes_short_chunks_and_narrow_tiles():
    problem = Problem("kda_chunk", False, "bf16", 128, 128, ("packed",), 1, 1024, 16)
    plan = card_default(problem, H100)
    assert (plan.schedule.hopper, plan.chunk, plan.configs["scan"].bv) == (False, 32, 64)
