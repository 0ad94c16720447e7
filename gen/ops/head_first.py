"""The functions on [B, H, L, D] tensors, with no scale and a state of [B, H, Dv, Dk]."""

from typing import Any

from torch import Tensor

from gen.ops import forms
from gen.ops.checks import arguments as checks
from gen.rules.call import Inputs, Options
from gen.runtime.replay import replayed


@replayed
def linear_recurrent(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    *,
    initial_state: Tensor | None = None,
    initial_normalizer: Tensor | None = None,
    normalize: bool = False,
    eps: float = 1e-6,
    batch_invariant: bool = False,
) -> tuple[Tensor, Tensor, Tensor | None]:
    """Linear attention token by token. Returns the output, the state and, with `normalize`, the sum of keys."""
    arguments, inputs = _checked(q, k, v, mixed=True)
    if initial_normalizer is not None and not normalize:
        raise ValueError("initial_normalizer is given, but normalize is False")
    state = arguments.optional("initial_state", initial_state, "B H Dv Dk")
    inputs = inputs._replace(
        first=None if state is None else state.mT,
        first_z=arguments.optional("initial_normalizer", initial_normalizer, "B H Dk"),
    )
    options = Options(
        "linear",
        normalize=bool(normalize),
        eps=checks.number("eps", eps),
        final_state=True,
        head_first=True,
        state_v_first=True,
        batch_invariant=bool(batch_invariant),
    )
    out, last, last_z = forms.run(forms.recurrent, inputs, options)[:3]
    assert last is not None
    return out.transpose(1, 2), last.mT, last_z


@replayed
def linear_chunk(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    *,
    normalize: bool = False,
    eps: float = 1e-6,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
) -> Tensor:
    """Causal linear attention: o_t = Σ_{s ≤ t} (q_t·k_s) v_s, with `normalize` over Σ_{s ≤ t} q_t·k_s + eps."""
    _, inputs = _checked(q, k, v)
    options = Options(
        "linear",
        normalize=bool(normalize),
        eps=checks.number("eps", eps),
        chunk_size=checks.chunk_size(chunk_size),
        head_first=True,
        batch_invariant=bool(batch_invariant),
    )
    return forms.run(forms.chunked, inputs, checks.across_ranks(options, cp_group, None)).out.transpose(1, 2)


@replayed
def delta_chunk(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    beta: Tensor,
    *,
    chunk_size: int | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
) -> Tensor:
    """The delta rule: S ← S + β (v - S k) kᵀ, o = S q. `beta` is [B, H, L]."""
    arguments, inputs = _checked(q, k, v)
    inputs = inputs._replace(beta=arguments.tensor("beta", beta, "B H L").transpose(1, 2))
    options = Options(
        "delta", chunk_size=checks.chunk_size(chunk_size), head_first=True, batch_invariant=bool(batch_invariant)
    )
    return forms.run(forms.chunked, inputs, checks.across_ranks(options, cp_group, None)).out.transpose(1, 2)


def _checked(q: Tensor, k: Tensor, v: Tensor, mixed: bool = False) -> tuple[checks.Arguments, Inputs]:
    q, k, v = checks.autocast(q, k, v)
    arguments = checks.Arguments(q, k, v, "B H L Dk", "B H L Dv", mixed=mixed)
    return arguments, Inputs(q.transpose(1, 2), k.transpose(1, 2), v.transpose(1, 2))
