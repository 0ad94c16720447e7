"""The buffers that several rules' kernels leave for each other. gen/device/workspace.py has their layouts."""

import math

from gen.kernels.batches import Groups
from gen.kernels.declaration import Tensor
from gen.rules.run import Run


def factors(run: Run) -> Tensor:
    return run.kept("factors", run.batch.items, 8, run.chunk, dtype="fp32", gaps=True)


def triangles(run: Run, name: str) -> Tensor:
    blocks, packed = run.chunk // 16, run.batch.cu_seqlens is not None
    return run.kept(name, run.batch.items, blocks * (blocks + 1) // 2, 16, 16, dtype=run.operand, gaps=packed)


def states(run: Run) -> Tensor:
    """One for each chunk."""
    return run.empty(run.batch.items, run.batch.K, run.batch.V, dtype=run.operand)


def transitions(run: Run) -> Tensor | None:
    """Φ of each segment, where it is a matrix: in the rules that have β."""
    batch = run.batch
    if run.inputs.beta is None or not batch.segments:
        return None
    return run.empty(batch.segments, batch.heads, batch.K, batch.K, dtype=run.operand)


def gate_sums(run: Run) -> Tensor | None:
    """For each chunk's share of the gradients of A_log and dt_bias."""
    chunks, heads = run.batch.items // run.batch.heads, run.batch.heads
    return None if run.inputs.A_log is None else run.empty(chunks, heads, 2, dtype="fp32").zero_()


def gate_gradients(sums: Tensor | None) -> tuple[Tensor | None, Tensor | None]:
    return (None, None) if sums is None else ((totals := sums.sum(0))[:, 0], totals[:, 1])


def gradient(run: Run, x: Tensor | None, contiguous: bool = False) -> Tensor | None:
    return None if x is None else run.like(x, contiguous=contiguous)


def key_gradient(run: Run, x: Tensor) -> Tensor:
    """For the gradient of q or k, per value head."""
    B, T, _, K = x.shape
    as_given = run.batch.group == 1 and not run.schedule.hopper  # whose rows must be contiguous
    return run.like(x) if as_given else run.empty(B, T, run.batch.heads, K, dtype=run.problem.dtype)


def sum_groups(run: Run, dq: Tensor, dk: Tensor) -> tuple[Tensor, Tensor]:
    if run.batch.group == 1:
        return dq, dk
    shape = run.inputs.q.shape
    dq_sums, dk_sums = (run.empty(*shape, dtype=run.problem.dtype) for _ in "qk")
    count, group = math.prod(shape), run.batch.group
    run.launch("groups", Groups(run.batch, dq=dq, dk=dk, dq_sums=dq_sums, dk_sums=dk_sums, count=count, GROUP=group))
    return dq_sums, dk_sums
