from dataclasses import replace

import pytest

from gen.build.sources import plan_digest
from gen.catalog.candidates import default_plan
from gen.catalog.schedules import legal_schedules
from gen.plans.plan import Config, Plan
from gen.plans.problem import Problem
from gen.runtime import database
from gen.targets.cards import CARDS

FORMAT_1 = """\
format: 1
gpu: h100
entries:
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate packed, group: 2, parallel: 32, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 12.5
  digest: 0123456789ab
  triton: 3.6.0
"""  # noqa: E501
ENTRY = database.Entry(
    Problem("delta_chunk", False, "bf16", 64, 64, ("gate", "packed"), 2, 32, 512),
    Plan(64, {"prepare": Config(4, 1, bk=64), "scan": Config(4, 3, bv=64, layout="vk")}),
    12.5,
    "0123456789ab",
    "3.6.0",
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "h100.yaml"


@pytest.mark.parametrize(
    "saved",
    [
        FORMAT_1.encode(),
        FORMAT_1.replace("\n", " # note\r\n").encode("utf-8-sig"),
        FORMAT_1.replace("bf16", "BF16").replace("gate packed", "packed gate").encode("utf-16"),
    ],
    ids=["plain", "crlf-bom-comments", "utf16-case-order"],
)
def test_format_1_reads(file, saved):
    file.write_bytes(saved)
    assert database.read(file) == [ENTRY]


@pytest.mark.parametrize("schedule", legal_schedules(replace(ENTRY.problem, train=True), 66), ids=str)
def test_a_schedule_is_read_as_it_was_written(file, schedule):
    problem = replace(ENTRY.problem, train=True)
    entry = replace(ENTRY, problem=problem, plan=default_plan(problem, CARDS["h100"], schedule=schedule))
    database.record(file, [entry])
    assert database.read(file) == [entry]


def test_a_digest_of_digits_stays_text(file):
    file.write_text(FORMAT_1.replace("0123456789ab", "001234567890").replace("K: 64", "k: 064"))
    assert database.read(file) == [replace(ENTRY, digest="001234567890")]


def test_an_estimate_never_replaces_a_measurement(file):
    estimate = replace(ENTRY, time_us=None, digest="1234567890e1")
    other = replace(estimate, problem=replace(ENTRY.problem, parallel=64, chunk=64))
    database.record(file, [estimate, other])
    assert database.read(file) == [estimate, other] and "time_us" not in file.read_text()
    database.record(file, [ENTRY])
    database.record(file, [estimate])
    assert database.read(file) == [ENTRY, other]


def test_a_shorter_search_replaces_only_a_stale_longer_one(file):
    quick = replace(ENTRY, digest=plan_digest(ENTRY.problem, ENTRY.plan), effort="quick")
    database.record(file, [replace(ENTRY, effort="exhaustive"), quick])
    assert database.read(file) == [quick]
    database.record(file, [longer := replace(quick, effort="exhaustive"), quick])
    assert database.read(file) == [longer]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "has format 2, and this version of lingen reads format 1"),
        ("bv: 64", "bv: 48", "entry 1: bv is 48"),
        ("layout: vk", "layout: ../x", "entry 1: layout of scan is '../x'"),
        ("warps: 4, stages: 3", "warps: 3, stages: 3", "warps of scan is 3"),
        ("    prepare: {warps: 4, stages: 1, bk: 64}\n", "", "kernels lacks prepare"),
        ("status: measured", "status: estimated", "an estimated one has no time_us"),
        ("  chunk: 64\n", "  chunk: 64\n  chunk: 32\n", "'chunk' stands twice"),
        ("schedule: fused", "schedule: split", "a split schedule has a number of segments"),
        ("schedule: fused", "schedule: fused\n  lead: true", "the schedule is 'fused and a lead', expected"),
        ("schedule: fused", "schedule: fused\n  backward: joint", "the schedule is 'fused, joint backward', expected"),
        ("bv: 64", "bv: 64, bk: 16", "entry 1: bk is 16 for state_scan/forward_delta, which holds all of K"),
        ("parallel: 32", "parallel: 33", "parallel is 33, expected a power of two"),
        ("gpu: h100", "gpu: a100", "the plans of gpu 'a100', and its name says h100"),
        ("time_us: 12.5", "time_us: 12,5", "entry 1: time_us is '12,5'"),
        ("time_us: 12.5", "time_us: .nan", "entry 1: time_us is '.nan'"),
        ("entries:", "entries: [", "not valid YAML"),
    ],
)
def test_a_bad_file_is_named_and_never_overwritten(file, old, new, message):
    file.write_text(text := FORMAT_1.replace(old, new))
    with pytest.raises(ValueError, match=f"(?s)h100.yaml.*{message}"):
        database.record(file, [ENTRY])
    assert file.read_text() == text
