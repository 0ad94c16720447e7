"""Reading files of a limited size, and writing files that other processes may be reading."""

import contextlib
import os
import stat
import uuid
from pathlib import Path
from typing import Any

import yaml

MAX_BYTES = 4 << 20


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MiB")
    return content


def lock_for(path: Path, lock: Path) -> contextlib.AbstractContextManager[Any]:
    """Whoever may write the file may take its lock."""
    from filelock import FileLock  # slow to import, and a call that only reads needs none

    return FileLock(lock, mode=stat.S_IMODE(path.stat().st_mode) | 0o600) if path.exists() else FileLock(lock)


def write_yaml(path: Path, comment: str, document: Any) -> None:
    body = yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None, width=200)
    if len(text := f"# {comment}\n{body}") > MAX_BYTES:
        raise ValueError(f"{path} would pass the limit of {MAX_BYTES >> 20} MiB, and is left as it was")
    write_atomically(path.resolve(), text)


def write_atomically(path: Path, text: str) -> None:
    """A file that is replaced keeps its mode, and its group and owner as far as this user may set them."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as stream:
            with contextlib.suppress(FileNotFoundError):
                _inherit(stream.fileno(), path.stat())
            stream.write(text)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _inherit(descriptor: int, old: os.stat_result) -> None:
    with contextlib.suppress(OSError):
        os.fchown(descriptor, -1, old.st_gid)
        os.fchown(descriptor, old.st_uid, -1)
    with contextlib.suppress(OSError):  # some file systems have no modes
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
