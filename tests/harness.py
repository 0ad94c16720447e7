"""Inputs and comparisons that the tests share."""

import contextlib
import datetime
import functools
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
import torch
import torch.nn.functional as F

from gen.bench.calls import TOLERANCES
from gen.bench.cases import Case, case_of
from gen.catalog.candidates import default_plan
from gen.catalog.rules import PARTS
from gen.catalog.workloads import Workload
from gen.ops.launches.results import DTYPE_NAMES
from gen.plans.plan import Schedule
from gen.reference.exact import exact, relative_error
from gen.reference.recurrences import recurrence
from gen.runtime import planner, replay

ROOT = Path(__file__).parents[1]
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
BF16, FP16, FP32 = torch.bfloat16, torch.float16, torch.float32
CUT = {"split": Schedule(8, "split"), "lead": Schedule(8, lead=True), "inline": Schedule(8, inline=True)}
HOPPER, HOPPER_CUT = Schedule(hopper=True), Schedule(8, "split", hopper=True)
HOPPER_INLINE = Schedule(inline=True, hopper=True)

on_gpu = DEVICE.type == "cuda"
needs_gpu = pytest.mark.skipif(not on_gpu, reason="needs a GPU")
runs_hopper = pytest.mark.skipif(on_gpu and torch.cuda.get_device_capability() != (9, 0), reason="not a Hopper card")
slow_on_cpu = [] if on_gpu else [pytest.mark.slow]
every_dtype = pytest.mark.parametrize("dtype", list(DTYPE_NAMES), ids=DTYPE_NAMES.get)


def normal(*shape, dtype=FP32):
    return torch.randn(shape).to(DEVICE, dtype)


def indices(values, dtype=torch.int32):
    return torch.tensor(values, dtype=dtype, device=DEVICE)


def draw(names, B=1, T=70, H=1, HV=None, K=32, V=24, dtype=FP32, positive=False):
    """Token-first q, k and v, and those of g and beta that `names` holds. With `gk`, g is per channel."""
    HV = HV or H
    q, k = (F.normalize(normal(B, T, H, K), dim=3) for _ in "qk")
    if positive:
        q, k = q.abs(), k.abs()
    scalars = {"g": F.logsigmoid(normal(B, T, HV) + 3), "beta": normal(B, T, HV).sigmoid().to(dtype)}
    inputs = {"q": q.to(dtype), "k": k.to(dtype), "v": normal(B, T, HV, V, dtype=dtype)}
    if "gk" in names:
        scalars["g"] = F.logsigmoid(normal(B, T, HV, K) + 3)
    return inputs | {name: scalars[name] for name in names.replace("gk", "g").split()}


def draw_mesa(states=0, **shape):
    """The inputs of `chunk_mesa_net`, with that many initial states."""
    inputs = draw("g beta", **shape)
    (H, K), V = inputs["q"].shape[2:], inputs["v"].shape[3]
    inputs["lamb"] = 0.25 + F.softplus(normal(H, K) - 1)
    if states:
        keys = normal(states, H, K, 8) / K**0.5
        inputs |= {"h_kk_init": keys @ keys.mT, "h_kv_init": keys @ normal(states, H, 8, V)}
    return inputs


def head_first(inputs):
    return {name: x.transpose(1, 2).contiguous() for name, x in inputs.items()}


def assert_close(found, expected, dtype, gradient=False, what=""):
    assert found.shape == expected.shape, what
    error = relative_error(found, expected)
    assert error <= TOLERANCES[DTYPE_NAMES[dtype]][gradient], f"{what} has a relative error of {error:.2g}"


def flat(values):
    """The tensors in nested tuples."""
    if isinstance(values, torch.Tensor):
        return [values]
    return [x for value in values or () for x in flat(value)]


def assert_same(found, expected):
    """The same dtypes and bits."""
    for x, y in zip(flat(found), flat(expected), strict=True):
        torch.testing.assert_close(x, y, rtol=0, atol=0)


def _mapped(change, value):
    return tuple(map(change, value)) if isinstance(value, tuple) else change(value)


