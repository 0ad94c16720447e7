"""What the delta rule and gated linear attention do in all chunks at once, before and after their scans."""

from dataclasses import dataclass
from typing import Any

from gen.kernels.declaration import PerChunk, Step, Tensor
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, POWERS, covering
from gen.targets.cards import Card


@dataclass(eq=False, kw_only=True)
class Scores(PerChunk):
    template = "chunk/scores"
    parameters = {"bt": CHUNK_SIZES, "bk": POWERS[:4], "dtype": DTYPES}

    q: Tensor
    k: Tensor
    g: Tensor | None
    A_log: Tensor | None
    dt_bias: Tensor | None
    scores: Tensor
    factors: Tensor

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        K, wide = covering(step.K), step.dtype != "bf16"  # its operands are float32
        tiles = [(16, 3), (32, 2), (32, 1)] if wide else [(64, 3), (128, 1), (32, 3)]
        caps: tuple[int | None, ...] = (None,) if wide else (128, None) if chunk == 64 and K <= 128 else (None, 128)
        return [
            Config(chunk // 16, 1 if bk >= K else stages, bk=min(bk, K), registers=cap)
            for bk, stages in tiles
            for cap in caps
        ]


@dataclass(eq=False, kw_only=True)
class Solve(Scores):
    template = "wy_solve/solve"

    beta: Tensor
    inverses: Tensor


@dataclass(eq=False, kw_only=True)
class GradientsGated(PerChunk):
    template = "chunk/gradients_gated"
    parameters = {"bt": CHUNK_SIZES, "bk": POWERS[:3], "bv": POWERS, "values": ("held", "looped"), "dtype": DTYPES}

    q: Tensor
    k: Tensor
    g: Tensor | None
    A_log: Tensor | None
    dt_bias: Tensor | None
    dout: Tensor
    updates: Tensor
    factors: Tensor
    states: Tensor
    dstates: Tensor
    dq: Tensor  # per value head, like dk
    dk: Tensor
    dg: Tensor | None
    dgate_sums: Tensor | None  # each chunk's share of the gradients of A_log and dt_bias

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return super().variant(step, config) | {"values": "held" if config.bv and config.bv >= step.V else "looped"}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        K, V, wide = covering(step.K), covering(step.V), step.dtype != "bf16"

        def fits(bk: int, stages: int) -> bool:
            elements = 3 * chunk * V + 2 * stages * bk * (V + chunk) + chunk * chunk
            return elements * (4 if wide else 2) <= card.shared_bytes

        tiles = [(32, 3), (16, 3), (32, 2), (16, 2), (64, 1)]
        if V > 128:  # the narrower tile of K spills less
            tiles.insert(0, (16, 3))
        held = [Config(4, stages, bk=min(bk, K), bv=V) for bk, stages in tiles if fits(bk, stages)]
        looped = [Config(4, bk=min(bk, K), bv=min(bv, V)) for bk, bv in [(32, 32), (16, 32), (32, 64)]]
        return looped + held if wide else held or looped


@dataclass(eq=False, kw_only=True)
class GradientsDelta(GradientsGated):
    template = "chunk/gradients_delta"

    dv: Tensor
    dbeta: Tensor
