"""A trace serves shapes that it has not seen, exactly as a call that runs in full."""

import contextlib
import random
import warnings

import pytest
import torch
from harness import (
    BF16,
    CUT,
    HOPPER,
    assert_same,
    draw,
    draw_mesa,
    flat,
    head_first,
    importing,
    indices,
    normal,
    python,
    runs_hopper,
    scheduled,
)
from parts import SILU, draw_conv, draw_norm, draw_token
from samples import FINAL, gated, training
from served import flags, pack

from gen.plans.plan import Schedule
from gen.runtime import fallback, replay
from gen.runtime.symbolic.sizes import Untraceable
from gen.runtime.symbolic.trace import Trace
from generated import dispatcher as ops


@pytest.fixture
def traces(monkeypatch):
    """Those that succeed."""
    finished, finish = [], Trace.finish
    monkeypatch.setattr(Trace, "finish", lambda *given: finished.append(finish(*given)) or finished[-1])
    replay.forget()
    return finished


def packed(N, T):
    return {"cu_seqlens": pack([T // N] * N)}  # which may leave padding


def served(N, T, names="g beta"):
    inputs = draw(names, T=T, K=16, V=16) | packed(N, T) | {"out": normal(1, T, 1, 16)}
    routes = {"state_indices": indices(range(N)), "has_initial_state": flags([n % 2 for n in range(N)])}
    return inputs | routes | {"initial_state": normal(8, 1, 16, 16), "state_v_first": True}


def flushed(N, T):
    pool = normal(8, 1, 16, 16)
    return {"pool": pool, "log": ops.new_log(pool), "state_indices": indices(range(N))}


def sliced_gate(N, T):
    return draw_norm("weight bias", (N, T, 2, 24)) | {"g": normal(N, T, 80)[..., 16:64].unflatten(2, (2, 24))}


STREAMS = {
    "dense": (ops.chunk_gated_delta_rule, lambda N, T: gated(B=N, T=T) | FINAL | {"state_v_first": True}),
    "served": (ops.chunk_gated_delta_rule, served),
    "kda": (ops.chunk_kda, lambda N, T: served(N, T, "gk beta")),
    "normalized": (ops.chunk_linear_attn, lambda N, T: draw("", T=T, K=16, positive=True) | packed(N, T) | FINAL),
    "mesa": (ops.chunk_mesa_net, lambda N, T: draw_mesa(T=T, K=16, V=16) | packed(N, T) | {"max_CG_iteration": 1}),
    "step": (ops.fused_recurrent_gated_delta_rule, lambda N, T: gated(B=N, T=1) | FINAL),
    "convolution": (ops.causal_conv1d, lambda N, T: draw_conv(T=T, N=N) | packed(N, T) | SILU | {"split": (8, 16)}),
    "head_first": (ops.delta_chunk, lambda N, T: head_first(draw("beta", B=N, T=T, K=16, V=16))),
    "flush": (ops.flush_log, flushed),
    "update": (ops.causal_conv1d_update, lambda N, T: draw_token(N)),
    "norm": (ops.rms_norm_gated, sliced_gate),
}


def assert_stream(traces, function, make, shapes=((2, 9), (3, 29), (4, 37), (3, 27))):
    """The last shape passes the guards of an earlier one."""
    for N, T in shapes:
        count, inputs = len(traces), []
        for _ in range(2):
            torch.manual_seed(N * T)
            inputs.append(make(N, T))
        found = flat(function(**inputs[0]))
        with replay.suspended():
            expected = flat(function(**inputs[1]))
        assert_same(found, expected)
        assert [x.stride() for x in found] == [x.stride() for x in expected]
    assert 0 < count == len(traces)


@pytest.mark.parametrize("name", STREAMS)
def test_a_new_shape_needs_no_new_trace(traces, name):
    assert_stream(traces, *STREAMS[name])


@pytest.mark.parametrize("schedule", [Schedule(8), CUT["lead"]], ids=str)
def test_segments(traces, schedule):
    with scheduled(schedule):
        assert_stream(traces, ops.chunk_gated_delta_rule, lambda N, T: gated(T=T), [(1, 9), (1, 40), (1, 47)])


@pytest.mark.parametrize("schedule", [None, pytest.param(HOPPER, marks=runs_hopper)], ids=["portable", "hopper"])
def test_training(traces, schedule):
    def make(N, T):
        sliced = (normal(1, T, 1, 192, dtype=BF16) / 8).split(64, 3)
        return gated(T=T, dtype=BF16) | dict(zip("qkv", sliced, strict=True)) | packed(N, T) | {"A_log": normal(1)}

    with scheduled(schedule) if schedule else contextlib.nullcontext():
        step = training(ops.chunk_gated_delta_rule, use_gate_in_kernel=True)
        assert_stream(traces, step, make, [(4, 37), (3, 29), (3, 27)])
    assert len(traces) == 2


@pytest.mark.parametrize(("function", "make"), [(ops.causal_conv1d, draw_conv), (ops.rms_norm_gated, draw_norm)])
def test_training_a_part(traces, function, make):
    def drawn(N, T):
        return make(B=N, T=T) if make is draw_conv else make(shape=(N, T, 24))

    assert_stream(traces, training(function), drawn, [(2, 9), (3, 29), (3, 27)])
    assert len(traces) == 2


def test_no_trace_is_made_while_subclasses_are_not_heard(traces):
    for T in 5, 10, 11, 12, 13:
        with torch._C.DisableTorchFunctionSubclass() if T == 10 else contextlib.nullcontext():
            assert ops.fused_recurrent_gated_delta_rule(**gated(T=T, dtype=BF16))[0].dtype == BF16
    assert len(traces) == 1  # after a pause


def test_a_new_shape_is_still_checked_and_a_pool_still_marked(traces, monkeypatch):
    for N, T in (2, 9), (3, 29):
        ops.chunk_gated_delta_rule(**served(N, T))
    inputs = served(3, 27)
    written = [inputs["initial_state"], inputs["out"]]
    versions = [x._version for x in written]
    found = ops.chunk_gated_delta_rule(**inputs)
    assert len(traces) == 1 and found[0] is written[1] and found[1] is written[0]
    assert all(x._version > version for x, version in zip(written, versions, strict=True))
    with pytest.raises(ValueError, match=r"beta has shape \(1, 26, 1\), expected \(1, 27, 1\)"):
        ops.chunk_gated_delta_rule(**inputs | {"beta": inputs["beta"][:, :26]})
    inputs = served(3, 28)
    with pytest.raises(ValueError, match="out lies within the memory of v"):
        ops.chunk_gated_delta_rule(**inputs | {"out": inputs["v"]})
    monkeypatch.setenv("LINGEN_CHECK", "1")
    for T in 25, 26:
        with pytest.raises(ValueError, match=r"state_indices\[2\] is 8"):
            ops.chunk_gated_delta_rule(**served(3, T) | {"state_indices": indices([0, 1, 8])})


def test_a_warning_that_is_an_error_is_not_lost(traces, monkeypatch):
    ops.fused_recurrent_gated_delta_rule(**gated(B=2, T=1))
    monkeypatch.setattr(fallback, "_warned", set())
    monkeypatch.setattr(fallback, "_check_depths", lambda choice, device: fallback._warn(choice, "too deep"))
    with warnings.catch_warnings(), pytest.raises(RuntimeWarning, match="too deep"):
        warnings.simplefilter("error")
        ops.fused_recurrent_gated_delta_rule(**gated(B=3, T=1))


def test_a_call_that_cannot_be_traced_writes_its_pool_once(traces):
    for N in 2, 3, 4:
        inputs = gated(B=N, T=1) | {"state_indices": indices(range(2 * N))[::2]}  # which is copied
        pool, twin = normal(8, 1, 16, 16).expand(2, -1, -1, -1, -1).clone()
        ops.fused_recurrent_gated_delta_rule(**inputs, initial_state=pool)
        with replay.suspended():
            ops.fused_recurrent_gated_delta_rule(**inputs, initial_state=twin)
        assert torch.equal(pool, twin) and not traces


VIEWS = [
    lambda x: x.mT,
    lambda x: x.transpose(0, 1),
    lambda x: x.unsqueeze(1),
    lambda x: x.unsqueeze(-1),
    lambda x: x.squeeze(0),
    lambda x: x[..., 1:],
    lambda x: x[:, 0],
    lambda x: x[:1],
    lambda x: x.contiguous(),
    lambda x: x.view(x.numel() // x.shape[-1], x.shape[-1]),
    lambda x: x.reshape(x.shape[0], 1, x.numel() // x.shape[0]),
    lambda x: x.view(*x.shape[:-1], x.shape[-1] // 2, 2),
]


def test_a_view_is_pytorchs_wherever_its_guards_hold():
    rng, compared = random.Random(18), 0

    def tensor():
        return torch.empty(rng.randint(1, 3), rng.randint(1, 4), rng.choice([4, 6]))[..., :4]

    for _ in range(300):
        chain, trace = rng.choices(VIEWS, k=3), Trace([tensor()], [True] * 6)
        try:
            run = trace.finish(chain[0](chain[1](chain[2](next(trace.inputs()))))).run
        except (Untraceable, IndexError, ValueError):
            continue
        for x in (tensor() for _ in range(10)):
            numbers = [*x.shape, *x.stride()]
            if all(test(numbers) == answer for test, answer in trace.guards.items()):
                run(numbers, slots := [x], [])
                assert slots[1].is_set_to(chain[0](chain[1](chain[2](x))))
                compared += 1
    assert compared > 500


def test_a_servers_stream_has_the_launches_of_full_calls():
    done = python("-m", "runtime.stream", "1000", PYTHONPATH=importing("tests"), TRITON_INTERPRET="0")
    assert done.returncode == 0, done.stderr
