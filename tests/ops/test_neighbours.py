"""What is wrong in one sequence, or in the indices, stays where it is."""

import contextlib

import pytest
import torch
import torch.nn.functional as F
from harness import BF16, CUT, DEVICE, flat, indices, results_and_gradients, scheduled, slow_on_cpu
from rules import INITIAL, PER_TOKEN, RULES, both_forms, by_token, every_rule
from samples import gated, mesa_token

from gen.runtime import replay
from generated import dispatcher as ops

WAYS = ["fused", pytest.param("split", marks=slow_on_cpu), "recurrent"]


def planned(way):
    return scheduled(CUT[way]) if way in CUT else contextlib.nullcontext()


def fenced(x):
    """With tokens of NaN on both sides."""
    return F.pad(x, (0, 0) * (x.ndim - 2) + (64, 64), value=torch.nan)[:, 64:-64]


@every_rule
@pytest.mark.parametrize("way", WAYS)
def test_a_nan_reaches_no_other_sequence(rule, way):
    assert_a_nan_stays(rule, way)


@pytest.mark.parametrize(("name", "way"), [("gated_delta", "lead"), ("gated", "inline")])
def test_nor_does_it_in_the_schedules_of_one_rule(name, way):
    assert_a_nan_stays(RULES[name], way)


def assert_a_nan_stays(rule, way):
    chunked, packed = way != "recurrent", way != "recurrent" or not rule.mesa
    begin, end, T = (37, 75, 120) if chunked else (1, 2, 3)
    inputs = by_token(fenced, rule.draw(3, B=1 if packed else 3, T=T if packed else 1, K=16, V=16, dtype=BF16))
    options = {"cu_seqlens": indices([0, begin, end, T])} if packed else {}
    options |= {"max_CG_iteration": 4} if rule.mesa else {}

    def others():
        with planned(way):
            found = flat(results_and_gradients(rule.function(chunked), inputs, options, chunked and way != "inline"))
        tokens = [torch.cat([x[:, :begin], x[:, end:]], 1) for x in found if x.shape[:2] == (1, T)]
        return tokens + [x[::2] for x in found if len(x) == 3]  # the gradient of λ belongs to all

    clean = others()
    for name, value in inputs.items():
        for x in flat(value) * (name != "lamb"):
            x[(0, slice(begin, end)) if name in PER_TOKEN and packed else 1] = torch.nan
    assert len(clean) >= 2 and all(map(torch.equal, others(), clean))


@every_rule
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "bounds", [[-5, 30, 99], [0, 60, 10, 2**31 - 1], [50, 40, -(2**31), 70]], ids=["outside", "falling", "wild"]
)
def test_bad_cu_seqlens_touch_nothing_outside(rule, way, bounds):
    """Where they fall, the results are undefined: under compute-sanitizer this test shows that no access is outside."""
    if rule.mesa and way == "recurrent":
        pytest.skip("the step takes no cu_seqlens")
    if DEVICE.type == "cpu" and rule.name != "gated_delta" and bounds[0] >= 0:
        pytest.skip("the interpreter checks no access")
    inputs = rule.draw(T=70, K=16, V=16, dtype=BF16)
    if DEVICE.type == "cpu":
        inputs = by_token(fenced, inputs)
    options = {"cu_seqlens": indices(bounds)} | ({"max_CG_iteration": 4} if rule.mesa else {})
    with planned(way):
        found = flat(results_and_gradients(rule.function(way != "recurrent"), inputs, options, way != "recurrent"))
    assert found[0].shape == inputs["v"].shape
    assert bounds != sorted(bounds) or all(x.isfinite().all() for x in found)


@pytest.mark.parametrize("reverse", [False, True])
def test_indices_outside_32_bits(reverse):
    function, inputs = RULES["gated"].function(False), RULES["gated"].draw(2, T=5, K=16, V=16)
    before = inputs["initial_state"].clone()
    bounds, slots = indices([0, 2, 2**32 + 3], torch.int64), indices([0, 2**32 + 1], torch.int64)
    out, pool = function(**inputs, cu_seqlens=bounds, state_indices=slots, reverse=reverse)
    assert out[:, :2].isfinite().all() and torch.equal(pool[1], before[1]) and not torch.equal(pool[0], before[0])


@every_rule
@both_forms
def test_a_slot_outside_the_pool_is_padding(rule, chunked):
    inputs = rule.draw(4, B=3, T=1, K=16, V=16, dtype=BF16)
    whole = {name: inputs.pop(name) for name in INITIAL if name in inputs}
    before, pools = [x.clone() for x in flat(whole.values())], torch.utils._pytree.tree_map(lambda x: x[1:3], whole)
    out = rule.function(chunked)(**inputs, **pools, state_indices=indices([2, -1, 2**31 - 1]))[0]
    assert not out.any() and all(map(torch.equal, flat(whole.values()), before))


@pytest.mark.parametrize(
    ("bounds", "slots", "message"),
    [
        ([1, 2, 3], [0, 1], "cu_seqlens starts at 1, expected 0"),
        ([0, 3, 2], [0, 1], r"cu_seqlens\[2\] is 2, expected at least the 3 before it"),
        ([0, 2, 4], [0, 1], "cu_seqlens ends at 4, expected at most the 3 tokens"),
        ([0, 2, 3], [0, 3], r"state_indices\[1\] is 3, expected one of 3 slots"),
        ([0, 2, 3], [1, 1], r"state_indices\[0\] and \[1\] are both 1"),
    ],
)
@both_forms
def test_lingen_check_names_the_fault_and_leaves_the_pool(monkeypatch, chunked, bounds, slots, message):
    monkeypatch.setenv("LINGEN_CHECK", "1")
    replay.forget()
    function, inputs = RULES["gated_delta"].function(chunked), RULES["gated_delta"].draw(3, T=3, K=16, V=16)
    for _ in range(3):  # no tape may take the place of the check
        function(**inputs, cu_seqlens=indices([0, 0, 2]), state_indices=indices([-1, -1]))
    before = inputs["initial_state"].clone()
    with pytest.raises(ValueError, match=message):
        function(**inputs, cu_seqlens=indices(bounds), state_indices=indices(slots))
    assert torch.equal(inputs["initial_state"], before)


def test_lingen_check_covers_training_compiled_calls_and_mesanets_step(monkeypatch):
    monkeypatch.setenv("LINGEN_CHECK", "true")
    replay.forget()
    inputs = {name: x.requires_grad_() for name, x in gated().items()}
    for function in (ops.chunk_gated_delta_rule, torch.compile(ops.chunk_gated_delta_rule, backend="eager")):
        with pytest.raises(ValueError, match="cu_seqlens ends at 41"):
            function(**inputs, cu_seqlens=indices([0, 41]))
    with pytest.raises(ValueError, match=r"state_indices\[0\] is 1"):
        ops.mesa_net_decoding_one_step(**mesa_token(), state_indices=indices([1]))
