"""The environment variables that are on or off."""

import os

from gen.schema import choice


def is_on(name: str) -> bool:
    setting = os.environ.get(name)
    return bool(setting) and choice(setting, name, (0, 1, False, True))
