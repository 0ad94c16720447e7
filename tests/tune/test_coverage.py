"""After `warm --model` no batch compiles, and after `tune --model` each has an entry."""

import contextlib
import json
import random

import pytest
import torch
from harness import importing, needs_gpu, python
from integrations.models import installed, slow

from gen.bench.cases import cases
from gen.build.sources import plan_digest
from gen.catalog.candidates import card_default
from gen.catalog.models import model_workloads
from gen.integrations.rehearsal import Rehearsal
from gen.plans.problem import Problem
from gen.processes import Pool
from gen.runtime import database, lookup
from gen.targets.cards import CARDS
from gen.tune import buckets, coverage


def batches(count):
    """Half with sizes that are even in their logarithm, and half with sizes that are even."""
    rng, most = random.Random(18), (buckets.MOST_SEQUENCES, buckets.MOST_TOKENS)
    sizes = [[round(n ** rng.random()) if i % 2 else rng.randint(1, n) for n in most] for i in range(count)]
    return [(min(sequences, tokens), tokens) for sequences, tokens in sizes]


def binaries(callers, batches, card):
    """In workers, since the interpreter has none."""
    with contextlib.closing(Pool(300)) as pool:
        jobs = [pool.submit(coverage.survey, caller, batches, CARDS[card]) for caller in callers]
        return {key: place for job in jobs for key, place in job.result().items()}


def assert_covered(callers, heads, card, count):
    warmed, met = (binaries(callers, sizes, card) for sizes in (buckets.corners(heads), batches(count)))
    assert met and not {key: place for key, place in met.items() if key not in warmed}


def config(directory, **values):
    (directory / "config.json").write_text(json.dumps(values))
    return directory


@slow
@pytest.mark.parametrize("model, card", [("qwen3_5_text", "h100"), ("olmo_hybrid", "a100"), ("kimi_linear", "h100")])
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
    assert len(list(cache.glob("*/*.cubin"))) >= len(binaries(callers, batches(100), "a100")) >= 2
    assert "on up to 256 sequences and 32768 tokens" in done.stdout


@needs_gpu
@installed
def test_after_warm_a_real_stream_compiles_nothing(tmp_path):
    model = config(tmp_path, model_type="qwen3_5_text", hidden_size=64, intermediate_size=64, num_hidden_layers=4)
    environment = {"TRITON_CACHE_DIR": str(cache := tmp_path / "cache"), "PYTHONPATH": importing("tests")}
    done = python("-m", "gen", "warm", "--model", model, **environment)
    assert done.returncode == 0, done.stderr
    warmed = set(cache.glob("*/*"))
    done = python("-c", f"import tune.stream; tune.stream.serve({str(model)!r}, {batches(60)})", **environment)
    assert done.returncode == 0, done.stderr
    assert {file.name for file in set(cache.glob("*/*")) - warmed} == set()


@pytest.mark.parametrize(
    "model, card",
    [
        ("qwen3_5_text", "h100"),
        pytest.param("olmo_hybrid", "a100", marks=slow),
        pytest.param("kimi_k3", "h100", marks=slow),
    ],
)
def test_a_few_tuned_problems_serve_every_batch(tmp_path, monkeypatch, model, card):
    card, own = CARDS[card], cases(model_workloads(config(tmp_path, model_type=model)))
    chosen = [case.problem for case in buckets.stream_cases(own, card)]
    plans = {problem: card_default(problem, card) for problem in chosen}
    entries = [database.Entry(p, plan, 1.0, plan_digest(p, plan), "3.6.0") for p, plan in plans.items()]
    database.record(file := tmp_path / f"{card.name}.yaml", entries)
    monkeypatch.setattr("gen.locations.databases", lambda: [tmp_path])
    w = own[0].workload
    assert len(chosen) <= 30
    for op, features in {(p.op, p.features) for p in chosen}:
        for count, tokens in batches(300):
            sizes = (w.H, w.HV, count, tokens if "packed" in features else count)
            assert next(lookup.choices(Problem.of(op, False, w.dtype, w.K, w.V, features, *sizes), card)).file == file
