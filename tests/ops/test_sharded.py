"""DTensors on two processes, against the same call on whole tensors."""

import functools

import pytest
import torch
from dtensors import gathered, spread, step
from harness import DEVICE, FP32, assert_close, flat, head_first, indices, normal, on_gpu, on_ranks
from rules import INITIAL, PER_TOKEN, RULES
from samples import FINAL, gated
from torch.distributed.tensor import DTensor, Partial, Shard, init_device_mesh
from torch.utils._pytree import tree_map

from generated import dispatcher as ops

SHAPE = {"B": 3, "T": 5, "K": 16, "V": 8}  # uneven by batch
RAW = {"use_gate_in_kernel": True, "state_v_first": True}


def calls():
    """The function, its inputs, and the axis of the heads in each where that is not the usual one."""
    raw = RULES["gated_delta"].draw(3, H=2, HV=4, **SHAPE | {"V": 16}) | {"A_log": normal(4) - 1, "dt_bias": normal(4)}
    yield functools.partial(ops.chunk_gated_delta_rule, **FINAL, **RAW), raw, {}
    raw = RULES["kda"].draw(3, H=2, **SHAPE | {"V": 16}) | {"A_log": normal(2), "dt_bias": normal(32)}
    yield functools.partial(ops.chunk_kda, **FINAL, **RAW, lower_bound=-1.0), raw, {}
    yield RULES["mesa"].function(), RULES["mesa"].draw(3, H=3, **SHAPE), {}
    yield RULES["normalized"].function(), RULES["normalized"].draw(3, H=2, **SHAPE), {"initial_state": (1, 2)}
    # By batch, the gradient of g_gamma takes an all-gather of PyTorch's own, and two ranks on one card have no NCCL.
    decaying = RULES["gated"].draw(H=2, **SHAPE) | ({} if on_gpu else {"g_gamma": -normal(2).abs()})
    yield functools.partial(ops.fused_recurrent_simple_gla, reverse=True), decaying, {}
    yield ops.delta_chunk, head_first(RULES["delta"].draw(H=2, **SHAPE)), dict.fromkeys(PER_TOKEN, 1)


def placed(mesh, inputs, cut, axes):
    def place(name, x, heads):
        per_head = name not in (*PER_TOKEN, *INITIAL)
        return spread(mesh, x, heads if cut == "head" else None if per_head else 0)

    usual = {name: 2 if name in PER_TOKEN else 1 if name in INITIAL else 0 for name in inputs}
    return {name: tree_map(functools.partial(place, name), x, (usual | axes)[name]) for name, x in inputs.items()}


def training(rank, ranks, compiled):
    torch.manual_seed(0)
    mesh = init_device_mesh(DEVICE.type, (ranks,))
    for number, (function, inputs, axes) in enumerate(calls()):
        expected = step(function, inputs)
        for cut in ("batch", "head"):
            run = torch.compile(function, fullgraph=True, backend="aot_eager") if compiled else function
            found = step(run, placed(mesh, inputs, cut, axes))
            for index, (x, y) in enumerate(zip(found, expected, strict=True)):
                assert_close(x, y, FP32, what=f"call {number} by {cut}: tensor {index}")
            torch.compiler.reset()
    if not compiled:
        serving(mesh)
        refusals(mesh)


def serving(mesh):
    inputs, where = gated(T=3, H=2), {"cu_seqlens": indices([0, 1, 3]), "state_indices": indices([2, 0])}
    pool = normal(3, 2, 16, 16)
    shared = spread(mesh, pool.clone(), 1)
    sharded = placed(mesh, inputs, "head", {}) | {"beta": spread(mesh, inputs["beta"], None)}
    out, returned = ops.fused_recurrent_gated_delta_rule(**sharded, initial_state=shared, **where)
    assert returned is shared and out.placements == (Shard(2),)
    assert_close(
        gathered(out), ops.fused_recurrent_gated_delta_rule(**inputs, initial_state=pool, **where)[0].cpu(), FP32
    )
    assert_close(gathered(shared), pool.cpu(), FP32)

    token = {name: x[:, 0] if name in PER_TOKEN else x for name, x in RULES["mesa"].draw(3, H=2, **SHAPE).items()}
    order = ("q", "k", "v", "g", "lamb", "beta", "h_kk_init", "h_kv_init")
    expected = ops.mesa_net_decoding_one_step(*map(token.get, order), return_cg_info=True)
    for cut in ("batch", "head"):
        sharded = placed(mesh, token, cut, dict.fromkeys(PER_TOKEN, 1))
        found = ops.mesa_net_decoding_one_step(*map(sharded.get, order), return_cg_info=True)
        assert all(torch.equal(gathered(x), y.cpu()) for x, y in zip(flat(found), flat(expected), strict=True))


def refusals(mesh):
    inputs = gated(T=4, H=2)
    sharded, pool = placed(mesh, inputs, "head", {}), spread(mesh, normal(2, 2, 16, 16), None)
    for change, message in [
        ({name: spread(mesh, x, 1) for name, x in inputs.items()}, "q is a DTensor .* use cp_group"),
        ({"v": spread(mesh, inputs["v"], 3)}, "v is a DTensor .* by head, as it does the others"),
        ({"g": DTensor.from_local(inputs["g"], mesh, [Partial()])}, "g is a DTensor"),
        ({"beta": inputs["beta"]}, "beta is a plain tensor, expected a DTensor"),
        (placed(mesh, gated(T=4, H=3, HV=6), "head", {}), "q has 3 heads in 2 shards"),
        (placed(mesh, inputs, "batch", {}) | {"cu_seqlens": indices([0, 4])}, "sharded by batch do not go with"),
        ({"initial_state": pool, "state_indices": indices([0])}, "the pool is placed as"),
    ]:
        with pytest.raises(ValueError, match=message):
            ops.chunk_gated_delta_rule(**sharded | change)


@pytest.mark.parametrize("compiled", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["eager", "compiled"])
def test_sharded_by_batch_and_by_head(tmp_path, compiled):
    assert on_ranks(2, "test_sharded", "training", tmp_path, compiled) == [None, None]
