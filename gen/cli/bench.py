"""`python -m gen bench`."""

from pathlib import Path

import click

from gen.bench.cases import cases
from gen.bench.workloads import read_workloads
from gen.cli import options


@click.command()
@options.operations
@options.workloads
@click.option("--peers/--no-peers", "with_peers", default=True, help="Time FLA too, if it is installed.")
def bench(names: tuple[str, ...], workloads_file: Path, with_peers: bool) -> None:
    """Check the operations against float64 and time them beside FLA, as a Markdown table."""
    import torch

    wanted = cases(read_workloads(workloads_file), names)
    if not torch.cuda.is_available():
        raise click.ClickException("bench needs a GPU, and there is none here; `demo` runs without one")

    from gen.bench import peers, report

    with_peers = with_peers and peers.fla_version() is not None
    if with_peers:
        peers.warm(wanted)
    click.echo(f"{report.setting()}\n\n{report.HEADER}")
    failed = 0
    for case in wanted:
        try:
            click.echo(report.row(case, with_peers))
        except (ArithmeticError, torch.OutOfMemoryError) as error:
            click.echo(f"FAILED {case}: {error}", err=True)
            failed += 1
    if failed:
        raise click.ClickException(f"{failed} of {len(wanted)} cases failed")