def results_and_gradients(function, inputs, options, train, cast=lambda x: x):
    dtype = next(iter(inputs.values())).dtype
    leaves = {name: _mapped(lambda x: cast(x).detach().requires_grad_(train), x) for name, x in inputs.items()}
    results = flat(function(**leaves, **options))
    if not train:
        return results, []
    seeded = torch.Generator().manual_seed(1)
    upstream = [torch.randn(x.shape, generator=seeded).to(dtype).to(x) for x in results]
    return results, torch.autograd.grad(results, flat(leaves.values()), upstream)


def assert_matches(function, inputs, train=True, reference=None, ours=(), **options):
    """Compares results and gradients with the float64 recurrence. `ours` are options that only `function` takes."""
    dtype = next(iter(inputs.values())).dtype
    if reference is None:
        options = {"output_final_state": True, **options}
        reference = functools.partial(exact, core=recurrence)
    results, gradients = results_and_gradients(function, inputs, {**options, **dict(ours)}, train)
    expected, expected_gradients = results_and_gradients(reference, inputs, options, train, torch.Tensor.double)
    assert results[0].dtype == dtype
    for index, (x, y) in enumerate(zip(results, expected, strict=True)):
        assert_close(x, y, dtype, what=f"result {index}")
    names = [name for name, value in inputs.items() for _ in flat(value) if train]
    for name, x, y in zip(names, gradients, expected_gradients, strict=True):
        assert_close(x, y, dtype, gradient=True, what=f"gradient of {name}")


@contextlib.contextmanager
def scheduled(schedule, chunk=16):
    """Gives every chunked call the default plan of this schedule."""

    @functools.cache
    def look_up(problem, card):
        way = replace(schedule, backward="serial") if schedule.hopper and not problem.train else schedule
        return planner.Choice(problem, default_plan(problem, card, None if way.hopper else chunk, way))

    replay.forget()
    with mock.patch.object(planner, "_look_up", look_up):
        yield
    replay.forget()


def case_for(problem, B, T, H):
    operation = case_of(problem).operation
    shape = (B, T if operation.section == "chunk" else 1, H, H * problem.group, problem.K, problem.V)
    named = problem.op if problem.op in PARTS else None
    return Case(operation, Workload(operation.section, "test", *shape, problem.dtype, named), problem.train)


def importing(*directories):
    """A PYTHONPATH with the project and these directories of it."""
    return os.pathsep.join([*(str(ROOT / name) for name in ("", *directories)), os.environ.get("PYTHONPATH", "")])


def on_ranks(count, module, function, directory, *arguments):
    """Runs a function of a module in tests/ops/ or tests/layer/ on each of `count` gloo processes, for the results."""

    def start(rank):
        call = f"harness.as_rank({module}.{function}, *{(rank, count, str(directory), *arguments)})"
        code = f"import conftest, harness, {module}; {call}"
        paths = importing("tests", "tests/ops", "tests/layer")
        return python("-Xfaulthandler", "-c", code, PYTHONPATH=paths, GLOO_SOCKET_IFNAME="lo")

    with ThreadPoolExecutor(count) as pool:
        failed = [f"status {x.returncode}: {x.stderr[-3000:]}" for x in pool.map(start, range(count)) if x.returncode]
    assert not failed, "\n".join(failed)
    return [torch.load(directory / f"{rank}.pt") for rank in range(count)]


def as_rank(function, rank, count, directory, *arguments):
    patience = datetime.timedelta(minutes=4)
    torch.distributed.init_process_group("gloo", f"file://{directory}/store", patience, count, rank)
    torch.save(function(rank, count, *arguments), f"{directory}/{rank}.pt")
    torch.distributed.destroy_process_group()


def python(*arguments, cwd=ROOT, **environment):
    """Runs a fresh interpreter as a user would: without this suite's TRITON_INTERPRET."""
    inherited = {name: value for name, value in os.environ.items() if name != "TRITON_INTERPRET"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=inherited | environment, capture_output=True, text=True, check=False)
