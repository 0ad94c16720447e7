"""What an operation declares that is no rule: it has one kernel for each pass, and so no schedule and no chunk size."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from gen.kernels.declaration import Declaration, Tensor
from gen.plans.plan import FUSED, Schedule
from gen.plans.problem import Problem
from gen.targets.cards import Card


class Sizes(NamedTuple):
    """A call's shape, in the words of a problem."""

    B: int
    T: int
    H: int
    K: int
    V: int


class PartSample(NamedTuple):
    """What a benchmark or a test wants of a part's inputs."""

    normal: Callable[..., Tensor]  # seeded Gaussian values of a shape, in the call's dtype
    sizes: Sizes
    sequences: int
    states: tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Part:
    """A part of a layer. To the planner and the tuner it is like a rule's `Form`, and the tuner pickles it."""

    op: str  # its name in a database
    function: str  # "module:function", named as in FLA
    kernels: Mapping[str, type[Declaration]]  # by step: the forward's, and any backward's
    reference: str  # "module:function": its results in float64
    sample: Callable[[PartSample], dict[str, Any]]  # the keywords of both
    of_layer: Callable[..., Sizes]  # in a layer whose rule has B, T, H, HV, K and V
    takes: Callable[[Sizes], bool]
    needs: str  # the same in words
    typical: tuple[int, int]  # K and V
    features: tuple[str, ...] = ()

    exclusive: ClassVar[tuple[str, ...]] = ()
    kernel_sets: ClassVar[tuple[tuple[str, ...], ...]] = ((),)
    legal_chunks: ClassVar[tuple[int, ...]] = (0,)
    takes_chunk_size: ClassVar[bool] = False
    prefix: ClassVar[int] = 0

    @property
    def chunked(self) -> bool:
        return len(self.kernels) > 1

    @property
    def section(self) -> str:
        return "chunk" if self.chunked else "decode"

    def schedules(self, problem: Problem, segments: int) -> list[Schedule]:
        return [] if segments else [FUSED]

    def chunk_sizes(self, problem: Problem, card: Card) -> tuple[int, ...]:
        return self.legal_chunks
