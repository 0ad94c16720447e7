"""The short causal convolution, with the signatures of FLA 0.6.2."""

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from gen.kernels.layer import WIDTHS
from gen.ops.autograd import parts, pools, refusal
from gen.ops.autograd.operators import copied, running
from gen.ops.checks import tensors
from gen.ops.checks.arguments import INDEX_DTYPES, MAX_LENGTH, Tensors, local_bounds, one_of, runnable
from gen.ops.checks.indices import validate_indices
from gen.ops.launches import convolution
from gen.ops.launches.convolution import Convolution
from gen.ops.launches.results import wants_gradient
from gen.ops.ranks import halo, relay
from gen.ops.serving import convolution as served
from gen.ops.serving.keywords import Serving
from gen.runtime import torch_internals
from gen.runtime.replay import replayed

MAX_CHANNELS = 2**20
_ACTIVATIONS = {None: "none", "silu": "silu", "swish": "silu"}
_FLAT = ("N D", "N H K")
_NO_BACKWARD = "causal_conv1d_update writes its cache in place and has no backward: use causal_conv1d"


@replayed
def causal_conv1d(
    x: Tensor,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    residual: Tensor | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool | None = False,
    activation: str | None = None,
    backend: str | None = "triton",
    cu_seqlens: Tensor | None = None,
    cu_seqlens_cpu: Tensor | None = None,
    chunk_indices: Tensor | None = None,
    cp_context: Any = None,
    *,
    state_indices: Tensor | None = None,
    split: Sequence[int] | None = None,
    batch_invariant: bool = False,
    cp_group: Any = None,
    cp_start: int | None = None,
    null_slot: int | None = None,
    has_initial_state: Tensor | None = None,
    output_state_indices: Tensor | None = None,
    snapshot_offsets: Tensor | None = None,
    snapshot_indices: Tensor | None = None,
) -> tuple[Any, Tensor | None]:
    """y[t] = activation(bias + Σ_j weight[:, j] x[t − W + 1 + j]) + residual[t]. Returns y and the final state.

    x is [B, T, D] or [B, T, H, K], weight [D, W], and a state [N, D, W]. With `split`, y is a tuple of those widths.
    """
    if cp_context is not None:
        raise NotImplementedError("cp_context is not supported: pass cp_group")
    one_of("backend", backend, ("triton", "cuda", "mix", None))
    axes = "B T H K" if isinstance(x, Tensor) and x.ndim == 4 else "B T D"
    checked = Tensors("x", x, axes)
    weight, bias = _parameters(checked, weight, bias)
    if x.shape[1] > MAX_LENGTH:
        raise ValueError(f"x has {x.shape[1]} tokens in a row, expected at most {MAX_LENGTH}")
    checked.optional("residual", residual, axes)
    bounds, pooled = checked.sequences(cu_seqlens), state_indices is not None
    slots = checked.vector("state_indices", state_indices, "N", INDEX_DTYPES)
    serving, first = (
        Serving(
            null_slot,
            has_initial_state,
            output_state_indices,
            snapshot_offsets,
            snapshot_indices,
        ),
        initial_state,
    )
    if routed := len(serving.given()) > 0 or (pooled and served.is_narrow(checked, first)):
        serving = served.checked(checked, "initial_state", first, serving, pooled, bounds is not None)
    else:
        checked.state("initial_state", first, "D W", pooled)
    bounds = local_bounds(bounds, cp_group, cp_start, pooled, batch_invariant)
    train = wants_gradient(x, weight, bias, residual, first)
    if train and pooled:
        raise ValueError(pools.NO_BACKWARD)
    options = _activation(activation), _widths(split, x), bool(output_final_state) and not pooled
    call = Convolution(x, weight, bias, residual, first, bounds, slots, *options, train, bool(batch_invariant))
    results = (
        served.run(call, serving, False) if routed else _sharded(functools.partial(_convolve, cp_group), call, pooled)
    )
    y = results[0] if call.split is None else tuple(results[: len(call.split)])
    return y, first if pooled else results[-1] if call.final_state else None


