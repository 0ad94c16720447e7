import functools
import itertools
import random
from unittest import mock

import pytest
import torch
import torch.nn.functional as F
from harness import (
    BF16,
    FP32,
    assert_close,
    assert_same,
    every_dtype,
    flat,
    indices,
    normal,
    results_and_gradients,
    slow_on_cpu,
)
from parts import SILU, check_conv, draw_conv, draw_token

from gen.catalog.candidates import configs
from gen.catalog.schedules import steps
from gen.plans.plan import Plan
from gen.plans.problem import Problem
from gen.reference.layer import convolution, convolution_step
from gen.runtime import launch
from gen.runtime.planner import forcing
from gen.targets.cards import CARDS
from generated import dispatcher as ops


def test_the_reference_is_a_depthwise_convolution():
    x, weight, bias = (x.double() for x in draw_conv("bias", B=2).values())
    expected = F.silu(F.conv1d(F.pad(x.mT, (3, 0)), weight[:, None], bias, groups=24)).mT
    y, last = convolution(x, weight, bias, **SILU)
    torch.testing.assert_close(y, expected)
    assert torch.equal(last, x[:, -4:].mT)


@every_dtype
@pytest.mark.parametrize("W", [2, 3, 4])
def test_results_and_gradients(W, dtype):
    check_conv(draw_conv(B=2, W=W, dtype=dtype))


@pytest.mark.parametrize("names", ["", "bias", "residual", "initial_state"])
def test_each_option_alone(names):
    check_conv(draw_conv(names), activation=None, output_final_state=names == "bias")


@pytest.mark.parametrize("W", [2, 3, 4])
def test_sequences_that_are_short_or_empty_and_padding(W):
    bounds = [2, 3, 3, 5, 8, 12, 46, 46]
    inputs = draw_conv(T=50, D=8, W=W, N=7)
    for name in ("x", "residual"):
        inputs[name][:, :2] = inputs[name][:, 46:] = torch.nan
    check_conv(inputs, cu_seqlens=indices(bounds, torch.int64))


@pytest.mark.parametrize(("B", "T"), [(2, 0), (0, 5), (2, 1)])
def test_a_dense_batch_may_be_short_or_empty(B, T):
    inputs = draw_conv(B=B, T=T)
    found, expected = (results_and_gradients(f, inputs, SILU, True) for f in (ops.causal_conv1d, convolution))
    for x, y in zip(flat(found), flat(expected), strict=True):
        torch.testing.assert_close(x, y)


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=slow_on_cpu * (seed > 2)) for seed in range(12)])
def test_random_calls(seed):
    pick = random.Random(seed)
    T, D, names = pick.randint(1, 140), pick.choice([1, 7, 130, 300]), ["bias", "residual", "initial_state"]
    bounds = sorted(pick.choices(range(T + 1), k=pick.randint(1, 4))) if pick.random() < 0.5 else None
    shape = {"B": 1, "N": len(bounds) + 1} if bounds else {"B": pick.randint(1, 2)}
    inputs = draw_conv(" ".join(pick.sample(names, pick.randint(0, 3))), T=T, D=D, W=pick.randint(2, 4), **shape)
    check_conv(inputs, activation=pick.choice([None, "swish"]), cu_seqlens=bounds and indices([0, *bounds, T]))


@pytest.mark.slow
def test_every_configuration():
    problem = Problem("conv_chunk", True, "bf16", 4, 128, (), 1, 64, 8192)
    listed = [configs(step, 0, problem, CARDS["h100"]) for step in steps(problem).values()]
    for pair in zip(itertools.cycle(listed[0]), listed[1]):
        with forcing(Plan(0, dict(zip(steps(problem), pair, strict=True)))):
            check_conv(draw_conv(T=max(config.bk for config in pair) + 3, D=8, dtype=BF16))


def test_float32_parameters_and_states_beside_bf16_tokens():
    inputs = draw_conv() | draw_conv("residual", dtype=BF16) | {"weight": normal(24, 4)}
    check_conv(inputs)
    assert ops.causal_conv1d(**inputs, **SILU)[1].dtype == BF16


