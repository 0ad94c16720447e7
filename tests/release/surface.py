"""Prints the public functions' arguments and the commands' options, for whichever checkout is on the path."""

import inspect
import json

import click

from gen import integrations
from gen.cli.main import main
from generated import dispatcher


def functions():
    found = {name: getattr(module, name) for module in (dispatcher, integrations) for name in module.__all__}
    return {name: dict(arguments(function)) for name, function in found.items()}


def arguments(function):
    """Each one's position, if it has one, and its default."""
    for position, x in enumerate(inspect.signature(function).parameters.values()):
        where = position if x.kind == x.POSITIONAL_OR_KEYWORD else x.kind.name
        yield x.name, f"{where}" if x.default is x.empty else f"{where} = {x.default!r}"


def commands(command=main, name="gen"):
    """For each option, the values that it lists, if any."""
    options = {flag: [*getattr(x.type, "choices", ())] for x in command.params for flag in x.opts if flag[0] == "-"}
    found = {name: options}
    if isinstance(command, click.Group):
        for part in command.list_commands(context := click.Context(command)):
            found |= commands(command.get_command(context, part), f"{name} {part}")
    return found


if __name__ == "__main__":
    print("{" + ",\n".join(f'"{key}": {json.dumps(x)}' for key, x in (functions() | commands()).items()) + "}")
