"""The gated RMS norm, with the signature of FLA 0.6.2."""

from torch import Tensor

from gen.ops.autograd import parts
from gen.ops.checks import tensors
from gen.ops.checks.arguments import Tensors, number, one_of
from gen.ops.launches import norm
from gen.ops.launches.norm import GatedNorm
from gen.ops.launches.results import wants_gradient
from gen.runtime.replay import replayed

MAX_WIDTH = 8192  # a row is held in registers
MAX_ROWS = 2**30  # they are counted in int32
_ACTIVATIONS = {"swish": "silu", "silu": "silu", "sigmoid": "sigmoid"}


@replayed
def rms_norm_gated(
    x: Tensor,
    g: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    activation: str = "swish",
    residual: Tensor | None = None,
    prenorm: bool = False,
    residual_in_fp32: bool = False,
    eps: float = 1e-6,
    *,
    batch_invariant: bool = False,
) -> Tensor:
    """(rms(x + residual) weight + bias) activation(g), over the last axis. g has the rows of x, in any shape."""
    if prenorm:
        raise NotImplementedError("prenorm is not supported: add the residual first, and keep the sum")
    checked = Tensors("x", x, _axes(x, "x"))
    checked.tensor("g", g, _axes(g, "g"))
    if not 1 <= (D := x.shape[-1]) <= MAX_WIDTH:
        raise ValueError(f"x has rows of width {D}, expected 1 to {MAX_WIDTH}")
    if x.numel() > MAX_ROWS * D:
        raise ValueError(f"x has {x.numel() // D} rows, expected at most {MAX_ROWS}")
    if g.numel() != x.numel():
        raise ValueError(f"g has shape {tuple(g.shape)}, expected as many rows as x, which has {tuple(x.shape)}")
    parameters = checked.optional("weight", weight, "D"), checked.optional("bias", bias, "D")
    checked.optional("residual", residual, _axes(x, "x"))
    options = _ACTIVATIONS[one_of("activation", activation, tuple(_ACTIVATIONS))], number("eps", eps, 0)
    train = wants_gradient(x, g, weight, bias, residual)
    call = GatedNorm(x, g, *parameters, residual, *options, train, bool(batch_invariant))
    if not tensors.is_dtensor(x):  # the checks have seen that the others are of its kind
        return _differentiable(call)[0]
    from gen.ops.ranks import sharded_parts  # whose imports take a second

    return sharded_parts.normalize(_differentiable, call)


def _axes(x: object, name: str) -> str:
    return " ".join([f"{name}{axis}" for axis in range(x.ndim - 1 if isinstance(x, Tensor) else 0)] + ["D"])


_differentiable = parts.Differentiable("rms_norm_gated", GatedNorm, norm.empty_results, norm.forward, norm.backward)
