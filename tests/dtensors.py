"""Makes DTensors of whole tensors on two processes, and whole tensors of the results."""

import torch
from harness import flat
from torch.distributed.tensor import DTensor, Replicate, Shard
from torch.utils._pytree import tree_map


def spread(mesh, x, axis):
    """Every rank has the whole tensor, so this needs no collective."""
    whole = DTensor.from_local(x, mesh, [Replicate()])
    return whole if axis is None else whole.redistribute(mesh, [Shard(axis)])


@torch.library.impl("_c10d_functional::all_gather_into_tensor", "CUDA")
def _gather_through_the_cpu(x, *group):
    """gloo crashes in DTensor's all-gather on a GPU, and NCCL wants a GPU for each rank."""
    ops = torch.ops._c10d_functional
    return ops.wait_tensor(ops.all_gather_into_tensor(x.cpu(), *group)).to(x.device)


def gathered(x):
    whole = x.full_tensor() if isinstance(x, DTensor) else x
    assert whole.shape == x.shape
    return whole.cpu()


def step(function, inputs):
    leaves = tree_map(lambda x: x.detach().requires_grad_(), inputs)
    results = flat(function(**leaves))
    gradients = torch.autograd.grad(results, flat(leaves.values()), [x.detach().cos() for x in results])
    return [gathered(x) for x in (*results, *gradients)]
