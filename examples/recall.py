"""Trains linear attention, Gated DeltaNet, GLA, KDA and MesaNet on associative recall, then decodes after a prefill.

A sequence lists pairs of a key and a value, then the keys again in another order. Each is to be answered by its value:

    tokens   A 4 B 9 C 2 B C A
    answers              9 2 4
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click
import torch
import torch.nn.functional as F
import triton
from torch import Tensor, nn

from generated import dispatcher as ops

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
RULES = ("linear", "gated-delta", "gla", "kda", "mesa")
Mixer = Callable[..., tuple[Tensor, Any]]


@dataclass(frozen=True)
class Config:
    steps: int
    batch: int
    pairs: int
    heads: int
    head_dim: int
    dtype: str
    seed: int


def chunked(rule: str, q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, lamb: Tensor) -> tuple[Tensor, Any]:
    """Whole sequences, [B, T, H, D], for training and prefill. Returns the output and the final state."""
    if rule == "linear":
        return ops.chunk_linear_attn(q, k, v, scale=1.0, normalize=False, output_final_state=True)
    if rule == "gated-delta":
        return ops.chunk_gated_delta_rule(q, k, v, g, beta, scale=1.0, output_final_state=True)
    if rule == "gla":
        return ops.chunk_gla(q, k, v, g, scale=1.0, output_final_state=True)
    if rule == "kda":
        return ops.chunk_kda(q, k, v, g, beta, scale=1.0, output_final_state=True)
    o, *state = ops.chunk_mesa_net(q, k, v, g, beta, lamb, output_final_state=True)
    return o, state


def step(rule: str, q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, lamb: Tensor, state: Any) -> Any:
    """One more token, [B, 1, H, D]. Returns the output and the new state."""
    if rule == "linear":
        return ops.fused_recurrent_linear_attn(q, k, v, scale=1.0, initial_state=state, output_final_state=True)
    if rule == "gated-delta":
        return ops.fused_recurrent_gated_delta_rule(
            q, k, v, g, beta=beta, scale=1.0, initial_state=state, output_final_state=True
        )
    if rule == "gla":
        return ops.fused_recurrent_gla(q, k, v, g, scale=1.0, initial_state=state, output_final_state=True)
    if rule == "kda":
        return ops.fused_recurrent_kda(q, k, v, g, beta, scale=1.0, initial_state=state, output_final_state=True)
    # MesaNet's step has no T axis, and takes lamb before beta.
    o, *state = ops.mesa_net_decoding_one_step(q[:, 0], k[:, 0], v[:, 0], g[:, 0], lamb, beta[:, 0], *state)
    return o[:, None], state


class Model(nn.Module):
    """An embedding, one mixer and a readout. The weights are float32, and only q, k and v are rounded."""

    def __init__(self, rule: str, config: Config, mixer: Mixer = chunked) -> None:
        super().__init__()
        self.rule, self.mixer, self.dtype = rule, mixer, getattr(torch, config.dtype)
        width, symbols = config.heads * config.head_dim, 2 * config.pairs
        self.embed = nn.Embedding(2 * symbols, width)
        self.q, self.k, self.v = (nn.Linear(width, width, bias=False) for _ in "qkv")
        self.gates = nn.Linear(width, 2 * config.heads)
        self.lamb = nn.Parameter(torch.zeros(config.heads, config.head_dim))
        self.readout = nn.Sequential(nn.RMSNorm(width, eps=1e-6), nn.Linear(width, 2 * symbols))
        self.channel_gates = nn.Linear(width, width) if rule in ("gla", "kda") else None

    def forward(self, tokens: Tensor, previous: Tensor | None = None, state: Any = None) -> tuple[Tensor, Any]:
        """The logits and the state after whole sequences, or after one token that follows `previous` and `state`."""
        x = self.embed(tokens)
        # k comes from the token before, so that one layer can store a value under the key that precedes it.
        before = self.embed(F.pad(tokens, (1, -1)) if previous is None else previous)
        q, k, v = (y.unflatten(2, self.lamb.shape) for y in (self.q(x), self.k(before), self.v(x)))
        q, k, v = (y.to(self.dtype) for y in (F.normalize(q, dim=3), F.normalize(k, dim=3), v))
        g, beta = self.gates(x).chunk(2, dim=2)
        if self.channel_gates is not None:  # a decay for each channel of k, and not one for each head
            g = self.channel_gates(x).view(k.shape)
        # The decay starts slow, or the first pairs would be forgotten before they are asked for.
        inputs = (q, k, v, F.logsigmoid(g + 6), beta.sigmoid(), 0.25 + F.softplus(self.lamb))
        o, state = self.mixer(self.rule, *inputs) if state is None else step(self.rule, *inputs, state)
        return self.readout(o.flatten(2).float()), state


def draw_batch(config: Config) -> tuple[Tensor, Tensor]:
    """Tokens [B, 3 pairs] and answers [B, pairs]. They are drawn on the CPU, so a seed means the same everywhere."""
    shape, symbols = (config.batch, config.pairs), 2 * config.pairs
    keys = torch.rand(config.batch, symbols).argsort(1)[:, : config.pairs]  # distinct, or a key would have two answers
    values = symbols + torch.randint(symbols, shape)
    order = torch.rand(shape).argsort(1)
    tokens = torch.cat([torch.stack([keys, values], 2).flatten(1), keys.gather(1, order)], 1)
    return tokens.to(DEVICE), values.gather(1, order).to(DEVICE)


def train(rule: str, config: Config, mixer: Mixer = chunked) -> tuple[Model, list[float]]:
    """A new model and its loss at each step. No batch is seen twice."""
    torch.manual_seed(config.seed)
    model = Model(rule, config, mixer).to(DEVICE)
    optimizer = torch.optim.Adam(model.parameters(), lr=3e-3)
    losses = []
    for _ in range(config.steps):
        tokens, answers = draw_batch(config)
        logits, _ = model(tokens)
        loss = F.cross_entropy(logits[:, -config.pairs :].flatten(0, 1), answers.flatten())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return model, losses


@torch.no_grad()
def decode(model: Model, tokens: Tensor, prompt: int) -> Tensor:
    """Prefills the first `prompt` tokens, and returns the logits of the others, fed one at a time."""
    _, state = model(tokens[:, :prompt])
    outputs = []
    for t in range(prompt, tokens.shape[1]):
        logits, state = model(tokens[:, t : t + 1], tokens[:, t - 1 : t], state)
        outputs.append(logits)
    return torch.cat(outputs, 1)


def accuracy(logits: Tensor, answers: Tensor) -> float:
    return (logits[:, -answers.shape[1] :].argmax(2) == answers).float().mean().item()


def require_kernels() -> None:
    if DEVICE == "cpu" and not triton.knobs.runtime.interpret:
        raise click.ClickException(
            "there is no GPU. To run on the CPU, set TRITON_INTERPRET=1. The interpreter is slow, so also pass "
            "--steps 2 --batch 1 --pairs 4 --heads 1, which is too little to learn from."
        )


POSITIVE: dict[str, Any] = {"type": click.IntRange(1), "show_default": True}
OPTIONS = (
    click.Option(["--model", "rules"], type=click.Choice(RULES), multiple=True, default=RULES, help="Default: all."),
    click.Option(["--steps"], default=150, help="Steps of training.", **POSITIVE),
    click.Option(["--batch"], default=16, help="Sequences in a step.", **POSITIVE),
    click.Option(["--pairs"], default=48, help="Pairs in a sequence. Each takes three tokens.", **POSITIVE),
    click.Option(["--heads"], default=2, help="Heads of the mixer.", **POSITIVE),
    click.Option(["--head-dim"], default=64, type=click.IntRange(1, 128), show_default=True, help="K and V."),
    click.Option(["--dtype"], default="bfloat16", type=click.Choice(["bfloat16", "float32"]), show_default=True),
    click.Option(["--seed"], default=0, show_default=True, help="Of the weights and the batches."),
)


@click.command(params=list(OPTIONS))
def main(rules: tuple[str, ...], **options: Any) -> None:
    """Train on associative recall, then prefill new pairs and decode their queries."""
    require_kernels()
    config = Config(**options)
    for rule in rules:
        model, losses = train(rule, config)
        tokens, answers = draw_batch(config)
        decoded = decode(model, tokens, prompt=2 * config.pairs)
        with torch.no_grad():
            whole = model(tokens)[0][:, -config.pairs :]
        click.echo(
            f"{rule}: loss {losses[0]:.3f} to {losses[-1]:.3f}, decoding accuracy {accuracy(decoded, answers):.1%}, "
            f"decoded logits off the chunked ones by {(decoded - whole).norm() / whole.norm():.1e} of their norm"
        )


if __name__ == "__main__":
    main()
