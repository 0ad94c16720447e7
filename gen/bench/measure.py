"""Checks one case against float64, and measures it beside its peers."""

import functools
import math
import warnings
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from gen.bench import peers, timers
from gen.bench.calls import Call, checked_error, exact_results, our_call
from gen.bench.cases import Case
from gen.catalog.workloads import Workload
from gen.reference.exact import relative_error

HOST_BOUND_US = 20  # a call with a memory floor under this is also timed eagerly
TO_CONVERGENCE = {"max_CG_iteration": 300, "cg_tol": 0.0}


@dataclass(frozen=True)
class Figures:
    time_us: float
    wall_us: float | None
    mib: float
    error: float  # of the output


@dataclass(frozen=True)
class Row:
    operation: str
    workload: Workload
    train: bool
    floor_us: float
    ours: Figures
    gradient_error: float | None
    fla: Figures | None
    flashqla_us: float | None


def measure(case: Case, with_peers: bool) -> Row:
    """Raises ArithmeticError for a wrong result."""
    call, expected = our_call(case, torch.device("cuda")), _expected(case if case.operation.hard else case.ordinary)
    if case.operation.hard:  # the default number of iterations does not converge, in either library
        checked_error(case, replace(call, keywords=call.keywords | TO_CONVERGENCE), expected)
    else:
        checked_error(case, call, expected)
    found = call()
    errors = [relative_error(x, y) for x, y in zip(found, expected, strict=True)]
    floor_us = timers.floor_us(call, found)
    del found
    eager = floor_us < HOST_BOUND_US
    ours = _figures(call, errors[0], eager)

    names = peers.peer_names(case) if with_peers else ()
    theirs = [figures for name in names if (figures := _peer_figures(case, name, expected[0], eager))]
    fla = min(theirs, key=lambda figures: figures.time_us, default=None)
    if fla and eager:  # the faster function on the device need not be the faster on the host
        fla = replace(fla, wall_us=min(figures.wall_us or 0 for figures in theirs))
    flashqla_us = peers.recorded_flashqla_us(case, fla.time_us) if fla else None
    gradient_error = max(errors[1:]) if case.train else None
    return Row(case.operation.name, case.workload, case.train, floor_us, ours, gradient_error, fla, flashqla_us)


@functools.lru_cache(maxsize=2)
def _expected(case: Case) -> list[Tensor]:
    return exact_results(case, torch.device("cuda"))


def _figures(call: Call, error: float, eager: bool) -> Figures:
    time_us = timers.device_time_us(timers.rotation(call))
    return Figures(time_us, timers.wall_time_us(call) if eager else None, timers.peak_mib(call), error)


def _peer_figures(case: Case, name: str, expected: Tensor, eager: bool) -> Figures | None:
    try:
        call = peers.peer_call(case, name)
        error = relative_error(call()[0], expected.transpose(1, 2) if case.operation.head_first else expected)
        if not math.isfinite(error):
            raise ArithmeticError("its output is not finite")
        return _figures(call, error, eager)
    except Exception as error:  # whatever FLA refuses, such as a dtype, must not cost the other rows
        warnings.warn(f"FLA's {name} failed on {case.workload.name}: {error}", stacklevel=1)
        return None
