import contextlib
import itertools

import pytest
from harness import case_for

from gen.catalog.candidates import chunk_sizes, configs, default_plan
from gen.catalog.rules import FORMS, PARTS
from gen.catalog.schedules import kernel, legal_schedules, steps
from gen.plans.problem import Problem
from gen.plans.sizes import DTYPES, HOPPER_CHUNK
from gen.rules.part import Sizes
from gen.targets.cards import CARDS
from gen.tune.compiler import Compiler


@pytest.mark.parametrize("op", FORMS)
def test_every_candidate_is_a_legal_variant(op):
    widths = [1, 17, 100, 128] + [129, 200, 256] * ("mesa" not in op)
    pairs = list(itertools.product(widths, widths))
    if op in PARTS:
        pairs = [(K, V) for K in range(1, 257) for V in (K, 128) if PARTS[op].takes(Sizes(1, 1, 1, K, V))]
    for (K, V), dtype, extra, card in itertools.product(pairs, DTYPES, FORMS[op].kernel_sets, ("h100", "l40s")):
        problem = Problem(op, op.endswith("chunk"), dtype, K, V, extra, 1, 32, 1024)
        needed = {
            (chunk, step)
            for schedule in legal_schedules(problem, 0) + legal_schedules(problem, 132)
            for chunk in ([HOPPER_CHUNK] if schedule.hopper else chunk_sizes(problem, CARDS[card]))
            for step in steps(problem, schedule).values()
        }
        for chunk, step in needed:
            found = configs(step, chunk, problem, CARDS[card])
            assert {kernel(step, chunk, config).variant.template for config in found} == {step.kernel.template}


@pytest.mark.slow
def test_the_widest_default_plan_fits_the_smallest_card():
    problem, card = Problem("delta_chunk", True, "bf16", 256, 256, ("gate",), 1, 2, 32768), CARDS["l40s"]
    case, plan = case_for(problem, B=1, T=32768, H=2), default_plan(problem, card)
    with contextlib.closing(Compiler(card)) as compiler:
        assert len(plan.configs) == 8 and compiler.compile_failure(case, plan) is None
