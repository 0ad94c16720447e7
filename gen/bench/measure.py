"""Checks cases against float64, and measures them beside their peers."""

import math
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from gen.bench import peers, serving, timers
from gen.bench.calls import Call, checked_error, exact_results, our_call
from gen.bench.cases import Case
from gen.bench.rows import Figures, Row
from gen.reference.exact import relative_error

HOST_BOUND_US = 20  # a call with a memory floor under this is also timed eagerly
TO_CONVERGENCE = {"max_CG_iteration": 300, "cg_tol": 0.0}

_PeerFigures = dict[tuple[object, ...], Figures | None]


def measure(cases: Sequence[Case], with_peers: bool, device: torch.device) -> Iterator[tuple[Case, Row | str]]:
    """Each case with its row, or with why it has none. Cases share a reference, or a call to FLA, where they can."""
    known: _PeerFigures = {}
    expected: list[Tensor] = []
    last = None
    for case in cases:
        reference = case if case.operation.hard else case.ordinary
        if replace(case, train=True) in cases:  # its first result is all that the forward returns
            reference = replace(reference, train=True)
        try:
            if case.served:
                result: Row | str = _served_row(case, device)
            else:
                if reference != last:
                    last, expected = None, []  # frees them first
                    last, expected = reference, exact_results(reference, device)
                wanted = expected if reference.train == case.train else expected[:1]
                result = _row(case, wanted, peers.peer_names(case) if with_peers else (), known)
        except (ArithmeticError, torch.OutOfMemoryError) as error:
            result = str(error)
        yield case, result


def _row(case: Case, expected: list[Tensor], peer_names: Sequence[str], known: _PeerFigures) -> Row:
    call = our_call(case, expected[0].device)
    if case.operation.hard:  # the default number of iterations does not converge, in either library
        checked_error(case, replace(call, keywords=call.keywords | TO_CONVERGENCE), expected)
    else:
        checked_error(case, call, expected)
    found = call.fresh()()
    errors = [relative_error(x, y) for x, y in zip(found, expected, strict=True)]
    floor_us = timers.floor_us(call, found)
    del found
    eager = floor_us < HOST_BOUND_US
    ours = _figures(call, errors[0], eager)

    theirs: list[Figures] = []
    for name in peer_names:
        key = name, case.operation.features, case.operation.hard, case.workload, case.train, eager
        if key not in known:
            known[key] = _peer_figures(case, name, expected[0], eager)
        theirs += filter(None, [known[key]])
    fla = min(theirs, key=lambda figures: figures.time_us or 0, default=None)
    if fla and eager:  # the faster function on the device need not be the faster on the host
        fla = replace(fla, wall_us=min(figures.wall_us or 0 for figures in theirs))
    recorded = peers.recorded_us(case, fla.time_us if fla else None)
    gradient_error = max(errors[1:]) if case.train else None
    return Row(case.operation.name, case.workload, case.train, floor_us, ours, gradient_error, fla, *recorded)


def _served_row(case: Case, device: torch.device) -> Row:
    call, expected = serving.call_and_results(case, device)
    error = checked_error(case, call, expected)
    time_us = timers.device_time_us(timers.rotation(call)) / serving.calls_in(case)
    return Row(case.operation.name, case.workload, False, None, Figures(time_us, None, None, error), None, None, None)


def _figures(call: Call, error: float, eager: bool) -> Figures:
    time_us = timers.device_time_us(timers.rotation(call))
    return Figures(time_us, timers.wall_time_us(call) if eager else None, timers.peak_mib(call), error)


def _peer_figures(case: Case, name: str, expected: Tensor, eager: bool) -> Figures | None:
    try:
        call = peers.peer_call(case, name, expected.device)
        error = relative_error(call.fresh()()[0], expected.transpose(1, 2) if case.operation.head_first else expected)
        if not math.isfinite(error):
            raise ArithmeticError("its output is not finite")
        return _figures(call, error, eager)
    except Exception as error:  # whatever FLA refuses, such as a dtype, must not cost the other rows
        warnings.warn(f"FLA's {name} failed on {case.workload.name!r}: {error}", stacklevel=1)
        return None
