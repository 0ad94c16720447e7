"""What the rules share whose Hopper kernels take a chunk each, between the portable scans."""

from collections.abc import Callable
from dataclasses import replace

from gen.kernels.declaration import Tensor
from gen.kernels.hopper import Padding
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.rules.run import Run
from gen.targets.support import beyond_hopper

Schedules = Callable[[Problem, int], list[Schedule]]


def with_hopper(portable: Schedules, inline: bool = False) -> Schedules:
    """The portable schedules, and then the same with the Hopper kernels. With `inline`, the uncut ones inline too."""

    def schedules(problem: Problem, segments: int) -> list[Schedule]:
        found = portable(problem, segments)
        if beyond_hopper(problem, per_chunk=True):
            return found
        inlined = [replace(way, inline=True) for way in found if inline and not segments]
        return found + [replace(way, hopper=True) for way in found + inlined]

    return schedules


def clear_padding(run: Run, **written: Tensor | None) -> None:
    """The portable kernels do this themselves."""
    if run.schedule.hopper and run.batch.cu_seqlens is not None:
        run.launch("padding", Padding(run.batch, **written))
