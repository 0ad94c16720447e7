"""Makes DTensors of whole tensors on two processes, and whole tensors of the results."""

import torch
from harness import flat
from torch.distributed.tensor import DTensor, Replicate, Shard
from torch.utils._pytree import tree_map


def spread(mesh, x, axis):
    """Every rank has the whole tensor, so this needs no collective."""
    whole = DTensor.from_local(x, mesh, [Replicate()])
    return whole if axis is None else whole.redistribute(mesh, [Shard(axis)])


def gather_through_the_cpu():
    """gloo crashes in DTensor's all-gather on a GPU, and NCCL wants a GPU for each rank."""
    ops = torch.ops._c10d_functional

    @torch.library.impl("_c10d_functional::all_gather_into_tensor", "CUDA")
    def _(x, *group):
        return ops.wait_tensor(ops.all_gather_into_tensor(x.cpu(), *group)).to(x.device)


def gathered(x):
    """Through the CPU, since gloo does not gather every kind of shard on a GPU."""
    if not isinstance(x, DTensor):
        return x.cpu()
    shards, (placement,) = [None, None], x.placements
    torch.distributed.all_gather_object(shards, x.to_local().detach().cpu() + 0)
    whole = (
        torch.cat(shards, placement.dim)
        if placement.is_shard()
        else sum(shards)
        if placement.is_partial()
        else shards[0]
    )
    assert whole.shape == x.shape
    return whole


def step(function, inputs):
    leaves = tree_map(lambda x: x.detach().requires_grad_(), inputs)
    results = flat(function(**leaves))
    gradients = torch.autograd.grad(results, flat(leaves.values()), [x.detach().cos() for x in results])
    return [gathered(x) for x in (*results, *gradients)]
