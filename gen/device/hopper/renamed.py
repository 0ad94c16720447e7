"""What Gluon has renamed between Triton 3.6 and 3.9."""

from typing import Any

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy, tma

from gen.device.hopper.products import Shared

role_barrier: Any = getattr(gl, "barrier", None) or gl.thread_barrier  # among the warps of one role
_OLD_VIEWS = gl.constexpr(not hasattr(gl.shared_memory_descriptor, "reinterpret"))
tma_load: Any = getattr(tma, "async_load", None) or tma.async_copy_global_to_shared
async_load: Any = getattr(async_copy, "async_load", None) or async_copy.async_copy_global_to_shared
tma_store: Any = getattr(tma, "async_store", None) or tma.async_copy_shared_to_global


@gluon.jit
def viewed_as(tile: Shared, DTYPE: gl.constexpr, SHAPE: gl.constexpr, LAYOUT: gl.constexpr) -> Shared:
    if _OLD_VIEWS:
        return tile._reinterpret(DTYPE, SHAPE, LAYOUT)
    else:
        return tile.reinterpret(DTYPE, SHAPE, LAYOUT)
