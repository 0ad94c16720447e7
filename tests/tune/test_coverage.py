"""After `warm --model`, no batch compiles."""

import importlib.util
import json
import random

import pytest
import torch
from harness import python

from gen.bench.cases import cases
from gen.catalog.models import model_workloads
from gen.integrations.rehearsal import Rehearsal
from gen.targets.cards import CARDS
from gen.tune import coverage

installed = pytest.mark.skipif(not importlib.util.find_spec("transformers"), reason="needs transformers")
slow = pytest.mark.slow


def batches(count):
    """Half with sizes that are even in their logarithm, and half with sizes that are even."""
    rng, most = random.Random(18), (coverage.MOST_SEQUENCES, coverage.MOST_TOKENS)
    sizes = [[round(n ** rng.random()) if i % 2 else rng.randint(1, n) for n in most] for i in range(count)]
    return [(min(sequences, tokens), tokens) for sequences, tokens in sizes]


def assert_covered(callers, heads, card, count):
    corners, card = coverage.corners(heads), CARDS[card]
    warmed = {key for caller in callers for key in coverage.survey(caller, corners, card)}
    for caller in callers:
        met = coverage.survey(caller, batches(count), card)
        assert met and not [place for key, place in met.items() if key not in warmed], caller


def config(directory, **values):
    (directory / "config.json").write_text(json.dumps(values))
    return directory


@slow
@pytest.mark.parametrize("card", ["h100", "a100"])
@pytest.mark.parametrize("model", ["qwen3_5_text", "olmo_hybrid", "kimi_linear"])
def test_the_functions_launch_only_what_the_corners_do(tmp_path, model, card):
    workloads = model_workloads(config(tmp_path, model_type=model))
    assert_covered(coverage.function_callers(cases(workloads)), workloads[0].HV, card, 1000)


@slow
@installed
@pytest.mark.parametrize("model", ["qwen3_5_text", "qwen3_next", "olmo_hybrid", "kimi_linear"])
def test_so_does_a_patched_layer(tmp_path, model):
    heads = model_workloads(config(tmp_path, model_type=model))[0].HV
    assert_covered([Rehearsal(tmp_path, torch.bfloat16, way) for way in Rehearsal.WAYS], heads, "h100", 1000)


def test_a_packed_prefill_is_covered(tmp_path):
    workloads = model_workloads(config(tmp_path, model_type="qwen3_5_text"))
    callers = coverage.function_callers(cases(workloads))
    assert_covered([x for x in callers if x.pooled and "packed" in x.case.operation.features], 32, "h100", 200)


@slow
def test_warm_compiles_every_binary_of_the_survey(tmp_path):
    model = config(tmp_path, model_type="qwen3_5_text", linear_key_head_dim=16, linear_value_head_dim=16)
    op, cache = "fused_recurrent_gated_delta_rule", tmp_path / "cache"
    done = python("-m", "gen", "warm", "--model", model, "--gpu", "a100", "--op", op, TRITON_CACHE_DIR=str(cache))
    assert done.returncode == 0, done.stderr
    callers = coverage.function_callers(x for x in cases(model_workloads(model)) if x.operation.name == op)
    keys = {key for caller in callers for key in coverage.survey(caller, batches(100), CARDS["a100"])}
    assert len(list(cache.glob("*/*.cubin"))) >= len(keys) >= 2
    assert "on up to 256 sequences and 32768 tokens" in done.stdout
