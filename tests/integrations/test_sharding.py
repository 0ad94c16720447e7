"""Training a patched model on two processes, against stock on one."""

import functools
import os

import pytest
import torch
from dtensors import gathered, spread
from harness import DEVICE, FP32, assert_close, indices, on_ranks
from integrations.models import (
    KIMI,
    NEXT,
    OLMO,
    PREFILL,
    QWEN,
    assert_alike,
    build,
    installed,
    layers,
    needs_transformers,
    pair,
    slow,
    tokens,
    train,
    watch,
)
from torch import nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard

from gen.integrations import patch_transformers, unpatch_transformers
from generated import dispatcher

pytestmark = [installed, slow]


def whole(result):
    logits, gradients = result
    return logits, {name: gathered(x).to(DEVICE) for name, x in gradients.items()}


def under_fsdp(rank, ranks, name, patch_first, parts):
    torch.manual_seed(0)
    (stock, ours), ids, calls = pair(name), tokens(B=ranks), watch(pytest.MonkeyPatch())
    mesh, layer = init_device_mesh(DEVICE.type, (ranks,)), layers(ours)[0]
    if not patch_first:
        unpatch_transformers(ours)
    for module in (*map(layer.get_submodule, parts), *ours.model.layers, ours.model, ours):
        fully_shard(module, mesh=mesh)
    logits, gradients = train(stock, ids)
    assert_alike(whole(train(patch_transformers(ours), ids[rank, None])), (logits[rank, None], gradients))
    return calls


@pytest.mark.parametrize(
    "name, patch_first, parts, calls",
    [
        (QWEN, True, [], PREFILL),
        (QWEN, False, [""], PREFILL),
        (KIMI, True, ["conv1d", "forget_gate", "o_norm", ""], ["chunk"]),
    ],
    ids=["blocks", "the layer too, before the patch", "each part"],
)
def test_fsdp_trains_as_one_process(tmp_path, name, patch_first, parts, calls):
    build(name)  # which skips a family that this transformers lacks
    assert on_ranks(2, "integrations.test_sharding", "under_fsdp", tmp_path, name, patch_first, parts) == [calls] * 2


def shard_heads(layer, mesh):
    """The projections to heads are cut by row, the one from them by column, and the rest is replicated."""
    out = getattr(layer, "out_proj", None) or layer.o_proj
    for path, module in layer.named_modules():
        to_heads = isinstance(module, nn.Linear) and not path.endswith(("f_a_proj", "g_a_proj"))
        for name, x in list(module.named_parameters(recurse=False)):
            axis = 1 if module is out else 0 if to_heads else None
            module.register_parameter(name, nn.Parameter(spread(mesh, x.detach(), axis)))

    def enter(module, arguments, keywords):
        return arguments, keywords | {"hidden_states": spread(mesh, keywords["hidden_states"], None)}

    layer.register_forward_pre_hook(enter, with_kwargs=True)
    layer.register_forward_hook(lambda module, arguments, y: y.full_tensor())


def by_head(rank, ranks, name):
    torch.manual_seed(0)
    (stock, ours), ids = pair(name, **dict(linear_num_key_heads=2) if name == QWEN else {}), tokens(T=6)
    shard_heads(layers(ours)[0], init_device_mesh(DEVICE.type, (ranks,)))
    rule, placements = "chunk_kda" if name == KIMI else "chunk_gated_delta_rule", []
    function = getattr(dispatcher, rule)

    def spy(**arguments):
        results = function(**arguments)
        placements.append(results[0].placements[0].is_shard(2))
        return results

    setattr(dispatcher, rule, spy)
    assert_alike(whole(train(ours, ids)), train(stock, ids))
    with torch.no_grad():
        logits = ours(ids, position_ids=indices([[0, 1, 2] * 2], torch.long)).logits
        assert_close(logits, stock(ids.view(2, 3)).logits.view_as(logits), FP32)
    with pytest.raises(ValueError, match="DTensors, expected plain tensors with a cache"):
        ours(ids, use_cache=True)
    return placements


@pytest.mark.parametrize("name", [QWEN, NEXT, OLMO, KIMI])
def test_sharded_heads_train_as_one_process(tmp_path, name):
    build(name)
    needs_transformers("5.14", "older models refuse a packed batch")
    assert on_ranks(2, "integrations.test_sharding", "by_head", tmp_path, name) == [[True, True]] * 2


def with_its_plan(rank, ranks, path):
    from transformers.distributed import DistributedConfig

    os.environ.update(RANK=str(rank), LOCAL_RANK="0", WORLD_SIZE=str(ranks))
    torch.manual_seed(0)
    cls, ids, calls = type(build()), tokens(), watch(pytest.MonkeyPatch())
    load = functools.partial(cls.from_pretrained, path, use_kernels=False)  # which would be fetched from the Hub
    ours = patch_transformers(load(distributed_config=DistributedConfig(tp_size=ranks)))
    assert layers(ours)[0].in_proj_qkv.weight.placements[0].is_shard(0)
    assert_alike(whole(train(ours, ids)), train(load().to(DEVICE), ids))
    return calls


def test_the_tensor_parallel_plan_of_transformers_trains_as_one_process(tmp_path):
    needs_transformers("5.27", "older releases shard in other ways")
    pytest.importorskip("accelerate", reason="transformers loads a sharded model with it")
    build(num_key_value_heads=2).save_pretrained(tmp_path / "model")
    assert (
        on_ranks(2, "integrations.test_sharding", "with_its_plan", tmp_path, str(tmp_path / "model")) == [PREFILL] * 2
    )