@replayed
def causal_conv1d_update(
    x: Tensor,
    cache: Tensor,
    residual: Tensor | None = None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    activation: str | None = None,
    *,
    state_indices: Tensor | None = None,
    batch_invariant: bool = False,
    cu_seqlens: Tensor | None = None,
    null_slot: int | None = None,
    has_initial_state: Tensor | None = None,
    output_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    intermediate_states: Tensor | None = None,
    intermediate_state_indices: Tensor | None = None,
    parent_indices: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    """`causal_conv1d` for one token of each sequence. It updates `cache`, [N, D, W], in place, and returns y and that.

    x is [N, D] or [N, H, K], with or without an axis of length 1 before or after N. With `state_indices` it may
    have several tokens, as in `causal_conv1d`.
    """
    axes = _token_axes(x, weight, state_indices, cu_seqlens is not None)
    checked = Tensors("x", x, axes)
    weight, bias = _parameters(checked, weight, bias)
    checked.optional("residual", residual, axes)
    serving = Serving(
        null_slot,
        has_initial_state,
        output_state_indices,
        num_accepted_tokens=num_accepted_tokens,
        intermediate_states=intermediate_states,
        intermediate_state_indices=intermediate_state_indices,
        parent_indices=parent_indices,
    )
    if cu_seqlens is not None and state_indices is None:
        raise ValueError("cu_seqlens is given, but state_indices is None")
    bounds, pooled = checked.sequences(cu_seqlens) if "T" in axes else None, state_indices is not None
    if routed := "T" in axes or len(serving.given()) > 0 or (pooled and served.is_narrow(checked, cache)):
        slots = checked.optional("state_indices", state_indices, "N", INDEX_DTYPES)
        serving = served.checked(checked, "cache", cache, serving, pooled, bounds is not None)
    else:
        slots = checked.vector("state_indices", state_indices, "N", INDEX_DTYPES)
        checked.pool("cache", cache, "D W", "slots" if pooled else "N")
    if wants_gradient(cache, intermediate_states):
        raise ValueError(_NO_BACKWARD)
    with torch.no_grad():
        token, added = [y if y is None else _as_tokens(y, axes) for y in (x, residual)]
        options: Any = _activation(activation), None, False, False, bool(batch_invariant)
        call = Convolution(token, weight, bias, added, cache, bounds, slots, *options)  # type: ignore[arg-type]
        update = functools.partial(_in_place, "causal_conv1d_update")
        y = (served.run(call, serving, True) if routed else _sharded(update, call, True))[0]
        y = y.squeeze(1) if axes in _FLAT else _as_tokens(y, axes)
    if wants_gradient(x, weight, bias, residual):
        return refusal.attached(_NO_BACKWARD, [y], (x, weight, bias, residual))[0], cache
    return y, cache


def _token_axes(x: Any, weight: Any, state_indices: Any, packed: bool) -> str:
    if packed:
        return "B T H K" if isinstance(x, Tensor) and x.ndim == 4 else "B T D"
    if not isinstance(x, Tensor) or x.ndim not in (3, 4):
        return "N D"
    if x.ndim == 3 and isinstance(weight, Tensor) and x.shape[2:] != weight.shape[:1]:
        return "N H K"
    several = x.shape[1] != 1 and isinstance(state_indices, Tensor) and state_indices.shape[:1] == x.shape[:1]
    leading = "B T" if several else "1 N" if x.shape[1] != 1 and x.shape[0] == 1 else "N 1"
    return leading + (" D" if x.ndim == 3 else " H K")


def _as_tokens(x: Tensor, axes: str) -> Tensor:
    return x.transpose(0, 1) if axes.startswith("1") else x.unsqueeze(1) if axes in _FLAT else x


def _parameters(checked: Tensors, weight: Any, bias: Any) -> tuple[Tensor, Tensor | None]:
    sizes = checked.sizes
    D = sizes["D"] = sizes["D"] if "D" in sizes else sizes["H"] * sizes["K"]
    if not 1 <= D <= MAX_CHANNELS:
        raise ValueError(f"x has {D} channels, expected 1 to {MAX_CHANNELS}")
    checked.tensor("weight", weight, "D W")
    if not WIDTHS[0] <= sizes["W"] <= WIDTHS[-1]:
        raise ValueError(f"weight has a width of {sizes['W']}, expected {WIDTHS[0]} to {WIDTHS[-1]}")
    return weight, checked.optional("bias", bias, "D")


def _activation(name: Any) -> str:
    return _ACTIVATIONS[one_of("activation", name, tuple(_ACTIVATIONS))]


def _widths(split: Any, x: Tensor) -> list[int] | None:
    if split is None:
        return None
    listed = isinstance(split, (tuple, list)) and all([isinstance(n, int) and n > 0 for n in split])
    if x.ndim != 3 or not listed or sum(split) != x.shape[2]:
        raise ValueError(
            f"split is {split!r} for x of shape {tuple(x.shape)}, expected positive widths that add up to the D of "
            "(B, T, D)"
        )
    return list(split)


def _sharded(compute: Any, call: Convolution, in_place: bool) -> Sequence[Tensor]:
    if not tensors.is_dtensor(call.x):  # the checks have seen that the others are of its kind
        return compute(call)
    from gen.ops.ranks import sharded_parts  # whose imports take a second

    return sharded_parts.convolve(compute, call, in_place)


def _convolve(group: Any, call: Convolution) -> Sequence[Tensor]:
    if call.state_indices is not None:
        return _in_place("causal_conv1d_in_pool", call)
    if call.train:  # a cache takes the new state before the backward, and a loader the next bounds
        call = call._replace(first=copied(call.first), cu_seqlens=copied(call.cu_seqlens))
    if group is None:
        return _differentiable(call)
    if torch.compiler.is_compiling() and not halo.ORDERED:
        raise RuntimeError(torch_internals.EAGER_ONLY)
    x, bounds = call.x, call.cu_seqlens
    if not tensors.need_operator([x, bounds]):
        runnable(x, "x")
        validate_indices("x", x, None, None, 0, bounds)
    first = halo.entering(x, call.weight.shape[1], call.first, bounds, group)
    results = _differentiable(
        call._replace(first=first, cu_seqlens=bounds if bounds is None else bounds.clamp(0, x.shape[1]))
    )
    if not call.final_state:
        return results
    return *results[:-1], results[-1].where(relay.owned(x, bounds, group)[1][:, None, None], 0.0)


def _in_place(name: str, call: Convolution) -> Sequence[Tensor]:
    assert call.first is not None
    if not tensors.need_operator([x for x in call if isinstance(x, Tensor)]):
        runnable(call.x, "x")
        torch.autograd.graph.increment_version(call.first)
        return _WRITERS[name](call)

    def run(states: pools.Pools, slots: Tensor | None) -> Tensor:
        return getattr(torch.ops.lingen, name)(*call._replace(first=states["first"], state_indices=slots, split=None))

    y = pools.write(run, {"first": call.first}, call.state_indices)  # an operator that writes cannot return a list
    return [x.contiguous() for x in y.split(call.split, 2)] if call.split else [y]


def _define(name: str) -> None:
    write = replayed(lambda *fields: _WRITERS[name](Convolution(*fields))[0])

    def run(*fields: Any) -> Tensor:
        running(fields[0], "x")
        return write(*fields)

    schema = f"({parts.parameters(Convolution, ['first'])}) -> Tensor"
    operator = torch.library.custom_op(f"lingen::{name}", run, mutates_args=("first",), schema=schema)
    operator.register_fake(lambda x, *_: x.new_empty(x.shape))


_differentiable = parts.Differentiable(
    "causal_conv1d", Convolution, convolution.empty_results, convolution.forward, convolution.backward
)
_WRITERS = {"causal_conv1d_in_pool": convolution.forward, "causal_conv1d_update": convolution.step}
for _name in _WRITERS:
    _define(_name)
