"""The scans of MesaNet, which carry its two states."""

from dataclasses import dataclass

from gen.kernels.declaration import Step, Tensor
from gen.kernels.scan import Segmented, Shapes, Work
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, POWERS, cdiv, covering
from gen.targets.cards import Card


@dataclass(eq=False, kw_only=True)
class Pair(Segmented):
    """A program holds `bk` x `bv` of each state."""

    parameters = {"bt": CHUNK_SIZES, "bk": POWERS[:4], "bv": POWERS[:4], "dtype": DTYPES}
    work = Work(0.7, 0.6, 3.0, 2, 0, 0.3)

    factors: Tensor
    kk_states: Tensor | None  # before each chunk
    kv_states: Tensor | None
    carries_kk: Tensor | None = None
    summaries_kk: Tensor | None = None
    decays: Tensor | None = None

    def state_shapes(self) -> Shapes:
        return super().state_shapes() | {"_kk": (self.batch.K, self.batch.K)}

    @classmethod
    def tiles(cls, K: int, V: int, config: Config) -> int:
        return cdiv(K, config.bk) * cdiv(max(K, V), config.bv)

    @classmethod
    def chunk_us(cls, step: Step, config: Config) -> float:
        assert config.bk is not None and config.bv is not None
        return cls.work.chunk_us * (1 + config.bk * config.bv / 4096) / 1.25

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """The largest tile that still gives every multiprocessor a program comes first."""
        K, columns = covering(step.K), covering(max(step.K, step.V))
        tiles = [(64, 64, 4), (32, 64, 4), (32, 32, 4)]
        if step.dtype == "bf16":
            tiles = [(64, 128, 4), (128, 128, 8), *tiles]
        depths = (3, 4) if step.dtype == "bf16" else (2,)
        found = [Config(warps, stages, min(bk, K), min(bv, columns)) for bk, bv, warps in tiles for stages in depths]

        def idle(config: Config) -> int:
            return max(0, card.multiprocessors * 3 // 4 - step.parallel * cls.tiles(K, columns, config))

        return sorted(found, key=idle)


@dataclass(eq=False, kw_only=True)
class PairForward(Pair):
    template = "state_scan/pair_forward"
    results = ("last_kk", "last_kv", "kk_states", "kv_states")

    k: Tensor
    v: Tensor
    first_kk: Tensor | None
    first_kv: Tensor | None
    last_kk: Tensor | None
    last_kv: Tensor | None
    carries_bounds: Tensor | None = None
    summaries_bounds: Tensor | None = None

    def state_shapes(self) -> Shapes:
        return super().state_shapes() | {"_bounds": (2,)}


@dataclass(eq=False, kw_only=True)
class PairBackward(Pair):
    template = "state_scan/pair_backward"
    results = ("dfirst_kk", "dfirst_kv")

    solutions: Tensor
    adjoints: Tensor
    dout: Tensor
    dkk_states: Tensor  # after each chunk
    dkv_states: Tensor
    carried: Tensor
    dlast_kk: Tensor | None  # transposed, like dfirst_kk, so that dH shares an operand with dG
    dlast_kv: Tensor | None
    dfirst_kk: Tensor | None
    dfirst_kv: Tensor | None

    @property
    def in_reverse(self) -> bool:
        return True
