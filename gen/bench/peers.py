"""The peers: flash-linear-attention (FLA) where it is installed, and FlashQLA by its recorded times."""

import contextlib
import functools
import importlib
import importlib.metadata
import importlib.util
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, replace
from typing import Any
from unittest import mock

import torch
import triton.testing
from tqdm import tqdm

from gen.bench.calls import Call, token_first_call
from gen.bench.cases import Case
from gen.processes import Pool

# (FlashQLA 0.1.3, FLA 0.6.2) in µs, forward and with the backward, for bf16 and (B, T, H, HV, K, V).
# From one H100 80GB with torch 2.11 and Triton 3.6.0, timed as here.
_RECORDED = {
    (8, 2048, 16, 16, 128, 128, "bf16"): ((187, 493), (709, 1666)),
    (2, 16384, 16, 16, 128, 128, "bf16"): ((585, 1079), (3832, 3834)),
    (1, 32768, 4, 4, 128, 128, "bf16"): ((215, 656), (617, 2669)),
    (1, 8192, 16, 32, 128, 128, "bf16"): ((298, 492), (862, 1883)),
}


def recorded_flashqla_us(case: Case, fla_us: float) -> float | None:
    """Only where FLA's time is within 5% of the one recorded beside it, which shows that the machines are alike."""
    times = _RECORDED.get(astuple(case.workload)[2:9])
    if times is None or (case.operation.name, case.operation.features) != ("chunk_gated_delta_rule", ("gate",)):
        return None
    flashqla_us, fla_then = times[case.train]
    return flashqla_us if abs(fla_us / fla_then - 1) <= 0.05 else None


def fla_version() -> str | None:
    return importlib.metadata.version("fla-core") if importlib.util.find_spec("fla") else None


def peer_names(case: Case) -> tuple[str, ...]:
    """FLA groups heads only in the gated delta rule."""
    grouped = case.workload.HV != case.workload.H
    return tuple(name for name in case.operation.peers if not grouped or "gated_delta" in name)


def peer_call(case: Case, name: str) -> Call:
    return token_first_call(case, peer_function(name), torch.device("cuda"))


def peer_function(name: str) -> Callable[..., Any]:
    os.environ["FLA_DISABLE_BACKEND_DISPATCH"] = "1"  # its own Triton kernels
    os.environ["FLA_CACHE_RESULTS"] = "0"  # never a choice that it made while sharing the GPU in `warm`
    # Its tuner gives each of thousands of configurations 125 ms. A sixth of that picks ones as fast.
    triton.testing.do_bench = functools.partial(triton.testing.do_bench, warmup=3, rep=18)
    module = importlib.import_module("fla.ops.mesa_net" if "mesa" in name else "fla.ops")
    # On Hopper with Triton up to 3.7.0 FLA refuses its gated backward, which can be wrong there. Only its time is used.
    vars(importlib.import_module("fla.ops.common.chunk_o"))["TRITON_ABOVE_3_7_1"] = True
    return getattr(module, name)


@contextlib.contextmanager
def untuned() -> Iterator[None]:
    """Gives each of FLA's kernels its first configuration, so that a first call takes seconds and not minutes."""
    prune = triton.runtime.Autotuner.prune_configs
    with mock.patch.object(triton.runtime.Autotuner, "prune_configs", lambda *arguments: prune(*arguments)[:1]):
        yield


def warm(cases: Iterable[Case]) -> None:
    """Fills Triton's cache from many processes: FLA's first call of each kind takes minutes."""
    jobs = {}
    for case in cases:
        w = case.workload
        for name in peer_names(case):  # a backward, which comes later, takes the place of its forward
            jobs[name, case.operation.features, w.B, w.H, w.HV, w.K, w.V, w.dtype] = (case, name)
    # Each process holds a CUDA context and a short copy of its case.
    most = max(1, torch.cuda.mem_get_info()[0] // 2**32)
    with contextlib.closing(Pool(3600, most)) as pool:
        ordered = sorted(jobs.values(), key=lambda job: (not job[0].train, "delta" not in job[1]))
        futures = [pool.submit(_run, case, name) for case, name in ordered]
        for future in tqdm(futures, desc="compiling FLA", unit="call", disable=None):
            future.exception()  # the timed run meets it again, and reports it


def _run(case: Case, name: str) -> None:
    peer_call(replace(case, workload=replace(case.workload, T=min(case.workload.T, 2048))), name)()
    torch.cuda.empty_cache()
