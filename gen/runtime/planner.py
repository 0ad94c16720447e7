"""The choice of a plan. A call never tunes, so the same call gives the same bits on every run."""

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import replace

from gen.catalog.candidates import default_plan
from gen.catalog.rules import FORMS
from gen.catalog.schedules import steps
from gen.plans.plan import FUSED, Plan
from gen.plans.problem import Problem
from gen.runtime import lookup, replay
from gen.runtime.lookup import Choice
from gen.runtime.triton_internals import interpreting
from gen.targets.cards import Card

_forced: Plan | None = None
_failed: dict[tuple[Problem, Card], list[Plan]] = {}


def choose(problem: Problem, card: Card) -> Choice:
    return _look_up(problem, card) if _forced is None else Choice(problem, _forced)


@functools.cache
def invariant(problem: Problem, card: Card) -> Choice:
    """A plan that depends on nothing else in the batch, nor on a database. It cuts no sequence, and is the same
    with and without a backward."""
    features = tuple(name for name in problem.features if name != "packed")
    chunked = FORMS[problem.op].chunked
    typical = replace(problem, train=chunked, features=features, parallel=64, length=2048 if chunked else 1)
    plan = default_plan(typical, card, schedule=FUSED)
    return Choice(problem, Plan(plan.chunk, {name: plan.configs[name] for name in steps(problem)}))


def after_failure(choice: Choice) -> Choice | None:
    """The next plan, if there is one, which later calls take too."""
    if choice.card is None:
        return None
    failed = [*_failed.get((choice.problem, choice.card), ()), choice.plan]
    if all(other.plan in failed for other in _choices(choice.problem, choice.card)):
        return None
    _failed[choice.problem, choice.card] = failed
    _look_up.cache_clear()
    replay.forget()
    return _look_up(choice.problem, choice.card)


@contextlib.contextmanager
def forcing(plan: Plan | None) -> Iterator[None]:
    """Makes every call in this process take `plan`: for the tuner and the tests."""
    global _forced
    previous, _forced = _forced, plan
    try:
        with replay.suspended():
            yield
    finally:
        _forced = previous


def forget() -> None:
    """Makes the next call read the databases again."""
    _failed.clear()
    _look_up.cache_clear()
    lookup.forget()
    replay.forget()


@functools.cache
def _look_up(problem: Problem, card: Card) -> Choice:
    failed = _failed.get((problem, card), ())
    return next(choice for choice in _choices(problem, card) if choice.plan not in failed)


def _choices(problem: Problem, card: Card) -> Iterator[Choice]:
    """The interpreter has no Gluon."""
    return (choice for choice in lookup.choices(problem, card) if not (choice.plan.schedule.hopper and interpreting()))
