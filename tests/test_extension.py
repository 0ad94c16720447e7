"""docs/adding-a-kernel.md, followed on a copy of the checkout: extension/ adds three files and edits none."""

import shutil
from dataclasses import dataclass

import pytest
import torch
from harness import DEVICE, ROOT, python

from gen.catalog.listing import Listing
from gen.catalog.schedules import fixed_kernel
from gen.kernels.batches import Groups, Order
from gen.plans.plan import FUSED
from gen.plans.problem import Problem
from gen.runtime.launch import launch

CHECK = """
import torch
from gen.bench.calls import checked_error, exact_results, our_call
from gen.bench.cases import cases
from gen.catalog.workloads import Workload
from generated.dispatcher import chunk_negated
workloads = [Workload(section, "", 1, T, 1, 2, 16, 16) for section, T in [("chunk", 70), ("decode", 1)]]
for case in cases(workloads, ["chunk_negated", "recurrent_negated"]):
    call = our_call(case, torch.device("cpu"))
    print(checked_error(case, call, exact_results(case, torch.device("cpu"))))
q = torch.randn(1, 9, 1, 16, requires_grad=True)
compiled = torch.compile(chunk_negated, backend="aot_eager", fullgraph=True)
torch.testing.assert_close(*(torch.autograd.grad(f(q, q, q)[0].sum(), q) for f in (chunk_negated, compiled)))
"""


def test_a_new_rule_and_its_kernel_are_built_run_and_tuned(tmp_path):
    tree = tmp_path / "tree"
    for name in ("gen", "generated", "templates", "tuning_db"):
        shutil.copytree(ROOT / name, tree / name)
    shutil.copytree(ROOT / "tests/extension", tree, dirs_exist_ok=True)
    (tree / "w.yaml").write_text("decode: {mine: {B: 1, H: 1, K: 16}}")

    def run(*arguments, **environment):
        done = python(*arguments, cwd=tree, XDG_CACHE_HOME=str(tmp_path), **environment)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("-m", "gen", "build")
    assert len(run("-c", CHECK, TRITON_INTERPRET="1").split()) == 3
    options = ("--gpu", "a100", "--op", "recurrent_negated")
    run("-m", "gen", "tune", *options, "--workloads", "w.yaml")
    shown = run("-m", "gen", "explain", *options, "--shape", "B=1,H=1,K=16")
    assert "estimated in" in shown and "chunk/negate_bv1024.py" in shown
    assert "0 of 0 plans" in run("-m", "gen", "renew", str(ROOT), "--template", "chunk/negate")


@pytest.fixture
def batch():
    return Listing(Problem("linear_chunk", False, "bf16", 16, 16, (), 1, 1, 1), 16, FUSED, 1, 16, 1, 1).batch


def test_a_misspelt_or_missing_argument_fails(batch):
    arguments = dict.fromkeys(("dq", "dk", "dq_sums", "count", "GROUP"))
    with pytest.raises(TypeError, match="dk_sum'"):
        Groups(batch, **arguments, dk_sum=None)
    with pytest.raises(TypeError, match="missing .* 'dk_sums'"):
        Groups(batch, **arguments)


def test_a_declaration_must_agree_with_its_template(batch):
    @dataclass(eq=False, kw_only=True)
    class Misspelt(Order):
        ordre: torch.Tensor | None

    with pytest.raises(TypeError, match="only one of chunk/order and Misspelt has the argument ordre"):
        launch("order", fixed_kernel(Order), 1, DEVICE, Misspelt(batch, ordre=None))
    with pytest.raises(TypeError, match="has the argument GROUP, count, dk"):
        launch("groups", fixed_kernel(Groups), 1, DEVICE, Order(batch))
