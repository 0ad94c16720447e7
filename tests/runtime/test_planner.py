from dataclasses import replace

import pytest
import torch
from harness import DEVICE, assert_close, draw, head_first

from gen import locations
from gen.build.sources import plan_digest
from gen.plans.plan import Config, Plan
from gen.plans.problem import Problem
from gen.runtime import database, lookup, planner
from gen.runtime.devices import card_of
from gen.runtime.launch import recording
from gen.targets.cards import CARDS, Card
from generated.dispatcher import linear_chunk, linear_reference

PROBLEM = Problem("linear_chunk", False, "fp32", 32, 24, (), 1, 1, 128)
TUNED = Problem("linear_chunk", False, "bf16", 128, 128, (), 1, 128, 2048)


def put(directory, problem, bv, chunk=32, card="h100", time_us=1.0, stale=False):
    plan = Plan(chunk, {"scan": Config(4, 2, bv=bv, layout="kv")})
    entry = database.Entry(problem, plan, time_us, "0" if stale else plan_digest(problem, plan), "3.6.0")
    database.record(database.database_file(directory, card), [entry])
    planner.forget()
    return plan


@pytest.fixture
def named(tmp_path, monkeypatch):
    monkeypatch.setenv("LINGEN_TUNING_DB", str(tmp_path / "named"))
    return tmp_path / "named"


def test_changing_an_entry_changes_the_kernel_that_is_launched(named):
    inputs, card = head_first(draw("")), card_of(DEVICE).name

    def launched():
        with recording() as launches:
            assert_close(linear_chunk(**inputs), linear_reference(**inputs), torch.float32)
        return [(launch.kernel.variant.path, launch.kernel.warps) for launch in launches]

    put(named, PROBLEM, bv=32, card=card)
    assert launched() == [("state_scan/forward_linear_bt32_bk32_bv32_kv_fp32.py", 4)]
    file = database.database_file(named, card)
    file.write_text(file.read_text().replace("chunk: 32", "chunk: 16").replace("warps: 4", "warps: 2"))
    planner.forget()
    assert launched() == [("state_scan/forward_linear_bt16_bk32_bv32_kv_fp32.py", 2)]


def test_the_named_directory_comes_before_the_users_and_that_before_the_shipped(named):
    named.mkdir()
    assert planner.choose(TUNED, CARDS["h100"]).file == locations.SHIPPED_DB / "h100.yaml"
    users = put(locations.user_db(), TUNED, bv=16)
    assert planner.choose(TUNED, CARDS["h100"]).plan == users
    first = put(named, TUNED, bv=32)
    assert planner.choose(TUNED, CARDS["h100"]).plan == first


def test_an_estimate_hides_a_measurement_only_from_the_named_directory(named):
    named.mkdir()
    put(locations.user_db(), TUNED, bv=16, time_us=None)
    assert planner.choose(TUNED, CARDS["h100"]).entry.status == "measured"
    put(named, TUNED, bv=16, time_us=None)
    assert planner.choose(TUNED, CARDS["h100"]).entry.status == "estimated"


def test_a_stale_entry_or_an_estimate_for_a_relative_hides_no_shipped_measurement():
    put(locations.user_db(), TUNED, bv=16, stale=True)
    put(locations.user_db(), TUNED, bv=16, card="h200", time_us=None)
    assert {planner.choose(TUNED, CARDS[name]).file for name in ("h100", "h200")} == {
        locations.SHIPPED_DB / "h100.yaml"
    }


def test_a_file_in_place_of_the_directory_is_refused(named):
    named.touch()
    planner.forget()
    with pytest.raises(ValueError, match="LINGEN_TUNING_DB is the file"):
        planner.choose(TUNED, CARDS["h100"])


def test_a_mistyped_directory_is_refused(named):
    planner.forget()
    with pytest.raises(ValueError, match="LINGEN_TUNING_DB is .*named, and there is no such directory"):
        planner.choose(TUNED, CARDS["h100"])


def test_the_nearest_parallelism_serves_an_untuned_shape(named):
    few, many = put(named, PROBLEM, bv=16), put(named, replace(PROBLEM, parallel=256), bv=32)
    assert planner.choose(replace(PROBLEM, parallel=4, length=256), CARDS["h100"]).plan == few
    choice = planner.choose(replace(PROBLEM, parallel=128), CARDS["h100"])
    assert choice.plan == many and "nearest" in choice.origin


@pytest.mark.parametrize(
    "change", [{"length": 65536}, {"K": 48}, {"features": ("gate",)}, {"train": True}, {"chunk": 16}]
)
def test_an_entry_for_other_kernels_or_another_schedule_is_not_used(named, change):
    put(named, PROBLEM, bv=32)
    assert planner.choose(replace(PROBLEM, **change), CARDS["h100"]).origin == "default"


def test_a_fused_entry_keeps_no_other_large_packed_batch_from_being_split(named):
    packed = replace(TUNED, features=("packed",))
    fused = put(named, packed, bv=32)
    assert planner.choose(packed, CARDS["h100"]).plan == fused
    assert planner.choose(replace(packed, parallel=32, length=4096), CARDS["h100"]).plan.schedule.name == "split"


def test_only_the_nearest_of_many_entries_are_judged(named, monkeypatch):
    plan = put(named, PROBLEM, bv=16)
    others = [database.Entry(replace(PROBLEM, group=group), plan, 1.0, "0", "3.6.0") for group in range(2, 200)]
    database.record(named / "h100.yaml", others)
    judged, serves = set(), lookup.serves
    monkeypatch.setattr(lookup, "serves", lambda entry, *rest: judged.add(entry.problem) or serves(entry, *rest))
    assert planner.choose(PROBLEM, CARDS["h100"]).plan == plan and judged == {PROBLEM}


def test_a_card_takes_the_plans_of_its_architecture():
    assert planner.choose(TUNED, CARDS["h200"]).file.name == "h100.yaml"
    assert planner.choose(TUNED, Card("unheard", 120, 50, 99 * 1024, 500, 100)).origin == "default"
