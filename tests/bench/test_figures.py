import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

from gen.bench import rows
from gen.cli import figures
from gen.cli.main import main


def gen(*arguments):
    return CliRunner().invoke(main, ["figures", *arguments])


@pytest.fixture
def copy(tmp_path, monkeypatch):
    (tmp_path / "docs").mkdir()
    for name in (figures.RESULTS, figures.CHART, *figures.PAGES):
        shutil.copy(figures.ROOT / name, tmp_path / name)
    monkeypatch.setattr(figures, "ROOT", tmp_path)
    return tmp_path


def test_the_docs_have_the_saved_figures():
    result = gen("--check")
    assert result.exit_code == 0, result.output


def test_a_new_row_reaches_the_pages_and_the_chart(copy):
    old = next(
        s for s in rows.read(copy / figures.RESULTS) if s.key[1:] == ("chunk_gated_delta_rule", "pretrain", False)
    )
    ours, fla = rows.Figures(208, None, 1, 0), rows.Figures(1872, None, 1, 0)
    row = replace(old.row, ours=ours, fla=fla, flashinfer_us=104)
    rows.save(copy / figures.RESULTS, replace(old, row=row))
    assert "README.md, docs/performance.md, docs/speed.svg" in gen("--check").stderr
    assert gen().exit_code == 0 and gen("--check").exit_code == 0
    assert "| pretrain | 208 against FlashInfer's 104: 0.50× |" in (copy / "README.md").read_text()
    assert "| pretrain | 208 / " in (copy / "docs/performance.md").read_text()
    assert ">9.0<" in (copy / figures.CHART).read_text()


def test_a_typed_figure_fails_the_check(copy):
    page = copy / "README.md"
    page.write_text(page.read_text().replace("| Delta rule | ", "| Delta rule | 1"))
    assert "README.md;" in gen("--check").stderr


def test_rows_of_two_cards_are_not_mixed(copy):
    rows.save(copy / figures.RESULTS, replace(rows.read(copy / figures.RESULTS)[0], card="another"))
    assert gen("--check").exit_code == 0
