"""The log that spares a decoding step from writing its state: making one, and emptying a slot's."""

from typing import NamedTuple

import torch
from torch import Tensor

from gen.catalog.schedules import Kernel
from gen.catalog.templates import Variant
from gen.kernels.declaration import Batch
from gen.kernels.serving import LOG_LENGTHS, Flush, log_config, log_width
from gen.ops.autograd import pools
from gen.ops.checks.arguments import INDEX_DTYPES, Tensors
from gen.ops.launches.results import wants_gradient
from gen.ops.serving import keywords, values
from gen.ops.serving.keywords import Serving
from gen.ops.serving.operators import Writer
from gen.ops.serving.twins import routes_of
from gen.plans.sizes import MAX_WIDTH
from gen.runtime.launch import launch
from gen.runtime.replay import replayed


class Flushed(NamedTuple):
    first: Tensor  # the pool, as [slots, HV, K, V]
    state_indices: Tensor


def new_log(pool: Tensor, length: int = 16, *, channel_gates: bool = False, state_v_first: bool = False) -> Tensor:
    """An empty log for each slot of a pool. It takes calls of up to `length / 4` tokens. KDA has `channel_gates`."""
    sizes = _checked_pool(pool, state_v_first).sizes
    if type(length) is not int or length not in LOG_LENGTHS:
        raise ValueError(f"length is {length!r}, expected one of {LOG_LENGTHS}")
    width = log_width(sizes["K"], sizes["V"], bool(channel_gates))
    return pool.new_zeros(*pool.shape[:2], length, width, dtype=torch.float32)


@replayed
def flush_log(
    pool: Tensor,
    log: Tensor,
    state_indices: Tensor,
    num_accepted_tokens: Tensor | None = None,
    *,
    state_v_first: bool = False,
    null_slot: int | None = None,
) -> Tensor:
    """Makes these slots plain states: applies their logs, without the last call's rejected tokens. Returns the pool."""
    checked = _checked_pool(pool, state_v_first)
    slots = checked.tensor("state_indices", state_indices, "N", INDEX_DTYPES).contiguous()
    keywords.check_log(checked, log, None)
    serving = keywords.checked(checked, Serving(null_slot, num_accepted_tokens=num_accepted_tokens, log=log), True, "")
    if wants_gradient(pool, log):
        raise ValueError(pools.NO_BACKWARD)
    call = Flushed(pool.mT if state_v_first else pool, slots)
    if _WRITER.is_needed(call, serving):
        _WRITER(call, serving)
    else:
        torch.autograd.graph.increment_version(pool)
        _flush(call, serving)
    return pool


def _checked_pool(pool: Tensor, state_v_first: bool) -> Tensors:
    axes = "HV V K" if state_v_first else "HV K V"
    checked = Tensors("pool", pool, f"slots {axes}")
    checked.pool("pool", pool, axes)
    if not all([1 <= width <= MAX_WIDTH for width in pool.shape[2:]]):
        raise ValueError(f"pool has states of shape {tuple(pool.shape[2:])}, expected widths of 1 to {MAX_WIDTH}")
    return checked


def _flush(call: Flushed, serving: Serving) -> None:
    (pool, slots), log = call, serving.log
    assert log is not None
    (count, HV, K, V), LENGTH = pool.shape, log.shape[2]
    values.validate("pool", slots.unsqueeze(1), None, slots, count, serving, LENGTH // 4)
    values.validate_drafted(log, K, V, slots, serving)
    routes, config = routes_of(serving, None), log_config(K)
    flush = Flush(
        Batch(sequences=slots.shape[0], heads=HV, K=K, V=V, state_indices=slots, slots=count),
        pool=pool,
        **{name: routes[name] for name in ("log", "num_accepted_tokens", "null_slot")},
        LENGTH=LENGTH,
        CHANNELS=log.shape[3] == log_width(K, V, True),
    )
    kernel = Kernel(Variant.of(Flush.template, bv=config.bv), config.warps, config.stages)
    launch("flush", kernel, flush.programs(config), pool.device, flush)


_WRITER = Writer("flush_log", (Flushed, Serving), _flush, lambda *_: None, "()")
