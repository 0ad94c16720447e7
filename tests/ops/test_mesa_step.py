import pytest
import torch
from harness import BF16, DEVICE, FP32, assert_close, every_dtype, indices

from gen.bench.cases import Case
from gen.bench.inputs import make_inputs
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload
from gen.ops.launches.results import DTYPE_NAMES
from gen.reference.exact import relative_error
from gen.reference.recurrences import mesa_step
from generated.dispatcher import mesa_net_decoding_one_step as step


def draw(B=2, K=32, V=24, dtype=FP32):
    workload = Workload("decode", "test", B, 1, 2, 2, K, V, DTYPE_NAMES[dtype])
    return make_inputs(Case(OPERATIONS["mesa_net_decoding_one_step"], workload), DEVICE)[0]


def solved(inputs):
    return mesa_step(**{name: x.double() for name, x in inputs.items()})


@every_dtype
@pytest.mark.parametrize(("K", "V"), [(1, 1), (32, 24), (100, 128), (128, 70)])
def test_against_a_direct_solve(dtype, K, V):
    inputs = draw(K=K, V=V, dtype=dtype)
    before = {name: x.clone() for name, x in inputs.items()}
    found = step(**inputs)
    for x, y, kind in zip(found, solved(inputs), (dtype, FP32, FP32), strict=True):
        assert x.dtype == kind
        assert_close(x, y, kind)
    assert all(torch.equal(x, before[name]) for name, x in inputs.items())


@pytest.mark.parametrize("factor", [1e-3, 1e-25, 1e25])
def test_the_error_does_not_depend_on_the_scale_of_the_query(factor):
    inputs = draw(K=128, V=128, dtype=BF16)
    scaled = {**inputs, "q": inputs["q"] * factor}
    error, scaled_error = (relative_error(step(**x)[0], solved(x)[0]) for x in (inputs, scaled))
    assert scaled_error < min(0.005, 1.25 * error)


def test_a_zero_query_gives_zero():
    inputs = draw()
    assert not step(**{**inputs, "q": 0 * inputs["q"]}, cg_tol=0)[0].any()


def test_a_zero_tolerance_runs_every_iteration():
    inputs = draw()
    errors = [
        relative_error(step(**inputs, max_CG_iteration=n, cg_tol=0)[0], solved(inputs)[0]) for n in (0, 2, 4, 6, 200)
    ]
    assert errors == sorted(errors, reverse=True) and errors[0] > 0.1 and errors[-1] < 2e-6
    assert relative_error(step(**inputs, cg_tol=0.1)[0], solved(inputs)[0]) > errors[2]


def test_it_reports_each_solve():
    inputs = draw(B=3)
    inputs["q"][0] = 0
    *results, info = step(**inputs, return_cg_info=True)
    assert all(map(torch.equal, results, step(**inputs)))
    assert info.converged.all() and not info.iterations[0].any() and info.iterations[1:].min() > 3
    short = step(**inputs, max_CG_iteration=2, return_cg_info=True)[3]
    assert (short.iterations[1:] == 2).all() and not short.converged[1:].any() and short.residual[1:].min() > 1e-3


@pytest.mark.parametrize("size", [1.0, 2.0**40])
def test_preconditioning_saves_iterations(size):
    inputs, uneven = draw(K=40), 10 / torch.arange(1, 41, device=DEVICE)
    inputs["prev_h_kk"] *= size * uneven * uneven[:, None]
    inputs["lamb"] *= size
    plain, (out, *_, info) = (step(**inputs, precondition=on, return_cg_info=True) for on in (False, True))
    assert info.converged.all() and info.iterations.sum() < 0.7 * plain[3].iterations.sum()
    for found in (out, step(**inputs, precondition=True, cg_tol=0, max_CG_iteration=100)[0]):
        assert_close(found, solved(inputs)[0], FP32)


def test_new_states_have_the_dtype_of_the_old():
    inputs = draw()
    inputs |= {name: inputs[name].bfloat16() for name in ("prev_h_kk", "prev_h_kv")}
    for x, y in zip(step(**inputs)[1:], solved(inputs)[1:], strict=True):
        assert x.dtype == BF16
        assert_close(x, y, BF16)


def test_a_pool_is_updated_in_place():
    inputs = draw(B=3)
    expected = solved(inputs)
    pools = {name: inputs[name][[2, 1, 1, 0]] for name in ("prev_h_kk", "prev_h_kv")}
    out, *returned = step(**inputs | pools, state_indices=indices([3, -1, 0]))
    assert_close(out[[0, 2]], expected[0][[0, 2]], FP32)
    assert not out[1].any()
    for (name, pool), back, new in zip(pools.items(), returned, expected[1:], strict=True):
        assert back is pool and torch.equal(pool[1:3], inputs[name][[1, 1]])
        assert_close(pool[[3, 0]], new[[0, 2]], FP32)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"max_CG_iteration": -1}, "max_CG_iteration is -1"),
        ({"cg_tol": float("nan")}, "cg_tol is nan"),
        ({"lamb": torch.ones(32)}, r"lamb has shape \(32,\), expected \(2, 32\) = \(H, K\)"),
    ],
)
def test_bad_arguments(change, message):
    with pytest.raises(ValueError, match=message):
        step(**draw() | change)


def test_heads_wider_than_128_are_refused():
    with pytest.raises(ValueError, match="q has heads of width 129, expected 1 to 128"):
        step(**draw(K=129))
