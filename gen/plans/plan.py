"""How a problem is computed: a schedule, a chunk size, and a configuration for each step."""

from collections.abc import Mapping
from dataclasses import dataclass

WARPS = (1, 2, 4, 8)
STAGES = (1, 2, 3, 4, 5)
MAX_SEGMENTS = 4096
MAX_PARTS = 16  # of a sequence that is split inline, where each part reads all the tokens before it
BACKWARDS = ("serial", "overlapped", "joint", "split")


@dataclass(frozen=True)
class Schedule:
    """How the scans of a call share the card. docs/architecture.md describes each way."""

    segments: int = 0  # about how many the `split` schedule cuts, over all sequences and heads; 0 for `fused`
    backward: str = "serial"
    lead: bool = False  # one more segment opens each sequence, and is scanned while the others are summarised
    inline: bool = False  # the scan does the work of `prepare` and of any summary, so the forward is one launch
    hopper: bool = False  # the warp-specialised kernels, and not the portable ones

    @property
    def name(self) -> str:
        return "split" if self.segments else "fused"

    def __str__(self) -> str:
        segments = f" into {self.segments} segments" * (self.segments > 0) + " and a lead" * self.lead
        backward = f", {self.backward} backward" * (self.backward != "serial")
        return self.name + segments + " inline" * self.inline + backward + ", Hopper kernels" * self.hopper


FUSED = Schedule()


@dataclass(frozen=True)
class Config:
    """The choices for one step. A field that its template does not take is None."""

    warps: int
    stages: int = 1
    bk: int | None = None
    bv: int | None = None
    layout: str | None = None
    registers: int | None = None  # a cap per thread, which lets more programs share a multiprocessor

    def __str__(self) -> str:
        return " ".join(f"{name}={value}" for name, value in vars(self).items() if value is not None)


@dataclass(frozen=True)
class Plan:
    chunk: int  # 0 for the operations that go token by token
    configs: Mapping[str, Config]  # by the names that `steps` gives
    schedule: Schedule = FUSED

    def __hash__(self) -> int:
        return hash((self.chunk, frozenset(self.configs.items()), self.schedule))

    def __str__(self) -> str:
        return f"{self.outline} ({'; '.join(f'{name}: {config}' for name, config in self.configs.items())})"

    @property
    def outline(self) -> str:
        return f"{self.schedule}{f', chunk {self.chunk}' if self.chunk else ''}"

    def with_config(self, name: str, config: Config) -> "Plan":
        return Plan(self.chunk, {**self.configs, name: config}, self.schedule)
