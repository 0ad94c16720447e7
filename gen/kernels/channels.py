"""The kernels of KDA and GLA, whose gates are per key channel. KDA's take GLA's arguments, and more."""

from dataclasses import dataclass
from typing import Any, ClassVar

from gen.kernels.declaration import Declaration, PerChunk, Step, Tensor
from gen.kernels.scan import Columns, Reversed, Segmented, WithTransitions, Work
from gen.kernels.steps import TokenByToken
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, POWERS, covering
from gen.targets.cards import Card

RULES = ("gla", "kda")
# The latencies are those of the scans with one gate for each head, which take the same products.
_GLA = Work(1.1, 0.6, 2.2, 2, 1, 0.15, triangles=1)
_KDA = Work(1.6, 0.65, 2.9, 3, 2, 1.1, triangles=2, matrix_summary=True, key_tiles=3)


class OfRule(Declaration):
    rule: ClassVar[str] = "gla"

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return super().variant(step, config) | {"rule": cls.rule}


@dataclass(eq=False, kw_only=True)
class _Gated(OfRule, PerChunk):
    """It reads the caller's q, k and gates."""

    q: Tensor
    k: Tensor
    g: Tensor
    A_log: Tensor | None
    dt_bias: Tensor | None
    lower_bound: float | None
    factors: Tensor  # [items, K]: the decay of a whole chunk
    BOUNDED: bool  # no gate is below -5


@dataclass(eq=False, kw_only=True)
class PrepareGla(_Gated):
    template = "channels/prepare"
    parameters = {"rule": RULES, "bt": CHUNK_SIZES, "bk": POWERS[:3], "dtype": DTYPES}

    queries: Tensor  # [items, chunk, K], like `writes` and `reads`
    writes: Tensor
    scores: Tensor | None

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        tiles = [(32, 2), (32, 3), (16, 3), (32, 1)] if step.dtype == "bf16" else [(16, 2), (16, 1), (32, 1)]
        return [Config(chunk // 16, stages, bk=min(bk, covering(step.K))) for bk, stages in tiles]


@dataclass(eq=False, kw_only=True)
class PrepareKda(PrepareGla):
    rule = "kda"

    beta: Tensor
    reads: Tensor
    inverses: Tensor | None


@dataclass(eq=False, kw_only=True)
class _Prepared(OfRule, Segmented, Columns):
    """A scan, on what `prepare` left."""

    parameters = {"rule": RULES, **Columns.parameters}
    work = _GLA
    decays_by_channel = True

    queries: Tensor
    writes: Tensor
    factors: Tensor
    scores: Tensor
    decays: Tensor | None = None


@dataclass(eq=False, kw_only=True)
class ForwardGla(_Prepared):
    template = "channels/forward"
    results: ClassVar[tuple[str, ...]] = ("out", "last", "states")

    v: Tensor
    first: Tensor | None
    out: Tensor | None = None
    last: Tensor | None = None
    states: Tensor | None = None  # before each chunk
    handover: Tensor | None = None


@dataclass(eq=False, kw_only=True)
class ForwardKda(ForwardGla, WithTransitions):
    rule = "kda"
    work = _KDA
    results = (*ForwardGla.results, "updates")

    reads: Tensor
    inverses: Tensor
    updates: Tensor | None = None


@dataclass(eq=False, kw_only=True)
class BackwardGla(_Prepared, Reversed):
    template = "channels/backward"

    dout: Tensor
    dv: Tensor
    dstates: Tensor  # after each chunk


@dataclass(eq=False, kw_only=True)
class BackwardKda(BackwardGla):
    rule = "kda"
    work = _KDA

    reads: Tensor
    inverses: Tensor


@dataclass(eq=False, kw_only=True)
class GradientsGla(_Gated):
    template = "channels/gradients"
    parameters = {
        "rule": RULES,
        "bt": CHUNK_SIZES,
        "bk": POWERS[:3],
        "bv": POWERS,
        "values": ("held", "looped"),
        "dtype": DTYPES,
    }

    dout: Tensor
    updates: Tensor
    states: Tensor
    dstates: Tensor
    dq: Tensor  # per value head, like dk
    dk: Tensor
    dg: Tensor
    dA_log: Tensor | None  # each chunk's share, like ddt_bias
    ddt_bias: Tensor | None

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return super().variant(step, config) | {"values": "held" if config.bv and config.bv >= step.V else "looped"}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """A tile of K is held about ten times over, so a wide one spills."""
        K, V, warps = covering(step.K), covering(step.V), chunk // 16
        tiles = [(16, 1, 32), (16, 1, 64), (32, 1, 32)]
        if step.dtype == "bf16":
            tiles = [(16, 2, V), (16, 1, V), (32, 1, V)] * (V <= 128) + [(16, 1, 64), (32, 1, 64)]
        if card.shared_bytes < 200 * 1024:  # where V is held, there is room for one program only
            tiles.sort(key=lambda tile: tile[2] > 64)
        return [Config(warps, stages, bk=min(bk, K), bv=min(bv, V)) for bk, stages, bv in tiles]


@dataclass(eq=False, kw_only=True)
class GradientsKda(GradientsGla):
    rule = "kda"

    beta: Tensor
    dbeta: Tensor
    dv: Tensor


@dataclass(eq=False, kw_only=True)
class StepChannels(TokenByToken):
    template = "channels/step"

    lower_bound: float | None
    beta: Tensor | None
    DELTA: bool

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """First the tiles that are fastest for the gated delta rule's step on an H100."""
        warps, bv = (4, 64) if problem.parallel > card.multiprocessors and step.K <= 128 else (2, 16)
        return [Config(warps, bv=min(bv, covering(step.V))), *super().candidates(step, chunk, problem, card)]
