"""The scans of linear attention that form their own scores, and so need no `prepare`."""

from dataclasses import dataclass
from typing import Any, Literal

from gen.kernels.declaration import Step, Tensor
from gen.kernels.scan import BYTES_PER_US, LAUNCH_US, Columns, Scan, Segmented, Shapes, Work, refuse_bk
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, POWERS, covering
from gen.targets.cards import Card

_WORK = Work(1.0, 0.5, 2.0, 2, 1, 0.15, forms_scores=True)


@dataclass(eq=False, kw_only=True)
class ForwardLinear(Segmented, Columns):
    template = "state_scan/forward_linear"
    work = _WORK
    results = ("out", "last", "last_z")

    q: Tensor
    k: Tensor
    v: Tensor
    out: Tensor | None
    first: Tensor | None
    last: Tensor | None
    first_z: Tensor | None
    last_z: Tensor | None
    denominators: Tensor | None
    eps: float
    NORMALIZE: bool
    REVERSE: bool
    carries_z: Tensor | None = None
    summaries_z: Tensor | None = None

    @property
    def in_reverse(self) -> bool:
        return self.REVERSE

    def state_shapes(self) -> Shapes:
        return super().state_shapes() | ({"_z": (self.batch.K,)} if self.NORMALIZE else {})


@dataclass(eq=False, kw_only=True)
class Quotient(Segmented, Columns):
    template = "state_scan/quotient"
    work = _WORK
    results = ("out", "last", "last_z")

    ROLE: Literal["dot", "dq", "dk", "dv"]
    q: Tensor
    k: Tensor
    v: Tensor
    out: Tensor | None
    dout: Tensor | None
    denominators: Tensor
    overlaps: Tensor
    first: Tensor | None
    last: Tensor | None
    first_z: Tensor | None
    last_z: Tensor | None
    carries_z: Tensor | None = None
    summaries_z: Tensor | None = None

    @property
    def in_reverse(self) -> bool:
        return self.ROLE in ("dk", "dv")

    def state_shapes(self) -> Shapes:
        return super().state_shapes() | {"_z": (self.batch.V,)}

    @classmethod
    def column_us(cls, step: Step) -> float:
        return 2 * super().column_us(step)


@dataclass(eq=False, kw_only=True)
class Joint(Scan):
    template = "state_scan/joint"
    parameters = {"bt": CHUNK_SIZES, "bk": POWERS[:3], "bv": POWERS[:3], "dtype": DTYPES}
    work = _WORK

    q: Tensor
    k: Tensor
    v: Tensor
    dout: Tensor
    dk: Tensor
    dv: Tensor
    dfirst: Tensor | None
    dlast: Tensor | None

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        return [Config(warps, stages, bv=covering(step.V)) for warps in (4, 8) for stages in (3, 4, 2)]

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        refuse_bk(cls, config)
        if config.bv != covering(step.V):
            raise ValueError(f"bv is {config.bv} for {cls.template}, expected {covering(step.V)}")
        return {"bk": covering(step.K), "bv": config.bv}

    @classmethod
    def chunk_us(cls, step: Step, config: Config) -> float:
        assert config.bv is not None
        return (1 if step.dtype == "bf16" else 12) * 1.7 * cls.column_us(step) * (48 + config.bv)


@dataclass(eq=False, kw_only=True)
class InlineGated(Columns):
    template = "state_scan/gated"
    work = _WORK

    q: Tensor
    k: Tensor
    v: Tensor
    g: Tensor
    out: Tensor | None
    first: Tensor | None
    last: Tensor | None
    parts: int | None  # of each sequence

    def owners(self) -> int:
        return self.batch.sequences * (self.parts or 1)

    @property
    def is_split(self) -> bool:
        return self.parts is not None

    @classmethod
    def slowdown(cls, step: Step, config: Config, problem: Problem, parts: int) -> float:
        """Against plain linear attention. A part first catches up through chunks with no output."""
        return 1.85 * (1 + 0.45 * (parts - 1))

    @classmethod
    def cost_us(cls, step: Step, config: Config, problem: Problem, card: Card) -> float:
        """Less what it surely saves: the `prepare` of every other schedule reads q and k, and writes a triangle."""
        # Only a third counts. A problem also stands for half its states, which shortens that but not a scan.
        elements = problem.parallel * problem.length * (2 * problem.K + 64) / 3
        saved = LAUNCH_US + elements * (2 if problem.dtype == "bf16" else 4) / (BYTES_PER_US * card.gb_per_s)
        time = cls.time_us(step, config, problem, card)
        return max(time - saved, time / 2)
