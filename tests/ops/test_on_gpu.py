"""What only a GPU shows: graphs, compiles, memory, repeatable bits, and agreement with FLA."""

import inspect

import pytest
import torch
import triton
from harness import BF16, DEVICE, draw, draw_mesa, flat, indices, needs_gpu, normal

from gen import locations
from gen.bench import peers
from gen.bench.calls import checked_error, exact_results, our_call
from gen.bench.cases import Case, cases
from gen.bench.timers import peak_mib
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload, read_workloads
from gen.reference.exact import relative_error
from generated import dispatcher as ops

pytestmark = needs_gpu
needs_fla = pytest.mark.skipif(peers.fla_version() is None, reason="needs FLA")


@pytest.fixture(autouse=True)
def _fla_does_not_tune():
    with peers.untuned():
        yield


def training_step(inputs, **options):
    function = ops.chunk_kda if inputs["g"].ndim == 4 else ops.chunk_gated_delta_rule
    leaves = {name: x.detach().requires_grad_() for name, x in inputs.items()}
    out, _ = function(**leaves, **options)
    return [out.detach(), *torch.autograd.grad(out, list(leaves.values()), inputs["v"])]


@pytest.mark.parametrize("names", ["g beta", "gk beta"])
def test_a_graph_replays_with_new_lengths(names):
    inputs, bounds = draw(names, T=300, H=2, K=64, V=64, dtype=BF16), indices([0, 100, 200, 300])
    training_step(inputs, cu_seqlens=bounds)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):  # a capture fails on any host synchronisation
        replayed = training_step(inputs, cu_seqlens=bounds)
    bounds.copy_(indices([0, 1, 1, 300]))
    graph.replay()
    assert all(map(torch.equal, replayed, training_step(inputs, cu_seqlens=bounds)))


def test_new_lengths_of_one_problem_compile_nothing(monkeypatch):
    def run(*bounds, skipped=0):
        training_step(
            draw("g beta", T=bounds[-1], H=2, K=64, V=64, dtype=BF16),
            cu_seqlens=indices([0] * skipped + list(bounds))[skipped:],
        )

    run(0, 64, 128, 384)
    compiled = []
    monkeypatch.setattr(triton.knobs.runtime, "jit_post_compile_hook", lambda **about: compiled.append(about["repr"]))
    run(0, 1, 7, 7, 333)
    run(0, 100, 101, 301, skipped=1)
    assert compiled == []


@pytest.mark.parametrize(
    ("name", "train", "most"),
    [("linear_chunk", False, 140), ("delta_chunk", False, 140)]
    + [("chunk_gated_delta_rule", False, 140), ("chunk_gated_delta_rule", True, 650)]
    + [("chunk_mesa_net", False, 330), ("chunk_mesa_net", True, 600)],
)
def test_peak_memory(name, train, most):
    case = next(c for c in cases(read_workloads(locations.WORKLOADS), [name]) if c.train == train)
    call = our_call(case, DEVICE)
    assert case.workload.name == "pretrain" and peak_mib(call) <= most


@pytest.mark.parametrize("case", {c.problem: c for c in cases(read_workloads(locations.WORKLOADS))}.values(), ids=str)
def test_a_shipped_plan_gives_the_same_bits_100_times(case):
    call = our_call(case, DEVICE)
    first = call.fresh()()
    assert all(all(map(torch.equal, first, call.fresh()())) for _ in range(99))


@pytest.mark.parametrize(("K", "V"), [(16, 16), (32, 24), (100, 17), (96, 192), (256, 256)])
@pytest.mark.parametrize("B", [1, 8])
@pytest.mark.parametrize("name", ["linear_chunk_normalized", "chunk_gated_delta_rule_packed", "chunk_kda_bounded"])
def test_default_plans_at_untuned_widths(name, B, K, V):
    """A configuration can compile and be wrong, and no tuner has checked these."""
    case = Case(OPERATIONS[name], Workload("chunk", "test", B, 200, 16, 16, K, V), train="linear" not in name)
    checked_error(case, our_call(case, DEVICE), exact_results(case, DEVICE))


