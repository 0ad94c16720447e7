"""What a schedule is written against. gen/ops/ runs it on tensors, and gen/catalog/listing.py on their shapes."""

import abc
from collections.abc import Callable, Mapping
from typing import Any

from gen.kernels.declaration import Batch, Declaration, Tensor
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.plans.sizes import cdiv
from gen.rules.call import Inputs, Options

Saved = dict[str, Tensor]
States = Mapping[str, Tensor | None]  # by the suffixes of `Rule.states`
# Scans the sequences of a run, from the states at one end into those at the other.
Scanner = Callable[["Run", States, States], Any]


class Run(abc.ABC):
    """One pass of one call under one plan. Dtypes go by their names, such as "fp32"."""

    def __init__(
        self,
        inputs: Inputs,
        options: Options,
        problem: Problem,
        chunk: int,
        schedule: Schedule,
        saved: Saved,
        precision: str,
    ) -> None:
        self.inputs, self.options, self.problem = inputs, options, problem
        self.chunk, self.schedule, self.saved = chunk, schedule, saved
        self.operand = "bf16" if problem.dtype == "bf16" else "fp32"  # what a product's computed operand is kept in
        (B, *length, HV, V), bounds = inputs.v.shape, options.cu_seqlens
        T, sequences = length[0] if length else 1, B if bounds is None else bounds.shape[0] - 1
        chunks = 0 if not chunk else B * cdiv(T, chunk) if bounds is None else T // chunk + sequences
        span, segments = self._cut(B, T, HV) if schedule.segments and not schedule.inline else (0, 0)
        self.batch = Batch(
            length=T,
            sequences=sequences,
            heads=HV,
            group=HV // inputs.q.shape[-2],
            v_group=1,
            K=inputs.q.shape[-1],
            V=V,
            scale=options.scale,
            cu_seqlens=bounds,
            order=self.kept("order", sequences, dtype="int32") if chunk and bounds is not None else None,
            state_indices=options.state_indices,
            slots=0 if inputs.first is None else inputs.first.shape[0],
            items=chunks * HV,
            span=span,
            segments=segments,
            LEAD=schedule.lead and segments > 0,
            DECAY=inputs.g is not None,
            L2NORM=options.l2norm,
            BETA_RANGE=options.beta_range,
            PRECISION=precision,
        )

    @abc.abstractmethod
    def launch(self, step: str, arguments: Declaration, aside: bool = False) -> None:
        """A launch `aside` overlaps those that follow it, and its tensors must live until `join`."""

    @abc.abstractmethod
    def join(self) -> None: ...

    @abc.abstractmethod
    def empty(self, *shape: int, dtype: str) -> Tensor: ...

    @abc.abstractmethod
    def like(self, x: Tensor, dtype: str | None = None, contiguous: bool = False) -> Tensor:
        """An empty tensor with the shape of x, and by default with its dtype and its order in memory."""

    @abc.abstractmethod
    def recast(self, x: Tensor, dtype: str) -> Tensor:
        """The memory of x, for a kernel to write in another dtype of the same size."""

    @abc.abstractmethod
    def aligned(self, x: Tensor) -> Tensor:
        """A [B, T, H, D] tensor, or else a copy, whose rows are contiguous, apart and aligned to 16 bytes."""

    @abc.abstractmethod
    def tiles(self, step: str, width: int) -> int:
        """How many of a step's tiles of V cover a width."""

    @abc.abstractmethod
    def entering(self, scan: Scanner) -> States:
        """The first states. With `cp_group` they come from other ranks, for which `scan` summarises this slice."""

    @abc.abstractmethod
    def leaving(self, scan: Scanner, given: States) -> States:
        """The same for the gradients of the last states, and a scan in reverse."""

    def readable(self, x: Tensor) -> Tensor:
        """As the kernels of this schedule need it."""
        return self.aligned(x) if self.schedule.hopper else x

    def kept(self, name: str, *shape: int, dtype: str, gaps: bool = False) -> Tensor:
        """A buffer that the backward finds in `saved`. With `gaps`, the kernels may not write all of it."""
        if name not in self.saved:
            self.saved[name] = self.empty(*shape, dtype=dtype)
        return self.saved[name]

    def _cut(self, B: int, T: int, heads: int) -> tuple[int, int]:
        """The span of a segment, and the number of segments: none if every sequence is scanned whole."""
        packed = self.options.cu_seqlens is not None
        parts = max(self.schedule.segments // max(B * heads, 1), 1) + self.schedule.lead
        span = cdiv(cdiv(T, parts), self.chunk) * self.chunk
        if (2 * span if packed else span) >= T:
            return 0, 0
        return span, T // span + T // (2 * span) + 1 if packed else B * cdiv(T, span)
