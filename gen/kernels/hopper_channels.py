"""The Hopper kernels of KDA and GLA. `prepare` and `gradients` work on the same buffers as the portable ones."""

from dataclasses import dataclass
from typing import Any, ClassVar

from gen.kernels import channels
from gen.kernels.declaration import Step, Tensor
from gen.kernels.hopper import WIDTHS, WholeChunk
from gen.kernels.scan import Scan
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import HOPPER_CHUNK, cdiv, covering
from gen.targets.cards import Card

_PARAMETERS = {"rule": channels.RULES, "bt": (HOPPER_CHUNK,), "bk": WIDTHS, "dtype": ("bf16",)}


class _Whole(WholeChunk):
    rule: ClassVar[str]

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return super().variant(step, config) | {"rule": cls.rule}


class PrepareGla(_Whole, channels.PrepareGla):
    template, parameters = "hopper/prepare", _PARAMETERS

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """Three programs to a multiprocessor, or two."""
        return [Config(4, registers=168), Config(4)]


class PrepareKda(PrepareGla, channels.PrepareKda):
    rule = "kda"


class GradientsGla(_Whole, channels.GradientsGla):
    template, parameters = "hopper/gradients", {**_PARAMETERS, "bv": WIDTHS}

    @classmethod
    def warps(cls, K: int) -> int:
        return covering(K, WIDTHS) // 16

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        return [Config(cls.warps(step.K))]


class GradientsKda(GradientsGla, channels.GradientsKda):
    rule = "kda"


@dataclass(eq=False, kw_only=True)
class InlineGla(channels.OfRule, Scan):
    template = "hopper/inline"
    parameters = {**_PARAMETERS, "bv": WIDTHS}

    q: Tensor
    k: Tensor
    v: Tensor
    g: Tensor
    beta: Tensor | None
    A_log: Tensor | None
    dt_bias: Tensor | None
    lower_bound: float | None
    scores: Tensor | None = None
    inverses: Tensor | None = None
    first: Tensor | None
    last: Tensor | None
    out: Tensor | None
    BOUNDED: bool

    @classmethod
    def tiles(cls, K: int, V: int, config: Config) -> int:
        return cdiv(V, 16 * config.warps)

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        return [cls._legal(step)]

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        if config != cls._legal(step):
            raise ValueError(f"{cls.template} has '{config}', expected '{cls._legal(step)}'")
        return {"rule": cls.rule, "bk": covering(step.K, WIDTHS), "bv": 16 * config.warps}

    @classmethod
    def _legal(cls, step: Step) -> Config:
        """The scanner's warps, and the registers at launch, which the roles then trade."""
        return Config(8 if step.V > 64 else 4, registers=200 if step.V <= 64 < step.K else 168)


class InlineKda(InlineGla):
    rule = "kda"
