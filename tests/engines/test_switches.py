"""The plug-ins' entry points, which need no engine."""

import importlib.metadata

import pytest
from harness import ROOT, python

from gen import plugins

ENGINES = [("vllm", RuntimeError), ("sglang", SystemExit)]


def test_they_import_nothing_unless_they_are_turned_on():
    code = "import sys; from gen import plugins; plugins.register_vllm(); plugins.register_sglang();"
    done = python("-c", code + "assert not {'torch', 'triton', 'vllm', 'sglang'} & set(sys.modules)", LINGEN_VLLM="0")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("engine, error", ENGINES)
def test_an_unknown_version_is_refused(monkeypatch, engine, error):
    monkeypatch.setenv(f"LINGEN_{engine.upper()}", "1")
    monkeypatch.setattr(importlib.metadata, "version", lambda _: "99.0.0+cu130")
    with pytest.raises(error, match=rf"{engine} is 99\.0\.0\+cu130, expected .* unset LINGEN_{engine.upper()}"):
        getattr(plugins, f"register_{engine}")()


@pytest.mark.parametrize("file", ["Makefile", "docs/serving.md"])
def test_the_known_versions_are_the_tested_ones(file):
    text = (ROOT / file).read_text("utf-8").lower().replace("==", " ")
    assert all(f"{engine} {version}" in text for engine, known in plugins.KNOWN.items() for version in known)
