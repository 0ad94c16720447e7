"""Fills Triton's cache with FLA's kernels, on all cores. Alone, its first call of each kind takes minutes."""

import contextlib
import hashlib
import os
import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest import mock

import torch
import triton.testing

from gen.bench import peers
from gen.bench.cases import Case
from gen.processes import Pool
from gen.runtime.triton_internals import build_launcher

LIMIT_S = 3600
PROCESS_BYTES = 2**32  # of the card: a CUDA context, and a short copy of a case


def warm_fla(cases: Sequence[Case], device: torch.device) -> None:
    """Every process has ended when it returns. What fails to compile, the timed run meets again and reports."""
    if not any(map(peers.peer_names, cases)):
        return
    count = max(1, min(len(os.sched_getaffinity(0)), _free_bytes() // PROCESS_BYTES))
    with tempfile.TemporaryDirectory() as claims, contextlib.closing(Pool(LIMIT_S, count)) as pool:
        for job in [pool.submit(compile_share, cases, Path(claims), device) for _ in range(count)]:
            if error := job.exception():
                warnings.warn(f"a process that compiles FLA {error}", stacklevel=1)


def _free_bytes() -> int:
    torch.cuda.empty_cache()
    return torch.cuda.mem_get_info()[0]


def compile_share(cases: Sequence[Case], claims: Path, device: torch.device) -> None:
    """Goes through FLA's calls and their autotuners, launches no kernel, and compiles each configuration that no other
    process has claimed."""

    def claim(*parts: object) -> bool:
        try:
            (claims / hashlib.sha256(repr(parts).encode()).hexdigest()).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    def taken(*, key: str, fn: Any, **_: Any) -> bool:
        return not claim(fn.module, fn.name, key)

    def compile_only(kernel: Any, *arguments: Any, **keywords: Any) -> None:
        compiled = run(kernel, *arguments, **keywords | {"warmup": True})
        if compiled is not None and claim(compiled.src.signature):
            build_launcher(compiled)

    def untimed(launch: Any, **_: Any) -> list[float]:
        launch()
        return [0.0] * 3

    calls = [(case, name) for case in cases for name in peers.peer_names(case)]
    for _, name in calls:
        peers.peer_function(name)
    peers.forget_tuning()
    run = triton.JITFunction.run
    with (
        mock.patch.object(triton.JITFunction, "run", compile_only),
        mock.patch.object(triton.testing, "do_bench", untimed),
        mock.patch.object(triton.knobs.runtime, "jit_cache_hook", taken),
    ):
        for case, name in calls:  # in the timed run's order, for the first call of a kind is the one that tunes
            with contextlib.suppress(Exception):
                short = replace(case, workload=replace(case.workload, T=min(case.workload.T, 2048)))
                peers.peer_call(short, name, device)()
