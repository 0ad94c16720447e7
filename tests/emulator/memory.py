"""Shared memory that knows who has touched it. Two accesses race unless a chain of barriers orders them.

The compiler itself orders a role's plain loads and stores. It does not order those of different roles, nor anything
asynchronous: a product's reads, and the copies to and from global memory.
"""

import functools
import math
from dataclasses import dataclass

import numpy as np
import triton.language as tl
from triton.runtime.interpreter import TensorHandle, interpreter_builder

from emulator.roles import PROGRAM, Hazard, Role


def floats(x):
    return interpreter_builder.cast_impl(x.handle, tl.float32).data


def tensor(values, dtype):
    handle = interpreter_builder.cast_impl(TensorHandle(np.ascontiguousarray(values), tl.float32), dtype)
    return tl.tensor(handle, tl.block_type(dtype, list(values.shape)))


@dataclass
class Access:
    role: Role
    places: np.ndarray
    writes: bool
    asynchronous: bool
    done: tuple | None = None  # the moment from which others may follow it
    fenced: tuple | None = None  # for a plain store: from which asynchronous accesses may


class Shared:
    """A view of an allocation, which starts as NaN."""

    def __init__(self, dtype, places, values, accesses, barriers):
        self.dtype, self.places, self.shape = getattr(dtype, "value", dtype), places, list(places.shape)
        self._values, self._accesses, self.barriers = values, accesses, barriers

    @staticmethod
    def allocate(dtype, shape, layout):
        shape = [int(size) for size in shape]
        places = np.arange(math.prod(shape)).reshape(shape)
        return Shared(dtype, places, np.full(places.size, np.nan, np.float32), {}, {})

    def _view(self, places):
        return Shared(self.dtype, places, self._values, self._accesses, self.barriers)

    def index(self, at):
        assert 0 <= int(at) < self.shape[0]
        return self._view(self.places[int(at)])

    def slice(self, start, length, dim=0):
        return self._view(self.places.take(range(int(start), int(start) + int(length)), dim))

    def permute(self, order):
        return self._view(self.places.transpose(order))

    def reinterpret(self, dtype, shape, layout):
        shape, columns = [int(size) for size in shape], getattr(getattr(layout, "value", layout), "columns", None)
        places = self.places  # in memory, a swizzled tile's first `columns` of all rows precede the others
        if columns and shape[-1] < self.shape[-1]:
            places = np.concatenate(np.hsplit(places, self.shape[-1] // columns))
        return Shared(dtype, places.reshape(shape), self._values, self._accesses, self.barriers)

    def load(self, layout):
        values, access = self.read(asynchronous=False)
        access.done = PROGRAM.role.next_barrier
        return tensor(values, self.dtype)

    def store(self, x):
        assert x.dtype == self.dtype and [int(size) for size in x.shape] == self.shape
        access = self.write(floats(x), asynchronous=False)
        access.done = PROGRAM.role.next_barrier
        PROGRAM.role.unfenced.append(access)

    def read(self, asynchronous):
        return self._values[self.places], self._touch(False, asynchronous)

    def write(self, values, asynchronous):
        self._values[self.places] = values
        return self._touch(True, asynchronous)

    @functools.cached_property
    def _mask(self):
        mask = np.zeros(self._values.size, bool)
        mask[self.places] = True
        return mask

    def _touch(self, writes, asynchronous):
        role = PROGRAM.role
        for old in self._accesses.values():
            both_plain = not (asynchronous or old.asynchronous)
            if not (writes or old.writes) or (both_plain and old.role is role):
                continue
            needs_fence = asynchronous and old.writes and not old.asynchronous
            if not role.has_seen(old.fenced if needs_fence else old.done) and (old.places & self._mask).any():
                cause = "a fence after" if needs_fence and role.has_seen(old.done) else "waiting for"
                ours, theirs = ("write" if x else "read" for x in (writes, old.writes))
                raise Hazard(f"{role.name} can {ours} shared memory without {cause} {old.role.name}'s {theirs}")
        key = (role, writes, asynchronous, self.places.min(), self.places.max())  # a later one implies the earlier
        self._accesses[key] = access = Access(role, self._mask, writes, asynchronous)
        return access
