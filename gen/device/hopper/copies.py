"""Copies between a sequence's rows and shared memory, by the tensor memory accelerator.

A program describes its own sequence. So what lies beyond its last token or column loads as zero and is never stored,
and no kernel has masks for it.
"""

from typing import Any, NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma

from gen.device.hopper.barriers import Channel, acquire
from gen.device.hopper.products import CHUNK, SWIZZLED, Shared
from gen.device.hopper.renamed import tma_load, tma_store
from gen.device.sequences import Sequence, rows_of


class Window(NamedTuple):
    """The rows of a sequence's head, and the first of a program's columns. Rows start at multiples of 16 bytes."""

    pointer: gl.tensor
    stride: gl.tensor
    height: gl.tensor
    width: gl.tensor
    column: gl.tensor


@gluon.jit
def window_of(
    x: gl.tensor, stride: gl.tuple, sequence: Sequence, width: gl.constexpr, column: gl.tensor = 0, group: gl.tensor = 1
) -> Window:
    rows = rows_of(x, stride, sequence, group)
    return Window(rows.pointer, rows.row_stride, gl.maximum(sequence.size, 1), width, column)


@gluon.jit
def described(x: Window, COLUMNS: gl.constexpr) -> "Any":
    return tma.make_tensor_descriptor(x.pointer, [x.height, x.width], [x.stride, 1], [CHUNK, COLUMNS], SWIZZLED)


@gluon.jit
def store_chunk(descriptor: "Any", x: Window, chunk: gl.tensor, tile: Shared) -> None:
    """It reads the tile until `tma.store_wait`."""
    tma_store(descriptor, [chunk * CHUNK, x.column], tile)


@gluon.jit
def prefetch(at: gl.tensor) -> None:
    """Into L2."""
    gl.inline_asm_elementwise("prefetch.global.L2 [$1];", "=r,l", [at.to(gl.int64)], gl.int32, False, 1)


@gluon.jit
def prefetch_start(
    windows: gl.tuple, tiles: gl.tuple, chunks: gl.tensor, COUNT: gl.constexpr, REVERSE: gl.constexpr
) -> None:
    """The first two stages of `loader`, so that memory works while the roles start and describe their tensors."""
    if chunks > 0:
        token = gl.arange(0, 2 * CHUNK, gl.BlockedLayout([1], [32], [gl.num_warps()], [0]))
        for i in gl.static_range(COUNT):
            x = windows[i]
            row = gl.minimum(token, x.height - 1).to(gl.int64)
            for column in gl.static_range(0, gl.constexpr(tiles[i].shape[2]), 64):
                at = x.pointer + (x.height - 1 - row if REVERSE else row) * x.stride
                prefetch(at + gl.minimum(x.column + column, x.width - 1))


@gluon.constexpr_function
def _stage_bytes(count: int, *widths: int) -> int:
    return 2 * CHUNK.value * sum(widths[:count])


@gluon.jit
def loader(
    windows: gl.tuple, tiles: gl.tuple, loaded: Channel, chunks: gl.tensor, COUNT: gl.constexpr, REVERSE: gl.constexpr
) -> None:
    """A role of one warp. It fills the first COUNT `tiles` from their windows, as far ahead as there are stages."""
    descriptors: gl.tuple = ()
    for i in gl.static_range(COUNT):
        descriptors += (described(windows[i], tiles[i].shape[2]),)
    for turn in range(chunks):
        stage = acquire(loaded, turn)
        row, arrived = (chunks - 1 - turn if REVERSE else turn) * CHUNK, loaded.full.index(stage)
        mbarrier.expect(arrived, _stage_bytes(COUNT, *[x.shape[2] for x in tiles]))
        for i in gl.static_range(COUNT):
            tma_load(descriptors[i], [row, windows[i].column], arrived, tiles[i].index(stage))
