import itertools

import pytest
import torch
import torch.nn.functional as F
from harness import BF16, FP16, assert_same, every_dtype, flat, normal, results_and_gradients
from parts import check_norm, draw_norm

from gen.catalog.candidates import configs
from gen.catalog.schedules import steps
from gen.plans.plan import Plan
from gen.plans.problem import Problem
from gen.reference.layer import gated_norm
from gen.runtime.launch import recording
from gen.runtime.planner import forcing
from gen.targets.cards import CARDS
from generated import dispatcher as ops


def test_the_reference_is_the_rms_norm_times_a_gate():
    x, g, weight = draw_norm("weight").values()
    torch.testing.assert_close(gated_norm(x, g, weight, None), F.rms_norm(x, [24], weight, 1e-6) * F.silu(g))


@every_dtype
@pytest.mark.parametrize("activation", ["swish", "sigmoid"])
def test_results_and_gradients(activation, dtype):
    check_norm(draw_norm(dtype=dtype), activation=activation, eps=0.1)


@pytest.mark.parametrize("names", ["", "weight", "bias", "residual"])
def test_each_option_alone(names):
    check_norm(draw_norm(names), activation="silu")


@pytest.mark.parametrize("shape", [(3,), (150, 2), (70, 128), (5, 192), (3, 3000), (2, 8192)], ids=str)
def test_any_width(shape):
    check_norm(draw_norm(shape=shape), eps=0.01)


@pytest.mark.slow
def test_every_configuration():
    problem = Problem("norm_chunk", True, "bf16", 128, 128, (), 1, 1, 8192)
    listed = [configs(step, 0, problem, CARDS["h100"]) for step in steps(problem).values()]
    for pair in zip(itertools.cycle(listed[0]), listed[1]):
        with forcing(Plan(0, dict(zip(steps(problem), pair, strict=True)))):
            check_norm(draw_norm(shape=(pair[1].bk * pair[1].bv // 128 + 3, 128), dtype=BF16))


def test_no_rows():
    found, gradients = results_and_gradients(ops.rms_norm_gated, draw_norm(shape=(2, 0, 8)), {}, True)
    assert found[0].shape == (2, 0, 8) and not any(x.any() for x in gradients)


def test_mixed_dtypes():
    inputs = draw_norm() | draw_norm("", dtype=BF16)
    check_norm(inputs | {"g": inputs["g"].to(FP16)})


def test_a_gate_is_read_from_its_projection():
    x, weight, interleaved = normal(2, 5, 6, 8), normal(8), normal(2, 5, 3, 40)
    gates = [
        normal(2, 5, 70)[..., 9:57].unflatten(2, (6, 8)),
        interleaved[..., 24:].unflatten(3, (2, 8)),
        normal(2, 9, 6, 8)[:, :5],
    ]
    for g in gates:
        with recording() as launches:
            ops.rms_norm_gated(x, g, weight, None)
        assert launches[0].arguments[2].data_ptr() == g.data_ptr()
    for g in (*gates, normal(6, 5, 2, 8).transpose(0, 2), normal(8).expand(2, 5, 6, 8), normal(8, 60).T):
        check_norm({"x": x.transpose(0, 1).contiguous().transpose(0, 1), "g": g, "weight": weight})


def test_extreme_values():
    """Rows of zeros, squares past fp16's range, and gates that saturate."""
    inputs = draw_norm("weight", shape=(4, 16), dtype=FP16)
    inputs["x"] *= torch.tensor([0, 1, 1e3, 1e4]).to(inputs["x"])[:, None]
    inputs["g"][2:] *= 500
    check_norm(inputs, eps=0.01)


def test_with_no_eps_the_rows_that_fill_a_tile_add_nothing():
    check_norm(draw_norm(shape=(3, 8)), eps=0)


def test_a_row_has_the_same_bits_in_any_batch_and_a_nan_stays_in_its_row():
    inputs = draw_norm("", shape=(40, 128), dtype=BF16)
    options = {"weight": None, "bias": None, "batch_invariant": True}
    inputs["x"][0] = torch.nan
    together = flat(results_and_gradients(ops.rms_norm_gated, inputs, options, True))
    assert all(x[1:].isfinite().all() for x in together)
    assert_same(together[0][33:34], ops.rms_norm_gated(*(x[33:34] for x in inputs.values()), **options))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": None}, "x is None"),
        ({"x": normal()}, r"x has shape \(\), expected \(D\)"),
        ({"g": normal(2, 7, 72)}, r"g has shape \(2, 7, 72\)"),
        ({"g": normal(2, 7, 24)}, "expected as many rows as x"),
        ({"x": normal(1, 8193), "g": normal(1, 8193)}, "rows of width 8193, expected 1 to 8192"),
        ({"weight": normal(3, 24)}, "weight has shape"),
        ({"residual": normal(2, 7, 1, 24)}, "residual has shape"),
        ({"activation": "gelu"}, "activation is 'gelu'"),
        ({"eps": -1}, "eps is -1"),
        ({"prenorm": True}, "prenorm is not supported"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises((ValueError, NotImplementedError), match=message):
        ops.rms_norm_gated(**draw_norm() | change)
