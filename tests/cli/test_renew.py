import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner
from harness import ROOT

from gen import locations
from gen.bench import rows
from gen.cli.main import main
from gen.cli.renew import renew_file, renew_rows, row_entries, same_kinds
from gen.runtime import database
from gen.tune.equivalence import Compiled, Difference, Verdict
from gen.tune.probe import without_names

ENTRIES = database.read(locations.SHIPPED_DB / "a100.yaml")
ORDER = Compiled("chunk/order", "chunk/order.py", 1, 1, 1, None, "")


def test_only_entries_that_were_current_and_are_the_same_are_renewed(tmp_path):
    same, changed, was_stale, retuned, of_another_card = old = [replace(entry, digest="0") for entry in ENTRIES[:5]]
    database.record(file := tmp_path / "a100.yaml", old)
    verdicts = [
        Verdict("a100", same, False, frozenset(), []),
        Verdict("a100", changed, False, frozenset(), [Difference("states", ORDER, None)]),
        Verdict("a100", was_stale, True, frozenset(), []),
        Verdict("a100", replace(retuned, time_us=1.0), False, frozenset(), []),
        Verdict("h100", of_another_card, False, frozenset(), []),
    ]
    renew_file(file, verdicts)
    assert database.read(file) == [ENTRIES[0], *old[1:]]


def test_only_rows_whose_own_launches_are_the_same_are_renewed(tmp_path):
    def first(operation):
        return [x for x in rows.read(ROOT / "docs/bench.jsonl") if x.row.operation == operation][:4]

    current = [*first("chunk_linear_attn"), first("chunk_mesa_net_every_iteration")[0]]
    old = [replace(saved, kernels="0" + saved.kernels[12:]) for saved in current]
    old[3] = replace(old[3], kernels="0 another plan")
    for saved in old:
        rows.save(tmp_path / "rows.jsonl", saved)
    same, changed, was_stale = row_entries(tmp_path / "rows.jsonl").items()
    verdicts = [
        Verdict(*same, False, frozenset(), []),
        Verdict(*changed, False, frozenset(), [Difference("plain", ORDER, None)]),
        Verdict(*was_stale, True, frozenset(), []),
    ]
    renew_rows(tmp_path / "rows.jsonl", verdicts)
    assert rows.read(tmp_path / "rows.jsonl") == [current[0], *old[1:]]


def test_one_difference_counts_against_a_kind_of_problem():
    def verdict(features, *forms):
        entry = replace(ENTRIES[0], problem=replace(ENTRIES[0].problem, features=features))
        return Verdict(None, entry, False, frozenset({ORDER.template}), [Difference(x, ORDER, ORDER) for x in forms])

    found = same_kinds([verdict((), "options"), verdict(("packed",)), verdict(("packed",), "states")])
    assert (found["chunk/order"], found["cg/step"]) == ({"dense"}, set())


def test_the_values_of_constants_count_and_their_order_does_not():
    def ir(name, first, second):
        return f"tt.func @{name}\n  %cst = arith.constant {first}\n  %cst_0 = arith.constant {second}\n"

    one = without_names(ir("a", 1, 2) + "subf %cst, %cst_0")
    assert (
        one == without_names(ir("b", 2, 1) + "subf %cst_0, %cst") != without_names(ir("a", 2, 1) + "subf %cst, %cst_0")
    )


def test_a_directory_that_is_no_checkout_is_refused(tmp_path):
    result = CliRunner().invoke(main, ["renew", str(tmp_path)])
    assert result.exit_code == 1 and "expected a checkout of lingen" in result.output


@pytest.mark.slow
@pytest.mark.parametrize(("old", "new", "same"), [("entry", "element", True), ("member * K", "member * 2", False)])
def test_a_rename_is_the_same_code_and_another_index_is_not(tmp_path, old, new, same):
    for name in ("gen", "generated", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "tuning_db").mkdir()
    file = tmp_path / "templates/chunk/groups.py.jinja"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    result = CliRunner().invoke(main, ["renew", str(tmp_path), "--template", "chunk/groups", "--diff"])
    assert (result.exit_code == 0, "chunk/groups differs" not in result.output) == (same, same), result.output
