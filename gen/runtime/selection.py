"""Which variants `build` renders."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gen import locations
from gen.catalog.candidates import default_plan
from gen.catalog.rules import FORMS
from gen.catalog.schedules import kernels
from gen.catalog.templates import TEMPLATES, Variant, all_variants
from gen.plans.plan import Plan
from gen.plans.problem import Problem
from gen.plans.sizes import DTYPES
from gen.runtime import database
from gen.targets.cards import CARDS


def shipped_plans() -> Iterator[tuple[Problem, Plan]]:
    """The entries of the shipped databases, and the default plans for heads of 128 in every dtype."""
    for file in sorted(locations.SHIPPED_DB.glob("*.yaml")):
        for entry in database.read(file):
            yield entry.problem, entry.plan
    for (op, form), dtype in itertools.product(FORMS.items(), DTYPES):
        for features in form.kernel_sets:
            problem = Problem(op, form.chunked, dtype, *form.typical, features, 1, 128, 2048 if form.chunked else 1)
            yield problem, default_plan(problem, CARDS["h100"])


def checked_in() -> set[Variant]:
    fixed = {Variant.of(template) for template, parameters in TEMPLATES.items() if not parameters}
    return fixed | {kernel.variant for problem, plan in shipped_plans() for kernel in kernels(problem, plan).values()}


def chosen(wanted: Mapping[str, Sequence[Any]], everything: bool) -> set[Variant]:
    """The legal variants with the wanted values. Their other parameters take every value, or the checked-in ones."""
    for name, values in wanted.items():
        legal = sorted({value for parameters in TEMPLATES.values() for value in parameters.get(name, ())})
        if illegal := [value for value in values if value not in legal]:
            raise ValueError(f"{name} is {illegal[0]}, expected one of {', '.join(map(str, legal))}")

    def rest(variant: Variant) -> tuple[Any, ...]:
        return variant.template, *(value for name, value in variant.parameters if name not in wanted)

    familiar = {rest(variant) for variant in checked_in()}
    return {
        variant
        for variant in all_variants()
        if all(value in wanted.get(name, [value]) for name, value in variant.parameters)
        and (everything or rest(variant) in familiar)
    }
