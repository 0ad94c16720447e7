"""Extreme gates, ill-conditioned chunks and wide ranges. The interpreter runs shorter and narrower ones than a GPU."""

from dataclasses import replace

import pytest
import torch
from harness import (
    BF16,
    CUT,
    DEVICE,
    FP32,
    assert_close,
    assert_matches,
    draw,
    flat,
    normal,
    on_gpu,
    scheduled,
    slow_on_cpu,
)
from rules import RULES

from gen.bench import hardships
from gen.bench.calls import TOLERANCES
from gen.bench.measure import TO_CONVERGENCE
from gen.reference.exact import exact
from generated import dispatcher as ops

# Where a chunk's systems are ill-conditioned they magnify rounding, in every dtype. docs/accuracy.md explains it.
MAGNIFIED = {
    ("one key, β = 0.99", "delta"): 16,
    ("one key, β = 0.99", "gated delta"): 16,
    ("one key, β = 0.99", "MesaNet"): 32,
    ("nearly equal keys, β = 1.95", "delta"): 32,
    ("nearly equal keys, β = 1.95", "gated delta"): 32,
    ("λ = 0.01", "MesaNet"): 4,
}
TRIALS = [
    pytest.param(hardship, name, id=f"{hardship.name}-{name}", marks=slow_on_cpu * ("gated delta" not in name))
    for hardship, name in hardships.trials()
    if hardship.name != "ordinary"
]


def posed(hardship, name, T):
    sizes = (2, 128) if on_gpu else (1, 32)
    reference = hardships.posed(replace(hardship, T=min(hardship.T, T)), hardships.RULES[name], *sizes, DEVICE)
    return reference, RULES[name.lower().removesuffix("net").replace(" ", "_")]


def assert_within(errors, dtype, magnified):
    for index, error in enumerate(errors):
        assert error <= magnified * TOLERANCES[dtype][index > 0], f"result {index}: {errors}"


@pytest.mark.parametrize(("hardship", "name"), TRIALS)
def test_chunked(hardship, name):
    reference, rule = posed(hardship, name, 16384 if on_gpu else 130)
    call = replace(
        reference,
        function=rule.chunked,
        keywords=reference.keywords | TO_CONVERGENCE if rule.mesa else reference.keywords,
    )
    errors = hardships.errors(call, reference.mapped(torch.Tensor.double)())
    assert_within(errors, hardship.dtype, MAGNIFIED.get((hardship.name, name), 1))


@pytest.mark.parametrize(
    ("hardship", "name", "way"),
    [
        pytest.param(hardship, name, way, id=f"{hardship.name}-{name}-{way}", marks=slow_on_cpu * (way == "split"))
        for hardship, name in hardships.trials()
        for way in ("split", *{"gated delta": ["lead"], "gated": ["inline"]}.get(name, []))
        if "inf" in hardship.name or hardship.dtype == "fp16"
    ],
)
def test_resets_and_large_states_cross_segments(hardship, name, way):
    reference, rule = posed(hardship, name, 130)
    reference = replace(reference, dout=None) if way == "inline" else reference
    with scheduled(CUT[way]):
        errors = hardships.errors(replace(reference, function=rule.chunked), reference.mapped(torch.Tensor.double)())
    assert_within(errors, hardship.dtype, 1)


@pytest.mark.parametrize(("hardship", "name"), TRIALS)
def test_token_by_token_nothing_is_magnified(hardship, name):
    reference, rule = posed(hardship, name, (200 if name == "MesaNet" else 16384) if on_gpu else 30)
    reference = replace(reference, dout=None)
    keywords = reference.keywords | (TO_CONVERGENCE if rule.mesa else {})
    if rule.mesa and keywords.pop("use_qk_l2norm_in_kernel", False):  # the step has none, and the keys are unit or zero
        del reference.keywords["use_qk_l2norm_in_kernel"]
    call = replace(reference, function=rule.recurrent, keywords=keywords)
    assert_within(hardships.errors(call, reference.mapped(torch.Tensor.double)()), hardship.dtype, 1)


def test_one_key_repeated_in_float32():
    inputs = draw("beta", T=130, dtype=FP32)
    inputs |= {"k": inputs["k"][:, :1].expand(-1, 130, -1, -1), "beta": torch.full_like(inputs["beta"], 0.99)}
    assert_matches(ops.chunk_delta_rule, inputs, train=False, ours={"chunk_size": 64})


@pytest.mark.parametrize("name", ["gated_delta", "mesa"])
def test_l2norm_of_one_channel_leaves_q_and_k_next_to_no_gradient(name):
    """The true ones vanish, so they are held to the size of the others."""
    rule = RULES[name]
    leaves = {key: x.requires_grad_() for key, x in rule.draw(T=20, K=1, dtype=BF16).items()}
    out = flat(rule.function()(**leaves, use_qk_l2norm_in_kernel=True))[0]
    dq, dk, dv = torch.autograd.grad(out, [leaves[key] for key in "qkv"], torch.randn_like(out))
    assert max(dq.norm(), dk.norm()) < TOLERANCES["bf16"][1] * dv.norm()


@pytest.mark.parametrize("names", ["g", "g beta"])
@pytest.mark.parametrize("reset", [-30.0, -1000.0, -float("inf")])
def test_gates_that_reset_the_state(names, reset):
    inputs = draw(names)
    inputs["g"][:, [0, 5, 6, 40, 64]] = reset
    assert_matches(ops.chunk_gated_delta_rule if "beta" in names else ops.chunk_simple_gla, inputs)


def test_the_gradient_of_a_strong_gate_in_bf16():
    inputs = draw("g beta", T=130, H=2, dtype=BF16)
    assert_matches(ops.chunk_gated_delta_rule, {**inputs, "g": inputs["g"] - 3})


@pytest.mark.parametrize("dtype", [BF16, FP32], ids=["bf16", "fp32"])
@pytest.mark.parametrize("small", [0.0, 1e-6])
def test_the_gradient_of_a_beta_at_or_near_zero(dtype, small):
    inputs = draw("g beta", dtype=dtype)
    inputs["beta"][:, ::2] = small
    assert_matches(ops.chunk_gated_delta_rule, inputs)


def test_an_unstable_recurrence_overflows_nothing_in_the_solve():
    inputs = draw("beta", T=60, dtype=BF16) | {"k": normal(1, 60, 1, 32, dtype=BF16)}
    expected, _ = exact(**inputs)
    assert expected.abs().max() > 1e8
    assert_close(ops.chunk_delta_rule(**inputs)[0], expected, BF16)
