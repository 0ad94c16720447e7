"""What the rules share whose Hopper kernels take a chunk each, between the portable scans."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gen.kernels.declaration import Tensor
from gen.kernels.hopper import Padding
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.rules.run import Run
from gen.targets.support import beyond_hopper


@dataclass(frozen=True)
class WithHopper:
    """The portable schedules, and then the same with the Hopper kernels. With `inline`, the uncut ones inline too.
    No closure, since a form is pickled for the processes that compile it."""

    portable: Callable[[Problem, int], list[Schedule]]
    inline: bool = False

    def __call__(self, problem: Problem, segments: int) -> list[Schedule]:
        found = self.portable(problem, segments)
        if beyond_hopper(problem, per_chunk=True):
            return found
        inlined = [replace(way, inline=True) for way in found if self.inline and not segments]
        return found + [replace(way, hopper=True) for way in found + inlined]


def clear_padding(run: Run, **written: Tensor | None) -> None:
    """The portable kernels do this themselves."""
    if run.schedule.hopper and run.batch.cu_seqlens is not None:
        run.launch("padding", Padding(run.batch, **written))