def test_slices_of_a_projection_are_read_in_place():
    weight, projection = normal(16, 4), normal(2, 9, 4, 10)
    for x in (projection.flatten(2)[..., 3:19], projection[..., 2:6], normal(2, 16, 9).mT):
        with launch.recording() as launches:
            ops.causal_conv1d(x, weight)
        assert [found.arguments[0].data_ptr() for found in launches] == [x.data_ptr()]
        state = normal(2, 4, 16).mT
        check_conv({"x": x, "weight": weight.T.contiguous().T, "residual": x.flip(1), "initial_state": state})


@pytest.mark.parametrize("packed", [False, True])
def test_split_outputs_are_contiguous_and_have_their_gradients(packed):
    def joined(**keywords):
        pieces, last = ops.causal_conv1d(**keywords, split=[5, 16, 3])
        assert all(x.is_contiguous() for x in pieces)
        return torch.cat(pieces, 2), last

    check_conv(draw_conv(N=1 + packed), function=joined, cu_seqlens=indices([0, 2, 40]) if packed else None)


def test_split_outputs_under_compile():
    inputs, options = draw_conv(T=9), SILU | {"split": (8, 16)}
    compiled = torch.compile(ops.causal_conv1d, fullgraph=True, backend="aot_eager")
    assert_same(*(results_and_gradients(run, inputs, options, True) for run in (compiled, ops.causal_conv1d)))


def test_results_that_no_loss_reaches():
    inputs = {name: x.requires_grad_() for name, x in draw_conv("initial_state", T=2).items()}
    pieces, last = ops.causal_conv1d(**inputs, **SILU, split=(8, 16))
    y, expected_last = convolution(**inputs, **SILU)
    gradients = functools.partial(
        torch.autograd.grad, inputs=list(inputs.values()), retain_graph=True, materialize_grads=True
    )
    for found, expected in [(pieces[1], y[..., 8:]), (last, expected_last)]:
        torch.testing.assert_close(gradients(found.sum()), gradients(expected.sum()))


def test_a_nan_stays_in_its_sequence_and_the_oldest_input_of_a_state_reaches_no_output():
    inputs, options = draw_conv("initial_state", T=20, N=3), SILU | {"cu_seqlens": indices([0, 7, 13, 20])}
    (y, last), (dx, _, dfirst) = results_and_gradients(ops.causal_conv1d, inputs, options, True)
    inputs["x"][:, 7:13] = inputs["initial_state"][..., 0] = torch.nan
    found, gradients = results_and_gradients(ops.causal_conv1d, inputs, options, True)
    tokens = [*range(7), *range(13, 20)]
    assert_same([found[0][:, tokens], gradients[0][:, tokens]], [y[:, tokens], dx[:, tokens]])
    assert_same([found[1][::2], gradients[2][::2]], [last[::2], dfirst[::2]])


def test_large_inputs_saturate():
    check_conv({"x": 1e4 * normal(1, 9, 8), "weight": normal(8, 4)})


def test_a_state_and_bounds_may_be_overwritten_before_the_backward():
    inputs, bounds = draw_conv("initial_state", N=2), indices([0, 9, 45])
    inputs["weight"].requires_grad_()
    expected = torch.autograd.grad(ops.causal_conv1d(**inputs, cu_seqlens=bounds)[0].sum(), inputs["weight"])
    y = ops.causal_conv1d(**inputs, cu_seqlens=bounds)[0]
    inputs["initial_state"].zero_(), bounds.zero_()
    assert_same(torch.autograd.grad(y.sum(), inputs["weight"]), expected)


