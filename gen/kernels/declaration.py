"""What every kernel declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.targets.cards import Card

if TYPE_CHECKING:
    from torch import Tensor
else:
    Tensor = Any

# The parameters of each declared template, and their legal values.
TEMPLATES: dict[str, Mapping[str, tuple[Any, ...]]] = {}


class Batch(NamedTuple):
    """The arguments that all the kernels of a call share. A template takes those that it names."""

    length: int = 0  # of a row of the batch
    sequences: int = 0
    heads: int = 0  # of v
    group: int = 0  # heads that share one of q and k
    v_group: int = 0  # or of v, where a backward has swapped the roles
    K: int = 0
    V: int = 0
    scale: float = 1.0
    cu_seqlens: Tensor | None = None
    order: Tensor | None = None  # of the packed sequences, longest first
    state_indices: Tensor | None = None
    slots: int = 0
    items: int = 0  # chunks times heads
    span: int = 0  # of a segment
    segments: int = 0  # 0 where every sequence is scanned whole
    LEAD: bool = False
    DECAY: bool = False
    L2NORM: bool = False
    BETA_RANGE: int = 0
    PRECISION: str = "tf32"

    def swapped(self) -> "Batch":
        """For a scan whose keys are values and whose values are keys."""
        return self._replace(K=self.V, V=self.K, group=self.v_group, v_group=self.group)


@dataclass(frozen=True)
class Step:
    """A kernel of a schedule, as far as the problem decides it."""

    kernel: type["Declaration"]
    K: int
    V: int
    dtype: str
    parallel: int  # about how many states are scanned at once
    split: bool = False
    summary: bool = False
    lead: bool = False


@dataclass(eq=False)
class Declaration:
    """The class describes a kernel, and an instance is one launch: its fields are the template's own arguments.

    A template's `x_stride` gets the strides of `x`, `x_stride1` one of them, and `STAGES` the plan's pipeline depth.
    """

    batch: Batch

    template: ClassVar[str]  # its file in templates/, without the suffix
    parameters: ClassVar[Mapping[str, tuple[Any, ...]]] = {}
    fixed: ClassVar[Config | None] = None  # of a kernel that no plan configures
    ranked_by_cost: ClassVar[bool] = False  # or else by its place among the `candidates`

    def __init_subclass__(cls) -> None:
        if "template" in vars(cls):
            TEMPLATES[cls.template] = cls.parameters

    def programs(self, config: Config) -> int:
        raise NotImplementedError(f"{type(self).__name__} declares no grid")

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        """The configurations worth trying, most promising first. The first is the default."""
        raise NotImplementedError(f"{cls.__name__} declares neither candidates nor a fixed configuration")

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        """Values of its parameters besides `bt` and `dtype`. Raises ValueError if the configuration cannot serve."""
        return {"bk": config.bk, "bv": config.bv, "layout": config.layout}

    @classmethod
    def cost_us(cls, step: Step, config: Config, problem: Problem, card: Card) -> float:
        """The part of its time that depends on the schedule."""
        return 0.0


@dataclass(eq=False)
class PerChunk(Declaration):
    """A program takes one head's chunk."""

    def programs(self, config: Config) -> int:
        return self.batch.items
