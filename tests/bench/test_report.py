"""The table, the JSON and the chart, from rows that the test makes up."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from gen import locations
from gen.bench import chart, peers, report
from gen.bench.cases import cases
from gen.bench.rows import Figures, Row
from gen.catalog.workloads import Workload, read_workloads

WORKLOAD = Workload("chunk", "a|$b^$ <c>", 1, 64, 2, 2, 16, 16)
ROW = Row("chunk_delta_rule", WORKLOAD, False, 4.0, Figures(10, 30, 2, 0.003), None, Figures(25, 99, 8, 0.004), 12)
ALONE = replace(ROW, train=True, fla=None, flashqla_us=None, gradient_error=0.005)


def cells(line):
    return line.removeprefix("| ").removesuffix(" |").split(" | ")


def test_each_figure_stands_under_its_heading():
    headings = cells(report.HEADER.splitlines()[0])
    shown, alone = (dict(zip(headings, cells(report.line(row)), strict=True)) for row in (ROW, ALONE))
    expected = {"µs": "10.0", "FLA µs": "25.0", "ratio": "2.50", "floor µs": "4.0", "FlashQLA µs, recorded": "12"}
    assert shown.items() >= (expected | {"workload": r"a\|\$b^\$ \<c\>", "FLA eager µs": "99"}).items()
    assert (alone["pass"], alone["ratio"], alone["gradient error"]) == ("fwd+bwd", "", "0.005")


def test_the_json_has_the_shape_and_every_figure(tmp_path):
    report.write_json(tmp_path / "times.json", "a card", [ROW, ALONE])
    first, second = json.loads((tmp_path / "times.json").read_text())["rows"]
    assert (first["workload"]["T"], first["ours"]["time_us"], first["fla"]["mib"], second["fla"]) == (64, 10, 8, None)


def test_the_chart_shows_ratios_and_keeps_names_as_text(tmp_path):
    for name in ("a.svg", "b.svg"):
        chart.draw(tmp_path / name, "a card", [ROW, ALONE])
    assert {"2.5", WORKLOAD.name, "chunk_delta_rule"} <= set(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()
    with pytest.raises(ValueError, match="FLA was timed on none"):
        chart.draw(tmp_path / "c.svg", "a card", [ALONE])


def test_control_characters_in_a_name_are_spelt_out(tmp_path):
    name, spelt = "a\x01\x1b[2J\n\ufffe", r"a\x01\x1b[2J\n\ufffe"
    row = replace(ROW, workload=replace(WORKLOAD, name=name))
    chart.draw(tmp_path / "a.svg", "a card", [row])
    assert spelt in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()
    assert cells(report.line(row))[1] == r"a\\x01\\x1b\[2J\\n\\ufffe"
    report.write_json(tmp_path / "a.json", "a card", [row])
    assert json.loads((tmp_path / "a.json").read_text())["rows"][0]["workload"]["name"] == name


def test_a_recorded_time_is_shown_only_on_a_like_machine():
    pretrain = cases(read_workloads(locations.WORKLOADS), ["chunk_gated_delta_rule"])[0]
    found = [peers.recorded_us(pretrain, fla_us) for fla_us in (460, 500, 520)]
    assert found == [(None, None), (187, 104), (None, None)]
    assert peers.recorded_us(replace(pretrain, train=True), 1666) == (709, None)
    assert peers.recorded_us(replace(pretrain, workload=WORKLOAD), 500) == (None, None)
