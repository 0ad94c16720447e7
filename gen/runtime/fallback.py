"""Runs a call on its plan, or on the next one if that does not compile or fit. LINGEN_STRICT refuses a fallback."""

import warnings
import weakref
from collections.abc import Callable
from typing import TypeVar

import torch

from gen.catalog.rules import PARTS
from gen.plans.problem import Problem
from gen.runtime import launch, planner, recorder, tape
from gen.runtime.devices import usable_card
from gen.runtime.planner import Choice
from gen.runtime.switches import is_on

R = TypeVar("R")

_warned: set[Problem] = set()
_loaded: "weakref.WeakSet[Choice]" = weakref.WeakSet()


class StrictError(ValueError):
    pass


def plan_for(problem: Problem, device: torch.device, sequences: int, tokens: int, H: int, invariant: bool) -> Choice:
    """The choice for a user's call."""
    card = usable_card(device)
    if invariant:
        return planner.invariant(problem, card)
    choice = planner.choose(problem, card)
    if choice.card is not None and device.type != "meta":
        recorder.note(problem, sequences, tokens, H)
        # A patched model that was tuned with 0.1.0 must still pass, and its database knows only the rule.
        if tokens and problem.op not in PARTS and is_on("LINGEN_STRICT") and (reason := choice.why_unmeasured):
            raise StrictError(
                f"LINGEN_STRICT is set, and on {choice.card.name} the plan for {problem} {reason}. "
                "Record the program's problems with LINGEN_RECORD=FILE, and run `python -m gen tune --workloads FILE`"
            )
    return choice


def run(choice: Choice, device: torch.device, compute: Callable[[Choice], R], in_place: bool = False) -> R:
    """A computation `in_place` cannot start again once it has written, so its first use of a plan has a dry run,
    as every trace is."""
    while True:
        writing = False
        try:
            if in_place and choice.card is not None and choice not in _loaded and not tape.current_trace():
                with launch.dry_run():
                    compute(choice)
                _check_depths(choice, device)
                _loaded.add(choice)
            writing = in_place
            results = compute(choice)
        except launch.KernelError as error:
            tape.discard()
            launch.join(device)  # before the buffers of this attempt are freed
            if is_on("LINGEN_STRICT"):
                raise StrictError(f"LINGEN_STRICT is set, and the plan for {choice.problem} failed: {error}") from error
            if (following := planner.after_failure(choice)) is None:
                raise
            _warn(choice, f"{error}. The next plan takes its place")
            if writing:
                raise
            choice = following
        else:
            _check_depths(choice, device)
            return results


def _check_depths(choice: Choice, device: torch.device) -> None:
    """A default only guesses at what fits, so it gets fewer stages with no warning."""
    if choice.entry is not None and (path := launch.made_shallower(choice.kernels.values(), device)):
        if is_on("LINGEN_STRICT"):
            raise StrictError(f"LINGEN_STRICT is set, and the plan for {choice.problem} does not fit: {path}")
        _warn(choice, f"{path} does not fit this GPU. It runs with fewer stages")


def _warn(choice: Choice, reason: str) -> None:
    """Once, however many problems an entry serves and however many plans a problem tries."""
    subjects = {choice.problem, choice.entry.problem if choice.entry else choice.problem}
    fresh = _warned.isdisjoint(subjects)
    if fresh and tape.current_trace():  # which would swallow a warning that is made an error
        tape.discard()
    _warned.update(subjects)
    if fresh:
        message = f"lingen's plan for {choice.problem} ({choice.origin}) failed: {reason}; run `python -m gen tune`"
        warnings.warn(message, RuntimeWarning, stacklevel=1)
