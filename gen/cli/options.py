"""Options that several commands share."""

import functools
import re
import sys
from pathlib import Path

import click

from gen import locations
from gen.bench.cases import Case, cases
from gen.catalog.models import model_workloads
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import read_workloads
from gen.targets import driver
from gen.targets.cards import KNOWN, Card, card_name, named_card, plain_name

_op = functools.partial(click.option, "--op", type=click.Choice(list(OPERATIONS)), metavar="NAME")
_OPERATIONS = f"One of {', '.join(OPERATIONS)}."

operation = _op("name", required=True, help=_OPERATIONS)
operations = _op("names", multiple=True, help=f"Only this operation; may be repeated. {_OPERATIONS}")
workloads = click.option(
    "--workloads",
    "workloads_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A YAML file of shapes, in place of the built-in ones.",
)
model = click.option(
    "--model",
    type=click.Path(exists=True, path_type=Path),
    help="The config.json of a Hugging Face model: its shapes, in place of the built-in ones.",
)


def _check_gpu(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    """Refuses a name that is neither known nor present, before torch is imported."""
    if name is not None and "torch" not in sys.modules and plain_name(name) not in KNOWN:
        stems = {plain_name(name), re.sub(r"sm\d+$", "", plain_name(name))}
        if stems.isdisjoint(map(card_name, driver.device_names())):
            named_card(name)
    return name


gpu = click.option(
    "--gpu", metavar="CARD", callback=_check_gpu, help=f"One of {', '.join(KNOWN)}. Default: the card that is present."
)


def cases_for(names: tuple[str, ...], workloads_file: Path | None, model: Path | None) -> list[Case]:
    found = model_workloads(model) if model else []
    if workloads_file or not model:
        found += read_workloads(workloads_file or locations.WORKLOADS)
    return cases(found, names)


def present_card() -> Card | None:
    if "torch" not in sys.modules and not driver.device_names():
        return None
    from gen.runtime import devices

    return devices.present_card()


def card_for(name: str | None, present: Card | None) -> Card:
    if present is not None and (name is None or plain_name(name) in (present.name, present.alias)):
        return present
    if name is None:
        raise ValueError(f"there is no NVIDIA GPU here, so name a card with --gpu: {', '.join(KNOWN)}")
    return named_card(name)