@pytest.mark.parametrize("split", [None, (8, 16)])
def test_a_pool_is_updated_in_place(split):
    inputs, bounds = draw_conv("bias", T=80, dtype=BF16), indices([0, 2, 2, 72, 76, 80])
    for _ in range(3):  # the third call plays a tape
        pool = normal(5, 24, 4)
        before, version = pool.clone(), pool._version
        y, returned = ops.causal_conv1d(
            **inputs, initial_state=pool, state_indices=indices([3, 0, 1, -1, 5]), cu_seqlens=bounds, split=split
        )
        y = torch.cat(flat(y), 2)
        states = {"initial_state": before[[3, 0, 1]].double(), "output_final_state": True, "cu_seqlens": bounds[:4]}
        expected, before[[3, 0, 1]] = (
            x.float() for x in convolution(**{name: x.double() for name, x in inputs.items()}, **states)
        )
        assert returned is pool and pool._version > version and torch.equal(pool, before) and not y[:, 72:].any()
        assert_close(y, expected, BF16)


def test_a_pool_is_written_once_though_a_later_piece_fails_to_compile():
    inputs, pool = draw_conv("", T=1, D=328), normal(1, 328, 4)
    expected, stock = convolution(**inputs, initial_state=pool, output_final_state=True)[1], launch.launch

    def failing(step, kernel, programs, device, values):
        if values.D == 320:
            raise launch.KernelError("it does not compile")
        stock(step, kernel, programs, device, values)

    before = pool.clone()
    with mock.patch("gen.ops.launches.parts.launch", failing), pytest.raises(launch.KernelError):
        ops.causal_conv1d(**inputs, initial_state=pool, state_indices=indices([0]), split=(8, 320))
    assert torch.equal(pool, before)
    ops.causal_conv1d(**inputs, initial_state=pool, state_indices=indices([0]), split=(8, 320))
    assert torch.equal(pool, expected)


@pytest.mark.parametrize("bounds", [[0, 99, 120], [-5, 3, 9], [9, 4, 2], [0, 2**31 - 1, -(2**31)]])
def test_bad_indices_stay_outside_no_tensor(bounds):
    """x and the pool lie between guards, which no read may meet and no write change."""
    tokens, pools = torch.full_like(normal(1, 29, 8), torch.nan), torch.full_like(normal(4, 8, 4), torch.nan)
    x, pool = tokens[:, 10:19].normal_(), pools[1:3].normal_()
    where = {"cu_seqlens": indices(bounds), "state_indices": indices([2, 1])}
    ops.causal_conv1d(x, normal(8, 4), initial_state=pool, **where)
    assert pool.isfinite().all() and pools[::3].isnan().all()


def test_a_sequence_has_the_same_bits_in_any_batch():
    inputs = draw_conv("bias", B=2, dtype=BF16) | SILU | {"batch_invariant": True}
    x = inputs.pop("x")
    y, last = ops.causal_conv1d(x.flatten(0, 1)[None], **inputs, cu_seqlens=indices([0, 45, 90]))
    assert_same((y[:, 45:], last[1:]), ops.causal_conv1d(x[1:], **inputs))


@every_dtype
@pytest.mark.parametrize("W", [2, 3, 4])
def test_decoding_goes_on_from_a_prefill(W, dtype):
    x, weight, bias, residual = draw_conv("bias residual", B=2, T=6, D=300, W=W, dtype=dtype).values()
    expected, last = convolution(*(x.double() for x in (x, weight, bias, residual)), **SILU)
    cache = ops.causal_conv1d(x[:, :2], weight, bias, **SILU)[1]
    for t in range(2, 6):
        y, returned = ops.causal_conv1d_update(x[:, t], cache, residual[:, t], weight, bias, "silu")
        assert returned is cache and y.dtype == dtype
        assert_close(y, expected[:, t], dtype)
    assert torch.equal(cache.double(), last)


@pytest.mark.parametrize("shape", [(2, 1, 24), (1, 2, 24), (2, 3, 8), (2, 1, 3, 8), (1, 2, 3, 8)])
def test_a_token_in_any_layout(shape):
    inputs = draw_token() | {name: normal(*shape[:-1], 50)[..., 1 : 2 * shape[-1] : 2] for name in ("x", "residual")}
    inputs["cache"] = normal(2, 4, 24).mT
    expected = convolution_step(**inputs)
    torch.testing.assert_close(ops.causal_conv1d_update(**inputs), expected)


