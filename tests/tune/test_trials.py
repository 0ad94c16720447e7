"""The check that a winner must pass, against kernels that are spoilt in each way."""

import itertools
from dataclasses import replace

import pytest
import torch

from gen.bench.cases import Case
from gen.catalog.candidates import default_plan
from gen.catalog.rules import OPERATIONS, RULES
from gen.catalog.workloads import Workload
from gen.targets.cards import CARDS
from gen.tune import trials
from gen.tune.failures import Unsound

CASE = Case(OPERATIONS["chunk_linear_attn"], Workload("chunk", "test", 1, 64, 1, 1, 16, 16))
PLAN = default_plan(CASE.problem, CARDS["h100"])
CALLS = itertools.count()


def skips_a_write(out):
    out[0, 0, 0, 0] = torch.empty((), device=out.device)


def spoils_a_partial_chunk(out):
    out[:, out.shape[1] // 64 * 64 :] *= 2


def races(out):
    out[0, 0, 0, 0] += next(CALLS) % 2 / 256


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda out: None, None),
        (skips_a_write, "gives a wrong result at a ragged length"),
        (spoils_a_partial_chunk, "gives a wrong result at a ragged length"),
        (races, "gives other bits the second time at a ragged length"),
    ],
)
def test_a_flaw_is_found(monkeypatch, spoil, reason):
    rule = RULES["linear"]
    spoilt = replace(rule.chunk, forward=lambda run, results: (rule.chunk.forward(run, results), spoil(results.out)))
    monkeypatch.setitem(RULES, "linear", replace(rule, chunk=spoilt))
    assert trials.check(CASE, PLAN) == (reason and Unsound(reason))


@pytest.mark.parametrize("T", [1, 64, 2048, 5001])
@pytest.mark.parametrize("H", [1, 4, 12, 16])
def test_the_ragged_length_ends_inside_every_chunk_size(T, H):
    assert trials.ragged(Case(CASE.operation, Workload("chunk", "", 2, T, H, H, 16, 16))).workload.T % 16


@pytest.mark.parametrize("train", [False, True])
@pytest.mark.parametrize("name", ["linear_chunk_normalized", "chunk_gated_delta_rule_packed", "chunk_mesa_net"])
def test_a_sound_plan_passes_with_states(name, train):
    case = trials.ragged(Case(OPERATIONS[name], Workload("chunk", "test", 2, 1, 1, 1, 16, 16), train).stateful)
    assert trials.check(case, default_plan(case.problem, CARDS["h100"])) is None
