"""What `bench` finds for a case, and the file that keeps it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec
from filelock import FileLock

from gen.build.release import template_digest
from gen.build.sources import plan_digest
from gen.catalog.workloads import Workload
from gen.files import write_atomically
from gen.plans.plan import Plan
from gen.plans.problem import Problem


@dataclass(frozen=True)
class Figures:
    time_us: float | None
    wall_us: float | None
    mib: float | None
    error: float | None  # of the output


@dataclass(frozen=True)
class Row:
    operation: str
    workload: Workload
    train: bool
    floor_us: float | None
    ours: Figures
    gradient_error: float | None
    fla: Figures | None
    flashqla_us: float | None
    flashinfer_us: float | None = None

    def ratio(self, peer: str = "FLA") -> float | None:
        """How many times faster lingen is than "FLA", "FLA eager", "FlashQLA" or "FlashInfer"."""
        ours, theirs = self.ours.wall_us if peer == "FLA eager" else self.ours.time_us, self.peer_us(peer)
        return theirs / ours if theirs and ours else None

    def peer_us(self, peer: str) -> float | None:
        fla = self.fla or Figures(None, None, None, None)
        recorded = {"FlashQLA": self.flashqla_us, "FlashInfer": self.flashinfer_us}
        return {"FLA": fla.time_us, "FLA eager": fla.wall_us, **recorded}[peer]


@dataclass(frozen=True)
class Saved:
    card: str
    versions: str
    kernels: str  # as `kernels_of` names them
    row: Row

    @property
    def key(self) -> tuple[object, ...]:
        """A row replaces the one with the same key."""
        return self.card, self.row.operation, self.row.workload.name, self.row.train


def kernels_of(problem: Problem, plan: Plan, others: Iterable[str] = ()) -> str:
    """The digest of a plan's code, those of any other templates that the call runs, and the plan."""
    return " ".join([plan_digest(problem, plan), *map(template_digest, others), str(plan)])


def read(file: Path) -> list[Saved]:
    """The file has a line of JSON for each row."""
    saved = []
    for number, line in enumerate(file.read_text("utf-8-sig").split("\n") if file.exists() else (), 1):
        try:
            saved += [msgspec.json.decode(line, type=Saved)] if line.strip() else []
        except msgspec.DecodeError as error:
            raise ValueError(f"{file}, line {number}, is not a row that `bench --results` saved: {error}") from None
    return saved


def save(file: Path, *new: Saved) -> None:
    with _lock(file):
        _write(file, list({saved.key: saved for saved in (*read(file), *new)}.values()))


def discard(file: Path, rows: list[Saved]) -> None:
    with _lock(file):
        _write(file, [saved for saved in read(file) if saved not in rows])


def _lock(file: Path) -> FileLock:
    return FileLock(f"{file.resolve()}.lock")


def _write(file: Path, rows: list[Saved]) -> None:
    write_atomically(file.resolve(), msgspec.json.Encoder().encode_lines(rows).decode())
