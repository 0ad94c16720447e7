"""Without PyTorch's private names, calls are slower and give the same bits."""

import re

import pytest
import torch
from harness import ROOT, assert_same, importing, python
from samples import FINAL, gated, training

from generated.dispatcher import chunk_gated_delta_rule as rule

PROGRAM = """
import pkgutil, sys, torch
stock = pkgutil.resolve_name
def missing(name):
    if name.startswith("torch") and (sys.argv[1] == "all" or not any(word in name for word in sys.argv[1].split())):
        raise AttributeError(name)
    return stock(name)
pkgutil.resolve_name = missing
import conftest
from harness import assert_same, flat
from samples import FINAL, gated, training
from gen.runtime import replay, torch_internals
from generated.dispatcher import chunk_gated_delta_rule as rule
assert torch_internals.tensor_guard([]) is None and torch_internals.observed() == (sys.argv[1] == "all")
torch.manual_seed(0)
inputs = gated(T=5)
runs = [flat([rule(**inputs, **FINAL), training(rule, **FINAL)(**inputs)]) for _ in range(4)]
assert_same(runs[3], runs[0])
assert any(replay._calls.values()) == (sys.argv[1] != "all")
torch.save(runs[3], sys.argv[2])
try:
    torch.func.jvp(lambda v: rule(**inputs | {"v": v})[0], (inputs["v"],), (inputs["v"],))
except NotImplementedError:
    print("refused")
"""


@pytest.mark.parametrize("kept", ["all", "ispatch functorch _current_level"], ids=["no names", "no accelerators"])
def test_the_plain_paths(tmp_path, kept):
    inputs = gated(T=5)
    done = python("-c", PROGRAM, kept, tmp_path / "found.pt", PYTHONPATH=importing("tests"))
    assert done.stdout == "refused\n", done.stderr
    assert_same(torch.load(tmp_path / "found.pt"), [rule(**inputs, **FINAL), training(rule, **FINAL)(**inputs)])


def test_no_other_file_has_a_private_name():
    private = re.compile(r"\btorch(\.\w+)*\._[a-zA-Z]|\._schema\b|\._current_level")
    files = [file.name for file in (ROOT / "gen").rglob("*.py") if private.search(file.read_text("utf-8"))]
    assert files == ["torch_internals.py"]
