"""`python -m gen renew`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from gen import locations
from gen.bench import rows
from gen.bench.cases import Case
from gen.build import release
from gen.build.sources import plan_digest
from gen.catalog.rules import OPERATIONS
from gen.catalog.templates import TEMPLATES
from gen.cli.build import write
from gen.cli.figures import RESULTS, ROOT
from gen.runtime import database, lookup
from gen.runtime.database import Entry
from gen.runtime.selection import checked_in
from gen.targets.cards import card_name, named_card
from gen.tune.equivalence import Verdict, compare


@click.command()
@click.argument("other", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--check", is_flag=True, help="Write nothing; fail if any launch compiles to other code.")
@click.option("--diff", is_flag=True, help="Show how the IR differs, once for each template.")
@click.option(
    "--template",
    "templates",
    type=click.Choice(list(TEMPLATES)),
    metavar="NAME",
    multiple=True,
    help="Compare only this template; may be repeated. It implies --check.",
)
def renew(other: Path, check: bool, diff: bool, templates: tuple[str, ...]) -> None:
    """After editing kernels, keep current the shipped entries and saved rows that compile as in the checkout OTHER.

    If OTHER is release 0.1.0, this also records which entries in users' databases stay current.
    """
    if not locations.IN_CHECKOUT:
        raise ValueError("`renew` rewrites the shipped databases, so it needs a checkout of lingen")
    verdicts = compare(other, templates, {} if check or templates else row_entries(ROOT / RESULTS))
    _report(verdicts, diff)
    if check or templates:
        if any(verdict.differences for verdict in verdicts):
            raise click.ClickException(f"some launches compile to other code than in {other}")
        return
    write(checked_in(), locations.GENERATED)
    for file in sorted(locations.SHIPPED_DB.glob("*.yaml")):
        renew_file(file, verdicts)
    renew_rows(ROOT / RESULTS, verdicts)
    if release.is_release(other):
        release.write_table(same_kinds(verdicts))
        click.echo(f"wrote {release.TABLE}")


def renew_file(file: Path, verdicts: Sequence[Verdict]) -> None:
    same = {replace(v.entry, digest="") for v in verdicts if v.source == file.stem and v.renews}
    entries = database.read(file)
    outdated = [e for e in entries if replace(e, digest="") in same and e.digest != plan_digest(e.problem, e.plan)]
    if outdated:
        database.record(file, [replace(e, digest=plan_digest(e.problem, e.plan)) for e in outdated], outdated)
    stale = [entry.problem for entry in database.read(file) if entry.stale]
    click.echo(f"{file}: {len(outdated)} renewed, {len(stale)} stale" + "".join(f"\n  {problem}" for problem in stale))


def row_entries(file: Path) -> dict[str, Entry]:
    """The rows of `bench` by their keys, but for those with options, of served calls, or whose plan has changed."""
    found = {}
    for saved in rows.read(file):
        if (operation := OPERATIONS.get(saved.row.operation)) and not operation.options:
            problem = Case(operation, saved.row.workload, saved.row.train).problem
            plan = next(lookup.choices(problem, named_card(card_name(saved.card)))).plan
            digest, rest = saved.kernels.split(" ", 1)
            if rest == str(plan):
                found[str(saved.key)] = Entry(problem, plan, None, digest, "0")
    return found


def renew_rows(file: Path, verdicts: Sequence[Verdict]) -> None:
    same = {v.source: v.entry for v in verdicts if v.renews}
    renewed = [
        replace(saved, kernels=rows.kernels_of(entry.problem, entry.plan))
        for saved in rows.read(file)
        if (entry := same.get(str(saved.key))) and entry.stale
    ]
    if renewed:
        rows.save(file, *renewed)
    click.echo(f"{file}: {len(renewed)} renewed")


def same_kinds(verdicts: Sequence[Verdict]) -> dict[str, set[str]]:
    """For each template, the kinds of problem that launched it and never differed. No entry is tuned for options."""
    seen, changed = defaultdict(set), defaultdict(set)
    for verdict in verdicts:
        for template in verdict.templates:
            seen[template].add(release.kind_of(verdict.entry.problem))
        for difference in verdict.differences:
            if difference.form != "options":
                changed[difference.launch.template].add(release.kind_of(verdict.entry.problem))
    return {template: seen[template] - changed[template] for template in TEMPLATES}


def _report(verdicts: Sequence[Verdict], diff: bool) -> None:
    changed = defaultdict(list)
    for verdict in verdicts:
        for difference in verdict.differences:
            changed[difference.launch.template].append((verdict.entry.problem, difference))
    same = sum(not verdict.differences for verdict in verdicts)
    click.echo(f"{same} of {len(verdicts)} plans compile to the same code")
    for template, found in sorted(changed.items()):
        calls = sorted({f"{release.kind_of(problem)} ({difference.form})" for problem, difference in found})
        click.echo(f"  {template} differs in {len(found)} launches: {', '.join(calls)}")
        if diff:
            click.echo("\n".join(map(str, found[0])))
