"""A small server for a one-layer model with random weights: continuous batching, drafts and a prefix cache.

    python -m examples.continuous_batching

With no GPU, set TRITON_INTERPRET=1. docs/serving.md explains the keywords.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from generated import dispatcher as ops

VOCABULARY, HEADS, WIDTH, TAPS = 6, 1, 16, 4
STEPS = 4  # a sequence's last token, and three drafts
BLOCK = 64  # prefixes are cached at its multiples
RAW: dict[str, Any] = {"use_qk_l2norm_in_kernel": True, "use_beta_sigmoid_in_kernel": True}


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mixed, self.gates = nn.Embedding(VOCABULARY, 3 * HEADS * WIDTH), nn.Embedding(VOCABULARY, 2 * HEADS)
        self.taps = nn.Parameter(torch.randn(3 * HEADS * WIDTH, TAPS))
        self.head = nn.Linear(HEADS * WIDTH, VOCABULARY, bias=False)

    def forward(self, tokens: Tensor, convolve: Any, rule: Any) -> Tensor:
        """The likeliest token after each."""
        q, k, v = convolve(self.mixed(tokens), self.taps).unflatten(2, (3, HEADS, WIDTH)).unbind(2)
        g, beta = self.gates(tokens).chunk(2, 2)
        return self.head(rule(q=q, k=k, v=v, g=-g.sigmoid() / 20, beta=beta, **RAW).flatten(2)).argmax(2)


@dataclass
class Request:
    tokens: list[int]  # the prompt, and then the answer
    length: int  # at which it ends
    slot: int = -1
    accepted: int = 1  # of its last step's tokens


class Server:
    def __init__(self, model: Model, batch: int = 2, cached: int = 2) -> None:
        self.model, self.device, slots = model, model.taps.device, batch + cached
        self.states = torch.empty(slots, HEADS, WIDTH, WIDTH, device=self.device)
        self.windows = torch.empty(slots, len(model.taps), TAPS - 2 + STEPS, device=self.device)
        self.log = ops.new_log(self.states, 4 * STEPS)
        self.free, self.spare = list(range(batch)), list(range(batch, slots))
        self.prefixes: dict[tuple[int, ...], int] = {}
        self.tokens_from_cache = self.drafts_accepted = 0

    @torch.no_grad()
    def serve(self, requests: Sequence[Request]) -> None:
        waiting, running = list(requests), list[Request]()
        while waiting or running:
            if admitted := waiting[: len(self.free)]:
                self.prefill(admitted)
                waiting, running = waiting[len(admitted) :], running + admitted
            self.decode(running)
            for request in [r for r in running if len(r.tokens) >= r.length]:
                del request.tokens[request.length :]
                ops.flush_log(self.states, self.log, self.tensor([request.slot]))  # the next one finds it empty
                self.free.append(request.slot)
                running.remove(request)

    def prefill(self, requests: Sequence[Request]) -> None:
        rows, rests, saved = [], [], dict[tuple[int, ...], int]()
        for request in requests:
            request.slot, prompt = self.free.pop(), tuple(request.tokens)
            ends = range(0, len(prompt), BLOCK)
            hit = max(end for end in ends if end == 0 or prompt[:end] in self.prefixes)
            saves = ends[-1] > hit and self.spare and prompt[: ends[-1]] not in saved
            snapshot = saved.setdefault(prompt[: ends[-1]], self.spare.pop()) if saves else -1
            rows.append(
                (self.prefixes.get(prompt[:hit], request.slot), hit > 0, request.slot, ends[-1] - hit, snapshot)
            )
            rests.append(prompt[hit:])
            self.tokens_from_cache += hit
        names = ("state_indices", "has_initial_state", "output_state_indices", "snapshot_offsets", "snapshot_indices")
        routes: dict[str, Any] = dict(zip(names, map(self.tensor, zip(*rows, strict=True)), strict=True))
        routes["cu_seqlens"] = bounds = self.tensor([0, *itertools.accumulate(map(len, rests))])
        windows = self.windows[..., : TAPS - 1]
        following = self.model(
            self.tensor([[token for rest in rests for token in rest]]),
            lambda x, taps: ops.causal_conv1d(x, taps, initial_state=windows, activation="silu", **routes)[0],
            lambda **inputs: ops.chunk_gated_delta_rule(**inputs, initial_state=self.states, **routes)[0],
        )
        self.prefixes |= saved
        for request, token in zip(requests, following[0, bounds[1:] - 1].tolist(), strict=True):
            request.tokens.append(token)

    def decode(self, requests: Sequence[Request]) -> None:
        rows = [drafted(request.tokens) for request in requests]
        routes: dict[str, Any] = {
            "state_indices": self.tensor([request.slot for request in requests]),
            "num_accepted_tokens": self.tensor([request.accepted for request in requests]),
        }
        pools: dict[str, Any] = {"initial_state": self.states, "log": self.log}
        following = self.model(
            self.tensor(rows),
            lambda x, taps: ops.causal_conv1d_update(x, self.windows, None, taps, None, "silu", **routes)[0],
            lambda **inputs: ops.fused_recurrent_gated_delta_rule(**inputs, **pools, **routes)[0],
        )
        for request, row, truth in zip(requests, rows, following.tolist(), strict=True):
            request.accepted = next((t for t in range(1, STEPS) if row[t] != truth[t - 1]), STEPS)
            request.tokens += truth[: request.accepted]
            self.drafts_accepted += request.accepted - 1

    def tensor(self, values: Sequence[Any]) -> Tensor:
        return torch.tensor(values, dtype=torch.int32, device=self.device)


def drafted(tokens: list[int]) -> list[int]:
    """The last token, and guesses that each is followed as it was the last time."""
    follower, row = dict(itertools.pairwise(tokens)), tokens[-1:]
    while len(row) < STEPS:
        row.append(follower.get(row[-1], 0))
    return row


def main(device: str) -> tuple[Server, list[Request]]:
    torch.manual_seed(0)
    server, shared = Server(Model().to(device)), torch.randint(VOCABULARY, (BLOCK,)).tolist()
    prompts = [[*shared, 1, 2], [3, 1, 4], [*shared, 5], [*shared, 0, 0, 3]]
    requests = [Request(list(prompt), len(prompt) + new) for prompt, new in zip(prompts, (5, 18, 6, 7), strict=True)]
    server.serve(requests)
    for prompt, request in zip(prompts, requests, strict=True):
        print(f"{len(prompt):3} tokens, and then", *request.tokens[len(prompt) :])
    print(f"{server.tokens_from_cache} tokens came from the cache, and {server.drafts_accepted} drafts were accepted")
    return server, requests


if __name__ == "__main__":
    main("cuda" if torch.cuda.is_available() else "cpu")
