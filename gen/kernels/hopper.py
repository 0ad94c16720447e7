"""The warp-specialised kernels for Hopper cards, and the small portable ones that run before and after them."""

from dataclasses import dataclass
from typing import Any

from gen.kernels.declaration import Declaration, PerChunk, Step, Tensor
from gen.kernels.scan import Segmented, WithTransitions
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import HOPPER_CHUNK, HOPPER_DTYPES, cdiv, covering
from gen.targets.cards import Card

WIDTHS = (64, 128)
DC_PITCH, FACTOR_PITCH = 72, 264  # as in gen/device/hopper/shares.py
# The first role's warps, and the registers per thread at launch, which the roles then trade. Only `bv` may differ.
ROLES = Config(warps=4, registers=128)


def backward_tile(V: int) -> int:
    """Of V. The two scans of a backward share it, so no plan chooses it."""
    return covering(min(V, max(WIDTHS)), WIDTHS)


@dataclass(eq=False, kw_only=True)
class Specialised(Segmented):
    parameters = {"rule": ("gated", "delta"), "bt": (HOPPER_CHUNK,), "bk": WIDTHS, "bv": WIDTHS, "dtype": HOPPER_DTYPES}

    q: Tensor
    k: Tensor

    @classmethod
    def tiles(cls, K: int, V: int, config: Config) -> int:
        return cdiv(V, config.bv or backward_tile(V))

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        return [ROLES]

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        if config not in (legal := cls._legal()):
            raise ValueError(f"{cls.template} has '{config}', expected one of: {'; '.join(map(str, legal))}")
        rule = "delta" if issubclass(cls, Delta) else "gated"
        return {"rule": rule, "bk": covering(step.K, WIDTHS), "bv": config.bv or backward_tile(step.V)}

    @classmethod
    def _legal(cls) -> list[Config]:
        return [ROLES]

    @classmethod
    def cost_us(cls, step: Step, config: Config, problem: Problem, card: Card) -> float:
        """They need no model: `hopper_schedules` orders their schedules."""
        return 0.0


class Delta:
    """Marks the kernels that solve for the delta rule's updates."""


@dataclass(eq=False, kw_only=True)
class Forward(Specialised, WithTransitions):
    template = "hopper/forward"
    results = ("out", "last", "updates", "solves", "factors")

    v: Tensor
    g: Tensor | None
    beta: Tensor | None
    A_log: Tensor | None
    dt_bias: Tensor | None
    first: Tensor | None
    fading: Tensor | None
    out: Tensor | None = None
    last: Tensor | None = None
    updates: Tensor | None = None  # W, scaled as gen/device/hopper/lines.py says
    solves: Tensor | None = None  # Zᵀ, a row for each token
    factors: Tensor | None = None
    decays: Tensor | None = None

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """Narrow tiles repeat the solve, which costs nothing while multiprocessors are idle."""
        narrow, wide = cls._legal()
        if step.V <= 64 and not step.summary:
            return [narrow]
        if step.dtype == "fp16" and not step.summary:
            return [wide]
        states = max(step.parallel, problem.parallel)  # a packed batch may have more sequences than segments
        return [narrow, wide] if states * cdiv(step.V, 64) <= card.multiprocessors else [wide, narrow]

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        if step.dtype == "fp16" and not step.summary and config.bv != backward_tile(step.V):
            raise ValueError(f"bv is {config.bv}, expected {backward_tile(step.V)}: in fp16 a tile of W has one gain")
        return super().variant(step, config)

    @classmethod
    def _legal(cls) -> list[Config]:
        return [Config(bv // 16, bv=bv, registers=ROLES.registers) for bv in WIDTHS]


@dataclass(eq=False, kw_only=True)
class Reverse(Specialised):
    template = "hopper/reverse"
    results = ("dfirst", "dv", "dk", "errors", "dsteps", "gains", "anchors")

    dout: Tensor
    updates: Tensor
    solves: Tensor | None
    factors: Tensor
    fading: Tensor | None
    dlast: Tensor | None = None
    dfirst: Tensor | None = None
    dv: Tensor | None = None
    dk: Tensor | None = None
    errors: Tensor | None = None
    dsteps: Tensor | None = None
    gains: Tensor | None = None
    anchors: Tensor | None = None
    decays: Tensor | None = None
    GAP: int  # chunks from one anchor to the next

    @property
    def in_reverse(self) -> bool:
        return True


@dataclass(eq=False, kw_only=True)
class Onward(Specialised):
    template = "hopper/onward"

    dout: Tensor
    updates: Tensor
    factors: Tensor
    first: Tensor | None
    dv: Tensor
    gains: Tensor | None
    anchors: Tensor | None
    dq: Tensor
    dk: Tensor
    dc: Tensor | None
    GAP: int


class DeltaForward(Forward, Delta):
    pass


class DeltaReverse(Reverse, Delta):
    pass


class DeltaOnward(Onward, Delta):
    pass


class WholeChunk(PerChunk):
    """It takes all of K and V at once, with the warps that its layouts name. Only `registers` may differ."""

    @classmethod
    def warps(cls, K: int) -> int:
        return 4

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        if config != Config(warps := cls.warps(step.K), registers=config.registers):
            raise ValueError(f"{cls.template} has '{config}', expected '{Config(warps)}' and any registers")
        return {"bk": covering(step.K, WIDTHS), "bv": covering(step.V, WIDTHS)}


@dataclass(eq=False, kw_only=True)
class OrderAndClear(Declaration):
    template = "hopper/order"
    fixed = Config(warps=1)

    out: Tensor
    updates: Tensor | None
    solves: Tensor | None

    def programs(self, config: Config) -> int:
        return max(self.batch.sequences, 512)  # which fill the card, where there is padding


@dataclass(eq=False, kw_only=True)
class Padding(Declaration):
    template = "hopper/padding"
    fixed = Config(warps=1)

    out: Tensor | None = None
    dq: Tensor | None = None
    dk: Tensor | None = None
    dg: Tensor | None = None
    dbeta: Tensor | None = None
    counts: Tensor | None = None
    residuals: Tensor | None = None

    def programs(self, config: Config) -> int:
        return 512  # which fill the card, where there is padding


@dataclass(eq=False, kw_only=True)
class Fading(PerChunk):
    template = "hopper/fading"
    fixed = Config(warps=2)

    k: Tensor
    g: Tensor
    beta: Tensor | None
    A_log: Tensor | None
    dt_bias: Tensor | None
    fading: Tensor


@dataclass(eq=False, kw_only=True)
class Chains(Declaration):
    template = "hopper/chain"
    fixed = Config(warps=4)

    carries: Tensor
    summaries: Tensor
    decays: Tensor
    transitions: Tensor
    REVERSE: bool

    def programs(self, config: Config) -> int:
        return self.batch.segments * self.batch.heads * cdiv(self.batch.V, 32)


@dataclass(eq=False, kw_only=True)
class Totals(PerChunk):
    template = "hopper/totals"
    fixed = Config(warps=2)

    g: Tensor | None
    A_log: Tensor | None
    dt_bias: Tensor | None
    factors: Tensor
    dc: Tensor | None
    dsteps: Tensor | None
    dq_shares: Tensor | None  # laid out alike, as are dq and dk
    dk_shares: Tensor | None
    dq: Tensor
    dk: Tensor
    dv: Tensor
    dg: Tensor | None
    dbeta: Tensor | None
    dgate_sums: Tensor | None
    TILES: int
    GAP: int
    OPEN_END: bool  # the final state has a gradient
