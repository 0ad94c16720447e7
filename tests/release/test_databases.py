"""The databases that 0.1.0 shipped open whole, and their plans run."""

import tarfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from harness import DEVICE

from gen.bench.calls import checked_error, exact_results, our_call
from gen.bench.cases import case_of
from gen.catalog.schedules import steps
from gen.runtime import database
from gen.runtime.launch import recording
from gen.runtime.planner import forcing

CARDS = ("a100", "b200", "h100", "l40s", "rtx4090")
OPS = ("linear_chunk", "delta_chunk", "mesa_chunk", "linear_recurrent", "delta_recurrent", "mesa_step")


@pytest.fixture(scope="module")
def released():
    with tarfile.open(Path(__file__).with_name("tuning_db_0.1.0.tar.xz")) as archive:
        return {card: archive.extractfile(f"{card}.yaml").read() for card in CARDS}


@pytest.mark.parametrize("card", CARDS)
def test_it_opens_whole(tmp_path, released, card):
    (file := tmp_path / f"{card}.yaml").write_bytes(released[card])
    entries = database.read(file, card)
    assert len(entries) == 95 and {entry.problem.op for entry in entries} == set(OPS)
    database.record(file, [])  # writes back what it has read
    assert yaml.load(file.read_bytes(), yaml.CSafeLoader) == yaml.load(released[card], yaml.CSafeLoader)


@pytest.mark.slow
@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize("card", CARDS)
def test_every_plan_runs_and_is_right(tmp_path, released, card, op):
    """On one head of three chunks, which a `split` cuts."""
    (file := tmp_path / f"{card}.yaml").write_bytes(released[card])
    for entry in (entry for entry in database.read(file, card) if entry.problem.op == op):
        case = case_of(replace(entry.problem, parallel=1, length=min(entry.problem.length, 2 * entry.plan.chunk + 5)))
        with forcing(entry.plan), recording() as launches:
            checked_error(case, our_call(case, DEVICE), exact_results(case, DEVICE))
        assert {launch.step for launch in launches} >= set(steps(entry.problem, entry.plan.schedule)), entry
