"""Inputs on which kernels of this kind go wrong, and the error of a function on them."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from gen.bench.calls import Call, poisoned_memory, token_first_call
from gen.bench.cases import OPERATIONS, Case, Operation
from gen.catalog.workloads import Workload
from gen.reference.exact import exact, exact_mesa, relative_error

Keywords = dict[str, Any]

RULES = {
    "linear": OPERATIONS["chunk_linear_attn"],
    "normalized": replace(OPERATIONS["chunk_linear_attn"], features=("normalize",)),
    "gated": OPERATIONS["chunk_simple_gla"],
    "delta": OPERATIONS["chunk_delta_rule"],
    "gated delta": OPERATIONS["chunk_gated_delta_rule"],
    "MesaNet": OPERATIONS["chunk_mesa_net"],
}
_GATED, _DELTA = ("gated", "gated delta", "MesaNet"), ("delta", "gated delta")


@dataclass(frozen=True)
class Hardship:
    name: str
    change: Callable[[Keywords], Keywords]  # what replaces some of the ordinary inputs
    rules: tuple[str, ...] = tuple(RULES)
    T: int = 2048
    dtype: str = "bf16"


def _resets(value: float, x: Keywords) -> Keywords:
    tokens = torch.arange(x["g"].shape[1], device=x["g"].device)
    return {"g": x["g"].masked_fill(((tokens % 64 == 0) | (tokens % 29 >= 27))[:, None], value)}


def _alike(spread: float, beta: float, x: Keywords) -> Keywords:
    """Keys that are the first one plus `spread` times their own."""
    keys = F.normalize(x["k"][:, :1].float() + spread * x["k"], dim=3).to(x["k"].dtype)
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


HARDSHIPS = (
    Hardship("ordinary", lambda _: {}),
    Hardship("g = -30", lambda x: {"g": torch.full_like(x["g"], -30.0)}, _GATED, T=70),
    Hardship("resets by g = -1000", functools.partial(_resets, -1000.0), _GATED),
    Hardship("resets by g = -inf", functools.partial(_resets, -torch.inf), _GATED),
    Hardship("one key, β = 0.99", functools.partial(_alike, 0.0, 0.99), T=16384),
    Hardship("nearly equal keys, β = 1.95", functools.partial(_alike, 0.05, 1.95), _DELTA),
    Hardship("zero keys under l2norm", _zero_keys, (*_DELTA, "MesaNet")),
    Hardship("an fp16 state past 65504", _large_state, dtype="fp16"),
    Hardship("λ = 0.01", lambda x: {"lamb": torch.full_like(x["lamb"], 0.01)}, ("MesaNet",)),
)


def trials() -> Iterator[tuple[Hardship, str]]:
    return ((hardship, rule) for hardship in HARDSHIPS for rule in hardship.rules)


def posed(hardship: Hardship, operation: Operation, H: int, K: int, device: torch.device) -> Call:
    """The float64 reference on these inputs, with its backward."""
    case = Case(operation, Workload("chunk", hardship.name, 1, hardship.T, H, H, K, K, hardship.dtype), train=True)
    call = token_first_call(case, exact_mesa if operation.mesa else exact, device)
    return replace(call, keywords=call.keywords | hardship.change(call.keywords))


def errors(call: Call, expected: list[Tensor]) -> list[float]:
    """Of the output, and of each gradient if the call has a backward.

    Two gradients are sums of terms like v·dv that can cancel to nothing: that of g where the state is forgotten or
    overwritten, and with `normalize` that of q among equal keys. There they are held to the size of those terms.
    """
    with poisoned_memory():
        found = call()
    if call.dout is None:
        return [relative_error(found[0], expected[0])]
    measured = [relative_error(x, y) for x, y in zip(found, expected, strict=True)]
    terms = (call.keywords["v"] * expected[3]).sum(3).norm()
    for index, cancels, share in ((1, call.keywords.get("normalize"), 1e-3), (4, "g" in call.keywords, 1.0)):
        if cancels and expected[index].norm() < share * terms:
            measured[index] = float(((found[index] - expected[index]).norm() / terms).nan_to_num(torch.inf))
    return measured
