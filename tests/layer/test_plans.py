"""The convolution and the norm in the planner's tools."""

import pytest
from click.testing import CliRunner
from parts import check_conv, check_norm, check_token, draw_conv, draw_norm, draw_token

from gen.bench.cases import cases
from gen.catalog.workloads import read_workloads
from gen.cli.main import main
from gen.runtime import fallback


def every_part():
    check_conv(draw_conv(T=9, D=200, W=3))
    check_token(draw_token())
    check_norm(draw_norm(shape=(3, 300)))


def test_strict_asks_for_no_measurement_of_them(monkeypatch):
    monkeypatch.setenv("LINGEN_STRICT", "1")
    every_part()


def test_recorded_calls_pose_the_same_problems(monkeypatch, tmp_path):
    met, plan_for = set(), fallback.plan_for
    monkeypatch.setattr(fallback, "plan_for", lambda problem, *rest: met.add(problem) or plan_for(problem, *rest))
    monkeypatch.setenv("LINGEN_RECORD", str(tmp_path / "met.yaml"))
    every_part()
    assert {case.problem for case in cases(read_workloads(tmp_path / "met.yaml"))} == met


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("causal_conv1d", "conv_chunk infer bf16 K=4 V=128 parallel=64 length=8192"),
        ("rms_norm_gated", "norm_chunk infer bf16 K=128 V=128 parallel=1 length=262144"),
    ],
)
def test_explain_takes_the_shape_of_the_layers_rule(name, problem):
    shown = CliRunner().invoke(main, ["explain", "--op", name, "--shape", "B=1,T=8192,H=16,HV=32,K=128"]).output
    assert problem in shown and "generated/layer/" in shown and "Hopper" not in shown
