"""Triton's own autotuner and cache hook, with a scripted driver and compiler, in a process without the interpreter."""

from harness import importing, python

SCRIPT = """
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import torch, triton, triton.language as tl
from triton.backends.compiler import GPUTarget

from gen.bench import peers, warming
from gen.bench.cases import cases
from gen.catalog.workloads import Workload

driver = mock.Mock(get_current_target=lambda: GPUTarget("cuda", 90, 32), get_current_device=lambda: 0)
driver.get_benchmarker = lambda: triton.testing.do_bench
triton.runtime.driver.set_active(driver)
compiled = []


def compile(src, options, **_):
    compiled.append(options["num_warps"])
    if len(compiled) == 1:  # another process arrives while this one compiles
        with mock.patch.object(triton.JITFunction, "run", run):
            share()
    return SimpleNamespace(src=src, metadata=None)  # which could not be launched


def share():
    @triton.autotune([triton.Config({}, num_warps=n) for n in (1, 2, 4)], key=[])
    @triton.jit
    def kernel(q):
        tl.load(q)

    peers.peer_function = lambda name: lambda q, **_: kernel[(1,)](q) or q
    wanted = cases([Workload("chunk", "a", 1, 8, 1, 1, 16, 16)], ["chunk_delta_rule"])[:1]
    warming.compile_share(wanted, Path(sys.argv[1]), torch.device("cpu"))
    return kernel


run, triton.compiler.compile = triton.JITFunction.run, compile
kernel = share()
assert compiled == [1, 2, 4], compiled
assert driver.launcher_cls.call_count == 1 and kernel.cache
peers.forget_tuning()
assert not kernel.cache
"""


def test_each_configuration_is_compiled_once_and_none_is_launched(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    done = python(tmp_path / "script.py", tmp_path, PYTHONPATH=importing())
    assert done.returncode == 0, done.stderr
