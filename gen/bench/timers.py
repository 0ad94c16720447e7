"""Device time and memory of a call."""

import itertools
import math
import statistics

import torch
from torch import Tensor

from gen.bench.calls import Call


def rotation(call: Call) -> list[Call]:
    """Copies of a call whose inputs together are twice the L2 cache, so that each finds its own evicted."""
    size = sum(x.nbytes for x in call.keywords.values() if isinstance(x, Tensor))
    cache = torch.cuda.get_device_properties(torch.cuda.current_device()).L2_cache_size
    return [call, *(call.mapped(Tensor.clone) for _ in range(min(math.ceil(2 * cache / size), 128)))]


def device_time_us(calls: list[Call], replays: int = 25) -> float:
    """The median, over replays of a CUDA graph of all the calls, of the time per call. They must have run before."""
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        results = [call() for call in calls]  # kept, so that the outputs rotate too
    events = [torch.cuda.Event(enable_timing=True) for _ in range(replays + 1)]
    graph.replay()
    for event in events:
        graph.replay()
        event.record()
    torch.cuda.synchronize()
    return 1000 * statistics.median(a.elapsed_time(b) for a, b in itertools.pairwise(events)) / len(results)


def peak_mib(call: Call) -> float:
    """The most that the call allocates beyond its inputs, its results included."""
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    call()
    return (torch.cuda.max_memory_allocated() - before) / 2**20
