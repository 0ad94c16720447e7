"""A workloads file: named shapes. docs/tuning.md describes the format."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gen.catalog.templates import DTYPES, MAX_WIDTH
from gen.files import choice, fields, read_yaml, whole_number

MAX_WORKLOADS = 1000
MAX_ELEMENTS = 2**36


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


def read_workloads(path: Path) -> list[Workload]:
    sections = fields(read_yaml(path), str(path), (), ("chunk", "decode"))
    workloads = []
    for section, shapes in sections.items():
        if not isinstance(shapes, dict | None):
            raise ValueError(f"{path}: {section} must be a mapping from names to shapes")
        for name, shape in (shapes or {}).items():
            try:
                workloads.append(parse_workload(section, str(name), shape))
            except ValueError as error:
                raise ValueError(f"{path}, {section} workload {str(name)!r}: {error}") from None
    if not 1 <= len(workloads) <= MAX_WORKLOADS:
        raise ValueError(f"{path} has {len(workloads)} workloads, expected 1 to {MAX_WORKLOADS}")
    return workloads


def parse_workload(section: str, name: str, shape: Any) -> Workload:
    if section == "decode" and isinstance(shape, dict):
        shape = {"T": 1, **shape}
    shape = fields(shape, "the shape", ("B", "T", "H", "K"), ("HV", "V", "dtype"))
    shape = {"HV": shape["H"], "V": shape["K"], "dtype": "bf16", **shape}
    B, T, H, HV = (whole_number(shape[axis], axis, 2**30) for axis in ("B", "T", "H", "HV"))
    K, V = (whole_number(shape[axis], axis, MAX_WIDTH) for axis in ("K", "V"))
    if HV % H:
        raise ValueError(f"HV is {HV}, expected a multiple of H = {H}")
    if B * T * HV * max(K, V) > MAX_ELEMENTS:
        raise ValueError(f"an input would have {B * T * HV * max(K, V)} elements, expected at most {MAX_ELEMENTS}")
    return Workload(section, name, B, T, H, HV, K, V, choice(shape["dtype"], "dtype", DTYPES))
