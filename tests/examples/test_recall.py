import importlib
import json
import re
from xml.etree import ElementTree

import pytest
import torch
from click.testing import CliRunner
from harness import FP32, ROOT, assert_close, importing, needs_gpu, python

from gen.bench.calls import TOLERANCES

every_model = pytest.mark.parametrize("model", ["linear", "gated-delta", "gla", "kda", "mesa"])
TINY = ["--batch", "1", "--pairs", "3", "--heads", "1", "--head-dim", "16", "--dtype", "float32"]


@pytest.fixture(autouse=True)
def _examples_on_the_path(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")


def run(script, *arguments):
    command = importlib.import_module(script).main
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def number(label, output):
    return float(re.search(rf"{label} ([^\s%]+)", output)[1])


def test_each_query_is_answered_by_the_value_that_followed_its_key():
    recall = importlib.import_module("recall")
    config = recall.Config(steps=1, batch=3, pairs=9, heads=1, head_dim=16, dtype="float32", seed=0)
    tokens, answers = recall.draw_batch(config)
    for row, expected in zip(tokens.tolist(), answers.tolist(), strict=True):
        table = dict(zip(row[0:18:2], row[1:18:2], strict=True))
        assert len(table) == 9
        assert [table[query] for query in row[18:]] == expected


@every_model
def test_decoding_agrees_with_the_chunked_pass(model):
    output = run("recall", "--model", model, "--steps", 1, *TINY)
    assert number("chunked ones by", output) <= TOLERANCES["fp32"][0]


@every_model
def test_the_losses_are_those_of_the_reference(model, tmp_path):
    run("recall_reference", "--model", model, "--steps", 3, *TINY, "--json", tmp_path / "curves.json")
    [record] = json.loads((tmp_path / "curves.json").read_text())
    found, expected = (torch.tensor(record[side]["losses"]) for side in ("lingen", "reference"))
    assert len(found) == 3
    assert_close(found, expected, FP32)


def test_saved_curves_are_compared_and_drawn_together(tmp_path):
    curves = {"lingen": {"losses": [4, 1.5], "accuracy": 0.5}, "reference": {"losses": [4, 2], "accuracy": 0.25}}
    loads = []
    for model in ("linear", "mesa"):
        record = {"model": model, "device": "CPU", "config": {"dtype": "bfloat16"}, **curves}
        (tmp_path / model).write_text(json.dumps([record]))
        loads += ["--load", tmp_path / model]
    output = run("recall_reference", *loads, "--plot", tmp_path / "plot.svg")
    assert output.count("at most 5.0e-01, and 25.00%") == 2
    texts = set(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert {"Linear attention", "MesaNet", "lingen, bfloat16", "PyTorch, float32"} <= texts


def test_with_no_gpu_and_no_interpreter_it_says_what_to_do():
    result = python("examples/recall_reference.py", PYTHONPATH=importing(), CUDA_VISIBLE_DEVICES="")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: there is no GPU") and "TRITON_INTERPRET=1" in result.stderr


@needs_gpu
@every_model
def test_the_defaults_learn(model):
    output = run("recall", "--model", model)
    assert number("decoding accuracy", output) >= 99
    # Each of the two passes may be a tolerance away from the exact result.
    assert number("chunked ones by", output) <= 2 * TOLERANCES["bf16"][0]
