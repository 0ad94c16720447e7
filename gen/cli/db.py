"""`python -m gen db`."""

import contextlib
import importlib.metadata
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
from tqdm import tqdm

from gen import locations
from gen.bench.cases import case_of
from gen.cli import options
from gen.cli.tables import echo_table, microseconds
from gen.runtime import database
from gen.targets.cards import Card, plain_name

_paths = click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
_gpu = click.option("--gpu", metavar="CARD", help="Only this card's files.")


@click.group()
def db() -> None:
    """Look into tuning databases: the files or directories given, or else those that calls read."""


@db.command()
@_paths
@_gpu
def show(paths: tuple[Path, ...], gpu: str | None) -> None:
    """List the entries."""
    for file in _files(paths, gpu):
        entries = database.read(file)
        click.echo(f"{file}: {tally(entries)}")
        rows = [
            (str(e.problem), _state(e), microseconds(e.time_us), e.triton, e.plan.outline)
            for e in sorted(entries, key=lambda entry: entry.problem)
        ]
        echo_table(("problem", "status", "µs", "Triton", "plan"), rows)
        click.echo()


@db.command()
@_paths
@_gpu
@click.option("--compile", "compiling", is_flag=True, help="Also compile each plan for its card, and see that it fits.")
def check(paths: tuple[Path, ...], gpu: str | None, compiling: bool) -> None:
    """Fail if a file cannot be read, or an entry is stale."""
    faults = 0
    for file in _files(paths, gpu):
        try:
            entries = database.read(file, file.stem)
            click.echo(f"{file}: {tally(entries)}")
            found = [f"entry {n} is stale: {entry.problem}" for n, entry in enumerate(entries, 1) if entry.stale]
            if compiling:
                found += _misfits(entries, options.card_for(file.stem, options.present_card()))
        except (ValueError, OSError) as error:
            found = [str(error)]
        click.echo("".join(f"  {fault}\n" for fault in found), nl=False)
        faults += len(found)
    if faults:
        raise click.ClickException(f"{faults} faults. `tune` renews stale entries, and leaves a bad file to you")


def tally(entries: Sequence[database.Entry]) -> str:
    measured, triton = sum(entry.status == "measured" for entry in entries), importlib.metadata.version("triton")
    counts = f"{measured} measured, {len(entries) - measured} estimated, {sum(e.stale for e in entries)} stale"
    others = sum(entry.triton != triton.partition("+")[0] for entry in entries)
    return counts + f"; {others} from another Triton than this {triton}" * (others > 0)


def _state(entry: database.Entry) -> str:
    return entry.status + f" ({entry.effort})" * (entry.status == "measured") + ", stale" * entry.stale


def _files(paths: Sequence[Path], gpu: str | None) -> list[Path]:
    places = paths or [directory for directory in locations.databases() if directory.is_dir()]
    files = [file for place in places for file in (sorted(place.glob("*.yaml")) if place.is_dir() else [place])]
    if not (files := [file for file in files if gpu is None or file.stem == plain_name(gpu)]):
        raise ValueError(f"there is no database{f' for {gpu!r}' if gpu else ''} in {', '.join(map(str, places))}")
    return files


def _misfits(entries: Sequence[database.Entry], card: Card) -> Iterator[str]:
    from gen.tune.compiler import Compiler

    with contextlib.closing(Compiler(card)) as compiler:
        for entry in entries:
            compiler.start_plan(case_of(entry.problem), entry.plan)
        for number, entry in enumerate(tqdm(entries, desc="compiling", unit="plan", disable=None), 1):
            if compile_failure := compiler.compile_failure(case_of(entry.problem), entry.plan):
                yield f"entry {number}, {entry.problem}: {compile_failure}"
