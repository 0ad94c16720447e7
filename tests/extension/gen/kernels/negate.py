"""An example of a declaration."""

from dataclasses import dataclass

from gen.kernels.declaration import Declaration, Tensor
from gen.plans.plan import Config
from gen.plans.sizes import cdiv


@dataclass(eq=False, kw_only=True)
class Negate(Declaration):
    template = "chunk/negate"
    parameters = {"bv": (256, 1024)}

    source: Tensor
    target: Tensor
    count: int

    def programs(self, config):
        return cdiv(self.count, config.bv)

    @classmethod
    def candidates(cls, step, chunk, problem, card):
        return [Config(4, bv=1024), Config(2, bv=256)]
