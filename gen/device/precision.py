"""Splitting and scaling float32 values exactly, so that narrow operands keep their precision and their range.

MesaNet's solve needs fp16's mantissa whatever the inputs are, and cannot live with its range. So each operand is held
in a *unit*: a power of two, by which it divides exactly. A token's unit depends on no later token.
"""

import triton
import triton.language as tl


@triton.jit
def leading_bits(x: tl.tensor) -> tl.tensor:
    """The first eight bits of a float32's mantissa, which every kind of operand holds exactly."""
    return (x.to(tl.int32, bitcast=True) & -65536).to(tl.float32, bitcast=True)


@triton.jit
def thirds(x: tl.tensor, index: tl.tensor) -> tl.tensor:
    """The first, second and third eight bits of `x` where `index` is 0, 1 and 2, and zero elsewhere."""
    rest = x - tl.where(index >= 1, leading_bits(x), 0.0)
    rest -= tl.where(index >= 2, leading_bits(rest), 0.0)
    return tl.where(index < 3, leading_bits(rest), 0.0)


@triton.jit
def unit_below(x: tl.tensor) -> tl.tensor:
    """The power of two at or below `x`. It and its inverse are normal numbers, also for 0 and infinity."""
    exponent = x.to(tl.int32, bitcast=True) & 0x7F800000
    return tl.minimum(tl.maximum(exponent, 0x00800000), 0x7E800000).to(tl.float32, bitcast=True)


@triton.jit
def inverse_unit(unit: tl.tensor) -> tl.tensor:
    return (0x7F000000 - unit.to(tl.int32, bitcast=True)).to(tl.float32, bitcast=True)


@triton.jit
def row_maxima(tile: tl.tensor) -> tl.tensor:
    return tl.max(tl.abs(tile), 1)


@triton.jit
def in_units(tile: tl.tensor) -> tuple[tl.tensor, tl.tensor]:
    """A float32 tile's rows over their units, which brings their largest entries into [1, 2); and those units."""
    unit = unit_below(row_maxima(tile))
    return tile * inverse_unit(unit)[:, None], unit
