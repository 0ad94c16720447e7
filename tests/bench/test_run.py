"""`bench` from end to end on the CPU. Timers are scripted, and the float64 reference plays both libraries."""

import json
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch
from click.testing import CliRunner

from gen.bench import measure, peers, report, rows, timers
from gen.bench.calls import reference, token_first_call
from gen.cli import bench
from gen.cli.main import main
from gen.reference.exact import exact, exact_mesa

SHAPE = "{B: 1, T: 8, H: 1, K: 16}"


@pytest.fixture
def rig(tmp_path, monkeypatch):
    rig = SimpleNamespace(events=[], stop_at=None, time_us=10.0, scale=1.0, refusing=False, file=tmp_path / "r.jsonl")
    references = measure.exact_results

    def our_call(case, device):
        function = reference(case.operation)
        return token_first_call(case, lambda **x: rig.scale * function(**x)[0], device)

    def peer_function(name):
        if rig.refusing:
            raise NotImplementedError("refused")
        return exact_mesa if "mesa" in name else exact

    def device_time_us(call):
        if rig.events.count("ours") == rig.stop_at:
            raise KeyboardInterrupt
        rig.events.append("FLA" if call.function in (exact, exact_mesa) else "ours")
        return 30.0 if rig.events[-1] == "FLA" else rig.time_us

    def gen(*arguments, keep=True):
        rig.events.clear()
        options = ["--workloads", tmp_path / "w.yaml", *["--results", rig.file] * keep]
        operation = ["--op", "chunk_delta_rule"] * ("--op" not in arguments)
        return CliRunner().invoke(main, list(map(str, ["bench", *operation, *options, *arguments])))

    (tmp_path / "w.yaml").write_text(f"chunk: {{a: {SHAPE}, b: {SHAPE}}}")
    (tmp_path / "fla.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(bench, "_gpu", lambda: torch.device("cpu"))
    monkeypatch.setattr(report, "card_name", lambda: "a card")
    monkeypatch.setattr(peers, "fla_version", lambda: "1")
    monkeypatch.setattr(peers, "peer_function", peer_function)
    monkeypatch.setattr(peers, "forget_tuning", lambda: None)
    monkeypatch.setattr(bench, "_warm", lambda _, device, cases: rig.events.append(f"warm {len(cases)}"))
    monkeypatch.setattr(rows, "plan_digest", lambda *_: "digest")
    monkeypatch.setattr(measure, "our_call", our_call)
    monkeypatch.setattr(measure, "exact_results", lambda *x: rig.events.append("float64") or references(*x))
    monkeypatch.setattr(timers, "rotation", lambda call: call)
    monkeypatch.setattr(timers, "device_time_us", device_time_us)
    for name in ("floor_us", "wall_time_us", "peak_mib"):
        monkeypatch.setattr(timers, name, lambda *_: 1.0)
    rig.gen = gen
    return rig


def test_a_stopped_run_goes_on_where_it_was(rig, tmp_path):
    rig.stop_at = 3
    assert rig.gen().exit_code == 1 and len(rows.read(rig.file)) == 2  # the third row lacked FLA's time
    rig.stop_at, rig.time_us = None, 20.0
    result = rig.gen("--json", tmp_path / "all.json", "--chart", tmp_path / "all.svg")
    assert rig.events == ["warm 2", "float64", "ours", "FLA", "ours", "FLA"]
    assert result.exit_code == 0 and result.stdout.count("| chunk_delta_rule |") == 4
    written = json.loads((tmp_path / "all.json").read_text())["rows"]
    assert [row["ours"]["time_us"] for row in written] == [10, 10, 20, 20]
    assert ">1.5<" in (tmp_path / "all.svg").read_text()
    assert rig.gen().stdout == result.stdout and not rig.events


def test_without_a_file_only_a_stopped_run_is_resumed(rig):
    rig.stop_at = 3
    rig.gen(keep=False)
    rig.stop_at = None
    assert [rig.gen(keep=False).exit_code or rig.events.count("ours") for _ in range(2)] == [2, 4]


@pytest.mark.parametrize("change", ["card", "versions", "kernels", "shape", "again"])
def test_a_row_is_measured_again_and_replaced_in_place(rig, change):
    rig.gen()
    first = rows.read(rig.file)[0]
    changed = {
        "shape": {"row": replace(first.row, workload=replace(first.row.workload, T=9))},
        "again": {},
    }.get(change, {change: "another"})
    rows.save(rig.file, replace(first, **changed))
    if change == "card":
        rows.discard(rig.file, [first])
    rig.time_us = 20.0
    rig.gen("--only", "a", *["--again"] * (change == "again"))
    expected = {"card": [10, 10, 10, 10, 20], "again": [20, 20, 10, 10]}.get(change, [20, 10, 10, 10])
    assert [saved.row.ours.time_us for saved in rows.read(rig.file)] == expected


def test_rows_share_references_and_calls_to_fla(rig):
    names = ("chunk_mesa_net", "chunk_mesa_net_every_iteration")
    assert rig.gen("--only", "a", *(x for name in names for x in ("--op", name))).exit_code == 0
    assert Counter(rig.events) == {"warm 4": 1, "float64": 1, "ours": 4, "FLA": 2}


def test_a_wrong_row_is_not_saved_and_a_refused_peer_is_tried_again(rig):
    rig.scale = 1.1
    assert "4 of 4 cases failed" in rig.gen().stderr and not rows.read(rig.file)
    rig.scale, rig.refusing = 1.0, True
    with pytest.warns(UserWarning, match="refused"):
        assert rig.gen().exit_code == 0
    rig.refusing = False
    assert rig.gen("--no-peers").exit_code == 0 and not rig.events
    assert rig.gen().exit_code == 0 and rig.events.count("FLA") == 4


def test_workloads_are_chosen_and_ordered_by_name(rig):
    rig.gen("--only", "b", "--only", "a")
    assert [saved.row.workload.name for saved in rows.read(rig.file)] == list("bbaa")
    assert "--only is 'c', expected one of 'a', 'b'" in rig.gen("--only", "c").stderr


def test_a_file_of_another_kind_is_refused_and_left_alone(rig):
    rig.file.write_text('{"setting": "a card"}')
    assert "r.jsonl, line 1, is not a row" in rig.gen().stderr
    assert not rig.events and rig.file.read_text() == '{"setting": "a card"}'


def test_served_rows_are_checked_and_timed_for_one_call(rig, tmp_path):
    (tmp_path / "w.yaml").write_text("decode: {a: {B: 2, H: 1, K: 16}}")
    result = rig.gen("--serving", "--op", "fused_recurrent_gated_delta_rule", "--op", "fused_recurrent_kda")
    assert result.exit_code == 0, result.output
    times = {saved.row.operation: saved.row.ours.time_us for saved in rows.read(rig.file)}
    ways = {"pool": 10, "log": 10 / 12, "drafts": 10, "drafts_log": 10 / 12}
    assert times == {f"fused_recurrent_{x}_{way}": us for x in ("gated_delta_rule", "kda") for way, us in ways.items()}
    assert "--serving found no case" in rig.gen("--serving", "--op", "fused_recurrent_gla").output
