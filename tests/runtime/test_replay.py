"""A call that runs from a tape gives the bits of one that runs in full."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
import triton
from harness import BF16, DEVICE, flat, indices, needs_gpu, normal, scheduled
from samples import CALLS, fresh, gated, training

from gen.plans.plan import Schedule
from gen.runtime import replay
from gen.runtime.tape import Tape
from generated import dispatcher as ops


@pytest.fixture(autouse=True)
def plays(monkeypatch):
    played, play = [], Tape.play
    monkeypatch.setattr(Tape, "play", lambda tape, *rest: played.append(tape) or play(tape, *rest))
    replay.forget()
    return played


def assert_replays(plays, run, make):
    """Every call gets new values, and the last must come from a tape."""
    for _ in range(4):
        inputs = make()
        plays.clear()
        found = flat(run(**fresh(inputs)))
    assert plays
    with replay.suspended():
        expected = flat(run(**inputs))
    for x, y in zip(found, expected, strict=True):
        assert (x.dtype, x.stride()) == (y.dtype, y.stride()) and torch.equal(x, y)


@pytest.mark.parametrize("name", CALLS)
def test_inference(plays, name):
    make, options = CALLS[name]
    with torch.inference_mode():
        assert_replays(plays, lambda **inputs: getattr(ops, name)(**inputs, **options), make)


@pytest.mark.parametrize("name", [name for name in CALLS if "chunk" in name] + ["causal_conv1d", "rms_norm_gated"])
@pytest.mark.parametrize("split", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["fused", "split"])
def test_training(plays, name, split):
    make, options = CALLS[name]
    with scheduled(Schedule(8, "split")) if split and "chunk" in name else contextlib.nullcontext():
        assert_replays(plays, training(getattr(ops, name), **options), make)
    assert len(plays) == 2


def test_slices_of_a_projection_at_any_offset(plays):
    offsets = iter([0, 8, 16, 24, 1, 9, 17, 25])

    def make():
        fused = (normal(40 * 48 + 32, dtype=BF16) / 4)[next(offsets) :][: 40 * 48].view(1, 40, 1, 48)
        return gated(dtype=BF16) | dict(zip("qkv", fused.split(16, 3), strict=True))

    for _ in range(2):
        assert_replays(plays, ops.chunk_gated_delta_rule, make)


@pytest.mark.parametrize(
    "change",
    [
        lambda x: {"scale": 2.0},
        lambda x: {"q": x["q"].transpose(1, 3).contiguous().transpose(1, 3)},
        lambda x: {"v": normal(40 * 16 + 1)[1:].view(1, 40, 1, 16)},
        lambda x: {"beta": x["beta"].half()},
        lambda x: gated(T=41),
        lambda x: {"k": x["k"].clone().requires_grad_()},
    ],
    ids=["option", "strides", "alignment", "dtype", "length", "gradient"],
)
def test_the_latest_tape_serves_no_other_call(plays, change):
    inputs = gated() | {"scale": 1.0}
    for _ in range(4):
        ops.chunk_gated_delta_rule(**inputs)
    assert len(plays) == 2
    ops.chunk_gated_delta_rule(**inputs | change(inputs))
    assert plays.count(plays[0]) == 2


def test_a_tensor_in_two_roles_leaves_no_wrong_tape(plays):
    inputs = gated()
    for _ in range(3):
        ops.chunk_gated_delta_rule(**inputs | {"q": inputs["k"]})
    assert_replays(plays, ops.chunk_gated_delta_rule, gated)


def test_a_pool_is_updated_and_autograd_notices(plays):
    pool, twin = normal(3, 1, 16, 16).expand(2, -1, -1, -1, -1).clone()
    for slot in (0, 2, 1, 2):
        inputs, version = gated(T=1) | {"state_indices": indices([slot])}, pool._version
        assert ops.fused_recurrent_gated_delta_rule(**inputs, initial_state=pool)[1] is pool
        assert pool._version > version
        with replay.suspended():
            ops.fused_recurrent_gated_delta_rule(**inputs, initial_state=twin)
    assert len(plays) == 2 and torch.equal(pool, twin)


def test_a_call_with_no_result_runs_once():
    add, x = replay.replayed(lambda x, y: [x.add_(y), None][1]), torch.zeros(4, device=DEVICE)
    for _ in range(6):
        add(x, torch.ones_like(x))
    assert x.tolist() == [6.0] * 4


def test_bad_input_is_refused_every_time():
    inputs = gated()
    for _ in range(3):
        ops.chunk_gated_delta_rule(**inputs)
    for _ in range(3):
        with pytest.raises(ValueError, match="beta"):
            ops.chunk_gated_delta_rule(**inputs | {"beta": inputs["beta"][:, 1:]})


def test_a_change_of_the_tf32_setting_is_followed(plays):
    assert_replays(plays, ops.chunk_gated_delta_rule, gated)
    plays.clear()
    matmul = torch.backends.cuda.matmul
    before, matmul.fp32_precision = matmul.fp32_precision, "tf32"
    try:
        ops.chunk_gated_delta_rule(**gated())
    finally:
        matmul.fp32_precision = before
    assert not plays


@needs_gpu
def test_a_profiler_sees_the_launches_of_a_tape(plays, monkeypatch):
    inputs, seen, runtime = gated(T=1), [], triton.knobs.runtime
    expected = [ops.fused_recurrent_gated_delta_rule(**inputs)[0] for _ in range(3)][0]

    def hook(metadata):
        seen.append(metadata.get()["name"])

    plays.clear()
    runtime.launch_enter_hook.add(hook)
    try:
        assert torch.equal(ops.fused_recurrent_gated_delta_rule(**inputs)[0], expected)
    finally:
        runtime.launch_enter_hook.remove(hook)
    ops.fused_recurrent_gated_delta_rule(**inputs)
    monkeypatch.setattr(runtime, "launch_exit_hook", hook)
    ops.fused_recurrent_gated_delta_rule(**inputs)
    assert len(plays) == 3 and len(seen) == 2 and all(name.startswith("lingen_") for name in seen)


@needs_gpu
@pytest.mark.parametrize(
    "schedule", [Schedule(0, "overlapped"), Schedule(64, "split"), Schedule(8, lead=True)], ids=str
)
def test_threads_with_streams_of_their_own(schedule):
    step = training(ops.chunk_gated_delta_rule)
    batches = [gated(T=2048, H=2, K=64, V=64, dtype=BF16) for _ in range(4)]

    def run(inputs):
        with torch.cuda.stream(stream := torch.cuda.Stream(DEVICE)):
            found = [flat(step(**inputs)) for _ in range(20)]
        stream.synchronize()
        return found

    with scheduled(schedule, chunk=64):
        with replay.suspended():
            expected = [flat(step(**inputs)) for inputs in batches]
        torch.cuda.synchronize()
        with ThreadPoolExecutor(4) as pool:
            for runs, wanted in zip(pool.map(run, batches), expected, strict=True):
                assert all(all(map(torch.equal, found, wanted)) for found in runs)
