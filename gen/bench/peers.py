"""flash-linear-attention (FLA), where it is installed."""

import importlib
import importlib.metadata
import importlib.util
import os
from collections.abc import Iterable
from dataclasses import replace

import torch
from tqdm import tqdm

from gen.bench.calls import Call, token_first_call
from gen.bench.cases import Case
from gen.processes import process_pool


def fla_version() -> str | None:
    return importlib.metadata.version("fla-core") if importlib.util.find_spec("fla") else None


def peer_names(case: Case) -> tuple[str, ...]:
    """FLA groups heads only in the gated delta rule."""
    grouped = case.workload.HV != case.workload.H
    return tuple(name for name in case.operation.peers if not grouped or "gated_delta" in name)


def peer_call(case: Case, name: str) -> Call:
    os.environ["FLA_DISABLE_BACKEND_DISPATCH"] = "1"  # its own Triton kernels
    os.environ["FLA_CACHE_RESULTS"] = "0"  # never a choice that it made while sharing the GPU in `warm`
    module = importlib.import_module("fla.ops.mesa_net" if "mesa" in name else "fla.ops")
    # On Hopper with Triton up to 3.7.0 FLA refuses its gated backward, which can be wrong there. Only its time is used.
    vars(importlib.import_module("fla.ops.common.chunk_o"))["TRITON_ABOVE_3_7_1"] = True
    return token_first_call(case, getattr(module, name), torch.device("cuda"))


def warm(cases: Iterable[Case]) -> None:
    """Fills Triton's cache from many processes: FLA's first call of each kind takes minutes."""
    jobs = {}
    for case in cases:
        w = case.workload
        for name in peer_names(case):  # a backward, which comes later, takes the place of its forward
            jobs[name, case.operation.features, w.B, w.H, w.HV, w.K, w.V, w.dtype] = (case, name)
    # Each process holds a CUDA context and a short copy of its case.
    most = max(1, torch.cuda.mem_get_info()[0] // 2**32)
    with process_pool(most) as pool:
        ordered = sorted(jobs.values(), key=lambda job: (not job[0].train, "delta" not in job[1]))
        futures = [pool.submit(_run, case, name) for case, name in ordered]
        for future in tqdm(futures, desc="compiling FLA", unit="call", disable=None):
            future.exception()  # the timed run meets it again, and reports it


def _run(case: Case, name: str) -> None:
    peer_call(replace(case, workload=replace(case.workload, T=min(case.workload.T, 2048))), name)()
    torch.cuda.empty_cache()
