"""What `tune`, `bench`, `explain` and `demo` run: an operation on a workload, with or without its backward."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload, workload_of
from gen.plans.problem import Problem
from gen.rules.rule import Operation

STATES = ((), ("final",), ("initial", "final"))  # that a chunked call has; each compiles to other binaries


@dataclass(frozen=True)
class Case:
    operation: Operation
    workload: Workload
    train: bool = False
    states: tuple[str, ...] = ()
    served: str = ""  # one of the ways in gen/bench/serving.py

    def __str__(self) -> str:
        return f"{self.operation.name} on {self.workload.name}{' with backward' * self.train}"

    @property
    def ordinary(self) -> "Case":
        """The same problem, on ordinary inputs and with the default options."""
        unusual = self.operation.hard or self.operation.options
        return replace(self, operation=OPERATIONS[self.operation.function]) if unusual else self

    @property
    def stateful(self) -> "Case":
        """The same problem, through a function that takes an initial state and returns the final one."""
        if self.operation.section == "decode":
            return self
        return replace(self, operation=_token_first(self.operation.op, self.operation.features), states=STATES[-1])

    @property
    def sequences(self) -> int:
        """A packed operation cuts a workload into at least four, unless the workload itself names the operation."""
        cut = "packed" in self.operation.features and self.workload.op is None
        B = self.workload.seen_by(self.operation.op).B
        return max(B, 4) if cut else B

    @property
    def problem(self) -> Problem:
        w = self.workload.seen_by(self.operation.op)
        return Problem.of(
            self.operation.op,
            self.train,
            w.dtype,
            w.K,
            w.V,
            self.operation.features,
            w.H,
            w.HV,
            self.sequences,
            w.B * w.T,
            w.chunk_size,
        )


def cases(workloads: Iterable[Workload], names: Collection[str] = ()) -> list[Case]:
    """Every case of the named operations, or of all."""
    found = [
        Case(operation, workload, train)
        for workload in workloads
        for operation in ([_token_first(workload.op, workload.features)] if workload.op else OPERATIONS.values())
        if workload.serves(operation) and (not names or operation.name in names or workload.op in names)
        for train in ((False, True) if operation.section == "chunk" else (False,))
        if workload.train in (None, train)
    ]
    if not found:
        raise ValueError(f"none of the workloads suits {', '.join(names) or 'any operation'}")
    return found


def case_of(problem: Problem) -> Case:
    """A case that poses a problem, with about 16 value heads."""
    H = max(min(problem.parallel, 16) // problem.group, 1)
    B = max(problem.parallel // (H * problem.group), 1)
    workload = workload_of(problem, f"B={B},T={problem.length},H={H}", B, problem.length, H)
    return Case(_token_first(problem.op, problem.features), workload, problem.train)


def _token_first(op: str, features: tuple[str, ...]) -> Operation:
    kind = (op, "gate" in features)
    plain = next(o for o in OPERATIONS.values() if (o.op, "gate" in o.features) == kind and not o.head_first)
    return replace(plain, features=features)
