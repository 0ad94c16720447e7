"""`python -m gen tune`."""

import contextlib
import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
from filelock import FileLock
from tqdm import tqdm

from gen import locations, processes
from gen.bench.cases import Case, case_of
from gen.catalog.models import model_workloads
from gen.cli import options
from gen.cli.build import write
from gen.cli.tables import echo_table, microseconds
from gen.runtime import database
from gen.runtime.selection import checked_in

if TYPE_CHECKING:
    from gen.tune.estimate import Outcome
    from gen.tune.run import Settings

_SECONDS = click.FloatRange(0, min_open=True)


@click.command()
@options.gpu
@options.operations
@options.workloads
@options.model
@click.option("--effort", type=click.Choice(database.EFFORTS[1:], case_sensitive=False), default="normal")
@click.option("--again", is_flag=True, help="Tune also the problems that are done.")
@click.option("--budget", type=_SECONDS, default=math.inf, metavar="SECONDS", help="Stop after about this long.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 86400, min_open=True),
    default=180,
    metavar="SECONDS",
    help="Reject a candidate whose compile or trial takes longer. Default: 180.",
)
@click.option(
    "--db",
    type=click.Path(file_okay=False, path_type=Path),
    help="The directory to record in. Default: tuning_db/ in a checkout, else the user's own.",
)
def tune(
    gpu: str | None,
    names: tuple[str, ...],
    workloads_file: Path | None,
    model: Path | None,
    effort: str,
    again: bool,
    budget: float,
    time_limit: float,
    db: Path | None,
) -> None:
    """Find the best plans for a card, and record them. The same command resumes a run that was stopped."""
    wanted = options.cases_for(names, workloads_file, model)
    processes.preload()  # beside the imports below

    from gen.runtime import devices

    present = devices.present_card()
    if (gpu is None or options.card_for(gpu, present) == present) and (
        why := devices.refusal(devices.present_device())
    ):
        raise ValueError(f"cannot measure: {why}")
    card = options.card_for(gpu, present)
    directory = db or (locations.SHIPPED_DB if locations.IN_CHECKOUT else locations.user_db())
    file = database.database_file(directory, card.name)
    entries = database.read(file, card.name)
    if card != present:
        click.echo(
            f"Cannot measure for {card.name}: this machine has {present.name if present else 'no NVIDIA GPU'}. "
            "Compiling for that card offline; the plans will be recorded as estimated, with no time."
        )
    directory.mkdir(parents=True, exist_ok=True)
    locations.named_db()  # refuses a mistyped one before the work, now that --db may have made it
    _build(directory)  # so that what is tuned is the templates as they stand

    from gen.tune import buckets, run  # which imports generated/

    settings = run.Settings(card, file, card == present, effort, again, budget, time_limit)
    if model:
        own = model_workloads(model)
        wanted += buckets.stream_cases([case for case in wanted if case.workload in own], card)
    if not (names or workloads_file or model):
        wanted += [case_of(entry.problem) for entry in entries if entry.stale]
    todo = run.pending(wanted, settings)
    results = []
    try:
        with contextlib.closing(run.tune(todo, settings)) as outcomes:
            for case, outcome in tqdm(outcomes, total=len(todo), desc="tuning", unit="problem"):
                results.append((case, outcome))
                reasons = [f"{count} rejected: {why}" for why, count in outcome.rejected.items()]
                tqdm.write("\n    ".join([f"{case}: {outcome.plan or 'no plan works'}", *reasons, *outcome.notes]))
    finally:
        _report(results, len(todo), len({case.problem for case in wanted}), settings)
        _build(directory)
    if failed := sum(outcome.plan is None for _, outcome in results):
        raise click.ClickException(f"no plan works for {failed} problems")


def _build(directory: Path) -> None:
    if locations.IN_CHECKOUT and directory.resolve() == locations.SHIPPED_DB:
        with FileLock(directory / "build.lock"):
            write(checked_in(), locations.GENERATED)


def _report(results: Sequence[tuple[Case, "Outcome"]], todo: int, wanted: int, settings: "Settings") -> None:
    rows = [
        (str(case.problem), microseconds(found.default_us), microseconds(found.time_us), str(found.rejected.total()))
        for case, found in results
    ]
    if rows:
        click.echo()
        echo_table(("problem", "default µs", "best µs", "rejected"), rows)
    recorded = sum(outcome.plan is not None for _, outcome in results)
    click.echo(f"{recorded} {'measured' if settings.measuring else 'estimated'} plans recorded in {settings.file}")
    if kept := wanted - todo:
        note = "--again tunes them too" if settings.measuring else "an estimate never replaces a measurement"
        click.echo(f"{kept} problems keep their plans; {note}")
    if left := todo - sum(outcome.finished for _, outcome in results):
        click.echo(
            f"{left} problems are left; the same command{', without --again,' * settings.again} goes on with them"
        )
    if recorded and settings.file.parent.resolve() not in map(Path.resolve, locations.databases()):
        click.echo(f"Calls take these plans with LINGEN_TUNING_DB={settings.file.parent.resolve()}")
