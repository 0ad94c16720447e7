"""MesaNet's two solves on Hopper. They work on the same buffers as the portable ones."""

from typing import Any

from gen.kernels import cg
from gen.kernels.declaration import Step
from gen.kernels.hopper import WIDTHS
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import HOPPER_CHUNK, covering
from gen.targets.cards import Card


class _InRegisters(cg.Solver):
    parameters = {"bt": (HOPPER_CHUNK,), "bk": WIDTHS, "bv": WIDTHS, "dtype": ("bf16",)}

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        if config != Config(4, registers=config.registers):
            raise ValueError(f"{cls.template} has '{config}', expected '{Config(4)}' and any registers")
        return {"bk": covering(step.K, WIDTHS), "bv": covering(step.V, WIDTHS)}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """Two programs share a multiprocessor, or with narrow keys three or four."""
        return [Config(4, registers=cap) for cap in ((168, 128) if step.K <= 64 else (None,))]


class SolveQueries(_InRegisters, cg.SolveQueries):
    template = "hopper/cg_forward"


class SolveAdjoints(_InRegisters, cg.SolveAdjoints):
    template = "hopper/cg_backward"
