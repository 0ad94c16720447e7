"""What surrounds a call in a model: autocast, checkpointing, streams, CUDA graphs and other sequences."""

import pytest
import torch
from harness import BF16, DEVICE, FP16, FP32, assert_same, draw, draw_mesa, flat, indices, needs_gpu, normal, on_gpu
from samples import CALLS, FINAL, gated, training
from torch.utils.checkpoint import checkpoint

from generated import dispatcher as ops


@pytest.mark.parametrize("traced", [False, True], ids=["eager", "compiled"])
def test_autocast_brings_mixed_inputs_to_its_dtype(traced):
    function = ops.chunk_gated_delta_rule
    run = torch.compile(function, fullgraph=True, backend="aot_eager") if traced else function
    inputs = gated(T=9)
    inputs["v"] = inputs["v"].to(BF16)
    for dtype in (BF16, BF16, BF16, FP16):  # the third call runs from a tape
        with torch.autocast(DEVICE.type, dtype):
            found = run(**inputs)
        assert_same(found, function(**inputs | {name: inputs[name].to(dtype) for name in "qkv"}))
    with torch.autocast(DEVICE.type, BF16):
        assert [x.dtype for x in training(run)(**inputs)[1]] == [x.dtype for x in inputs.values()]
    with pytest.raises(ValueError, match="v has dtype"):
        function(**inputs)


@pytest.mark.parametrize("name", ["linear_chunk", "chunk_gated_delta_rule", "chunk_mesa_net"])
def test_autocast_changes_no_bit_of_a_call_in_one_dtype(name):
    make, options = CALLS[name]
    step, inputs = training(getattr(ops, name), **options), make()
    with torch.autocast(DEVICE.type, BF16):
        found = step(**inputs)
    assert_same(found, step(**inputs))


@pytest.mark.parametrize("way", ["reentrant", "non-reentrant", "compiled"])
def test_activation_checkpointing(way):
    def layer(*tensors):
        return ops.chunk_gated_delta_rule(*tensors)[0]

    def saving_nothing(*tensors):
        return checkpoint(layer, *tensors, use_reentrant=way == "reentrant")

    def gradients(function):
        leaves = [x.detach().requires_grad_() for x in inputs.values()]
        function(*leaves).backward(inputs["v"])
        return [x.grad for x in leaves]

    inputs = gated(T=20)
    run = torch.compile(saving_nothing, fullgraph=True, backend="aot_eager") if way == "compiled" else saving_nothing
    assert_same(gradients(run), gradients(layer))


@needs_gpu
@pytest.mark.parametrize("count", [1, 2], ids=["side stream", "other device"])
def test_the_work_follows_the_tensors_and_the_current_stream(count):
    if torch.cuda.device_count() < count:
        pytest.skip("needs two GPUs")
    step, inputs = training(ops.chunk_gated_delta_rule, **FINAL), gated(T=2048, H=2, K=64, V=64, dtype=BF16)
    expected, device = [x.cpu() for x in flat(step(**inputs))], torch.device("cuda", count - 1)
    for _ in range(4):
        with torch.cuda.stream(torch.cuda.Stream(device)):
            torch.cuda._sleep(20_000_000)  # a launch on any other stream would read the copies too early
            copies = {name: x.to(device, copy=True) for name, x in inputs.items()}
            with torch.cuda.device(0):
                found = step(**copies)
            assert_same([x.cpu() for x in flat(found)], expected)


def served(name, T, B=1):
    """A call on pools of six slots, and those pools."""
    shape = {"B": B, "T": T, "H": 2, "K": 64, "V": 64, "dtype": BF16}
    if "mesa" in name:
        inputs = draw_mesa(6, **shape)
        pools = [inputs.pop("h_kk_init"), inputs.pop("h_kv_init")]
        if name == "chunk_mesa_net":
            return inputs, dict(zip(("h_kk_init", "h_kv_init"), pools, strict=True))
        inputs = {key: x if key == "lamb" else x[:, 0] for key, x in inputs.items()}
        return inputs, dict(zip(("prev_h_kk", "prev_h_kv"), pools, strict=True))
    if "linear" in name:
        pools = (normal(6, 2, 64, 64), normal(6, 1, 2, 64).abs())
        return draw("", positive=True, **shape) | {"normalize": True}, {"initial_state": pools}
    return draw("g beta" if "delta" in name else "g", **shape), {"initial_state": normal(6, 2, 64, 64)}


