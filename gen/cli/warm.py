"""`python -m gen warm`."""

import contextlib
from dataclasses import replace
from pathlib import Path

import click
from tqdm import tqdm

from gen.bench.cases import STATES
from gen.cli import options


@click.command()
@options.gpu
@options.operations
@options.workloads
@options.model
def warm(gpu: str | None, names: tuple[str, ...], workloads_file: Path | None, model: Path | None) -> None:
    """Compile the workloads' plans into Triton's cache, on all cores, so that no first call waits."""
    wanted = options.cases_for(names, workloads_file, model)

    import triton

    from gen.runtime.planner import choose
    from gen.tune.compiler import Compiler

    card = options.card_for(gpu, options.present_card())
    plans = {
        replace(case, states=states): choose(case.problem, card).plan
        for case in wanted
        for states in (STATES if case.operation.section == "chunk" and not case.operation.head_first else STATES[:1])
    }
    failed = 0
    with contextlib.closing(Compiler(card)) as compiler:
        for case, plan in plans.items():
            compiler.start_plan(case, plan)
        for case, plan in tqdm(plans.items(), desc="compiling", unit="call", disable=None):
            if compile_failure := compiler.compile_failure(case, plan):
                tqdm.write(f"{case}: {compile_failure}")
                failed += 1
    click.echo(f"{len(plans) - failed} kinds of call compiled for {card.name} into {triton.knobs.cache.dir}")
    if failed:
        raise click.ClickException(f"{failed} will need another plan; `tune` finds one")