@pytest.mark.parametrize(("K", "V"), [(16, 16), (100, 17), (48, 128), (128, 128)])
@pytest.mark.parametrize("dtype", ["bf16", "fp16"])
def test_mesa_at_untuned_widths(dtype, K, V):
    case = Case(OPERATIONS["chunk_mesa_net"], Workload("chunk", "test", 8, 200, 16, 16, K, V, dtype), train=True)
    checked_error(case, our_call(case, DEVICE), exact_results(case, DEVICE))


@needs_fla
@pytest.mark.parametrize("name", [name for name in ops.__all__ if name.startswith(("chunk_", "fused_"))])
def test_the_signature_is_that_of_fla(name):
    import fla.ops

    def positional(function):
        parameters = inspect.signature(function).parameters.values()
        return [(p.name, p.default) for p in parameters if p.kind == p.POSITIONAL_OR_KEYWORD]

    assert positional(getattr(ops, name)) == positional(getattr(fla.ops, name))


@needs_fla
@pytest.mark.parametrize(
    ("name", "scalars", "options"),
    [
        ("chunk_linear_attn", "", {}),
        ("fused_recurrent_linear_attn", "", {"normalize": True, "reverse": True}),
        ("chunk_simple_gla", "g", {"state_v_first": True}),
        ("fused_recurrent_simple_gla", "g", {"reverse": True}),
        ("fused_recurrent_delta_rule", "beta", {"use_qk_l2norm_in_kernel": True}),
        ("chunk_gated_delta_rule", "g beta", {"use_gate_in_kernel": True, "use_beta_sigmoid_in_kernel": True}),
        ("fused_recurrent_gated_delta_rule", "g beta", {"use_gate_in_kernel": True, "state_v_first": True}),
        ("chunk_gla", "gk", {"state_v_first": True}),
        ("chunk_kda", "gk beta", {"use_gate_in_kernel": True, "safe_gate": True, "lower_bound": -5.0}),
        ("fused_recurrent_kda", "gk beta", {"use_gate_in_kernel": True, "use_qk_l2norm_in_kernel": True}),
    ],
)
def test_results_agree_with_fla(name, scalars, options):
    import fla.ops

    inputs = draw(scalars, T=150, H=2, K=64, V=64, dtype=BF16, positive="linear" in name)
    options = {**options, "initial_state": normal(2, 2, 64, 64), "output_final_state": True}
    options["cu_seqlens"] = indices([0, 20, 150], torch.int64)
    if "use_gate_in_kernel" in options:
        options |= {"A_log": normal(2) - 2, "dt_bias": normal(inputs["g"][0, 0].numel())}
    ours, theirs = (flat(getattr(module, name)(**inputs, **options)) for module in (ops, fla.ops))
    for x, y in zip(ours, theirs, strict=True):
        assert (x.shape, x.dtype) == (y.shape, y.dtype)
        assert relative_error(x, y) < 0.01  # each is within 0.005 of the truth


@needs_fla
def test_mesa_agrees_with_fla():
    import fla.ops

    inputs = draw_mesa(T=150, H=2, K=64, V=64, dtype=BF16, states=2)
    options = {"cu_seqlens": indices([0, 20, 150], torch.int64), "output_final_state": True}
    ours, theirs = (module.chunk_mesa_net(**inputs, **options) for module in (ops, fla.ops))
    for x, y in zip(ours, theirs, strict=True):
        assert (x.shape, x.dtype) == (y.shape, y.dtype)
        assert relative_error(x, y) < 0.01


@needs_fla
def test_gradients_agree_with_fla():
    import fla.ops

    inputs = {name: x.requires_grad_() for name, x in draw("beta", T=150, H=2, K=64, V=64, dtype=BF16).items()}
    ours, theirs = (
        torch.autograd.grad(module.fused_recurrent_delta_rule(**inputs)[0], list(inputs.values()), inputs["v"])
        for module in (ops, fla.ops)
    )
    assert max(map(relative_error, ours, theirs)) < 0.016  # each is within 0.008 of the truth
