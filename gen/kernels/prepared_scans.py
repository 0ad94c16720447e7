"""The scans of the delta rule and of gated linear attention, which read what `prepare` left for each chunk."""

from dataclasses import dataclass
from typing import Any

from gen.kernels.declaration import Step, Tensor
from gen.kernels.scan import Columns, Reversed, Segmented, WithTransitions, Work
from gen.plans.plan import Config

_GATED = Work(1.1, 0.6, 2.2, 2, 1, 0.15, triangles=1)
_DELTA = Work(1.6, 0.65, 2.4, 3, 2, 1.1, triangles=2, matrix_summary=True)


@dataclass(eq=False, kw_only=True)
class ForwardGated(Segmented, Columns):
    template = "state_scan/forward_gated"
    work = _GATED
    results = ("out", "last", "states")

    q: Tensor
    k: Tensor
    v: Tensor
    scores: Tensor
    factors: Tensor
    out: Tensor | None
    first: Tensor | None
    last: Tensor | None
    states: Tensor | None  # before each chunk
    decays: Tensor | None = None


@dataclass(eq=False, kw_only=True)
class ForwardDelta(WithTransitions, Columns):
    template = "state_scan/forward_delta"
    work = _DELTA
    results = ("out", "last", "states", "updates")

    q: Tensor
    k: Tensor
    v: Tensor
    inverses: Tensor
    scores: Tensor
    factors: Tensor
    out: Tensor | None
    first: Tensor | None
    last: Tensor | None
    states: Tensor | None
    updates: Tensor | None
    decays: Tensor | None = None
    handover: Tensor | None = None


@dataclass(eq=False, kw_only=True)
class BackwardGated(Reversed, Columns):
    template = "state_scan/backward"
    parameters = {"rule": ("gated", "delta"), **Columns.parameters}
    work = _GATED

    q: Tensor
    k: Tensor
    dout: Tensor
    scores: Tensor
    factors: Tensor
    dv: Tensor
    dstates: Tensor  # after each chunk
    decays: Tensor | None = None

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return super().variant(step, config) | {"rule": "gated"}


@dataclass(eq=False, kw_only=True)
class BackwardDelta(BackwardGated):
    work = _DELTA

    inverses: Tensor

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return super().variant(step, config) | {"rule": "delta"}
