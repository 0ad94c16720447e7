"""`python -m gen accuracy`."""

from dataclasses import replace

import click

from gen.catalog.candidates import default_plan, hopper_schedules
from gen.plans.plan import Plan
from gen.plans.problem import Problem


@click.command()
@click.option(
    "--input", "texts", multiple=True, metavar="TEXT", help="Only inputs whose name has this text; may be repeated."
)
@click.option("--rule", "only", metavar="NAME", help="Only this rule, as the table names it.")
def accuracy(texts: tuple[str, ...], only: str | None) -> None:
    """Print the errors on hard inputs against float64, beside FLA's if it is installed, as a Markdown table."""
    import torch

    if not torch.cuda.is_available():
        raise click.ClickException("accuracy needs a GPU, and there is none here; `demo` runs without one")

    from gen.bench import peers, report, stress_inputs
    from gen.runtime.planner import forcing
    from generated import dispatcher

    names = [stress.name for stress in stress_inputs.STRESS_INPUTS]
    if unknown := [text for text in texts if not any(text in name for name in names)]:
        raise ValueError(f"--input is {unknown[0]!r}, expected a part of one of: {'; '.join(names)}")
    if only not in (None, *stress_inputs.RULES):
        raise ValueError(f"--rule is {only!r}, expected one of {', '.join(stress_inputs.RULES)}")
    click.echo(f"{report.setting()}\n\n| Input | Rule | Output | FLA's output | Worst gradient |\n{'| --- ' * 5}|")
    for stress, rule in stress_inputs.trials():
        if only not in (None, rule) or (texts and not any(text in stress.name for text in texts)):
            continue
        operation = stress_inputs.RULES[rule]
        reference = stress_inputs.reference_call(stress, operation, 16, 128, torch.device("cuda"))
        expected = reference.mapped(torch.Tensor.double)()
        theirs = ""
        if peers.fla_version():
            try:
                call = replace(reference, function=peers.peer_function(operation.function), dout=None)
                with peers.untuned():
                    theirs = _shown(stress_inputs.errors(call, expected)[0])
            except Exception as error:  # whatever FLA refuses must not cost the other rows
                theirs = type(error).__name__
        for kind, plan in _plans(stress_inputs.case_for(stress, operation, 16, 128).problem).items():
            with forcing(plan):
                call = replace(reference, function=getattr(dispatcher, operation.function))
                ours = stress_inputs.errors(call, expected)
            click.echo(f"| {stress.name} | {rule}{kind} | {_shown(ours[0])} | {theirs} | {_shown(max(ours[1:]))} |")


def _plans(problem: Problem) -> dict[str, Plan | None]:
    """By what a row's name adds. Where there are two kinds of kernel, each has a row."""
    from gen.runtime.devices import card_of, present_device

    card = card_of(present_device())
    if not (ways := hopper_schedules(problem, card)):
        return {"": None}
    return {"": default_plan(problem, card), ", Hopper kernels": default_plan(problem, card, schedule=ways[0])}


def _shown(error: float) -> str:
    return "not finite" if error == float("inf") else f"{error:.2g}"
