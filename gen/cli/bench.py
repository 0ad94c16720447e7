"""`python -m gen bench`."""

import contextlib
import functools
import importlib.util
from pathlib import Path
from typing import TYPE_CHECKING

import click
import platformdirs

from gen import locations
from gen.bench.cases import Case
from gen.cli import options

if TYPE_CHECKING:
    import torch

_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command()
@options.operations
@options.workloads
@options.model
@click.option("--only", multiple=True, metavar="NAME", help="Only the workload of this name; may be repeated.")
@click.option("--serving", is_flag=True, help="Time decoding through a pool, with drafts and with a log, instead.")
@click.option("--results", "results_file", type=_OUTPUT, help="Keep the rows in this file, and reuse its current ones.")
@click.option("--again", is_flag=True, help="Measure saved rows too.")
@click.option("--peers/--no-peers", "with_peers", default=True, help="Time FLA too, if it is installed.")
@click.option("--json", "json_file", type=_OUTPUT, help="Write every figure to this file too.")
@click.option("--chart", "chart_file", type=_OUTPUT, help="Draw the ratios to FLA in this .svg, .png or .pdf file.")
def bench(
    names: tuple[str, ...],
    workloads_file: Path | None,
    model: Path | None,
    only: tuple[str, ...],
    serving: bool,
    results_file: Path | None,
    again: bool,
    with_peers: bool,
    json_file: Path | None,
    chart_file: Path | None,
) -> None:
    """Check the operations against float64 and time them beside FLA, as a Markdown table."""
    if serving and not (workloads_file or model):
        workloads_file = locations.WORKLOADS.with_name("serving.yaml")
    wanted = _chosen(options.cases_for(names, workloads_file, model), only)
    if serving:
        from gen.bench.serving import served_cases

        wanted, with_peers = served_cases(wanted), False
    with_peers = with_peers and importlib.util.find_spec("fla") is not None
    for file in (results_file, json_file, chart_file):
        if file and not file.parent.is_dir():
            raise ValueError(f"cannot write {file}: there is no directory {file.parent}")
    if results_file and json_file and results_file.resolve() == json_file.resolve():
        raise ValueError(f"--results and --json are both {json_file}, expected two files")
    if chart_file and chart_file.suffix.lower() not in (".svg", ".png", ".pdf"):
        raise ValueError(f"--chart is {chart_file}, expected a .svg, .png or .pdf file")
    if chart_file and not (with_peers and importlib.util.find_spec("matplotlib")):
        raise ValueError(
            "--chart draws the ratios to FLA: install the `bench` extra, and leave out --no-peers and --serving"
        )
    device = _gpu()

    from gen.bench import report, rows
    from gen.bench.run import run

    file = results_file or platformdirs.user_cache_path("lingen", ensure_exists=True) / "unfinished_bench.jsonl"
    click.echo(f"{report.setting()}\n\n{report.HEADER}")
    done = []
    warm, say = functools.partial(_warm, with_peers, device), functools.partial(click.echo, err=True)
    for saved in run(wanted, with_peers, file, again, device, warm, say):
        done.append(saved)
        click.echo(report.line(saved.row))
        if json_file:  # after every row, so that a run that is stopped keeps what it measured
            report.write_json(json_file, report.setting(), [saved.row for saved in done])
    if not results_file:
        rows.discard(file, done)
    if chart_file:
        from gen.bench import chart

        chart.draw(chart_file, report.setting(), [saved.row for saved in done])
    if len(done) < len(wanted):
        raise click.ClickException(f"{len(wanted) - len(done)} of {len(wanted)} cases failed")


def _chosen(cases: list[Case], only: tuple[str, ...]) -> list[Case]:
    """Those of the named workloads, in the order of the names."""
    known = list(dict.fromkeys(case.workload.name for case in cases))
    if unknown := [name for name in only if name not in known]:
        raise ValueError(f"--only is {unknown[0]!r}, expected one of {', '.join(map(repr, known[:20]))}")
    return [case for name in dict.fromkeys(only) for case in cases if case.workload.name == name] if only else cases


def _warm(with_peers: bool, device: "torch.device", cases: list[Case]) -> None:
    """Compiles our kernels and FLA's at once. A plan that fails here is replaced when it is called."""
    from gen.bench.warming import warm_fla
    from gen.runtime.devices import card_of
    from gen.runtime.planner import choose
    from gen.tune.compiler import Compiler

    card = card_of(device)
    plans = {case: choose(case.problem, card).plan for case in cases}
    with contextlib.closing(Compiler(card)) as compiler:
        for case, plan in plans.items():
            compiler.start_plan(case, plan)
        if with_peers:
            warm_fla(cases, device)
        for case, plan in plans.items():
            compiler.compile_failure(case, plan)


def _gpu() -> "torch.device":
    import torch

    if not torch.cuda.is_available():
        raise click.ClickException("bench needs a GPU, and there is none here; `demo` runs without one")
    return torch.device("cuda", torch.cuda.current_device())
