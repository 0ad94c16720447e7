"""Runs seeded batches on a driver that only notes launches, with an H100's plans. It compares each call with one that
runs in full, and prints the host's median time for a shape that is new: `python -m runtime.stream BATCHES`."""

import contextlib
import random
import statistics
import sys
import time
from types import SimpleNamespace

import torch
import triton
from triton.backends.compiler import GPUTarget

from gen.ops.checks import arguments
from gen.runtime import replay, streams, torch_internals
from gen.runtime.symbolic import trace
from generated import dispatcher as ops

LAUNCHES = []
H, HV, D, MOST_SEQUENCES, MOST_TOKENS = 16, 32, 128, 256, 32768


class Launcher:
    global_scratch_size = profile_scratch_size = launch_cooperative_grid = launch_pdl = 0

    def __init__(self, count):
        self.count = count

    def __call__(self, programs, y, z, stream, binary, *rest):
        if programs:
            LAUNCHES.append((binary, programs, rest[-self.count :]))

    launch = __call__


def compile_nothing(kernel, key, signature, device, *rest):
    """Triton's own key stands for the binary."""
    run = Launcher(len(kernel.params))
    compiled = SimpleNamespace(run=run, function=(kernel, key), packed_metadata=None, launch_metadata=lambda *_: None)
    kernel.device_caches[device][0][key] = compiled
    return compiled


def install():
    target, nothing = GPUTarget("cuda", 90, 32), lambda *_: None
    driver = SimpleNamespace(get_current_target=lambda: target, get_current_device=int, get_current_stream=nothing)
    triton.runtime.driver.set_active(driver)
    triton.JITFunction._do_compile = compile_nothing
    torch.cuda.device = torch.cuda.stream = contextlib.nullcontext
    torch_internals.stream_handle, arguments.can_run_on = nothing, bool
    streams.fork = lambda device: SimpleNamespace(cuda_stream=None)


def calls():
    """For each name, a function of the numbers of sequences and tokens that gives a call, on slices of projections."""
    fused, gates = (torch.empty(1, MOST_TOKENS, n, dtype=torch.bfloat16) for n in (2 * (H + HV) * D, HV * D))
    scalars, pool = torch.empty(2, 1, MOST_TOKENS, HV), torch.empty(MOST_SEQUENCES, HV, D, D)
    windows, weight = torch.empty(MOST_SEQUENCES, 2 * H * D + HV * D, 3), torch.empty(2 * H * D + HV * D, 4)
    widths, integers = (H * D, H * D, HV * D, HV * D), torch.empty(3, 2 * MOST_SEQUENCES, dtype=torch.int32)

    def routes(N):
        named = zip(("cu_seqlens", "state_indices", "has_initial_state"), integers, (N + 1, N, N), strict=True)
        return {name: x[:size] for name, x, size in named}

    def rule(function, N, T, g):
        q, k, v, _ = (x.unflatten(2, (-1, D)) for x in fused[:, :T].split(widths, 2))
        options = {"initial_state": pool, "use_qk_l2norm_in_kernel": True} | routes(N)
        return function, {"q": q, "k": k, "v": v, "g": g, "beta": scalars[1, :, :T]} | options

    def convolution(N, T):
        given = {"x": fused[:, :T, : len(weight)], "weight": weight, "initial_state": windows, "split": widths[:3]}
        return ops.causal_conv1d, given | routes(N)

    def norm(N, T):
        x, g = (y[:, :T].unflatten(2, (HV, D)) for y in (gates, fused[..., len(weight) :]))
        return ops.rms_norm_gated, {"x": x, "g": g, "weight": weight.view(-1)[:D], "bias": None}

    return {
        "gated delta rule": lambda N, T: rule(ops.chunk_gated_delta_rule, N, T, scalars[0, :, :T]),
        "KDA": lambda N, T: rule(ops.chunk_kda, N, T, gates[:, :T].unflatten(2, (HV, D))),
        "convolution": convolution,
        "norm": norm,
    }


def assert_alike(found, expected, inputs):
    """A tape passes addresses. Those of the call's own buffers differ from run to run."""
    given = {x.untyped_storage().data_ptr() for x in inputs.values() if isinstance(x, torch.Tensor)}
    for (*head, values), (*expected_head, expected_values) in zip(found, expected, strict=True):
        assert head == expected_head
        for x, y in zip(values, expected_values, strict=True):
            if not isinstance(y, torch.Tensor):
                assert x == y
            elif y.untyped_storage().data_ptr() in given:
                assert (x if isinstance(x, int) else x.data_ptr()) == y.data_ptr()


def main(count):
    rng, finish, traces = random.Random(18), trace.Trace.finish, []
    trace.Trace.finish = lambda *given: traces.append(finish(*given)) or traces[-1]
    lengths = [round(MOST_TOKENS ** rng.random()) if i % 2 else rng.randint(1, MOST_TOKENS) for i in range(count)]
    batches = [(min(round(MOST_SEQUENCES ** rng.random()), T), T) for T in lengths]
    for name, make in calls().items():
        times, in_full = [], []
        traces.clear()
        for batch in dict.fromkeys(batches):
            function, inputs = make(*batch)
            launched = []
            for way, spent in (contextlib.nullcontext, times), (replay.suspended, in_full):
                with way():
                    start = time.perf_counter()
                    results = function(**inputs)
                    spent.append(time.perf_counter() - start)
                del results
                launched.append(LAUNCHES.copy())
                LAUNCHES.clear()
            assert_alike(*launched, inputs)
        medians = [f"{statistics.median(x) * 1e6:.0f}" for x in (times, in_full)]
        print(f"{name}: {medians[0]} µs, {medians[1]} in full, {len(traces)} traces for {len(times)} shapes")
        assert 0 < len(traces) < count / 4


if __name__ == "__main__":
    install()
    main(int(sys.argv[1]))
