"""`python -m gen tune`."""

import math
from pathlib import Path

import click
from tqdm import tqdm

from gen import locations
from gen.bench.cases import cases
from gen.bench.workloads import read_workloads
from gen.cli import options
from gen.cli.build import write
from gen.runtime.database import database_file
from gen.runtime.selection import checked_in


@click.command()
@options.gpu
@options.operations
@options.workloads
@click.option(
    "--budget", type=click.FloatRange(0, min_open=True), metavar="SECONDS", help="Stop after about this long."
)
@click.option(
    "--db",
    type=click.Path(file_okay=False, path_type=Path),
    help="The directory to record in. Default: tuning_db/ in a checkout, else the user's own.",
)
def tune(gpu: str | None, names: tuple[str, ...], workloads_file: Path, budget: float | None, db: Path | None) -> None:
    """Find the best plans for a card, and record them."""
    from gen.runtime.devices import present_card

    wanted = cases(read_workloads(workloads_file), names)
    present = present_card()
    card = options.card_for(gpu, present)
    measuring = card == present
    directory = db or (locations.SHIPPED_DB if locations.IN_CHECKOUT else locations.user_db())
    file = database_file(directory, card.name)
    shipped = locations.IN_CHECKOUT and directory.resolve() == locations.SHIPPED_DB
    if not measuring:
        click.echo(
            f"Cannot measure for {card.name}: this machine has {present.name if present else 'no GPU'}. "
            "Compiling for that card offline; the plans will be recorded as estimated, with no time."
        )
    if shipped:
        write(checked_in(), locations.GENERATED)  # so that what is tuned is the templates as they stand

    from gen.tune import run

    todo = run.pending(wanted, file, measuring)
    directory.mkdir(parents=True, exist_ok=True)
    outcomes = run.tune(todo, card, file, measuring, budget or math.inf)
    recorded = failed = 0
    try:
        for case, outcome in tqdm(outcomes, total=len(todo), desc="tuning", unit="problem"):
            time = f"{outcome.time_us:.1f} µs, " if outcome.time_us else ""
            rejected = "".join(f"\n    {reason}: {count} candidates" for reason, count in outcome.rejected.items())
            tqdm.write(f"{case}: {time}{outcome.plan or 'no plan works'}{rejected}")
            recorded += outcome.plan is not None
            failed += outcome.plan is None
    finally:
        if shipped:
            write(checked_in(), locations.GENERATED)
    click.echo(f"{recorded} {'measured' if measuring else 'estimated'} plans recorded in {file}")
    if kept := len({case.problem for case in wanted}) - len(todo):
        click.echo(f"{kept} problems keep their measured plans")
    if left := len(todo) - recorded - failed:
        click.echo(f"The budget ran out with {left} problems left")
    if failed:
        raise click.ClickException(f"no plan works for {failed} problems")