SERVED = ["chunk_linear_attn", "chunk_simple_gla", "chunk_gated_delta_rule", "chunk_mesa_net"]
SERVED += ["fused_recurrent_linear_attn", "fused_recurrent_gated_delta_rule", "mesa_net_decoding_one_step"]


@needs_gpu
@pytest.mark.parametrize("name", SERVED)
def test_a_graph_serves_new_sequences_and_slots(name):
    function, prefill = getattr(ops, name), "chunk" in name
    shape = {"T": 600} if prefill else {"T": 1, "B": 3}
    (inputs, pools), slots, bounds = served(name, **shape), indices([0, 1, 2]), indices([0, 200, 400, 600])
    where = {"state_indices": slots} | ({"cu_seqlens": bounds} if prefill else {})
    function(**inputs, **pools, **where)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        out = function(**inputs, **pools, **where)[0]
    for new_slots, new_bounds in [([5, 0, 3], [0, 1, 70, 600]), ([3, -1, 4], [0, 333, 333, 410])]:
        slots.copy_(indices(new_slots))
        bounds.copy_(indices(new_bounds))
        inputs["v"].normal_()
        twins = torch.utils._pytree.tree_map(torch.clone, pools)
        graph.replay()
        expected = function(**inputs, **twins, **where)[0]
        used = new_bounds[-1]
        assert_same([out[:, :used], *pools.values()], [expected[:, :used], *twins.values()])


INVARIANT = [*SERVED[:4], "chunk_delta_rule", *SERVED[4:6], "fused_recurrent_simple_gla"]


@pytest.mark.parametrize(
    ("name", "dtype", "K"),
    [pytest.param(name, BF16, 128, marks=needs_gpu) for name in INVARIANT]
    + [pytest.param("chunk_gated_delta_rule", dtype, 24, marks=needs_gpu) for dtype in (BF16, FP16)]
    + [pytest.param("chunk_mesa_net", BF16, 24, marks=needs_gpu), ("chunk_gated_delta_rule", FP32, 16)],
)
def test_batch_invariance(name, dtype, K):
    """Alone, in a dense batch, packed among others, and with gradients."""
    B, T, H = (40, 1501, 4) if on_gpu else (2, 70, 1)
    shape = {"B": B, "T": T if "chunk" in name else 3, "H": H, "K": K, "V": K, "dtype": dtype}
    scalars = "g " * ("gla" in name or "gated" in name) + "beta" * ("delta" in name)
    inputs = draw_mesa(**shape) if "mesa" in name else draw(scalars, positive="linear" in name, **shape)
    shared, T = {key: inputs.pop(key) for key in ["lamb"] if key in inputs}, shape["T"]

    def run(pick, **options):
        picked = {key: pick(x) for key, x in inputs.items()}
        return flat(getattr(ops, name)(**picked, **shared, **FINAL, batch_invariant=True, **options))

    alone = run(lambda x: x[1:2].clone())
    assert_same([x[1:2] for x in run(lambda x: x)], alone)
    out, *states = run(lambda x: x.flatten(0, 1)[None, 1:], cu_seqlens=indices([0, 1, T - 1, 2 * T - 1, B * T - 1]))
    assert_same([out[:, T - 1 : 2 * T - 1], *(x[2:3] for x in states)], alone)
    if "chunk" in name:
        assert_same(run(lambda x: x[1:2].clone().requires_grad_()), alone)


@needs_gpu
def test_batch_invariance_of_mesanets_step():
    inputs, _ = served("mesa_net_decoding_one_step", T=1, B=300)
    keys = normal(300, 2, 64, 8) / 8
    inputs |= {"prev_h_kk": keys @ keys.mT, "prev_h_kv": normal(300, 2, 64, 64)}
    alone = {name: x if name == "lamb" else x[7:8].clone() for name, x in inputs.items()}
    among, found = (ops.mesa_net_decoding_one_step(**x, batch_invariant=True) for x in (inputs, alone))
    assert_same(found, [x[7:8] for x in among])
