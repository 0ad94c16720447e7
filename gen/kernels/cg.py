"""MesaNet's kernels around conjugate gradients. Each program holds all of a head's width."""

from dataclasses import dataclass
from typing import Any

from gen.kernels.declaration import Declaration, PerChunk, Step, Tensor
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, POWERS, covering
from gen.targets.cards import Card

WIDTHS = POWERS[:4]


@dataclass(eq=False, kw_only=True)
class WholeHead(PerChunk):
    parameters = {"bt": CHUNK_SIZES, "bk": WIDTHS, "bv": WIDTHS, "dtype": DTYPES}

    k: Tensor
    v: Tensor
    factors: Tensor

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return {"bk": covering(step.K), "bv": covering(step.V), "bs": config.bk}


@dataclass(eq=False, kw_only=True)
class Bounds(WholeHead):
    template = "cg/prepare"

    g: Tensor
    beta: Tensor
    first_kk: Tensor | None
    first_kv: Tensor | None

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        return [Config(4), Config(8), Config(2)]


@dataclass(eq=False, kw_only=True)
class Solver(WholeHead):
    q: Tensor
    lamb: Tensor
    kk_states: Tensor
    kv_states: Tensor
    solutions: Tensor | None
    iterations: int
    tolerance: float
    PRECONDITION: bool

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        # At 168 registers three programs share a multiprocessor. Wide heads spill too much for that.
        caps = (168, None, 128) if max(step.K, step.V) <= 64 and step.dtype != "fp32" else (None,)
        return [Config(4, registers=cap) for cap in caps]


@dataclass(eq=False, kw_only=True)
class SolveQueries(Solver):
    template = "cg/forward"

    out: Tensor
    counts: Tensor | None
    residuals: Tensor | None


@dataclass(eq=False, kw_only=True)
class SolveAdjoints(Solver):
    template = "cg/backward"

    dout: Tensor
    adjoints: Tensor
    dq: Tensor
    dlamb_sums: Tensor
    reads: Tensor


@dataclass(eq=False, kw_only=True)
class GradientsMesa(WholeHead):
    template = "cg/gradients"
    parameters = {"bs": WIDTHS, **WholeHead.parameters}

    g: Tensor
    dout: Tensor
    solutions: Tensor
    adjoints: Tensor
    dkk_states: Tensor
    dkv_states: Tensor
    reads: Tensor
    carried: Tensor
    parts: int  # of `carried`, for each chunk
    dk: Tensor
    dv: Tensor
    dg: Tensor
    dbeta: Tensor

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        tiles = [(64, 2), (128, 1), (32, 3), (32, 1)] if step.dtype == "bf16" else [(16, 1)]
        return [Config(4, stages, bk=min(width, covering(step.K))) for width, stages in tiles]


@dataclass(eq=False, kw_only=True)
class StepMesa(Declaration):
    template = "cg/step"
    parameters = {"bk": WIDTHS, "bv": WIDTHS, "dtype": DTYPES}

    q: Tensor
    k: Tensor
    v: Tensor
    g: Tensor
    beta: Tensor
    lamb: Tensor
    old_kk: Tensor
    old_kv: Tensor
    out: Tensor
    new_kk: Tensor | None
    new_kv: Tensor | None
    counts: Tensor | None
    residuals: Tensor | None
    iterations: int
    tolerance: float
    PRECONDITION: bool

    def programs(self, config: Config) -> int:
        return self.batch.sequences * self.batch.heads

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return {"bk": covering(step.K), "bv": config.bv}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        tiles, warps = [(64, 2), (64, 1), (32, 3), (32, 1)], (4,) if step.K > 64 else (1, 2)
        return [Config(count, stages, bv=min(bv, covering(step.V))) for count in warps for bv, stages in tiles]
