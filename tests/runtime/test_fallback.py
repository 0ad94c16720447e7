"""Plans that fail, and LINGEN_STRICT."""

import warnings
from dataclasses import replace

import pytest
import torch
import triton
from harness import BF16, DEVICE, assert_matches, draw, draw_mesa, indices, needs_gpu

from gen.build.sources import plan_digest
from gen.catalog.candidates import default_plan
from gen.plans.plan import Config, Plan
from gen.plans.problem import Problem
from gen.runtime import database, fallback, launch, planner
from gen.runtime.devices import card_of
from generated import dispatcher as ops

DELTA = Problem("delta_chunk", False, "fp32", 32, 24, ("gate",), 1, 1, 128)


@pytest.fixture
def put(tmp_path, monkeypatch):
    """Records a current measurement, by default of a plan with chunks of 16."""
    monkeypatch.setenv("LINGEN_TUNING_DB", str(tmp_path))
    monkeypatch.setattr(fallback, "_warned", set())

    def put(problem, plan=None, **changes):
        plan = plan or default_plan(problem, card_of(DEVICE), 16)
        entry = database.Entry(problem, plan, 1.0, plan_digest(problem, plan), triton.__version__)
        database.record(database.database_file(tmp_path, card_of(DEVICE).name), [replace(entry, **changes)])
        planner.forget()

    planner.forget()
    return put


def breaks(monkeypatch, template, chunk=16):
    load = launch.load

    class Broken:
        def __init__(self, variant):
            self.arg_names = load(variant).arg_names

        def __getitem__(self, grid):
            raise RuntimeError("PassManager::run failed")

    def broken(variant):
        return variant.template == template and chunk in (None, dict(variant.parameters)["bt"])

    monkeypatch.setattr(launch, "load", lambda variant: (Broken if broken(variant) else load)(variant))


@pytest.mark.parametrize(("template", "train"), [("state_scan/forward_delta", False), ("chunk/gradients_delta", True)])
def test_a_plan_that_does_not_compile_gives_way_with_one_warning(put, monkeypatch, template, train):
    put(replace(DELTA, train=train))
    breaks(monkeypatch, template)
    with pytest.warns(RuntimeWarning, match="does not compile") as caught:
        for _ in range(3):
            assert_matches(ops.chunk_gated_delta_rule, draw("g beta"), train)
    assert sum("lingen" in str(warning.message) for warning in caught) == 1


def test_a_pool_is_updated_once_when_a_later_kernel_fails(put, monkeypatch):
    put(replace(DELTA, op="mesa_chunk"))
    inputs = draw_mesa(1) | {"max_CG_iteration": 2}
    _, *expected = ops.chunk_mesa_net(**inputs, output_final_state=True)
    breaks(monkeypatch, "cg/forward")
    with pytest.warns(RuntimeWarning, match="does not compile"):
        ops.chunk_mesa_net(**inputs, state_indices=indices([0]))
    torch.testing.assert_close([inputs["h_kk_init"], inputs["h_kv_init"]], expected, atol=1e-4, rtol=1e-4)


def test_the_error_stands_when_no_plan_is_left(put, monkeypatch):
    breaks(monkeypatch, "state_scan/forward_delta", chunk=None)
    for _ in range(2):
        with warnings.catch_warnings(record=True), pytest.raises(ValueError, match="does not compile"):
            ops.chunk_gated_delta_rule(**draw("g beta"))


@needs_gpu
def test_an_entry_that_does_not_fit_runs_with_one_warning(put):
    problem = Problem("linear_chunk", False, "bf16", 256, 32, (), 1, 1, 256)
    put(problem, Plan(64, {"scan": Config(4, 5, bv=32, layout="kv")}))
    with pytest.warns(RuntimeWarning, match="does not fit") as caught:
        for _ in range(3):
            assert_matches(ops.chunk_linear_attn, draw("", T=200, K=256, V=32, dtype=BF16), False, normalize=False)
    assert sum("lingen" in str(warning.message) for warning in caught) == 1


@pytest.mark.parametrize(
    ("problem", "changes", "message"),
    [
        (replace(DELTA, K=16), {}, "is a default"),
        (DELTA, {"time_us": None}, "is only estimated"),
        (DELTA, {"digest": "0"}, "is stale"),
        (replace(DELTA, parallel=2), {}, "for the nearest problem"),
    ],
)
def test_strict_refuses_what_is_not_measured_and_current(put, monkeypatch, problem, changes, message):
    put(problem, **changes)
    monkeypatch.setenv("LINGEN_STRICT", "1")
    with pytest.raises(ValueError, match=f"LINGEN_STRICT.*{message}"):
        ops.chunk_gated_delta_rule(**draw("g beta"))
    monkeypatch.setenv("LINGEN_STRICT", "0")
    assert_matches(ops.chunk_gated_delta_rule, draw("g beta"), train=False)


def test_strict_takes_a_measurement_from_any_triton_but_no_fallback(put, monkeypatch):
    put(DELTA, triton="3.0.0")
    monkeypatch.setenv("LINGEN_STRICT", "1")
    assert_matches(ops.chunk_gated_delta_rule, draw("g beta"), train=False)
    breaks(monkeypatch, "state_scan/forward_delta")
    with pytest.raises(ValueError, match="LINGEN_STRICT.*does not compile"):
        ops.chunk_gated_delta_rule(**draw("g beta"))
