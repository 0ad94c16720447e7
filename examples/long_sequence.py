"""Trains a Gated DeltaNet layer on sequences that are cut across processes, each of which holds one slice.

    torchrun --nproc-per-node 2 examples/long_sequence.py

The task is to repeat a vector that only the first token shows. So what the later ranks learn comes through `cp_group`.
"""

import os

import click
import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import Tensor, nn

from generated.dispatcher import chunk_gated_delta_rule

WIDTH = 16


class Layer(nn.Module):
    def __init__(self, heads: int, head_dim: int) -> None:
        super().__init__()
        self.heads = heads
        self.qkv = nn.Linear(WIDTH, 3 * heads * head_dim)
        self.gates = nn.Linear(WIDTH, 2 * heads)
        self.out = nn.Linear(heads * head_dim, WIDTH)

    def forward(self, x: Tensor, total: int) -> Tensor:
        q, k, v = self.qkv(x).unflatten(2, (3, self.heads, -1)).unbind(2)
        g, beta = self.gates(x).float().chunk(2, 2)
        # A token decays and writes in proportion to its size, so that the state outlasts the sequence.
        size = x.float().square().mean(2, keepdim=True).clamp(1 / total, 1)
        g, beta = size * F.logsigmoid(g), size * beta.sigmoid()
        o, _ = chunk_gated_delta_rule(q, k, v, g, beta, 1.0, use_qk_l2norm_in_kernel=True, cp_group=dist.group.WORLD)
        return self.out(o.flatten(2))


@click.command()
@click.option("--tokens", default=65536, type=click.IntRange(1), show_default=True, help="Over all ranks.")
@click.option("--steps", default=100, type=click.IntRange(1), show_default=True)
@click.option("--batch", default=8, type=click.IntRange(1), show_default=True)
@click.option("--heads", default=4, type=click.IntRange(1), show_default=True)
@click.option("--head-dim", default=64, type=click.IntRange(1, 256), show_default=True)
def main(tokens: int, steps: int, batch: int, heads: int, head_dim: int) -> None:
    """Run this under torchrun. The losses are the same for any number of processes, up to rounding."""
    gpus = torch.cuda.device_count()
    device = torch.device("cuda", int(os.environ["LOCAL_RANK"]) % gpus) if gpus else torch.device("cpu")
    torch.manual_seed(0)  # every rank gets the same weights and vectors
    layer = Layer(heads, head_dim).to(device)
    optimizer = torch.optim.Adam(layer.parameters(), lr=1e-2)

    # After the optimizer, whose imports would keep hold of the group. Then gloo's threads could abort the exit.
    own_gpu = gpus >= int(os.environ["LOCAL_WORLD_SIZE"])  # NCCL refuses ranks that share one
    dist.init_process_group("nccl" if own_gpu else "gloo", device_id=device if own_gpu else None)
    rank, ranks = dist.get_rank(), dist.get_world_size()
    length = (rank + 1) * tokens // ranks - rank * tokens // ranks

    for step in range(steps):
        vector = torch.randn(batch, 1, WIDTH).to(device)
        x = torch.zeros(batch, length, WIDTH, device=device)
        if rank == 0:
            x[:, :1] = vector
        with torch.autocast("cuda", torch.bfloat16, enabled=gpus > 0):
            loss = (layer(x, tokens) - vector).square().sum() / (batch * tokens * WIDTH)
        optimizer.zero_grad()
        loss.backward()
        # Each rank has its slice's share of the loss and of the gradients.
        for share in (loss := loss.detach(), *(parameter.grad for parameter in layer.parameters())):
            dist.all_reduce(share)
        optimizer.step()
        if rank == 0 and (step % 10 == 0 or step == steps - 1):
            click.echo(f"step {step}: loss {loss:.6f}")
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
