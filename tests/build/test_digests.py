"""What makes an entry stale, and what does not. released/h100.yaml was written by release 0.1.0."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from harness import python

from gen import locations
from gen.build import helpers, release, sources
from gen.build.render import render
from gen.catalog.templates import TEMPLATES, Variant
from gen.runtime import database
from gen.tune import equivalence, probe

RELEASED = database.read(Path(__file__).parent / "released" / "h100.yaml")
DENSE = [e for e in RELEASED if e.problem.op in ("linear_chunk", "delta_chunk") and "packed" not in e.problem.features]
STEP = Variant.of("wy_solve/solve", bt=16, bk=16, dtype="fp16")


@pytest.fixture
def edit_helper(tmp_path, monkeypatch):
    def edit(old, new):
        file = locations.DEVICE / "gates.py"
        assert old in (text := file.read_text("utf-8"))
        file.write_text(text.replace(old, new), "utf-8")
        forget()

    def forget():
        helpers.definitions.cache_clear()
        release.same_kinds.cache_clear()

    monkeypatch.setattr(locations, "DEVICE", shutil.copytree(locations.DEVICE, tmp_path / "device"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    yield edit
    forget()


def test_the_table_is_of_the_present_templates():
    found = {name: row["sources"] for name, row in release.table().items()}
    assert found and found.keys() <= TEMPLATES.keys()
    assert found == {name: release.template_digest(name) for name in found}, "run `gen renew` on release 0.1.0"


def test_released_entries_are_current_unless_their_code_has_changed():
    assert [entry for entry in RELEASED if not entry.stale] == DENSE != RELEASED


def test_a_wrong_digest_or_other_tiles_are_stale():
    for entry in DENSE[::4]:
        assert replace(entry, digest="0123456789ab").stale
    entry = next(entry for entry in DENSE if entry.plan.chunk == 64)
    assert replace(entry, plan=replace(entry.plan, chunk=32)).stale


def test_an_edited_helper_changes_the_kernels_that_use_it(edit_helper):
    before, other = sources.source_file(STEP), render(order := Variant.of("chunk/order"))
    edit_helper("# log1p", "# a comment is no code")
    assert sources.source_file(STEP) == before
    edit_helper("tail < 0.01", "tail < 0.02")
    assert sources.source_file(STEP) != before and render(order) == other
    assert replace(next(entry for entry in DENSE if entry.problem.op == "delta_chunk")).stale


def test_a_digest_covers_every_launch():
    packed = [entry for entry in equivalence.samples() if entry.problem.dtype == "fp16" and not entry.problem.train]
    grouped = [entry for entry in RELEASED if entry.problem.train][::3]
    grouped = [replace(e, problem=replace(e.problem, group=2)) for e in grouped if e.problem.op.split("_")[0] != "mesa"]
    for entry in packed + grouped:
        found = {launch.kernel.variant for launch in probe.launches_of(entry, "plain")}
        assert found == set(sources.launched(entry.problem, entry.plan)), entry


def test_renew_can_call_every_rule_with_all_its_options():
    for entry in {entry.problem: entry for entry in equivalence.samples() if entry.problem.dtype == "bf16"}.values():
        assert probe.launches_of(entry, "options"), entry


def test_a_shipped_entry_is_checked_without_jinja_or_triton():
    code = (
        "import sys; from gen import locations; from gen.runtime import database;"
        "assert not database.read(locations.SHIPPED_DB / 'h100.yaml')[0].stale;"
        "assert not {'jinja2', 'triton'} & set(sys.modules)"
    )
    assert (done := python("-c", code)).returncode == 0, done.stderr
