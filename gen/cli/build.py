"""`python -m gen build`."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path

import click
from tqdm import tqdm

from gen import locations
from gen.build.tree import differences, render_tree, write_tree
from gen.catalog.templates import Variant
from gen.plans.sizes import CHUNK_SIZES, DTYPES
from gen.runtime.selection import checked_in, chosen


@click.command()
@click.option("--check", is_flag=True, help="Write nothing; fail if the files differ from what would be written.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Write here, not to generated/.")
@click.option("--chunk-size", "bt", type=click.Choice(CHUNK_SIZES), multiple=True, help="Tokens per chunk.")
@click.option("--bk", type=int, multiple=True, help="Width of the tile of K.")
@click.option("--bv", type=int, multiple=True, help="Width of the tile of V.")
@click.option("--dtype", type=click.Choice(DTYPES, case_sensitive=False), multiple=True, help="Of the inputs.")
@click.option("--all", "everything", is_flag=True, help="Let the other parameters take every legal value.")
def build(check: bool, out: Path | None, everything: bool, **values: tuple[int | str, ...]) -> None:
    """Render the templates into Triton sources.

    With no options, these are the variants that the shipped plans name. --chunk-size, --bk, --bv and --dtype, which may
    be repeated, give the same kernels at other values: beside those in generated/, or alone with --out.
    """
    wanted = {name: given for name, given in values.items() if given}
    directory = out or locations.GENERATED
    variants = chosen(wanted, everything)
    if directory.resolve() == locations.GENERATED:
        variants |= checked_in()
    if not check:
        write(variants, directory)
    elif found := differences(render_tree(variants), directory):
        listing = "".join(f"\n  {state}: {path}" for path, state in found.items())
        raise click.ClickException(f"{directory} is out of date; run `python -m gen build`{listing}")
    else:
        click.echo(f"{directory} is up to date: {len(variants)} variants")


def write(variants: Collection[Variant], directory: Path) -> None:
    tree = render_tree(tqdm(variants, desc="rendering", unit="variant", delay=3, disable=None))
    states = Counter(write_tree(tree, directory).values())
    written = states["missing"] + states["stale"]
    click.echo(f"{len(variants)} variants in {directory}: {written} files written, {states['extra']} removed")
