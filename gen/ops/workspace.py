"""The grids of a chunked call and the buffers between its kernels. templates/macros/workspace.jinja has the layouts."""

from typing import Any

import torch
from torch import Tensor
from triton import cdiv

from gen.ops.call import Inputs, Options, kernel_values
from gen.runtime.launch import launch
from gen.runtime.planner import Choice
from gen.runtime.triton_internals import interpreting


class Workspace:
    """Launches the steps of one plan for one call."""

    def __init__(self, inputs: Inputs, options: Options, choice: Choice) -> None:
        self.values = {**kernel_values(inputs, options), "PRECISION": _precision(inputs.q.dtype, choice.problem.dtype)}
        self.device = inputs.q.device
        self.choice = choice
        self.options = options
        # What a product's computed operand is kept in: see templates/macros/precision.jinja.
        self.dtype = torch.bfloat16 if inputs.q.dtype == torch.bfloat16 else torch.float32
        B, T, HV, _ = inputs.v.shape
        sequences, size = self.values["sequences"], choice.plan.chunk
        chunks = B * cdiv(T, size) if options.cu_seqlens is None else T // size + sequences
        self.items = chunks * HV
        self.state_heads = sequences * HV

    def empty(self, *shape: int, dtype: torch.dtype | None = None) -> Tensor:
        return torch.empty(shape, dtype=dtype or self.dtype, device=self.device)

    def triangles(self) -> Tensor:
        blocks = self.choice.plan.chunk // 16
        return self.empty(self.items, blocks * (blocks + 1) // 2, 16, 16)

    def factors(self) -> Tensor:
        return self.empty(self.items, 8, self.choice.plan.chunk, dtype=torch.float32)

    def states(self) -> Tensor:
        return self.empty(self.items, self.values["K"], self.values["V"])

    def order(self) -> Tensor | None:
        """For the order in which the scans take the sequences of a packed batch."""
        return None if self.options.cu_seqlens is None else self.empty(self.values["sequences"], dtype=torch.int32)

    def per_chunk(self, step: str, **values: Any) -> None:
        launch(step, self.choice.kernels[step], self.items, self.device, {**self.values, **values})

    def scan(self, step: str, **values: Any) -> None:
        self.per_tile(step, cdiv(values.get("V", self.values["V"]), self.choice.plan.configs[step].bv), **values)

    def per_tile(self, step: str, tiles: int, **values: Any) -> None:
        """One program for each of the `tiles` of every head's state."""
        launch(step, self.choice.kernels[step], self.state_heads * tiles, self.device, {**self.values, **values})


def _precision(dtype: torch.dtype, callers_dtype: str) -> str:
    """How Triton multiplies float32 operands. The interpreter multiplies exactly, and does not know bf16x3."""
    if dtype != torch.float32:
        return "tf32"
    if callers_dtype != "fp32" and not interpreting():
        return "bf16x3"
    return "tf32" if allows_tf32() else "tf32x3"


def allows_tf32() -> bool:
    return bool(torch.backends.cuda.matmul.fp32_precision == "tf32")


def key_gradient(x: Tensor, value_heads: int) -> Tensor:
    """A buffer for the gradient of q or k, per value head."""
    B, T, H, K = x.shape
    return torch.empty_like(x) if value_heads == H else x.new_empty(B, T, value_heads, K)


def sum_groups(gradient: Tensor, key_heads: int) -> Tensor:
    return gradient if gradient.shape[2] == key_heads else gradient.unflatten(2, (key_heads, -1)).sum(3)
