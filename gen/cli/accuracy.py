"""`python -m gen accuracy`."""

from dataclasses import replace

import click


@click.command()
def accuracy() -> None:
    """Print the errors on hard inputs against float64, beside FLA's if it is installed, as a Markdown table."""
    import torch

    if not torch.cuda.is_available():
        raise click.ClickException("accuracy needs a GPU, and there is none here; `demo` runs without one")

    from gen.bench import hardships, peers, report
    from generated import dispatcher

    click.echo(f"{report.setting()}\n\n| Input | Rule | Output | FLA's output | Worst gradient |\n{'| --- ' * 5}|")
    for hardship, rule in hardships.trials():
        operation = hardships.RULES[rule]
        reference = hardships.posed(hardship, operation, 16, 128, torch.device("cuda"))
        expected = reference.mapped(torch.Tensor.double)()
        ours = hardships.errors(replace(reference, function=getattr(dispatcher, operation.function)), expected)
        theirs = ""
        if peers.fla_version():
            try:
                call = replace(reference, function=peers.peer_function(operation.function), dout=None)
                theirs = _shown(hardships.errors(call, expected)[0])
            except Exception as error:  # whatever FLA refuses must not cost the other rows
                theirs = type(error).__name__
        click.echo(f"| {hardship.name} | {rule} | {_shown(ours[0])} | {theirs} | {_shown(max(ours[1:]))} |")


def _shown(error: float) -> str:
    return "not finite" if error == float("inf") else f"{error:.2g}"
