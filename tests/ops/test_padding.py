"""Tokens of a packed batch that are in no sequence. Memory that no kernel writes holds NaN here."""

import contextlib

import pytest
import torch
from harness import CUT, flat, indices, normal, results_and_gradients, scheduled, slow_on_cpu
from rules import PER_TOKEN, RULES, by_token

from gen.plans.plan import FUSED, Schedule
from generated import dispatcher as ops

T = 70
SCHEDULES = CUT | {"fused": FUSED, "joint": Schedule(0, "joint")}
WAYS = [(name, way) for name in RULES for way in ("fused", "recurrent") if (name, way) != ("mesa", "recurrent")]
WAYS += [("linear", "joint"), ("gated", "inline"), ("gated_delta", "split"), ("gated_delta", "lead")]
WAYS += [pytest.param(name, "split", marks=slow_on_cpu) for name in RULES if "delta" not in name]


def assert_padding_is_zero(function, inputs, bounds, train=True, **options):
    """The padding holds NaN, and the other tokens must get what they get without it."""
    real = slice(bounds[0], bounds[-1])
    outside = [*range(bounds[0]), *range(bounds[-1], T)]
    for name in inputs.keys() & PER_TOKEN:
        inputs[name][:, outside] = torch.nan

    def unpadded(**leaves):
        alone = by_token(lambda x: x[:, real], leaves)
        out, *rest = function(**alone, cu_seqlens=indices(bounds) - bounds[0], **options)
        return torch.nn.functional.pad(out, (0, 0, 0, 0, bounds[0], T - bounds[-1])), *rest

    found = flat(results_and_gradients(function, inputs, {"cu_seqlens": indices(bounds), **options}, train))
    for x, y in zip(found, flat(results_and_gradients(unpadded, inputs, {}, train)), strict=True):
        torch.testing.assert_close(x, y, rtol=0, atol=2e-5 * float(y.detach().abs().max()))
        assert x.shape[:2] != (1, T) or not x[:, outside].any()


@pytest.mark.parametrize(("name", "way"), WAYS)
def test_padding_on_both_sides(name, way):
    rule = RULES[name]
    inputs = rule.draw(2, T=T, HV=1 if rule.mesa else 2, K=16, V=24)
    bounds = [19, 21, 26] if way == "recurrent" else [3, 8, 62] if way in CUT else [19, 24, 50]
    with contextlib.nullcontext() if way == "recurrent" else scheduled(SCHEDULES[way]):
        assert_padding_is_zero(rule.function(way != "recurrent"), inputs, bounds, way not in ("recurrent", "inline"))


@pytest.mark.parametrize("bounds", [[0, 5, 50], [7, 12, 70], [9, 9, 9]], ids=str)
@pytest.mark.parametrize("train", [False, True])
def test_in_reverse(bounds, train):
    inputs = RULES["gated"].draw(2, T=T, K=16, V=16) | {"g_gamma": -normal(1).abs()}
    assert_padding_is_zero(RULES["gated"].function(False), inputs, bounds, train, reverse=True)


def test_compiled_with_gates_and_norms_in_the_kernel():
    inputs = RULES["gated_delta"].draw(T=T, H=2) | {"A_log": normal(2) - 2, "dt_bias": normal(2)}
    function = torch.compile(ops.chunk_gated_delta_rule, fullgraph=True, backend="aot_eager")
    assert_padding_is_zero(function, inputs, [0, 5, 50], use_gate_in_kernel=True, use_qk_l2norm_in_kernel=True)


def test_mesanets_report():
    inputs = RULES["mesa"].draw(T=T, K=16, V=16)
    info = ops.chunk_mesa_net(**inputs, cu_seqlens=indices([60, 65]), return_cg_info=True)[3]
    outside = [*range(60), *range(65, T)]
    assert info.iterations[:, 60:65].all() and info.converged.all()
    assert not info.iterations[:, outside].any() and not info.residual[:, outside].any()
