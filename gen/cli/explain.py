"""`python -m gen explain`."""

import importlib.metadata
from dataclasses import replace

import click

from gen.bench.cases import Case
from gen.build.sources import source_file
from gen.catalog.candidates import why_portable
from gen.catalog.rules import OPERATIONS, PARTS, parse_features
from gen.catalog.workloads import parse_workload
from gen.cli import options
from gen.plans.sizes import CHUNK_SIZES, DTYPES
from gen.runtime.lookup import choices
from gen.targets.cards import INTERPRETED
from gen.targets.support import refusal


@click.command()
@options.operation
@click.option(
    "--shape",
    required=True,
    metavar="B=8,T=2048,H=16,K=128",
    help="Sequences, tokens, heads and their width. Add HV= and V= where the values differ from the keys.",
)
@click.option("--dtype", type=click.Choice(DTYPES, case_sensitive=False), default="bf16", show_default=True)
@click.option("--features", default="", metavar="WORDS", help="Besides the operation's own, such as 'l2norm packed'.")
@click.option("--train", is_flag=True, help="The plan of a call that needs gradients.")
@click.option("--chunk-size", type=click.Choice(CHUNK_SIZES), help="As the call's chunk_size argument.")
@options.gpu
def explain(
    name: str, shape: str, dtype: str, features: str, train: bool, chunk_size: int | None, gpu: str | None
) -> None:
    """Print the plan for a call, where it comes from, and its source files."""
    operation = OPERATIONS[name]
    workload = parse_workload(operation.section, shape, {**_sizes(shape), "dtype": dtype})
    if not workload.serves(operation):
        raise ValueError(f"{name} does not take the shape {shape}; docs/api.md has its limits")
    if operation.section == "decode" and (train or chunk_size):
        raise ValueError(f"--train and --chunk-size are for the chunked operations, and {name} is not one")
    if chunk_size and not operation.form.takes_chunk_size:
        raise ValueError(f"{name} takes no chunk size")
    present = options.present_card()
    card = options.card_for(gpu, present) if gpu or present else INTERPRETED
    triton = importlib.metadata.version("triton").partition("+")[0]
    problem = Case(operation, workload, train).problem
    every = parse_features(problem.op, " ".join([*problem.features, features]))
    choice = next(choices(replace(problem, features=every, chunk=chunk_size or 0), card))
    assumed = "" if gpu or present else ", as in the interpreter: there is no NVIDIA GPU here"
    click.echo(f"problem   {choice.problem}\ncard      {card.name}{assumed}\norigin    {choice.origin}")
    if reason := refusal(card, triton):
        click.echo(f"refused   {reason}")
    if choice.entry and choice.entry.stale:
        click.echo("stale     its kernels have changed since it was tuned; `tune` will tune it again")
    if choice.entry and choice.entry.triton != triton:
        click.echo(f"note      tuned with Triton {choice.entry.triton}, and this is {triton}")
    if operation.section == "chunk" and not choice.plan.schedule.hopper and problem.op not in PARTS:
        measured = choice.entry and choice.entry.status == "measured"
        wanted = "heads of 64 or more" if min(problem.K, problem.V) < 64 else "longer or larger calls"
        behind = "its entry is portable; `tune --again` tries them" if measured else f"by default they take {wanted}"
        reason = why_portable(choice.problem, card) or behind
        click.echo(f"portable  not the Hopper kernels: {reason}")
    click.echo(f"schedule  {choice.plan.schedule}" + (f", chunk size {choice.plan.chunk}" if choice.plan.chunk else ""))
    for step, kernel in choice.kernels.items():
        click.echo(f"  {step:<17}{choice.plan.configs[step]}\n  {'':<17}{source_file(kernel.variant)}")


def _sizes(shape: str) -> dict[str, int]:
    pairs = [[side.strip() for side in item.split("=")] for item in shape.upper().split(",")]
    if any(len(pair) != 2 or not pair[1].isdecimal() for pair in pairs) or len({p[0] for p in pairs}) < len(pairs):
        raise ValueError(f"--shape is {shape!r}, expected each size once, as in B=8,T=2048,H=16,K=128")
    return {axis: int(size) for axis, size in pairs}
