"""A call that runs from a tape gives the bits of one that runs in full."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from harness import BF16, DEVICE, draw, draw_mesa, flat, head_first, indices, needs_gpu, normal, scheduled

from gen.catalog.schedules import Schedule
from gen.runtime import replay
from gen.runtime.tape import Tape
from generated import dispatcher as ops

SMALL = {"T": 40, "K": 16, "V": 16}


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
        found = flat(run(**inputs))
    assert plays
    with replay.suspended():
        expected = flat(run(**inputs))
    for x, y in zip(found, expected, strict=True):
        assert (x.dtype, x.stride()) == (y.dtype, y.stride()) and torch.equal(x, y)


def mesa_token():
    inputs = draw_mesa(1, T=1, K=16, V=16)
    names = {"h_kk_init": "prev_h_kk", "h_kv_init": "prev_h_kv", "lamb": "lamb"}
    return {names.get(name, name): x if name in names else x[:, 0] for name, x in inputs.items()}


def gated(**shape):
    return draw("g beta", **(SMALL | shape))


FINAL = {"output_final_state": True}
CALLS = {
    "linear_chunk": (lambda: head_first(draw("", positive=True, **SMALL)), {"normalize": True}),
    "delta_chunk": (lambda: head_first(draw("beta", dtype=BF16, **SMALL)), {}),
    "linear_recurrent": (lambda: head_first(draw("", T=2)) | {"initial_state": normal(1, 1, 24, 32)}, {}),
    "chunk_linear_attn": (lambda: draw("", positive=True, HV=2, **SMALL), FINAL),
    "chunk_simple_gla": (lambda: draw("", **SMALL) | {"g_gamma": -normal(1).abs()}, FINAL | {"state_v_first": True}),
    "chunk_delta_rule": (lambda: draw("beta", **SMALL) | {"cu_seqlens": indices([0, 3, 40])}, FINAL),
    "chunk_gated_delta_rule": (
        lambda: gated(HV=2) | {"A_log": normal(2), "initial_state": normal(1, 2, 16, 16, dtype=BF16)},
        FINAL | {"use_gate_in_kernel": True, "use_qk_l2norm_in_kernel": True},
    ),
    "chunk_mesa_net": (lambda: draw_mesa(1, **SMALL), FINAL | {"return_cg_info": True, "max_CG_iteration": 3}),
    "fused_recurrent_linear_attn": (lambda: draw("", T=3, positive=True), FINAL | {"normalize": True}),
    "fused_recurrent_simple_gla": (lambda: draw("g", T=5) | {"cu_seqlens": indices([0, 2, 5])}, {"reverse": True}),
    "fused_recurrent_gated_delta_rule": (lambda: gated(T=1) | {"initial_state": normal(1, 1, 16, 16)}, FINAL),
    "mesa_net_decoding_one_step": (mesa_token, {"return_cg_info": True}),
}


def training(function, **options):
    def run(**inputs):
        leaves = {name: x.detach().requires_grad_(x.is_floating_point()) for name, x in inputs.items()}
        results = [x for x in flat(function(**leaves, **options)) if x.requires_grad]
        wanted = [x for x in leaves.values() if x.requires_grad]
        return results, torch.autograd.grad(results, wanted, [x.detach().cos() for x in results])

    return run


@pytest.mark.parametrize("name", CALLS)
def test_inference(plays, name):
    make, options = CALLS[name]
    with torch.inference_mode():
        assert_replays(plays, lambda **inputs: getattr(ops, name)(**inputs, **options), make)


@pytest.mark.parametrize("name", [name for name in CALLS if "chunk" in name])
@pytest.mark.parametrize("split", [False, True], ids=["fused", "split"])
def test_training(plays, name, split):
    make, options = CALLS[name]
    with scheduled(Schedule(8, "split")) if split else contextlib.nullcontext():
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
    assert len(plays) == 2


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


def test_a_compiled_model_can_call_it():
    def layer(**inputs):
        return 2 * ops.chunk_gated_delta_rule(**inputs)[0]

    compiled = torch.compile(layer, backend="eager")
    for _ in range(3):
        inputs = gated()
        assert torch.equal(compiled(**inputs), layer(**inputs))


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
