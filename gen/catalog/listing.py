"""Runs a schedule on shapes in place of tensors, and so lists its launches and the buffers that it keeps."""

from typing import Any, NamedTuple

from gen.catalog.rules import rule_of
from gen.kernels.declaration import Declaration
from gen.kernels.scan import Scan
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.rules.call import Inputs, Options, Results
from gen.rules.run import Run, Scanner, States


class Shape:
    """Stands for a tensor. What a schedule computes from one changes no launch, so that stands for itself."""

    def __init__(self, *shape: int) -> None:
        self.shape = shape

    def _itself(self, *_: Any) -> "Shape":
        return self

    contiguous = sum = zero_ = _itself
    mT = property(_itself)


class Launched(NamedTuple):
    name: str  # of its step
    kernel: type[Declaration]
    backward: bool
    aside: bool = False
    shares_card: bool = False  # it is aside, or overlaps a launch that is
    swapped: bool = False  # K and V
    split: bool = False
    summary: bool = False


class Kept(NamedTuple):
    shape: tuple[int, ...]
    dtype: str
    gaps: bool


class Listing(Run):
    """A problem's forward on B rows of T tokens, with H heads of q. The sizes may be symbolic."""

    def __init__(
        self, problem: Problem, chunk: int, schedule: Schedule, B: int, T: int, H: int, sequences: int
    ) -> None:
        self.launches: list[Launched] = []
        self.layouts: dict[str, Kept] = {}
        self._backward = self._forked = False
        rule, on, keys = rule_of(problem.op), problem.features, Shape(B, T, H, problem.K)
        self._form = rule.chunk if problem.op == rule.chunk.op else rule.decode
        names = {*rule.needs, *["g"] * ("gate" in on), *["first", "first_kk"] * (self._form.prefix > 0)}
        given: dict[str, Any] = {name: Shape(B, T, H * problem.group) for name in names}
        given |= {"q": keys, "k": keys, "v": Shape(B, T, H * problem.group, problem.V)}
        bounds: Any = Shape(sequences + 1) if "packed" in on else None
        options = Options(rule.name, normalize="normalize" in on, l2norm="l2norm" in on, cu_seqlens=bounds)
        super().__init__(Inputs(**given), options, problem, chunk, schedule, {}, "tf32")
        self._form.forward(self, Results(self.inputs.v))

    def add_backward(self) -> None:
        backward, self._backward = self._form.backward, True
        assert backward is not None
        backward(self, Results(self.inputs.v))

    def launch(self, step: str, arguments: Declaration, aside: bool = False) -> None:
        self._forked |= aside
        split, summary = (arguments.is_split, arguments.summarises) if isinstance(arguments, Scan) else (False, False)
        when, swapped = (self._backward, aside, self._forked), arguments.batch.K is not self.batch.K
        self.launches.append(Launched(step, type(arguments), *when, swapped, split, summary))

    def join(self) -> None:
        self._forked = False

    def empty(self, *shape: int, dtype: str) -> Any:
        return Shape(*shape)

    def like(self, x: Any, dtype: str | None = None, contiguous: bool = False) -> Any:
        return x

    def kept(self, name: str, *shape: int, dtype: str, gaps: bool = False) -> Any:
        self.layouts[name] = Kept(shape, dtype, gaps)
        return super().kept(name, *shape, dtype=dtype)

    def recast(self, x: Any, dtype: str) -> Any:
        return x

    def aligned(self, x: Any) -> Any:
        return x

    def tiles(self, step: str, width: int) -> int:
        return 1

    def entering(self, scan: Scanner) -> States:
        return dict.fromkeys(rule_of(self.problem.op).states(0, 0, self.options.normalize))

    def leaving(self, scan: Scanner, given: States) -> States:
        return given
