"""The peers: flash-linear-attention (FLA) where it is installed; FlashQLA and FlashInfer by recorded times."""

import contextlib
import functools
import gc
import importlib
import importlib.metadata
import importlib.util
import os
from collections.abc import Callable, Iterator
from dataclasses import astuple
from typing import Any
from unittest import mock

import torch
import triton.testing

from gen.bench.calls import Call, token_first_call
from gen.bench.cases import Case

# (FlashQLA 0.1.3, FlashInfer 0.7.8, FLA 0.6.2) in µs, forward and with the backward, for bf16 and (B, T, H, HV, K, V).
# From one H100 80GB with torch 2.11 and Triton 3.6.0, timed as here. FlashInfer has no backward.
_RECORDED: dict[tuple[Any, ...], tuple[tuple[int, int | None, int], ...]] = {
    (8, 2048, 16, 16, 128, 128, "bf16"): ((187, 104, 493), (709, None, 1666)),
    (2, 16384, 16, 16, 128, 128, "bf16"): ((585, 479, 1079), (3832, None, 3834)),
    (1, 32768, 4, 4, 128, 128, "bf16"): ((215, 206, 656), (617, None, 2669)),
    (1, 8192, 16, 32, 128, 128, "bf16"): ((298, 239, 492), (862, None, 1883)),
}
_MODULES = ("fla.ops", "fla.ops.mesa_net", "fla.modules.causal_conv1d.ops", "fla.modules.norm.fused_norm_gate")


def recorded_us(case: Case, fla_us: float | None) -> tuple[float | None, float | None]:
    """FlashQLA's time and FlashInfer's, only where FLA's is within 5% of the one recorded beside them, which shows that
    the machines are alike."""
    times = _RECORDED.get(astuple(case.workload)[2:9])
    if not (times and fla_us) or (case.operation.name, case.operation.features) != (
        "chunk_gated_delta_rule",
        ("gate",),
    ):
        return None, None
    flashqla_us, flashinfer_us, fla_then = times[case.train]
    return (flashqla_us, flashinfer_us) if abs(fla_us / fla_then - 1) <= 0.05 else (None, None)


def fla_version() -> str | None:
    return importlib.metadata.version("fla-core") if importlib.util.find_spec("fla") else None


def peer_names(case: Case) -> tuple[str, ...]:
    """FLA groups heads only in the gated delta rule and KDA."""
    w = case.workload.seen_by(case.operation.op)
    grouped = w.HV != w.H
    return tuple(name for name in case.operation.peers if not grouped or "gated_delta" in name or name.endswith("_kda"))


def peer_call(case: Case, name: str, device: torch.device) -> Call:
    return token_first_call(case, peer_function(name), device)


@functools.cache
def peer_function(name: str) -> Callable[..., Any]:
    os.environ["FLA_DISABLE_BACKEND_DISPATCH"] = "1"  # its own Triton kernels
    os.environ["FLA_CACHE_RESULTS"] = "0"  # never a choice that it made while warming, or on other shapes
    # Its tuner gives each of thousands of configurations 125 ms. A sixth of that picks ones as fast.
    triton.testing.do_bench = functools.partial(triton.testing.do_bench, warmup=3, rep=18)
    module = next(x for x in map(importlib.import_module, _MODULES) if hasattr(x, name))
    # On Hopper with Triton up to 3.7.0 FLA refuses its gated backward, which can be wrong there. Only its time is used.
    vars(importlib.import_module("fla.ops.common.chunk_o"))["TRITON_ABOVE_3_7_1"] = True
    return getattr(module, name)


@contextlib.contextmanager
def untuned() -> Iterator[None]:
    """Gives each of FLA's kernels its first configuration, so that a first call takes seconds and not minutes."""
    prune = triton.runtime.Autotuner.prune_configs
    with mock.patch.object(triton.runtime.Autotuner, "prune_configs", lambda *arguments: prune(*arguments)[:1]):
        yield


def forget_tuning() -> None:
    """FLA keeps a choice across lengths and batches. Tuned afresh, its time does not depend on what ran before."""
    for tuner in gc.get_objects():
        if issubclass(type(tuner), triton.runtime.Autotuner):
            tuner.cache.clear()
