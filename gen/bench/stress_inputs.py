"""Inputs on which kernels of this kind go wrong, and the error of a function on them."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.bench.calls import Call, poisoned_memory, reference, token_first_call
from gen.bench.cases import Case
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload
from gen.reference.exact import relative_error
from gen.rules.call import SAFE_BOUND
from gen.rules.rule import Operation

Keywords = dict[str, Any]

RULES = {
    "linear": OPERATIONS["chunk_linear_attn"],
    "normalized": replace(OPERATIONS["chunk_linear_attn"], features=("normalize",)),
    "gated": OPERATIONS["chunk_simple_gla"],
    "delta": OPERATIONS["chunk_delta_rule"],
    "gated delta": OPERATIONS["chunk_gated_delta_rule"],
    "GLA": OPERATIONS["chunk_gla"],
    "KDA": OPERATIONS["chunk_kda"],
    "MesaNet": OPERATIONS["chunk_mesa_net"],
}
_CHANNELS = ("GLA", "KDA")
_GATED, _DELTA = ("gated", "gated delta", *_CHANNELS, "MesaNet"), ("delta", "gated delta", "KDA")


@dataclass(frozen=True)
class StressInput:
    name: str
    change: Callable[[Keywords], Keywords]  # what replaces some of the ordinary inputs
    rules: tuple[str, ...] = tuple(RULES)
    T: int = 2048
    dtype: str = "bf16"


def _tokens(g: Tensor) -> Tensor:
    """Their places, along the axis T of g."""
    return torch.arange(g.shape[1], device=g.device).view(-1, *[1] * (g.ndim - 2))


def _resets(value: float, x: Keywords) -> Keywords:
    tokens = _tokens(x["g"])
    return {"g": x["g"].masked_fill((tokens % 64 == 0) | (tokens % 29 >= 27), value)}


def _forgetting(x: Keywords) -> Keywords:
    """Were every gate -30, the true dg would be 1e-13 of its terms, and in float32 zeros would be as good as any."""
    return {"g": x["g"].masked_fill(_tokens(x["g"]) % 4 != 2, -30.0)}


def _uneven_channels(x: Keywords) -> Keywords:
    kind = torch.arange(x["g"].shape[3], device=x["g"].device) % 4
    return {"g": x["g"].masked_fill(kind == 0, 0.0).masked_fill(kind == 1, -30.0).masked_fill(kind == 2, -torch.inf)}


def _at_the_bound(x: Keywords) -> Keywords:
    """Raw gates. Runs of 32 tokens are at the bound, and so some whole blocks of 16."""
    raw = (x["g"] - 4).masked_fill(_tokens(x["g"]) % 56 < 32, 20.0).to(x["v"].dtype)
    return {"g": raw, "use_gate_in_kernel": True, "safe_gate": True, "lower_bound": SAFE_BOUND}


def _alike(spread: float, beta: float, x: Keywords) -> Keywords:
    """Keys that are the first one plus `spread` times their own."""
    keys = F.normalize(x["k"][:, :1].float() + spread * x["k"], dim=3).to(x["k"].dtype)
    if x.get("normalize"):  # among equal keys the output would not depend on q, and zeros would be the true dq
        keys[:, 1] = x["k"][:, 1]
    return {"k": keys} | ({"beta": torch.full_like(x["beta"], beta)} if "beta" in x else {})


def _zero_keys(x: Keywords) -> Keywords:
    tokens = torch.arange(x["k"].shape[1], device=x["k"].device)[:, None, None]
    return {"k": x["k"] * (tokens % 16 > 4), "q": x["q"] * (tokens % 16 != 4), "use_qk_l2norm_in_kernel": True}


def _large_state(x: Keywords) -> Keywords:
    """The output and the gradients are scaled to fit."""
    (B, _, H, K), V = x["q"].shape, x["v"].shape[3]
    state = 1e5 * torch.randn(B, H, K, V, generator=torch.Generator().manual_seed(0)).to(x["q"].device)
    if "lamb" in x:
        return {"q": x["q"] / 16, "k": x["k"] / 16, "h_kv_init": state, "lamb": 256 * x["lamb"]}
    if x.get("normalize"):
        return {"initial_state": (state, 1e5 + state[:, None, :, :, 0].abs())}
    return {"initial_state": state, "scale": 1 / 256}


STRESS_INPUTS = (
    StressInput("ordinary", lambda _: {}),
    StressInput("g = -30 on three tokens in four", _forgetting, _GATED, T=70),
    StressInput("resets by g = -1000", functools.partial(_resets, -1000.0), _GATED),
    StressInput("resets by g = -inf", functools.partial(_resets, -torch.inf), _GATED),
    StressInput("channels at 0, -30 and -inf", _uneven_channels, _CHANNELS),
    StressInput("32 tokens at the bound of -5", _at_the_bound, ("KDA",)),
    StressInput("one key, β = 0.99", functools.partial(_alike, 0.0, 0.99), T=16384),
    StressInput("nearly equal keys, β = 1.95", functools.partial(_alike, 0.05, 1.95), _DELTA),
    StressInput("zero keys under l2norm", _zero_keys, (*_DELTA, "MesaNet")),
    StressInput("an fp16 state past 65504", _large_state, dtype="fp16"),
    StressInput("λ = 0.01", lambda x: {"lamb": torch.full_like(x["lamb"], 0.01)}, ("MesaNet",)),
)


def trials() -> Iterator[tuple[StressInput, str]]:
    return ((stress, rule) for stress in STRESS_INPUTS for rule in stress.rules)


def case_for(stress: StressInput, operation: Operation, H: int, K: int) -> Case:
    return Case(operation, Workload("chunk", stress.name, 1, stress.T, H, H, K, K, stress.dtype), train=True)


def reference_call(stress: StressInput, operation: Operation, H: int, K: int, device: torch.device) -> Call:
    """The float64 reference on these inputs, with its backward."""
    call = token_first_call(case_for(stress, operation, H, K), reference(operation), device)
    return replace(call, keywords=call.keywords | stress.change(call.keywords))


def errors(call: Call, expected: list[Tensor]) -> list[float]:
    """Of the output, and of each gradient if the call has a backward.

    Where each token overwrites the state, the terms of dg cancel to less than their rounding. Its error is then taken
    against those terms, provided that it still holds the true dg: rounding is uncorrelated with that, so the projection
    on it stays near 1, where that of zeros is 0.
    """
    with poisoned_memory():
        found = call()
    if call.dout is None:
        return [relative_error(found[0], expected[0])]
    measured = [relative_error(x, y) for x, y in zip(found, expected, strict=True)]
    if "g" in call.keywords:
        dg, true_dg, terms = found[4], expected[4], size_of_terms(call, expected)
        projection = (dg * true_dg).sum() / true_dg.square().sum()
        if true_dg.norm() < terms / 32 and abs(projection - 1) < 0.5:
            measured[4] = float((dg - true_dg).norm() / terms)
    return measured


def size_of_terms(call: Call, expected: list[Tensor]) -> Tensor:
    """The norm of v·dv. dg, and with `normalize` dq, are sums of terms of this size."""
    return (call.keywords["v"] * expected[3]).sum(3).norm()
