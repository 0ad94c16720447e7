"""The convolution and the gated norm. They move each byte once, so a configuration only has to keep memory busy."""

from dataclasses import dataclass, replace
from typing import Any

from gen.kernels.declaration import Declaration, Step, Tensor
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import cdiv
from gen.targets.cards import Card

WIDTHS = (2, 3, 4)
_SPANS = (32, 64, 128, 256, 512)
_CHANNELS = (128, 256, 512, 1024)
_ENTRIES = (512, 1024, 2048, 4096)
_BUSY = 8  # programs for each multiprocessor


def _busy_first(spans: tuple[int, ...], work: int, card: Card) -> list[int]:
    """Of spans in falling order. A long one spreads a program's fixed cost, unless it leaves the card idle."""
    return sorted(spans, key=lambda span: max(_BUSY * card.multiprocessors * span, work))


@dataclass(eq=False, kw_only=True)
class Window(Declaration):
    """K is the width of the window in a problem, and of a head in a launch."""

    x: Tensor
    weight: Tensor
    bias: Tensor | None
    D: int
    ACTIVATION: str

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        return {"width": step.K, "bk": config.bk, "bv": config.bv}


@dataclass(eq=False, kw_only=True)
class Spans(Window):
    """A program takes `bk` tokens of `bv` channels."""

    parameters = {"width": WIDTHS, "bk": _SPANS, "bv": _CHANNELS[:3]}

    first: Tensor | None

    def programs(self, config: Config) -> int:
        return spans_of(self.batch.length, self.batch.sequences, self.batch.cu_seqlens, config) * cdiv(
            self.D, config.bv
        )

    @staticmethod
    def listed(spans: tuple[int, ...], tiles: list[tuple[int, int]], problem: Problem, card: Card) -> list[Config]:
        """`tiles` are channels and warps."""
        ranked = _busy_first(spans, problem.parallel * problem.length * problem.V // tiles[0][0], card)
        others = [Config(warps, bk=span, bv=bv) for span in ranked for bv, warps in tiles]
        return [Config(tiles[0][1], bk=span, bv=tiles[0][0]) for span in ranked[:3]] + others


def spans_of(length: int, sequences: int, cu_seqlens: Tensor | None, config: Config) -> int:
    assert config.bk is not None
    return sequences * cdiv(length, config.bk) if cu_seqlens is None else length // config.bk + sequences


@dataclass(eq=False, kw_only=True)
class ConvForward(Spans):
    template = "layer/conv_forward"

    residual: Tensor | None
    y: Tensor
    last: Tensor | None

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        tiles = [(256, 4), (128, 4), (256, 8), (512, 8), (128, 2)]
        return cls.listed((128, 64, 32), tiles[problem.dtype == "fp32" :], problem, card)


@dataclass(eq=False, kw_only=True)
class ConvBackward(Spans):
    template = "layer/conv_backward"

    dy: Tensor
    dlast: Tensor | None
    dx: Tensor
    dresidual: Tensor | None
    dfirst: Tensor | None
    sums: Tensor

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        found = cls.listed((256, 128, 64, 32), [(128, 4), (128, 8), (256, 8), (256, 4)], problem, card)
        return [found[0], replace(found[0], registers=128), *found[1:]]  # it takes a few more, which cost a program


@dataclass(eq=False, kw_only=True)
class ConvStep(Window):
    template = "layer/conv_step"
    parameters = {"width": WIDTHS, "bv": _CHANNELS}

    residual: Tensor | None
    state: Tensor
    y: Tensor

    def programs(self, config: Config) -> int:
        return self.batch.sequences * cdiv(self.D, config.bv)

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        return [Config(warps, bv=bv) for bv, warps in [(256, 8), (128, 4), (256, 4), (512, 8), (512, 4), (1024, 8)]]


@dataclass(eq=False, kw_only=True)
class Norm(Declaration):
    """A tile has `bv` entries: as many whole rows as fit, and at least one."""

    x: Tensor
    g: Tensor
    weight: Tensor | None
    bias: Tensor | None
    residual: Tensor | None
    count: int  # of rows
    group: int  # rows of g that are evenly spaced
    eps: float
    D: int
    BD: int
    ACTIVATION: str

    def programs(self, config: Config) -> int:
        return norm_programs(self.count, self.BD, config)


def norm_programs(count: int, BD: int, config: Config) -> int:
    assert config.bv is not None
    return cdiv(count, cdiv(config.bv, BD) * (config.bk or 1))


@dataclass(eq=False, kw_only=True)
class NormForward(Norm):
    template = "layer/norm_forward"
    parameters = {"bv": _ENTRIES}

    y: Tensor

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        sizes = _busy_first((2048, 1024), problem.length * problem.K, card)
        return [
            *(Config(4, bv=bv) for bv in sizes),
            Config(8, bv=4096),
            Config(8, bv=2048),
            Config(4, bv=4096),
            Config(2, bv=512),
        ]


@dataclass(eq=False, kw_only=True)
class NormBackward(Norm):
    """A program takes `bk` tiles."""

    template = "layer/norm_backward"
    parameters = {"bk": (2, 8, 16, 32), "bv": _ENTRIES}

    dy: Tensor
    dx: Tensor
    dg: Tensor
    dresidual: Tensor | None
    sums: Tensor

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        spans = _busy_first((16, 8, 2), problem.length * problem.K // 1024, card)
        ways = [(4, 1, 1024), (4, 3, 1024), (4, 1, 2048), (8, 1, 2048), (4, 2, 2048)]
        return [Config(warps, stages, bk, bv) for bk in (*spans, 32) for warps, stages, bv in ways]
