"""`python -m gen` on a pretended H100: the real command, processes and files, with a script for compiles and trials.

RIG holds words such as `time:crash:32`, which makes timing crash for the plans whose scan has that tile of V.
"""

import ctypes
import os
import time
from pathlib import Path

import torch

from gen.runtime.triton_internals import Resources


def act(stage, case, plan):
    Path(os.environ["RIG_DIR"], f"{os.getpid()}.pid").touch()
    for word in os.environ.get("RIG", "").split():
        when, what, target = word.split(":")
        if when == stage and target in (str(plan.configs["step"].bv), case.workload.name):
            Path(os.environ["RIG_DIR"], what).touch()
            if what == "crash":
                ctypes.string_at(0)
            if what == "hang":
                ctypes.PyDLL(None).system(b"sleep 3600")  # holds the GIL, and its child inherits what it can
            if what == "wait":
                time.sleep(3600)
            if what == "fault":
                error = torch.AcceleratorError("CUDA error: an illegal memory access was encountered\nadvice")
                error.error_code = 700
                raise error
            if what == "lack":
                raise MemoryError("the allocator gives up")


def compile_step(case, plan, step, capability):
    if step == "step":
        act("compile", case, plan)
    return [Resources(1024, 32)]


def prepare(case):
    pass


def check(case, plan):
    act("check", case, plan)


def times_us(case, plans):
    for plan in plans:
        act("time", case, plan)
    return [float(plan.configs["step"].bv + plan.configs["step"].warps) for plan in plans]


if __name__ == "__main__":
    from gen.cli.main import main
    from gen.runtime import devices
    from gen.targets.cards import CARDS
    from gen.tune import compiler, trials

    devices.present_card = lambda: CARDS["h100"]
    compiler.compile_step, trials.check, trials.times_us = compile_step, check, times_us
    trials.prepare = prepare
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    main()
