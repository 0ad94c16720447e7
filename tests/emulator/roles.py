"""A program's roles, as threads that take turns, and the barriers in shared memory that order them."""

import collections
import random
import threading

import numpy as np


class Hazard(Exception):
    """What could hang or race on a GPU."""


class _Abandoned(BaseException):
    """Ends the other roles after one has failed."""


class Role:
    """`clock` is a vector clock. Its own entry counts the barriers among its warps."""

    def __init__(self, name, warps=4):
        self.name, self.warps, self.clock = name, warps, collections.Counter()
        self.products, self.loose, self.stores, self.unfenced = [], [], [], []
        self.copies = [[]]  # in groups, of which the last is open
        self.waits_for, self.turn = lambda: True, threading.Semaphore(0)

    @property
    def next_barrier(self):
        """The moment from which all its warps are done with what they have begun."""
        return self, self.clock[self] + 1

    def has_seen(self, moment):
        return moment is not None and self.clock[moment[0]] >= moment[1]


class Program:
    def __init__(self):
        self.role, self._live, self._error = Role("entry"), [], None
        self._pick = random.Random(0)

    def specialise(self, functions, warps):
        self._live = [Role(function.__name__, count) for (function, _), count in zip(functions, warps, strict=True)]
        self._error, entry = None, self.role
        self._favourite = self._pick.choice(self._live)  # which runs as far ahead as it can
        threads = [threading.Thread(target=self._run, args=(x, *f)) for x, f in zip(self._live, functions, strict=True)]
        for thread in threads:
            thread.start()
        self._hand_over()
        for thread in threads:
            thread.join()
        self.role = entry
        if self._error:
            raise self._error

    def pause(self, until=lambda: True):
        role = self.role
        role.waits_for = until
        self._hand_over()
        self._resume(role)

    def _run(self, role, function, arguments):
        try:
            self._resume(role)
            with np.errstate(all="ignore"):  # which each thread has to itself
                function(*arguments)
            if role.products or role.stores:
                raise Hazard(f"{role.name} ends before its products and stores")
        except _Abandoned:
            pass
        except Exception as error:
            self._error = error
        self._live.remove(role)
        if self._live:
            self._hand_over()

    def _resume(self, role):
        role.turn.acquire()
        if self._error:
            raise _Abandoned
        self.role = role

    def _hand_over(self):
        ready = [role for role in self._live if role.waits_for()]
        if not ready and not self._error:
            self._error = Hazard(f"deadlock of {', '.join(role.name for role in self._live)}")
        (self._favourite if self._favourite in ready else self._pick.choice(ready or self._live)).turn.release()


PROGRAM = Program()


class Barrier:
    """An mbarrier. A phase ends when all have arrived and the expected bytes have landed."""

    def __init__(self, count):
        self.count = self.missing = count
        self.phase = self.bytes = 0
        self.gathered, self.completed = collections.Counter(), collections.Counter()

    def arrive(self, expected=0):
        if not self.missing:
            raise Hazard(f"{PROGRAM.role.name} arrives once too often")
        self.missing -= 1
        self.gathered |= PROGRAM.role.clock
        self.land(-expected)
        PROGRAM.pause()

    def land(self, size):
        self.bytes -= size
        if self.missing == self.bytes == 0:
            self.phase, self.missing = self.phase + 1, self.count
            self.completed = self.gathered | collections.Counter({self: self.phase})

    def wait(self, parity):
        PROGRAM.pause(lambda: self.phase % 2 != parity)
        PROGRAM.role.clock |= self.completed
