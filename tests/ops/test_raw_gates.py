"""Gates that the kernels make from extreme but finite values."""

import pytest
import torch
from harness import DEVICE, FP32, assert_close, flat, normal, results_and_gradients
from rules import RULES, both_forms

from gen.reference.exact import relative_error

HUGE = 3e38
# A_log, dt_bias and the middle of the raw gates.
MODERATE = {  # the log decay is near -1, and its factors are outside float32
    "a huge rate": (100.0, 0.0, -102.0),
    "a huger rate": (600.0, -602.0, 0.0),
    "a sum that overflows": (-91.0, HUGE, HUGE),
    "terms that cancel": (-2.0, -1e4, 1e4),
}
SATURATED = {
    "forgets all": (100.0, 0.0, 0.0),
    "forgets all by the gate": (80.0, HUGE, HUGE),
    "forgets nothing": (100.0, -HUGE, -HUGE),
    "forgets nothing by the rate": (-700.0, HUGE, HUGE),
}


@both_forms
@pytest.mark.parametrize("name", MODERATE | SATURATED)
def test_finite_and_right_wherever_float64_is(name, chunked):
    A_log, dt_bias, middle = (MODERATE | SATURATED)[name]
    rule = RULES["gated_delta"]
    inputs = rule.draw(1, T=40 if chunked else 5, K=16, V=16)
    inputs["g"] = (4 * normal(*inputs["g"].shape)).round() / 4 + middle  # so that float32 holds the sums exactly
    inputs |= {"A_log": torch.tensor([A_log], device=DEVICE), "dt_bias": torch.tensor([dt_bias], device=DEVICE)}
    options = {"use_gate_in_kernel": True}
    found = flat(results_and_gradients(rule.function(chunked), inputs, options, chunked))
    expected = flat(results_and_gradients(rule.reference, inputs, options, chunked, torch.Tensor.double))
    for index, (x, y) in enumerate(zip(found, expected, strict=True)):
        assert x.isfinite().all(), index
        if y.abs().max() < 1e-16:  # a gradient through a saturated gate, which the kernels keep above -40
            assert x.abs().max() < 1e-16, index
        elif x.numel() == 1:  # a sum over the tokens, whose terms cancel
            assert relative_error(x, y) < 1e-3, index
        else:
            assert_close(x, y, FP32, gradient=index > 1, what=f"tensor {index}")
