"""`python -m gen figures`."""

import importlib.util

import click

from gen import locations
from gen.files import write_atomically

ROOT = locations.GENERATED.parent
RESULTS, CHART = "docs/bench.jsonl", "docs/speed.svg"
PAGES = ("README.md", "docs/performance.md", "docs/serving.md")


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if a page or the chart is stale.")
def figures(check: bool) -> None:
    """Write the docs' tables and chart from the rows that `bench` saved in docs/bench.jsonl."""
    if not (ROOT / RESULTS).is_file():
        raise ValueError(f"figures works in a checkout, and there is no {ROOT / RESULTS}")
    if not importlib.util.find_spec("matplotlib"):
        raise ValueError("figures needs matplotlib: install the `bench` or the `dev` extra")

    from gen.bench import chart, published, rows

    saved = rows.read(ROOT / RESULTS)
    saved = [s for s in saved if s.card == saved[0].card]
    drawn = published.setting(saved), [s.row for s in saved]
    pages = {name: (ROOT / name).read_text("utf-8") for name in PAGES}
    pages = {name: new for name, old in pages.items() if (new := published.filled(old, saved)) != old}
    outdated = not (ROOT / CHART).is_file() or chart.fingerprint(*drawn) not in (ROOT / CHART).read_text("utf-8")
    stale = ", ".join([*pages, *[CHART] * outdated])
    if check and stale:
        raise click.ClickException(f"not as {RESULTS} has it: {stale}; run `python -m gen figures`")
    for name, text in pages.items():
        write_atomically(ROOT / name, text)
    if not check:
        chart.draw(ROOT / CHART, *drawn)
    click.echo(f"wrote {stale}" if stale else "the figures are current")
