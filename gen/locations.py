"""Where templates, built kernels and tuning databases live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent

# The wheel carries templates/ and tuning_db/ inside the package; a checkout has them beside it.
IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_DATA = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

TEMPLATES = _DATA / "templates"
SHIPPED_DB = _DATA / "tuning_db"
DEVICE = _PACKAGE / "device"
GENERATED = _PACKAGE.parent / "generated"
WORKLOADS = _PACKAGE / "bench" / "workloads.yaml"


def kernel_cache() -> Path:
    """Where variants that are not checked in are rendered."""
    return platformdirs.user_cache_path("lingen") / "kernels"


def user_db() -> Path:
    return platformdirs.user_data_path("lingen") / "tuning_db"


def databases() -> list[Path]:
    """The directories that calls read, in order of precedence."""
    return list(dict.fromkeys(filter(None, (named_db(), user_db(), SHIPPED_DB))))


def named_db() -> Path | None:
    if not (name := os.environ.get("LINGEN_TUNING_DB")):
        return None
    if (directory := Path(name).expanduser()).is_file():
        raise ValueError(f"LINGEN_TUNING_DB is the file {directory}, expected the directory that holds it")
    if not directory.is_dir():
        raise ValueError(f"LINGEN_TUNING_DB is {directory}, and there is no such directory")
    return directory
