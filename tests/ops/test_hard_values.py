"""Extreme gates, ill-conditioned chunks and wide ranges. The interpreter runs shorter and narrower ones than a GPU."""

from dataclasses import replace
from unittest import mock

import pytest
import torch
from hard_inputs import MAGNIFIED, assert_chunked_within, assert_within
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

from gen.bench import stress_inputs
from gen.bench.calls import TOLERANCES
from gen.bench.measure import TO_CONVERGENCE
from gen.reference.exact import exact
from generated import dispatcher as ops

# The place of dq or dg among the results.
CANCELS = {"normalized": 1} | dict.fromkeys(("gated", "gated delta", "GLA", "KDA", "MesaNet"), 4)
TRIALS = [
    pytest.param(stress, name, id=f"{stress.name}-{name}", marks=slow_on_cpu * (name not in ("gated delta", "KDA")))
    for stress, name in stress_inputs.trials()
    if stress.name != "ordinary"
]


def reference_call(stress, name, T):
    sizes = (2, 128) if on_gpu else (1, 32)
    reference = stress_inputs.reference_call(
        replace(stress, T=min(stress.T, T)), stress_inputs.RULES[name], *sizes, DEVICE
    )
    return reference, RULES[name.lower().removesuffix("net").replace(" ", "_")]


@pytest.mark.parametrize(("stress", "name"), TRIALS)
def test_chunked(stress, name):
    reference, rule = reference_call(stress, name, 16384 if on_gpu else 130)
    assert_chunked_within(stress, name, rule, reference)


@pytest.mark.parametrize(
    ("stress", "name"),
    [pytest.param(*trial, id=f"{trial[0].name}-{trial[1]}") for trial in stress_inputs.trials() if trial[1] in CANCELS],
)
def test_a_wrong_gradient_fails_where_its_terms_cancel(stress, name):
    reference, _ = reference_call(stress, name, 130)
    expected, index = reference.mapped(torch.Tensor.double)(), CANCELS[name]
    wrong = mock.Mock(keywords=reference.keywords, return_value=list(expected))
    for factor in (0, -1, 2):
        wrong.return_value[index] = factor * expected[index]
        with pytest.raises(AssertionError, match=f"result {index}"):
            assert_within(stress_inputs.errors(wrong, expected), stress.dtype, MAGNIFIED.get((stress.name, name), 1))


@pytest.mark.parametrize(
    "name", ["gated delta", *(pytest.param(name, marks=slow_on_cpu) for name in ("gated", "normalized"))]
)
def test_a_gradient_that_vanishes_has_no_more_noise_than_float32_explains(name):
    def vanishing(x):
        return {"g": torch.full_like(x["g"], -30.0)} if "g" in x else {"k": x["k"][:, :1].expand_as(x["k"]).clone()}

    reference, rule = reference_call(stress_inputs.StressInput("vanishing", vanishing), name, 70)
    found, expected = replace(reference, function=rule.chunked)(), reference.mapped(torch.Tensor.double)()
    assert found[CANCELS[name]].norm() < TOLERANCES["fp32"][1] * stress_inputs.size_of_terms(reference, expected)


@pytest.mark.parametrize(
    ("stress", "name", "way"),
    [
        pytest.param(stress, name, way, id=f"{stress.name}-{name}-{way}", marks=slow_on_cpu * (way == "split"))
        for stress, name in stress_inputs.trials()
        for way in ("split", *{"gated delta": ["lead"], "KDA": ["lead"], "gated": ["inline"]}.get(name, []))
        if "inf" in stress.name or stress.dtype == "fp16"
    ],
)
def test_resets_and_large_states_cross_segments(stress, name, way):
    # At a GPU's width and 130 tokens, some exact gradients are so small that fp16 cannot hold them within tolerance.
    reference, rule = reference_call(stress, name, 2048 if on_gpu else 130)
    reference = replace(reference, dout=None) if way == "inline" else reference
    with scheduled(CUT[way]):
        errors = stress_inputs.errors(
            replace(reference, function=rule.chunked), reference.mapped(torch.Tensor.double)()
        )
    assert_within(errors, stress.dtype, 1)


@pytest.mark.parametrize(("stress", "name"), TRIALS)
def test_token_by_token_nothing_is_magnified(stress, name):
    reference, rule = reference_call(stress, name, (200 if name == "MesaNet" else 16384) if on_gpu else 30)
    reference = replace(reference, dout=None)
    keywords = reference.keywords | (TO_CONVERGENCE if rule.mesa else {})
    if rule.mesa and keywords.pop("use_qk_l2norm_in_kernel", False):  # the step has none, and the keys are unit or zero
        del reference.keywords["use_qk_l2norm_in_kernel"]
    call = replace(reference, function=rule.recurrent, keywords=keywords)
    assert_within(stress_inputs.errors(call, reference.mapped(torch.Tensor.double)()), stress.dtype, 1)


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
