"""Many workers meet a variant that nobody has rendered."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from harness import python

from gen.build.render import render
from gen.build.sources import source_file
from gen.catalog.templates import Variant

VARIANT = Variant.of("cg/step", bk=16, bv=16, dtype="fp16")


def test_eight_threads(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    start, expected = threading.Barrier(8), render(VARIANT)

    def write_slowly(path, text, **options):
        with path.open("w", **options) as file:
            file.write(text[:100])
            file.flush()
            time.sleep(0.5)
            file.write(text[100:])

    monkeypatch.setattr(Path, "write_text", write_slowly)

    def read(index):
        start.wait()
        time.sleep(0.2 * (index % 2))  # half of them come while the others write
        return source_file(VARIANT).read_text("utf-8")

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(read, range(8))) == {expected}
    assert len([file for file in tmp_path.rglob("*") if file.is_file()]) == 1


def test_eight_processes(tmp_path):
    code = f"""
import multiprocessing
from gen.build.render import render
from gen.build.sources import source_file
from gen.catalog.templates import Variant

def read():
    start.wait()
    assert source_file({VARIANT!r}).read_text("utf-8") == expected

context, expected = multiprocessing.get_context("fork"), render({VARIANT!r})
start = context.Barrier(8)
workers = [context.Process(target=read) for _ in range(8)]
[worker.start() for worker in workers]
print([worker.join() or worker.exitcode for worker in workers])
"""
    assert python("-c", code, XDG_CACHE_HOME=str(tmp_path)).stdout.strip() == str([0] * 8)
    assert len([file for file in tmp_path.rglob("*") if file.is_file()]) == 1


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(OSError, match="set XDG_CACHE_HOME"):
        source_file(VARIANT)
