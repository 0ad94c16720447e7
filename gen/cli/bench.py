"""`python -m gen bench`."""

import importlib.util
from pathlib import Path

import click

from gen.cli import options

_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command()
@options.operations
@options.workloads
@options.model
@click.option("--peers/--no-peers", "with_peers", default=True, help="Time FLA too, if it is installed.")
@click.option("--json", "json_file", type=_OUTPUT, help="Write every figure to this file too.")
@click.option("--chart", "chart_file", type=_OUTPUT, help="Draw the ratios to FLA in this .svg, .png or .pdf file.")
def bench(
    names: tuple[str, ...],
    workloads_file: Path | None,
    model: Path | None,
    with_peers: bool,
    json_file: Path | None,
    chart_file: Path | None,
) -> None:
    """Check the operations against float64 and time them beside FLA, as a Markdown table."""
    import torch

    wanted = options.cases_for(names, workloads_file, model)
    with_peers = with_peers and importlib.util.find_spec("fla") is not None
    for file in (json_file, chart_file):
        if file and not file.parent.is_dir():
            raise ValueError(f"cannot write {file}: there is no directory {file.parent}")
    if chart_file and chart_file.suffix.lower() not in (".svg", ".png", ".pdf"):
        raise ValueError(f"--chart is {chart_file}, expected a .svg, .png or .pdf file")
    if chart_file and not (with_peers and importlib.util.find_spec("matplotlib")):
        raise ValueError("--chart draws the ratios to FLA: install the `bench` extra, and leave out --no-peers")
    if not torch.cuda.is_available():
        raise click.ClickException("bench needs a GPU, and there is none here; `demo` runs without one")

    from gen.bench import peers, report
    from gen.bench.measure import measure

    if with_peers:
        peers.warm(wanted)
    click.echo(f"{report.setting()}\n\n{report.HEADER}")
    rows = []
    for case in wanted:
        try:
            rows.append(measure(case, with_peers))
        except (ArithmeticError, torch.OutOfMemoryError) as error:
            click.echo(f"FAILED {case}: {error}", err=True)
            continue
        click.echo(report.line(rows[-1]))
        if json_file:  # after every row, so that a run that is stopped keeps what it measured
            report.write_json(json_file, report.setting(), rows)
    if chart_file:
        from gen.bench import chart

        chart.draw(chart_file, report.setting(), rows)
    if len(rows) < len(wanted):
        raise click.ClickException(f"{len(wanted) - len(rows)} of {len(wanted)} cases failed")
