"""The grids of a chunked call and the buffers between its kernels."""

from typing import Any

import torch
from torch import Tensor
from triton import cdiv

from gen.catalog.schedules import GROUPS, GROUPS_BLOCK, MAX_PARTS, Plan
from gen.ops.call import Inputs, Options, kernel_values
from gen.ops.saving import Saved, item_count, operand_dtype
from gen.runtime.launch import launch
from gen.runtime.planner import Choice
from gen.runtime.tape import watched


class Workspace:
    """Launches the steps of one plan for one call."""

    def __init__(
        self, inputs: Inputs, options: Options, choice: Choice, saved: Saved, inbox: list[Tensor] | None
    ) -> None:
        exact = inputs.q.dtype == torch.float32 and watched(_matmul_precision) != "tf32"
        # The forward's carries are left out, since only some scans may see them, and so is what `ranks` saves.
        shared = {name: x for name, x in saved.items() if not name.startswith(("carries", "first"))}
        self.values = {**kernel_values(inputs, options), **shared, "PRECISION": "tf32x3" if exact else "tf32"}
        self.device = inputs.q.device
        self.inputs, self.options, self.choice, self.saved, self.inbox = inputs, options, choice, saved, inbox
        self.dtype = operand_dtype(inputs.q)
        self.items = item_count(inputs, options, choice.plan.chunk)
        B, T, HV, _ = inputs.v.shape
        inline = choice.plan.schedule.inline
        span, self.segments = (0, 0) if inline else _cut(choice.plan, B, T, HV, options.cu_seqlens is not None)
        self.parts = _parts(choice.plan, self.values["sequences"] * HV, options) if inline else None
        self.values |= {
            "parts": self.parts,
            "span": span,
            "segments": self.segments,
            "LEAD": choice.plan.schedule.lead and self.segments > 0,
        }

    def empty(self, *shape: int, dtype: torch.dtype | None = None) -> Tensor:
        return torch.empty(shape, dtype=dtype or self.dtype, device=self.device)

    def states(self) -> Tensor:
        return self.empty(self.items, self.values["K"], self.values["V"])

    def per_chunk(self, step: str, **values: Any) -> None:
        launch(step, self.choice.kernels[step], self.items, self.device, {**self.values, **values})

    def scan(self, step: str, aside: bool = False, /, **values: Any) -> None:
        """One program for each tile of every head's state, on every sequence or, with `carries`, every segment."""
        values = {**self.values, **values}
        K, V, config = values["K"], values["V"], self.choice.plan.configs[step]
        tiles = cdiv(V, config.bv) if config.bk is None else cdiv(K, config.bk) * cdiv(max(K, V), config.bv)
        if step == "summary" and self.choice.problem.rule == "delta":
            tiles += cdiv(K, config.bv)
        if values.get("carries") is None:
            owners = values["sequences"] * (self.parts or 1)
        else:
            takes_uncut = values["cu_seqlens"] is not None and values.get("summaries") is None
            owners = self.segments + values["sequences"] * takes_uncut
        launch(step, self.choice.kernels[step], owners * values["heads"] * tiles, self.device, values, aside)

    def key_gradient(self, x: Tensor) -> Tensor:
        """A buffer for the gradient of q or k, per value head."""
        B, T, _, K = x.shape
        return torch.empty_like(x) if self.values["group"] == 1 else x.new_empty(B, T, self.values["heads"], K)

    def sum_groups(self, dq: Tensor, dk: Tensor) -> tuple[Tensor, Tensor]:
        (B, T, HV, K), group = dq.shape, self.values["group"]
        if group == 1:
            return dq, dk
        dq_sums, dk_sums = (dq.new_empty(B, T, HV // group, K) for _ in "qk")
        values: dict[str, Any] = {"dq": dq, "dk": dk, "dq_sums": dq_sums, "dk_sums": dk_sums}
        values |= {"count": dq_sums.numel(), "GROUP": group, "K": K}
        launch("groups", GROUPS, cdiv(values["count"], GROUPS_BLOCK), self.device, values)
        return dq_sums, dk_sums


def _cut(plan: Plan, B: int, T: int, heads: int, packed: bool) -> tuple[int, int]:
    """The span of a segment, and the number of segments: none if every sequence is scanned whole."""
    parts = max(plan.schedule.segments // max(B * heads, 1), 1) + plan.schedule.lead
    span = cdiv(cdiv(T, parts), plan.chunk) * plan.chunk
    if (2 * span if packed else span) >= T:
        return 0, 0
    return span, T // span + T // (2 * span) + 1 if packed else B * cdiv(T, span)


def _parts(plan: Plan, states: int, options: Options) -> int | None:
    """Of each sequence, for an inline scan. In a pool, the last one would overwrite the state that the others read."""
    parts = min(plan.schedule.segments // max(states, 1), MAX_PARTS)
    return parts if parts > 1 and options.state_indices is None else None


def _matmul_precision() -> str:
    return str(torch.backends.cuda.matmul.fp32_precision)
