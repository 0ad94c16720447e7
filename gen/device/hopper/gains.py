"""The scaling that keeps computed operands within the range of fp16.

A tile is rounded after a multiplication by its *gain*, the power of two that takes its largest entry to [2^13, 2^14).
A product has the product of its operands' gains. In bf16 every gain is the constant 1, and none of this is compiled.

Roles tell each other a stage's gains through a table. Those that the backward needs follow the four lines in `factors`,
and hopper/reverse leaves its own in `gains`, float32 [items, tiles, 4].
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from gen.device.hopper.lines import UNSWIZZLED
from gen.device.hopper.products import Shared

# No gain is larger, so that a total which has two of them holds 2^40. What is under 2^-58 therefore loses precision.
LARGEST_GAIN = gl.constexpr(2.0**44)


@gluon.constexpr_function
def _place(name: str) -> int:
    names = ("term", "y", "dstate", "updates", "solves", "scores", "inverses", "written")
    return names.index(name)


@gluon.jit
def peak(x: gl.tensor, gain: gl.tensor = 1.0) -> gl.tensor:
    """[warps, 32]: the largest value that each thread holds of a tile that has that gain."""
    x = gl.abs(x).reshape(gl.num_warps(), 2, 8, x.shape[1] // 8, 4, 2)
    return gl.max(gl.max(gl.max(x, 5), 3), 1).reshape(gl.num_warps(), 32) * (1.0 / gain)


@gluon.jit
def gains_for(peaks: gl.tuple, DTYPE: gl.constexpr) -> gl.tuple:
    """One for each peak, at the cost of one barrier. An infinite peak gives NaN, or its tile would round to zeros."""
    found: gl.tuple = ()
    if gl.float16 == DTYPE:
        by_warp: gl.tuple = ()
        for i in gl.static_range(len(peaks)):
            by_warp += (gl.allocate_shared_memory(gl.int32, [gl.num_warps()], UNSWIZZLED),)
            by_warp[i].store(gl.max(peaks[i].to(gl.int32, bitcast=True) & 0x7F800000, 1))
        for i in gl.static_range(len(peaks)):
            power = gl.max(by_warp[i].load(gl.BlockedLayout([gl.num_warps()], [32], [gl.num_warps()], [0])), 0)
            gain = gl.minimum(8192.0 / power.to(gl.float32, bitcast=True), LARGEST_GAIN)
            found += (gl.where(power == 0x7F800000, float("nan"), gain),)
    else:
        for _ in gl.static_range(len(peaks)):
            found += (1.0,)
    return found


@gluon.jit
def gain_for(x: gl.tensor, DTYPE: gl.constexpr, gain: gl.tensor = 1.0) -> gl.tensor:
    """For a tile that already has `gain`."""
    return gains_for((peak(x, gain),), DTYPE)[0]


@gluon.jit
def shared_gains(STAGES: gl.constexpr) -> Shared:
    return gl.allocate_shared_memory(gl.float32, [STAGES * 8, 1], UNSWIZZLED)


@gluon.jit
def tell(table: "Shared | None", stage: gl.tensor, NAME: gl.constexpr, gain: gl.tensor) -> None:
    if table is not None:
        one = gl.full([1], 1.0, gl.float32, gl.BlockedLayout([1], [32], [gl.num_warps()], [0]))
        table.index(8 * stage + _place(NAME)).store(one * gain)


@gluon.jit
def told(table: "Shared | None", stage: gl.tensor, NAME: gl.constexpr) -> gl.tensor:
    if table is None:
        return 1.0
    else:
        return table.index(8 * stage + _place(NAME)).load(gl.BlockedLayout([1], [32], [gl.num_warps()], [0])).item()
