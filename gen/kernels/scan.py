"""What the chunked scans share: grids, candidates and a model of their time. The latencies are an H100's."""

import itertools
import math
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from gen.kernels.declaration import Declaration, Step, Tensor
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, LAYOUTS, POWERS, cdiv, covering
from gen.targets.cards import Card

BYTES_PER_US = 2.8e6 / 3350  # for each GB/s on the data sheet
LAUNCH_US = 2.5
# A scan holds K in at most two register tiles. No plan needs 272, but `build --bk` takes it.
SCAN_WIDTHS = tuple(sorted({*POWERS, *(a + b for a, b in itertools.combinations(POWERS, 2) if a + b <= 272)}))

Shapes = dict[str, tuple[int, ...]]  # of one head's part of each state, by the suffix of its arguments


class Work(NamedTuple):
    """Of a scan, in each chunk."""

    chunk_us: float  # for 64 tokens, with K = 128, 32 columns of V and bf16
    summary_share: float  # of that, with no output
    traffic: float  # times the bytes of k and v
    state_products: int
    chunk_products: int
    chain_us: float  # per segment
    triangles: int = 0  # that it loads
    forms_scores: bool = False
    matrix_summary: bool = False  # the model gives a summary K more columns, for Φ
    key_tiles: int = 2  # that it loads, each as wide as K


