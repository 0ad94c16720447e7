"""Whatever a program could say to 0.1.0, it can say now. surface.py wrote the file, in a checkout of that release."""

import json
from pathlib import Path

import pytest
from release import surface

RELEASED = json.loads(Path(__file__).with_name("surface_0.1.0.json").read_bytes())
COMMANDS = [name for name in RELEASED if name.startswith("gen")]


@pytest.mark.parametrize("name", [name for name in RELEASED if name not in COMMANDS])
def test_a_function_keeps_its_arguments(name):
    now, then = surface.functions()[name], RELEASED[name]
    assert then.items() <= now.items()
    assert all("=" in now[new] or now[new].startswith("VAR_") for new in now.keys() - then)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_keeps_its_options(name):
    now = surface.commands()[name]
    for flag, choices in RELEASED[name].items():
        assert set(choices) <= set(now[flag] or choices)
