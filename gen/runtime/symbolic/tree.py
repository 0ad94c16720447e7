"""The traces of calls that differ only in sizes and strides, as a tree of their guards."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from torch import Tensor

from gen.runtime import tape
from gen.runtime.symbolic.sizes import Guards, Test
from gen.runtime.symbolic.trace import Trace, Traced, mapped
from gen.runtime.tape import Tape

MAX_TRACES = 4096  # of one kind of call


class _Fork(NamedTuple):
    test: Test
    branches: dict[Any, Any]  # by its answer: another fork, or a `Traced`


class Tree:
    """A number is a symbol once it has been seen to change."""

    def __init__(self, numbers: Sequence[int], varying: Sequence[bool] | None = None) -> None:
        self._first, self._varying = numbers, varying or [False] * len(numbers)
        self._pick = operator.itemgetter(slice(0), *[i for i, varies in enumerate(self._varying) if not varies])
        self._fixed, self._root = self._pick(numbers), dict[Any, Any]()
        self._traces = 0
        self._pause = self._waiting = 0  # in calls

    def widened(self, numbers: Sequence[int]) -> "Tree":
        """This one, or else an empty one that has these numbers too."""
        if self._pick(numbers) == self._fixed:
            return self
        pairs = zip(self._varying, self._first, numbers, strict=True)
        return Tree(numbers, [varies or first != number for varies, first, number in pairs])

    def tape(self, numbers: Sequence[int], tensors: list[Tensor], call: Callable[..., Any], given: Any) -> Tape | None:
        """For `call(*given)`, in which the `tensors` stand in this order."""
        found: Any = self._root.get(None)
        while type(found) is _Fork:
            test, branches = found
            found = branches.get(test(numbers))
        if found is None and any(self._varying) and self._traces < MAX_TRACES:
            self._waiting -= 1
            found = self._trace(tensors, call, given) if self._waiting < 0 else None
        return found and Tape([functools.partial(found.run, numbers)], list.pop, found.conditions, found.device)

    def _trace(self, tensors: list[Tensor], call: Callable[..., Any], given: Any) -> Traced | None:
        """A failure may pass, as a lack of memory does. So it only doubles the pause before the next try."""
        trace = Trace(tensors, self._varying)
        inputs = trace.inputs()
        self._traces += 1
        try:
            with tape.tracing(trace):
                results = call(*mapped(lambda x: next(inputs) if isinstance(x, Tensor) else x, given))
            traced = trace.finish(results)
        except Exception:  # the call then runs in full, and raises any error that is its own
            self._pause = self._waiting = 2 * self._pause + 1
            return None
        self._pause = 0
        self._insert(trace.guards, traced)
        return traced

    def _insert(self, guards: Guards, traced: Traced) -> None:
        """Where an earlier trace asked something else at the same point, this one takes its place."""
        branches, key = self._root, None
        for test, answer in guards.items():
            fork = branches.get(key)
            if type(fork) is not _Fork or fork.test is not test:
                fork = branches[key] = _Fork(test, {})
            branches, key = fork.branches, answer
        branches[key] = traced
