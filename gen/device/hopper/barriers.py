"""How the roles of a kernel hand each other shared memory.

A channel guards a ring of slots. For turn n a writer calls `acquire` and `publish`, and a reader `receive` and
`release`. A barrier remembers only the parity of its turn, so a role takes every turn of each slot that it uses.
Make no channel that goes unused: Triton would put other data over its barriers, which PTX leaves undefined.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared, mbarrier

from gen.device.hopper.products import Shared
from gen.device.hopper.renamed import role_barrier


class Channel(NamedTuple):
    full: Shared
    empty: Shared


@gluon.jit
def _barriers(SLOTS: gl.constexpr, ARRIVALS: gl.constexpr) -> Shared:
    made = gl.allocate_shared_memory(gl.int64, [SLOTS, 1], mbarrier.MBarrierLayout())
    for slot in gl.static_range(SLOTS):
        mbarrier.init(made.index(slot), count=ARRIVALS)
    return made


@gluon.jit
def new_channel(SLOTS: gl.constexpr, WRITERS: gl.constexpr, READERS: gl.constexpr) -> Channel:
    return Channel(_barriers(SLOTS, WRITERS), _barriers(SLOTS, READERS))


@gluon.jit
def channel_beside(other: Channel, WRITERS: gl.constexpr) -> Channel:
    """For further contents of the slots of `other`, which are released with them."""
    return Channel(_barriers(other.full.shape[0], WRITERS), other.empty)


@gluon.jit
def acquire(channel: Channel, turn: gl.tensor) -> gl.tensor:
    SLOTS: gl.constexpr = channel.full.shape[0]
    mbarrier.wait(channel.empty.index(turn % SLOTS), (turn // SLOTS & 1) ^ 1)
    return turn % SLOTS


@gluon.jit
def receive(channel: Channel, turn: gl.tensor) -> gl.tensor:
    SLOTS: gl.constexpr = channel.full.shape[0]
    mbarrier.wait(channel.full.index(turn % SLOTS), turn // SLOTS & 1)
    return turn % SLOTS


@gluon.jit
def show_stores() -> None:
    """Makes this role's stores to shared memory visible to its products and copies."""
    fence_async_shared()
    role_barrier()


@gluon.jit
def publish(channel: Channel, turn: gl.tensor) -> None:
    show_stores()
    mbarrier.arrive(channel.full.index(turn % channel.full.shape[0]))


@gluon.jit
def release(channel: Channel, turn: gl.tensor) -> None:
    role_barrier()  # one thread arrives for all
    mbarrier.arrive(channel.empty.index(turn % channel.full.shape[0]))
