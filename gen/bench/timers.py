"""The device time, wall time, memory and memory floor of a call."""

import functools
import itertools
import math
import statistics
import time
from collections.abc import Callable

import torch
from torch import Tensor

from gen.bench.calls import Call

REPLAYS = 25
BATCHES, BATCH_CALLS = 9, 20
SETTLING_S_PER_GIB = 0.004  # an H100 copies a sixth slower for 2.4 ms after each GiB that goes back to the driver


def rotation(call: Call) -> list[Call]:
    """Copies of a call whose inputs together are twice the L2 cache, so that each finds its own evicted."""
    cache = torch.cuda.get_device_properties(torch.cuda.current_device()).L2_cache_size
    return [
        call.fresh(),
        *(call.mapped(Tensor.clone) for _ in range(min(math.ceil(2 * cache / _input_bytes(call)), 128))),
    ]


def device_time_us(calls: list[Call]) -> float:
    """The median, over replays of a CUDA graph of all the calls, of the time per call. They must have run before."""
    return graph_timer(calls)(REPLAYS)


def graph_timer(calls: list[Call]) -> Callable[[int], float]:
    """`device_time_us` as a function of the number of replays, which captures the graph once."""
    graph, reserved = torch.cuda.CUDAGraph(), torch.cuda.memory_reserved()
    torch.cuda.empty_cache()  # as the capture would
    time.sleep(SETTLING_S_PER_GIB * (reserved - torch.cuda.memory_reserved()) / 2**30)
    with torch.cuda.graph(graph):
        results = [call() for call in calls]  # kept, so that the outputs rotate too

    def time_us(replays: int) -> float:
        events = [torch.cuda.Event(enable_timing=True) for _ in range(replays + 1)]
        graph.replay()
        for event in events:
            graph.replay()
            event.record()
        torch.cuda.synchronize()
        return 1000 * statistics.median(a.elapsed_time(b) for a, b in itertools.pairwise(events)) / len(results)

    return time_us


def wall_time_us(call: Call) -> float:
    """The median, over batches of eager calls that end in a synchronisation, of the time per call."""
    step, times = call.eager(), []
    for _ in range(BATCHES):
        torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(BATCH_CALLS):
            step()
        torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return 1e6 * statistics.median(times) / BATCH_CALLS


def floor_us(call: Call, results: list[Tensor]) -> float:
    """The time to read each input and write each result once, as fast as a copy. A backward reads the inputs again."""
    read = _input_bytes(call) if call.dout is None else 2 * _input_bytes(call) + call.dout.nbytes
    return (read + sum(x.nbytes for x in results)) / _bytes_per_us()


@functools.cache
def _bytes_per_us() -> float:
    source = torch.ones(2**27, device="cuda").neg()
    return 2 * source.nbytes / device_time_us([Call(torch.neg, {"input": source}, None)])


def _input_bytes(call: Call) -> int:
    return sum(x.nbytes for x in call.keywords.values() if isinstance(x, Tensor))


def peak_mib(call: Call) -> float:
    """The most that the call allocates beyond its inputs, its results included."""
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    call()
    return (torch.cuda.max_memory_allocated() - before) / 2**20
