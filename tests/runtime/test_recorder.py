from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import DEVICE, draw, draw_mesa, head_first, indices

from gen.bench.calls import checked_error, exact_results, our_call
from gen.bench.cases import cases
from gen.catalog.workloads import read_workloads
from gen.plans.problem import Problem
from gen.runtime import planner, recorder, replay
from generated import dispatcher as ops

SMALL = {"T": 20, "K": 16, "V": 8}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("LINGEN_RECORD", str(tmp_path / "met.yaml"))
    replay.forget()
    return tmp_path / "met.yaml"


def test_the_file_poses_the_problems_that_were_met(file, monkeypatch):
    posed, look_up = [], planner._look_up
    monkeypatch.setattr(planner, "_look_up", lambda problem, card: posed.append(problem) or look_up(problem, card))
    packed = {"cu_seqlens": indices([0, 3, 20])}
    file.touch()
    for _ in range(2):
        ops.chunk_gated_delta_rule(**draw("g beta", HV=3, **SMALL), use_qk_l2norm_in_kernel=True, **packed)
    ops.linear_chunk(**{name: x.requires_grad_() for name, x in head_first(draw("", **SMALL)).items()}, chunk_size=16)
    ops.chunk_mesa_net(**draw_mesa(**SMALL), use_qk_l2norm_in_kernel=True, **packed)
    ops.fused_recurrent_linear_attn(**draw("", positive=True, **SMALL), normalize=True, **packed)
    ops.fused_recurrent_delta_rule(**draw("beta", B=3, T=1))

    found = cases(read_workloads(file))
    assert [case.problem for case in found] == (met := list(dict.fromkeys(posed))) and len(met) == 5
    posed.clear()
    replay.forget()
    for case in found:
        checked_error(case, our_call(case, DEVICE), exact_results(case, DEVICE))
    assert posed == met


def test_writers_add_to_what_is_there(file):
    file.write_text("chunk: {linear_recurrent_1: {B: 1, T: 8, H: 1, K: 16}}")
    problems = [Problem("linear_recurrent", False, "bf16", K, 8, (), 1, 1, 1) for K in range(1, 33)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda problem: recorder.note(problem, 1, 1, 1), problems * 2))
    mine, *met = read_workloads(file)
    assert mine.op is None and sorted(workload.K for workload in met) == list(range(1, 33))


def test_another_file_is_not_overwritten(file):
    file.write_text("import torch\n")
    with pytest.raises(ValueError, match="LINGEN_RECORD.*met.yaml must be a mapping"):
        ops.chunk_simple_gla(**draw("g", **SMALL))
    assert file.read_text() == "import torch\n"
