"""The Hopper kernels through the real compiler, which checks their layouts."""

import contextlib
from dataclasses import replace

import pytest
from harness import HOPPER, HOPPER_CUT, HOPPER_INLINE
from offline import compile_hopper

from gen.catalog.candidates import default_plan
from gen.plans.problem import Problem
from gen.processes import Pool
from gen.targets.cards import CARDS

CARD = CARDS["h100"]
# Bytes of stack per thread. With states or segments, most are for the addresses of the states, outside the loops.
MOST_SPILLED = {"plain": 192, "options": 512, "served": 512, "undamped": 512}
REAL = ("gate", "l2norm", "packed")
CASES = [
    ("delta_chunk", ("gate",), 128, 128, HOPPER, 128, "plain", "bf16"),
    *(
        pytest.param("delta_chunk", ("l2norm",), K, K, HOPPER, K, "undamped", "bf16", marks=pytest.mark.slow)
        for K in (64, 128)
    ),
    *(
        pytest.param(*case, dtype, marks=pytest.mark.slow)
        for dtype in ("bf16", "fp16")
        for case in [
            ("delta_chunk", REAL, 128, 128, HOPPER_CUT, 64, "options"),
            ("delta_chunk", REAL, 128, 128, HOPPER_CUT, 128, "options"),
            ("delta_chunk", REAL, 64, 64, HOPPER, 64, "options"),
            ("delta_chunk", (), 96, 192, HOPPER, 128, "plain"),
            ("delta_chunk", REAL, 64, 128, HOPPER, 128, "options"),
            ("linear_chunk", ("gate",), 128, 128, HOPPER, 128, "plain"),
            ("linear_chunk", ("gate", "packed"), 128, 64, HOPPER_CUT, 64, "options"),
        ]
        if dtype == "bf16" or case[5] == min(case[3], 128)
    ),
]


@pytest.fixture(scope="module")
def compiler():
    with contextlib.closing(Pool(limit_s=300, most=1)) as pool:
        yield pool


@pytest.mark.parametrize(("op", "features", "K", "V", "schedule", "bv", "form", "dtype"), CASES, ids=str)
def test_training_fits_with_no_product_serialised(compiler, op, features, K, V, schedule, bv, form, dtype):
    problem = Problem(op, True, dtype, K, V, features, 1, 2, 4096)
    plan = default_plan(problem, CARD, schedule=schedule)
    for name in {"scan", "summary"} & plan.configs.keys():
        plan = plan.with_config(name, replace(plan.configs[name], bv=bv, warps=bv // 16))
    found = compiler.submit(compile_hopper, problem, plan, form).result()
    assert found.keys() >= {*plan.configs, "totals"}
    assert_fits(found, form)


@pytest.mark.slow
@pytest.mark.parametrize("dtype", ["bf16", "fp16"])
def test_so_does_a_served_prefill(compiler, dtype):
    problem = Problem("delta_chunk", False, dtype, 128, 128, ("gate", "packed"), 1, 128, 4096)
    found = compiler.submit(compile_hopper, problem, default_plan(problem, CARD, schedule=HOPPER), "served").result()
    assert "scan" in found
    assert_fits(found, "served")


@pytest.mark.parametrize(
    ("op", "features", "K", "V", "train", "form"),
    [
        ("kda_chunk", ("bounded",), 128, 128, False, "plain"),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                ("kda_chunk", ("bounded",), 128, 128, True, "plain"),
                ("kda_chunk", ("l2norm", "packed"), 128, 128, True, "options"),
                ("kda_chunk", ("l2norm", "packed"), 128, 128, False, "options"),
                ("kda_chunk", (), 64, 64, True, "plain"),
                ("kda_chunk", (), 64, 64, False, "plain"),
                ("kda_chunk", ("bounded", "packed"), 128, 128, False, "served"),
                ("gla_chunk", (), 64, 128, True, "plain"),
                ("gla_chunk", (), 96, 40, False, "plain"),
            ]
        ),
    ],
    ids=str,
)
def test_so_do_those_for_gates_per_channel(compiler, op, features, K, V, train, form):
    problem = Problem(op, train, "bf16", K, V, features, 1, 2, 4096)
    plan = default_plan(problem, CARD, schedule=HOPPER if train and form == "plain" else HOPPER_INLINE)
    assert_fits(compiler.submit(compile_hopper, problem, plan, form).result(), form)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("features", "K", "V", "form"),
    [
        (("gate",), 128, 128, "plain"),
        (("gate",), 64, 64, "plain"),
        (REAL, 96, 40, "options"),
        (REAL, 64, 128, "options"),
    ],
)
def test_so_do_mesanets(compiler, features, K, V, form):
    problem = Problem("mesa_chunk", True, "bf16", K, V, features, 1, 2, 4096)
    found = compiler.submit(compile_hopper, problem, default_plan(problem, CARD, schedule=HOPPER), form).result()
    assert_fits({step: found[step] for step in ("solve", "adjoint", "gradients")}, form)


def assert_fits(found, form):
    for step, (used, remarks) in found.items():
        assert not [remark for remark in remarks if "serialized" in remark or "wait is injected" in remark], step
        assert used.shared_bytes <= CARD.shared_bytes and used.spilled_bytes <= MOST_SPILLED[form], (step, used)
