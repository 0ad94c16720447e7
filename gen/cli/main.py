"""`python -m gen`."""

from typing import Any

import click

from gen.cli.accuracy import accuracy
from gen.cli.bench import bench
from gen.cli.build import build
from gen.cli.db import db
from gen.cli.demo import demo
from gen.cli.doctor import doctor
from gen.cli.explain import explain
from gen.cli.figures import figures
from gen.cli.renew import renew
from gen.cli.tune import tune
from gen.cli.warm import warm


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Reports bad input, unusable files and wrong results as messages."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # as from `| head`, which click ends quietly
            raise
        except (ValueError, OSError, ArithmeticError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, commands=[build, renew, tune, warm, explain, db, doctor, bench, figures, accuracy, demo])
def main() -> None:
    """Generates, tunes and runs Triton kernels for linear attention, DeltaNet and MesaNet."""
