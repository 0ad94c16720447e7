"""Small kernels that serve every rule: for packed batches, grouped heads, and the chain of the `split` schedule."""

from dataclasses import dataclass
from typing import Any

from gen.kernels.declaration import Batch, Declaration, Step, Tensor
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import DTYPES, POWERS, cdiv, covering
from gen.targets.cards import Card

CHAIN_WIDTHS = (16, 32, 64, 128, 192, 256)


@dataclass(eq=False, kw_only=True)
class Order(Declaration):
    template = "chunk/order"
    fixed = Config(warps=1)

    def programs(self, config: Config) -> int:
        return self.batch.sequences


@dataclass(eq=False, kw_only=True)
class Groups(Declaration):
    template = "chunk/groups"
    fixed = Config(warps=8)

    dq: Tensor
    dk: Tensor
    dq_sums: Tensor
    dk_sums: Tensor
    count: int  # of the entries of each sum
    GROUP: int

    def programs(self, config: Config) -> int:
        return cdiv(self.count, 2048)


@dataclass(eq=False, kw_only=True)
class Chain(Declaration):
    template = "state_scan/chain"
    fixed = Config(warps=4, stages=5)

    carries: Tensor
    summaries: Tensor
    decays: Tensor | None
    width: int  # entries of one head's state
    REVERSE: bool

    def programs(self, config: Config) -> int:
        return _chains(self.batch) * cdiv(self.width, 1024)


@dataclass(eq=False, kw_only=True)
class MatrixChain(Declaration):
    template = "state_scan/delta_chain"
    parameters = {"bk": CHAIN_WIDTHS, "bv": POWERS[:3], "dtype": DTYPES}

    carries: Tensor
    summaries: Tensor
    decays: Tensor | None
    transitions: Tensor | None
    REVERSE: bool

    def programs(self, config: Config) -> int:
        return _chains(self.batch) * cdiv(self.batch.V, config.bv)

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return {"bk": covering(step.K, CHAIN_WIDTHS), "bv": config.bv}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        depths = (3, 1) if step.K <= 128 and step.dtype == "bf16" else (1,)
        return [Config(4, stages, bv=min(bv, covering(step.V))) for bv in (16, 32) for stages in depths]


class ChannelChain(MatrixChain):
    template = "channels/chain"


def _chains(batch: Batch) -> int:
    return batch.heads * (batch.sequences if batch.cu_seqlens is None else batch.segments)
