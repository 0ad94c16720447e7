"""Inputs of the convolution and the gated norm, and their comparisons with float64."""

from harness import FP32, assert_close, assert_matches, normal

from gen.reference.layer import convolution, convolution_step, gated_norm
from generated import dispatcher as ops

SILU = {"activation": "silu", "output_final_state": True}


def draw_conv(names="bias residual initial_state", B=1, T=45, D=24, W=4, N=None, dtype=FP32):
    shapes = {"x": (B, T, D), "weight": (D, W), "bias": (D,), "residual": (B, T, D)}
    shapes["initial_state"] = (B if N is None else N, D, W)
    return {name: normal(*shapes[name], dtype=dtype) for name in ("x", "weight", *names.split())}


def draw_token(N=2, D=24, W=4, dtype=FP32):
    shapes = {"x": (N, D), "cache": (N, D, W), "residual": (N, D), "weight": (D, W), "bias": (D,)}
    return {name: normal(*shape, dtype=dtype) for name, shape in shapes.items()}


def draw_norm(names="weight bias residual", shape=(2, 7, 3, 24), dtype=FP32):
    """Those that are not named are left to the options."""
    shapes = {"x": shape, "g": shape, "weight": shape[-1:], "bias": shape[-1:], "residual": shape}
    return {name: normal(*shapes[name], dtype=dtype) for name in ("x", "g", *names.split())}


def check_conv(inputs, train=True, function=ops.causal_conv1d, **options):
    assert_matches(function, inputs, train, convolution, **SILU | options)


def check_token(inputs):
    expected = convolution_step(**{name: x.double() for name, x in inputs.items()}, activation="silu")
    for x, y in zip(ops.causal_conv1d_update(**inputs, activation="silu"), expected, strict=True):
        assert_close(x, y, x.dtype)


def check_norm(inputs, train=True, **options):
    absent = {name: None for name in ("weight", "bias") if name not in inputs}
    assert_matches(ops.rms_norm_gated, inputs, train, gated_norm, **absent, **options)
