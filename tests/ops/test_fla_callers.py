"""What code that was written for FLA passes."""

import pytest
import torch
from harness import BF16, FP16, FP32, assert_close, assert_same, flat, results_and_gradients
from rules import every_rule
from samples import FINAL, gated

from generated import dispatcher as ops


@every_rule
@pytest.mark.parametrize(("dtype", "train"), [(FP16, False), (BF16, True)])
def test_recurrent_functions_take_float32_q_and_k_beside_a_16_bit_v(rule, dtype, train):
    inputs, train = rule.draw(1, T=3, K=16, V=16), train and not rule.mesa
    inputs["v"] = inputs["v"].to(dtype)
    results, gradients = results_and_gradients(rule.function(chunked=False), inputs, {}, train)
    expected, expected_gradients = results_and_gradients(rule.reference, inputs, {}, train, torch.Tensor.double)
    assert results[0].dtype == (dtype if rule.name in ("gated_delta", "kda") else FP32)
    for x, y in zip(results, expected, strict=True):
        assert_close(x, y, x.dtype)  # so q and k were not rounded
    for x, y in zip(gradients, expected_gradients, strict=True):
        assert_close(x, y, dtype, gradient=True)


def test_mixed_dtypes_in_a_graph():
    inputs = gated(T=2)
    inputs = {name: inputs[name] for name in "qk"} | {"v": inputs["v"].to(BF16)}
    for function in (ops.fused_recurrent_gated_delta_rule, ops.fused_recurrent_delta_rule):
        doubled = torch.compile(lambda f=function: 2 * f(**inputs)[0], fullgraph=True, backend="aot_eager")
        assert_same(doubled(), 2 * function(**inputs)[0])


def test_the_older_name_of_state_v_first_warns_at_the_callers_line():
    inputs = gated(T=5, V=24)
    expected = ops.chunk_gated_delta_rule(**inputs, **FINAL, state_v_first=True)
    for _ in range(4):  # from a tape too
        with pytest.warns(DeprecationWarning, match="transpose_state_layout") as caught:
            found = ops.chunk_gated_delta_rule(**inputs, **FINAL, transpose_state_layout=True)
        assert [warning.filename for warning in caught] == [__file__]
        assert_same(found, expected)
    assert found[1].shape == (1, 1, 24, 16) and found[1].is_contiguous()
    compiled = torch.compile(ops.chunk_gated_delta_rule, fullgraph=True, backend="eager")
    assert_same(flat(compiled(**inputs, **FINAL, transpose_state_layout=True)), expected)
