"""The backward that the rules with a `prepare` share: scan again for the states, and in reverse for their gradients."""

from dataclasses import replace

from gen.kernels.declaration import Tensor
from gen.kernels.scan import Reversed, Segmented
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.rules import split
from gen.rules.rule import usual_schedules
from gen.rules.run import Run, States


def schedules(problem: Problem, segments: int) -> list[Schedule]:
    serial, *others = usual_schedules(problem, segments)
    return [serial, *[Schedule(segments, "overlapped")] * problem.train, *others]


def scan_both_ways(run: Run, rescan: Segmented, reverse: Reversed, transitions: Tensor | None = None) -> None:
    def scan_back(run: Run, dlast: States, dfirst: States) -> None:
        scan = replace(reverse, batch=run.batch, dlast=dlast[""], dfirst=dfirst[""])
        run.launch("reverse", split.cut(run, scan, "reverse_summary", transitions))

    if split.splits_backward(run):
        rescan = split.resumed(run, rescan, transitions)
    aside = run.schedule.backward != "serial" and run.batch.items > 0
    run.launch("rescan", rescan, aside)
    try:
        scan_back(run, run.leaving(scan_back, {"": reverse.dlast}), {"": reverse.dfirst})
    finally:  # a caller that survives running out of memory must not get buffers that are still being written
        if aside:
            run.join()
