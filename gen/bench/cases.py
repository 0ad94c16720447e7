"""What `tune`, `bench`, `explain` and `demo` run: an operation on a workload, with or without its backward."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from gen.catalog.exports import EXPORTS
from gen.catalog.problems import Problem
from gen.catalog.workloads import Workload, section_of, workload_of

STATES = ((), ("final",), ("initial", "final"))  # that a chunked call has; each compiles to other binaries


@dataclass(frozen=True)
class Operation:
    """A function of the dispatcher, with the options that make a problem of its own."""

    function: str
    op: str
    features: tuple[str, ...] = ()
    peers: tuple[str, ...] = ()  # the functions of fla.ops that compute the same
    suffix: str = ""
    hard: bool = False  # inputs on which conjugate gradients converge slowly
    cg_tol: float | None = None

    @property
    def name(self) -> str:
        return self.function + self.suffix

    @property
    def section(self) -> str:
        return section_of(self.op)

    @property
    def head_first(self) -> bool:
        return self.function in EXPORTS["gen.ops.head_first"]

    @property
    def mesa(self) -> bool:
        return self.op.startswith("mesa")

    def takes(self, workload: Workload) -> bool:
        return workload.suits(self.op) and (not self.head_first or workload.HV == workload.H)


def _like_fla(function: str, op: str, features: tuple[str, ...] = (), suffix: str = "") -> Operation:
    return Operation(function, op, features, (function,), suffix)


_CHUNK_MESA = _like_fla("chunk_mesa_net", "mesa_chunk", ("gate",))
_MESA = _like_fla("mesa_net_decoding_one_step", "mesa_step")
_LINEAR_PEERS = ("chunk_linear_attn", "fused_chunk_linear_attn")

OPERATIONS = {
    operation.name: operation
    for operation in (
        Operation("chunk_linear_attn", "linear_chunk", (), _LINEAR_PEERS),
        Operation("linear_chunk", "linear_chunk", (), _LINEAR_PEERS),
        Operation("linear_chunk", "linear_chunk", ("normalize",), _LINEAR_PEERS, "_normalized"),
        _like_fla("chunk_simple_gla", "linear_chunk", ("gate",)),
        _like_fla("chunk_delta_rule", "delta_chunk"),
        Operation("delta_chunk", "delta_chunk", (), ("chunk_delta_rule",)),
        _like_fla("chunk_gated_delta_rule", "delta_chunk", ("gate",)),
        _like_fla("chunk_gated_delta_rule", "delta_chunk", ("gate", "l2norm", "packed"), "_packed"),
        _CHUNK_MESA,
        replace(_CHUNK_MESA, suffix="_every_iteration", cg_tol=0.0),
        replace(_CHUNK_MESA, suffix="_hard", hard=True),
        _like_fla("fused_recurrent_linear_attn", "linear_recurrent"),
        Operation("linear_recurrent", "linear_recurrent", (), ("fused_recurrent_linear_attn",)),
        _like_fla("fused_recurrent_simple_gla", "linear_recurrent", ("gate",)),
        _like_fla("fused_recurrent_delta_rule", "delta_recurrent"),
        _like_fla("fused_recurrent_gated_delta_rule", "delta_recurrent", ("gate",)),
        _MESA,
        replace(_MESA, suffix="_hard", hard=True),
    )
}


@dataclass(frozen=True)
class Case:
    operation: Operation
    workload: Workload
    train: bool = False
    states: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.operation.name} on {self.workload.name}{' with backward' * self.train}"

    @property
    def ordinary(self) -> "Case":
        """The same problem, on ordinary inputs and with the default `cg_tol`."""
        unusual = self.operation.hard or self.operation.cg_tol is not None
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
        return max(self.workload.B, 4) if cut else self.workload.B

    @property
    def problem(self) -> Problem:
        w = self.workload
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
        if operation.takes(workload) and (not names or operation.name in names or workload.op in names)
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
