"""`python -m gen warm`."""

import contextlib
from dataclasses import replace
from pathlib import Path

import click
from tqdm import tqdm

from gen.bench.cases import STATES, cases
from gen.catalog.models import model_workloads
from gen.cli import options
from gen.targets.cards import Card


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
    if model is not None:
        failed += _warm_stream(model, names, card)
    if failed:
        raise click.ClickException(f"{failed} will need another plan; `tune` finds one")


def _warm_stream(model: Path, names: tuple[str, ...], card: Card) -> int:
    """Returns how many kernels fail to compile."""
    from gen.integrations.rehearsal import Rehearsal
    from gen.ops.launches.results import DTYPES
    from gen.processes import Pool
    from gen.tune import buckets, compiler, coverage

    workloads = model_workloads(model)
    callers = coverage.function_callers(x for x in cases(workloads) if not names or x.operation.name in names)
    with contextlib.closing(Pool(compiler.LIMIT_S)) as pool:
        layer = [Rehearsal(model, DTYPES[workloads[0].dtype], way) for way in Rehearsal.WAYS if not names]
        if layer and (error := pool.submit(coverage.survey, layer[0], [(1, 1)], card).exception()):
            click.echo(f"A patched model's calls are left out: its layer {error}")
            layer = []
        jobs = coverage.start(pool, [*layer, *callers], workloads[0].HV, card)
        errors = [
            error for job in tqdm(jobs, desc="compiling", unit="kernel", disable=None) if (error := job.exception())
        ]
    for error in errors:
        click.echo(f"the compiler {error}")
    click.echo(
        f"{len(jobs) - len(errors)} kernels compiled for inference on up to {buckets.MOST_SEQUENCES} sequences and "
        f"{buckets.MOST_TOKENS} tokens"
    )
    return len(errors)
