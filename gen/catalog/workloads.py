"""A workloads file: named shapes. docs/tuning.md describes the format."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from msgspec import UNSET

from gen.catalog.rules import FORMS, PARTS, parse_features, rule_of
from gen.files import write_yaml
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, MAX_WIDTH
from gen.rules.part import Sizes
from gen.rules.rule import Operation
from gen.schema import choice, one_of, parsed, record_of, shown, whole
from gen.yaml_reader import read_yaml

MAX_WORKLOADS = 1000
MAX_ELEMENTS = 2**36

_SIZE = whole(2**30)
_OF_ONE_OP = ("features", "train", "chunk_size")
_SECTIONS = record_of(chunk=(Any, None), decode=(Any, None))
_SHAPE = record_of(
    B=_SIZE,
    T=(_SIZE, None),
    H=_SIZE,
    K=whole(MAX_WIDTH),
    HV=(_SIZE, None),
    V=(whole(MAX_WIDTH), None),
    dtype=(one_of(DTYPES), "bf16"),
    **dict.fromkeys(("op", *_OF_ONE_OP), (Any, UNSET)),
)


@dataclass(frozen=True)
class Workload:
    section: str  # "chunk" or "decode"
    name: str
    B: int
    T: int
    H: int
    HV: int
    K: int
    V: int
    dtype: str = "bf16"
    op: str | None = None  # None for every operation that takes the shape
    features: tuple[str, ...] = ()
    train: bool | None = None  # None for inference and training
    chunk_size: int = 0

    def problem(self, op: str, features: tuple[str, ...], train: bool) -> Problem:
        sizes = (self.H, self.HV, self.B, self.B * self.T, self.chunk_size)
        return Problem.of(op, train, self.dtype, self.K, self.V, features, *sizes)

    @property
    def sizes(self) -> Sizes:
        return Sizes(self.B, self.T, self.H, self.K, self.V)

    def seen_by(self, op: str) -> "Workload":
        """Unless a workload names a part of a layer, it is of the layer's rule, and the part's shape follows."""
        if self.op or op not in PARTS:
            return self
        sizes = PARTS[op].of_layer(self.B, self.T, self.H, self.HV, self.K, self.V)
        return replace(self, **sizes._asdict(), HV=sizes.H)

    def suits(self, op: str) -> bool:
        if part := PARTS.get(op):
            own = self.seen_by(op)
            return (
                self.section == part.section
                and own.HV == own.H
                and part.takes(own.sizes)
                and (part.chunked or own.T == 1)
            )
        rule, form = rule_of(op), FORMS[op]
        if max(self.K, self.V) > rule.widest or (self.HV != self.H and not rule.groups_heads):
            return False
        return self.section == form.section and (not form.prefix or self.T == 1)

    def serves(self, operation: Operation) -> bool:
        return self.suits(operation.op) and (not operation.head_first or self.HV == self.H)


def workload_of(problem: Problem, name: str, B: int, T: int, H: int) -> Workload:
    shape = (B, T, H, H * problem.group, problem.K, problem.V, problem.dtype)
    return Workload(FORMS[problem.op].section, name, *shape, problem.op, problem.features, problem.train, problem.chunk)


def read_workloads(path: Path, least: int = 1) -> list[Workload]:
    document = read_yaml(path)
    parsed({} if document is None else document, str(path), _SECTIONS)
    sections = {choice(key, "a section", ("chunk", "decode")): shapes for key, shapes in (document or {}).items()}
    for section, shapes in sections.items():
        if not isinstance(shapes, dict | None):
            raise ValueError(f"{path}: {section} must be a mapping from names to shapes")
    if not least <= (count := sum(len(shapes or ()) for shapes in sections.values())) <= MAX_WORKLOADS:
        raise ValueError(f"{path} has {count} workloads, expected 1 to {MAX_WORKLOADS}")
    workloads = []
    for section, shapes in sections.items():
        for name, shape in (shapes or {}).items():
            try:
                workloads.append(parse_workload(section, str(name), shape))
            except ValueError as error:
                raise ValueError(f"{path}, {section} workload {shown(name)}: {error}") from None
    return workloads


def write_workloads(path: Path, comment: str, workloads: Iterable[Workload]) -> None:
    sections: dict[str, dict[str, Any]] = {}
    for workload in workloads:
        shape = asdict(workload) | {"features": " ".join(workload.features)}
        shapes, name = sections.setdefault(shape.pop("section"), {}), shape.pop("name")
        shapes[name] = {key: value for key, value in shape.items() if value or value is False}
    write_yaml(path, comment, sections)


def parse_workload(section: str, name: str, given: Any) -> Workload:
    shape = parsed(given, "the shape", _SHAPE)
    if section == "chunk" and shape.T is None:
        raise ValueError("the shape lacks T")
    B, T, H, HV, K, V = shape.B, shape.T or 1, shape.H, shape.HV or shape.H, shape.K, shape.V or shape.K
    if HV % H:
        raise ValueError(f"HV is {HV}, expected a multiple of H = {H}")
    if B * T * HV * max(K, V) > MAX_ELEMENTS:
        raise ValueError(f"an input would have {B * T * HV * max(K, V)} elements, expected at most {MAX_ELEMENTS}")
    workload = Workload(section, name, B, T, H, HV, K, V, shape.dtype, *_one_op(section, shape))
    if workload.op in PARTS and not workload.suits(workload.op):
        part = PARTS[workload.op]
        raise ValueError(f"{workload.op} needs HV = H, {'T = 1, ' * (not part.chunked)}and {part.needs}")
    if workload.op and not workload.suits(workload.op):
        rule = rule_of(workload.op)
        grouping, length = "HV = H and " * (not rule.groups_heads), ", and its step T = 1" * (rule.decode.prefix > 0)
        raise ValueError(f"{workload.op} needs {grouping}heads up to {rule.widest} wide{length}")
    return workload


def _one_op(section: str, shape: Any) -> tuple[Any, ...]:
    if shape.op is UNSET:
        if given := [key for key in _OF_ONE_OP if getattr(shape, key) is not UNSET]:
            raise ValueError(f"{given[0]} needs an op")
        return ()
    op = choice(shape.op, "op", [op for op, form in FORMS.items() if form.section == section])
    train = None if shape.train is UNSET else choice(shape.train, "train", (False, True)[: 1 + FORMS[op].chunked])
    sizes = (0, *CHUNK_SIZES) if FORMS[op].chunked and FORMS[op].takes_chunk_size else (0,)
    chunk_size = 0 if shape.chunk_size is UNSET else choice(shape.chunk_size, "chunk_size", sizes)
    return op, parse_features(op, None if shape.features is UNSET else shape.features), train, chunk_size
