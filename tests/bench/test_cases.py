import pickle

import pytest
import torch
from harness import DEVICE

from gen.bench.calls import Call, checked_error, exact_results, our_call
from gen.bench.cases import Case, cases
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload, read_workloads
from gen.runtime import planner
from gen.runtime.devices import card_of
from gen.runtime.launch import recording

SMALL = [Workload("chunk", "small", 2, 40, 1, 1, 16, 16), Workload("decode", "small", 2, 1, 1, 1, 16, 16)]


@pytest.mark.parametrize("case", cases(SMALL), ids=lambda case: str(case).replace(" ", "-"))
def test_a_case_poses_the_problem_that_it_claims(case, monkeypatch):
    posed, look_up = [], planner._look_up
    monkeypatch.setattr(planner, "_look_up", lambda problem, card: posed.append(problem) or look_up(problem, card))
    with recording() as launches:
        checked_error(case, our_call(case, DEVICE), exact_results(case, DEVICE))
    assert set(posed) == {case.problem}
    plan = look_up(case.problem, card_of(DEVICE)).plan
    assert {launch.step for launch in launches} - {"order"} == set(plan.configs)


def test_every_case_reaches_the_processes_that_compile_it():
    sent = cases(SMALL)
    assert [case.problem for case in pickle.loads(pickle.dumps(sent))] == [case.problem for case in sent]


def test_a_wrong_result_is_caught():
    case = Case(OPERATIONS["linear_chunk"], SMALL[0])
    exact = exact_results(case, DEVICE)
    with pytest.raises(ArithmeticError, match="relative error of 0.01"):
        checked_error(case, Call(lambda: (1.01 * exact[0], None), {}, None), exact)


def test_an_eager_step_keeps_autograds_threads_and_its_inputs():
    seen = []

    def function(q):
        out = 2 * q
        out.register_hook(lambda _: seen.append((q, torch.autograd.is_multithreading_enabled())))
        return out, None

    step = Call(function, {"q": torch.ones(3)}, torch.ones(3)).eager()
    assert [step()[0].tolist() for _ in range(2)] == [[2, 2, 2]] * 2
    assert seen[0][0] is seen[1][0] and [threads for _, threads in seen] == [True, True]


def test_inputs_are_seeded():
    case = Case(OPERATIONS["delta_chunk"], SMALL[0])
    assert torch.equal(our_call(case, DEVICE).keywords["v"], our_call(case, DEVICE).keywords["v"])


def test_a_workload_fills_in_what_it_leaves_out(tmp_path):
    (tmp_path / "w.yaml").write_text("chunk:\ndecode:\n  a: &a {B: 2, H: '4', K: 64}\n  b: {<<: *a, Dtype: FP16}\n")
    assert read_workloads(tmp_path / "w.yaml") == [
        Workload("decode", "a", 2, 1, 4, 4, 64, 64),
        Workload("decode", "b", 2, 1, 4, 4, 64, 64, "fp16"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "must be a mapping"),
        ("# nothing", "has 0 workloads"),
        ("chunk: {}", "has 0 workloads"),
        ("train: {}", "unknown key 'train'"),
        ("chunk: {a: {B: 1, T: 8, H: 2}}", "'a': the shape lacks K"),
        ("chunk: {a: {B: 1, T: 8k, H: 2, K: 16}}", "T is '8k'"),
        ("chunk: {a: {B: 1, T: 8, H: 2, K: 512}}", "K is 512, expected a whole number from 1 to 256"),
        ("chunk: {a: {B: 1, T: 8, H: 2, HV: 3, K: 16}}", "HV is 3"),
        ("chunk: {a: {B: 1, B: 2, T: 8, H: 2, K: 16}}", "'B' stands twice"),
        ("chunk: {a: {B: 1, b: 2, T: 8, H: 2, K: 16}}", "has B twice"),
        ("chunk: {a: {B: 1, T: 8.192, H: 2, K: 16}}", "T is '8.192'"),
        ("chunk: {a: {B: 1, T: 8, H: 2, K: 16, train: true}}", "train needs an op"),
        (
            "chunk: {a: {B: 1, T: 8, H: 2, K: 16, op: mesa_step}}",
            "op is 'mesa_step', expected one of delta_chunk, gla",
        ),
        ("chunk: {a: {B: 1, T: 8, H: 2, K: 256, op: mesa_chunk}}", "heads up to 128 wide"),
        ("chunk: {a: {B: 1, T: 8, H: 2, K: 16, op: linear_chunk, features: l2norm}}", "a feature of linear_chunk"),
    ],
)
def test_a_bad_workloads_file_is_named(tmp_path, text, message):
    (tmp_path / "w.yaml").write_text(text)
    with pytest.raises(ValueError, match=f"w.yaml.*{message}"):
        read_workloads(tmp_path / "w.yaml")
