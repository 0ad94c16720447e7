"""What a layer has around its rule: the short causal convolution before it, and the gated norm after it.

A problem of the convolution has its width as K, and its channels as heads of V = 128. One of the norm has one head, a
token for each row, and as K and V the power of two that covers a row, from 16 to 256.
"""

from typing import Any

from gen.kernels.layer import WIDTHS, ConvBackward, ConvForward, ConvStep, NormBackward, NormForward
from gen.plans.sizes import MAX_WIDTH, POWERS, cdiv, covering
from gen.rules.part import Part, PartSample, Sizes

_CHANNELS = 128


def conv_sizes(sequences: int, length: int, D: int, W: int) -> Sizes:
    return Sizes(sequences, length, cdiv(D, _CHANNELS), W, _CHANNELS)


def norm_sizes(rows: int, D: int) -> Sizes:
    width = covering(min(D, MAX_WIDTH))
    return Sizes(1, rows * cdiv(D, width), 1, width, width)


def _conv_of_layer(B: int, T: int, H: int, HV: int, K: int, V: int) -> Sizes:
    return conv_sizes(B, T, 2 * H * K + HV * V, WIDTHS[-1])


def _norm_of_layer(B: int, T: int, H: int, HV: int, K: int, V: int) -> Sizes:
    return norm_sizes(B * T * HV, V)


def _conv_takes(sizes: Sizes) -> bool:
    return sizes.K in WIDTHS and sizes.V == _CHANNELS


def _norm_takes(sizes: Sizes) -> bool:
    return sizes.K == sizes.V in POWERS


def _sample_conv(wanted: PartSample) -> dict[str, Any]:
    (B, T, H, W, V), normal = wanted.sizes, wanted.normal
    states = {"initial_state": normal(wanted.sequences, H * V, W)} if "initial" in wanted.states else {}
    found = {"x": normal(B, T, H * V), "weight": normal(H * V, W) / W, "activation": "silu", **states}
    return found | {"output_final_state": "final" in wanted.states}


def _sample_step(wanted: PartSample) -> dict[str, Any]:
    (B, _, H, W, V), normal = wanted.sizes, wanted.normal
    return {"x": normal(B, H * V), "cache": normal(B, H * V, W), "weight": normal(H * V, W) / W, "activation": "silu"}


def _sample_norm(wanted: PartSample) -> dict[str, Any]:
    (B, T, H, _, V), normal = wanted.sizes, wanted.normal
    return {"x": normal(B, T, H, V), "g": normal(B, T, H, V), "weight": 1 + normal(V) / 4, "bias": None}


_CONV_SIZES: dict[str, Any] = {
    "of_layer": _conv_of_layer,
    "takes": _conv_takes,
    "needs": f"K, its width, from {WIDTHS[0]} to {WIDTHS[-1]}, and its channels as H heads of V = {_CHANNELS}",
    "typical": (WIDTHS[-1], _CHANNELS),
}
CONV = Part(
    op="conv_chunk",
    function="gen.ops.layer.convolution:causal_conv1d",
    kernels={"convolve": ConvForward, "gradients": ConvBackward},
    reference="gen.reference.layer:convolution",
    sample=_sample_conv,
    features=("packed",),
    **_CONV_SIZES,
)
CONV_STEP = Part(
    op="conv_step",
    function="gen.ops.layer.convolution:causal_conv1d_update",
    kernels={"step": ConvStep},
    reference="gen.reference.layer:convolution_step",
    sample=_sample_step,
    **_CONV_SIZES,
)
NORM = Part(
    op="norm_chunk",
    function="gen.ops.layer.norm:rms_norm_gated",
    kernels={"normalize": NormForward, "gradients": NormBackward},
    reference="gen.reference.layer:gated_norm",
    sample=_sample_norm,
    of_layer=_norm_of_layer,
    takes=_norm_takes,
    needs=f"K = V, the width of a row, to be one of {POWERS}",
    typical=(128, 128),
)
PARTS = (CONV, CONV_STEP, NORM)
