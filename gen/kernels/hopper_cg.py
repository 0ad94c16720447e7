"""MesaNet's two solves and its gradients on Hopper. They work on the same buffers as the portable ones."""

from gen.kernels import cg
from gen.kernels.declaration import Step
from gen.kernels.hopper import WIDTHS, WholeChunk
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import HOPPER_CHUNK
from gen.targets.cards import Card


class _InRegisters(WholeChunk):
    parameters = {"bt": (HOPPER_CHUNK,), "bk": WIDTHS, "bv": WIDTHS, "dtype": ("bf16",)}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """Two programs share a multiprocessor, or with narrow keys three or four."""
        return [Config(4, registers=cap) for cap in ((168, 128) if step.K <= 64 else (None,))]


class SolveQueries(_InRegisters, cg.SolveQueries):
    template = "hopper/cg_forward"


class SolveAdjoints(_InRegisters, cg.SolveAdjoints):
    template = "hopper/cg_backward"


class GradientsMesa(_InRegisters, cg.GradientsMesa):
    template = "hopper/cg_gradients"

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """It holds a tile of V too."""
        return [Config(4, registers=cap) for cap in ((168, None) if max(step.K, step.V) <= 64 else (None,))]
