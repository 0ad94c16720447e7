"""Options that several commands share."""

import functools
from pathlib import Path

import click

from gen import locations
from gen.bench.cases import OPERATIONS, Case, cases
from gen.catalog.cards import CARDS, Card, named_card, plain_name
from gen.catalog.models import model_workloads
from gen.catalog.workloads import read_workloads

_op = functools.partial(click.option, "--op", type=click.Choice(list(OPERATIONS)), metavar="NAME")
_KNOWN = f"One of {', '.join(OPERATIONS)}."

operation = _op("name", required=True, help=_KNOWN)
operations = _op("names", multiple=True, help=f"Only this operation; may be repeated. {_KNOWN}")
workloads = click.option(
    "--workloads",
    "workloads_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A YAML file of shapes, in place of the built-in ones.",
)
model = click.option(
    "--model",
    type=click.Path(exists=True, path_type=Path),
    help="The config.json of a Qwen3-Next or Qwen3.5 model: its shapes, in place of the built-in ones.",
)
gpu = click.option("--gpu", metavar="CARD", help=f"One of {', '.join(CARDS)}. Default: the card that is present.")


def cases_for(names: tuple[str, ...], workloads_file: Path | None, model: Path | None) -> list[Case]:
    found = model_workloads(model) if model else []
    if workloads_file or not model:
        found += read_workloads(workloads_file or locations.WORKLOADS)
    return cases(found, names)


def card_for(name: str | None, present: Card | None) -> Card:
    if present is not None and (name is None or plain_name(name) == present.name):
        return present
    if name is None:
        raise ValueError(f"there is no GPU here, so name one with --gpu: {', '.join(CARDS)}")
    return named_card(name)