def test_decoding_in_a_pool():
    inputs, pool = draw_token(N=4), normal(3, 24, 4)
    after = pool.clone()
    real = {name: inputs[name][:2] for name in ("x", "residual")}
    expected, after[[2, 0]] = convolution_step(**inputs | real | {"cache": pool[[2, 0]]})
    y, _ = ops.causal_conv1d_update(**inputs | {"cache": pool}, state_indices=indices([2, 0, -1, 3]))
    assert_close(y[:2], expected, FP32)
    assert torch.equal(pool, after) and not y[2:].any()


def test_decoding_takes_inputs_that_need_gradients_and_refuses_their_backward():
    inputs = draw_token()
    inputs["weight"].requires_grad_()
    y, cache = ops.causal_conv1d_update(**inputs)
    assert not cache.requires_grad
    with pytest.raises(NotImplementedError, match="has no backward"):
        y.sum().backward()
    with pytest.raises(ValueError, match="has no backward"):
        ops.causal_conv1d_update(**inputs | {"cache": cache.requires_grad_()})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": normal(45, 24)}, r"x has shape \(45, 24\), expected \(B, T, D\)"),
        ({"x": normal(1, 45, 0)}, "x has 0 channels"),
        ({"x": normal(1, 45, 24).double()}, "x has dtype torch.float64"),
        ({"weight": None}, "weight is None"),
        ({"weight": normal(24, 1, 4)}, r"weight has shape \(24, 1, 4\), expected \(24, W\)"),
        ({"weight": normal(24, 5)}, "weight has a width of 5, expected 2 to 4"),
        ({"bias": normal(3)}, "bias has shape"),
        ({"residual": normal(1, 44, 24)}, "residual has shape"),
        ({"initial_state": normal(1, 24, 3)}, r"initial_state has shape \(1, 24, 3\), expected \(1, 24, 4\)"),
        ({"activation": "relu"}, "activation is 'relu'"),
        ({"backend": "cpu"}, "backend is 'cpu'"),
        ({"cp_context": object()}, "cp_context is not supported"),
        ({"x": normal(2, 45, 24), "cu_seqlens": indices([0, 9])}, "x has a batch of 2"),
        ({"state_indices": indices([0])}, "initial_state is None, expected the pool"),
        ({"split": (8, 8)}, r"split is \(8, 8\)"),
        ({"split": 8}, "split is 8"),
        ({"split": (24, 0)}, "expected positive widths"),
        (
            {"bias": normal(24).requires_grad_(), "initial_state": normal(1, 24, 4), "state_indices": indices([0])},
            "has no backward",
        ),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises((ValueError, NotImplementedError), match=message):
        ops.causal_conv1d(**draw_conv("") | change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cache": None}, "cache is None"),
        ({"cache": normal(3, 24, 4)}, r"cache has shape \(3, 24, 4\), expected \(2, 24, 4\)"),
        ({"cache": normal(1, 24, 4).expand(2, 24, 4)}, "cache is a broadcast view"),
        ({"x": normal(2, 3, 24)}, r"x has shape \(2, 3, 24\), expected \(2, 1, 24\)"),
        ({"weight": None}, "weight is None"),
    ],
)
def test_a_bad_token_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        ops.causal_conv1d_update(**draw_token() | change)


def test_lingen_check_names_bad_indices(monkeypatch):
    monkeypatch.setenv("LINGEN_CHECK", "1")
    with pytest.raises(ValueError, match="cu_seqlens ends at 46, expected at most the 45 tokens of x"):
        ops.causal_conv1d(**draw_conv(""), cu_seqlens=indices([0, 46]))
    with pytest.raises(ValueError, match=r"state_indices\[0\] and \[1\] are both 1"):
        ops.causal_conv1d_update(**draw_token(), state_indices=indices([1, 1]))