@dataclass(eq=False)
class Scan(Declaration):
    """A program carries a tile of one head's state through a sequence."""

    work: ClassVar[Work]

    def programs(self, config: Config) -> int:
        return self.owners() * self.batch.heads * self.tiles(self.batch.K, self.batch.V, config)

    def owners(self) -> int:
        """The sequences, or parts of them, that have programs of their own."""
        return self.batch.sequences

    @property
    def is_split(self) -> bool:
        return False

    @property
    def summarises(self) -> bool:
        return False

    @classmethod
    def tiles(cls, K: int, V: int, config: Config) -> int:
        return cdiv(V, config.bv)

    @classmethod
    def cost_us(cls, step: Step, config: Config, problem: Problem, card: Card) -> float:
        return cls.time_us(step, config, problem, card)

    @classmethod
    def time_us(cls, step: Step, config: Config, problem: Problem, card: Card) -> float:
        """The longer of the serial path, which is waves of chunks, and of the traffic."""
        parts = max(step.parallel // problem.parallel, 1) + step.lead if step.split else 1
        scanned, tiles = parts - step.summary - step.lead, cls.tiles(step.K, step.V, config)
        tiles += cdiv(step.K, config.bv) * (step.summary and cls.work.matrix_summary)
        states = problem.parallel * scanned if step.split else step.parallel
        beside_lead = 2 if step.lead and step.summary else 1
        waves = math.ceil(max(states, 1) * tiles * beside_lead / card.multiprocessors)
        chunks = waves * math.ceil(problem.length / parts / 64)
        if "packed" in problem.features:
            if step.split:  # cuts even the lengths out
                states = max(step.parallel, problem.parallel)
                waves, parts = math.ceil(states * tiles / card.multiprocessors), states // problem.parallel
            chunks = (waves + 1) * math.ceil(problem.length / parts / 64)  # the longest is about twice the mean
        path = chunks * max(cls.chunk_us(step, config), cls._products_us(step, config, card))
        path *= cls.slowdown(step, config, problem, parts)
        tokens = max(states, problem.parallel) * problem.length / parts
        width = (step.K + step.V) * (4 if step.dtype == "fp32" else 2)
        keys_and_values = tokens * width / (BYTES_PER_US * card.gb_per_s)
        if step.summary:
            scanning = max(path * cls.work.summary_share, keys_and_values)
            return 2 * LAUNCH_US + scanning + path / 16 + parts * cls.work.chain_us
        return LAUNCH_US + max(path, cls.work.traffic * keys_and_values) + path / 16

    @classmethod
    def chunk_us(cls, step: Step, config: Config) -> float:
        assert config.bv is not None
        time = cls.column_us(step)
        if step.dtype != "bf16":  # float32 tiles: "vk" spills, and a third stage leaves room for one program only
            depth = (1.8, 1.0, 1.1, 1.2, 1.2)[config.stages - 1]
            return 3 * time * (72 + config.bv) * (1.0 if config.layout == "kv" else 1.3) * depth
        # Triton overlaps a scan's loads with its products only from three stages.
        depth = (1.8, 1.5, 1.0, 1.01, 1.02)[config.stages - 1]
        return time * ((72 if config.layout == "kv" else 48) + config.bv) * depth

    @classmethod
    def column_us(cls, step: Step) -> float:
        return cls.work.chunk_us * (64 + step.K) / 192 / 104

    @classmethod
    def slowdown(cls, step: Step, config: Config, problem: Problem, parts: int) -> float:
        """Of the serial path."""
        return 1.6 if "normalize" in problem.features and config.layout == "vk" and not step.summary else 1  # it spills

    @classmethod
    def _products_us(cls, step: Step, config: Config, card: Card) -> float:
        """One program's matrix work on 64 tokens, at the peak rate of a multiprocessor. TF32 has half of it."""
        assert config.bv is not None
        rows = cls.work.state_products * (config.bk or step.K) + cls.work.chunk_products * 64
        flops = 2 * 64 * (config.bv * rows + 64 * step.K * cls.work.forms_scores)
        return flops * (1 if step.dtype == "bf16" else 2) * card.multiprocessors / (card.tflops * 1e6)


@dataclass(eq=False, kw_only=True)
class Segmented(Scan):
    """A scan that also works on the segments of the `split` schedule. gen/rules/split.py fills in its last fields."""

    carries: Tensor | None = None
    summaries: Tensor | None = None

    results: ClassVar[tuple[str, ...]]  # the fields that a summary goes without
    decays_by_channel: ClassVar[bool] = False  # a segment's φ is a vector over K, and not a scalar

    def owners(self) -> int:
        if self.carries is None:
            return self.batch.sequences
        takes_uncut = self.batch.cu_seqlens is not None and self.summaries is None
        return self.batch.segments + self.batch.sequences * takes_uncut

    @property
    def is_split(self) -> bool:
        return self.carries is not None

    @property
    def summarises(self) -> bool:
        return self.summaries is not None

    @property
    def in_reverse(self) -> bool:
        return False

    def state_shapes(self) -> Shapes:
        return {"": (self.batch.K, self.batch.V)}


@dataclass(eq=False, kw_only=True)
class WithTransitions(Segmented):
    """A forward scan whose summary has further tiles, for each segment's Φ."""

    transitions: Tensor | None

    def programs(self, config: Config) -> int:
        further = cdiv(self.batch.K, config.bv) * (self.summarises and self.transitions is not None)
        return super().programs(config) + self.owners() * self.batch.heads * further


@dataclass(eq=False, kw_only=True)
class Reversed(Segmented):
    """It carries the gradient of a state from a sequence's end to its start."""

    results = ("dfirst",)

    dfirst: Tensor | None
    dlast: Tensor | None

    @property
    def in_reverse(self) -> bool:
        return True


class Columns(Scan):
    """A program holds all of K, and `bv` columns of V."""

    parameters = {"bt": CHUNK_SIZES, "bk": SCAN_WIDTHS, "bv": POWERS[:4], "layout": LAYOUTS, "dtype": DTYPES}
    ranked_by_cost = True

    @classmethod
    def variant(cls, step: Step, config: Config) -> dict[str, Any]:
        refuse_bk(cls, config)
        return {"bk": covering(step.K, SCAN_WIDTHS), "bv": config.bv, "layout": config.layout}

    @classmethod
    def candidates(cls, step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
        def fits_registers(bv: int, warps: int) -> bool:
            return bv == 16 or (bv <= covering(step.V) and step.K * bv <= 2304 * warps)

        # "vk" gives each warp 16 rows of the transposed state. It pays from 64 rows, the height of Hopper's product.
        shapes = [(16, 4, "kv"), (32, 4, "kv"), (64, 4, "kv"), (64, 4, "vk"), (128, 8, "vk")]
        found = [
            Config(warps, stages, bv=bv, layout=layout)
            for bv, warps, layout in shapes
            if fits_registers(bv, warps)
            for stages in (1, 2, 3, 4)
        ]
        fitting = [config for config in found if cls._shared_bytes(step, chunk, config) <= card.shared_bytes]
        deep = [config for config in fitting if config.stages > 1]
        # With short chunks two narrower programs share a multiprocessor, and hide each other's starts and ends.
        shares = chunk <= 32 and "packed" in problem.features and not (problem.train or step.summary)
        return sorted(
            deep or fitting or found[:1],
            key=lambda config: (shares and config.warps > 4, cls.time_us(step, config, problem, card)),
        )

    @classmethod
    def _shared_bytes(cls, step: Step, chunk: int, config: Config) -> int:
        """An estimate. A launch that needs more than the card has drops a stage."""
        assert config.bv is not None
        loaded = chunk * (cls.work.key_tiles * step.K + config.bv + cls.work.triangles * chunk)
        staged = config.bv * (chunk + (step.K if config.layout == "kv" else 0))
        return (config.stages * loaded + staged) * (2 if step.dtype == "bf16" else 4)


def refuse_bk(kernel: type[Declaration], config: Config) -> None:
    if config.bk is not None:
        raise ValueError(f"bk is {config.bk} for {kernel.template}, which holds all of K and takes no bk")
