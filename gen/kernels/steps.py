"""Linear attention and the delta rule token by token."""

from dataclasses import dataclass
from typing import Any

from gen.kernels.declaration import Declaration, Step, Tensor
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import DTYPES, POWERS, cdiv, covering
from gen.targets.cards import Card


@dataclass(eq=False, kw_only=True)
class TokenByToken(Declaration):
    parameters = {"bk": POWERS, "bv": (8, *POWERS[:4]), "dtype": DTYPES}

    q: Tensor
    k: Tensor
    v: Tensor
    g: Tensor | None
    A_log: Tensor | None
    dt_bias: Tensor | None
    out: Tensor
    first: Tensor | None
    last: Tensor | None

    def programs(self, config: Config) -> int:
        return self.batch.sequences * self.batch.heads * cdiv(self.batch.V, config.bv)

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return {"bk": covering(step.K), "bv": config.bv}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        tiles = [(32, 4), (64, 4), (32, 2), (32, 1), (16, 2), (8, 1), (16, 4), (16, 1)]
        return [Config(warps, bv=min(bv, covering(step.V))) for bv, warps in tiles]


@dataclass(eq=False, kw_only=True)
class StepLinear(TokenByToken):
    template = "state_scan/step_linear"

    first_z: Tensor | None
    last_z: Tensor | None
    eps: float
    NORMALIZE: bool


@dataclass(eq=False, kw_only=True)
class StepDelta(TokenByToken):
    template = "state_scan/step_delta"

    beta: Tensor | None
