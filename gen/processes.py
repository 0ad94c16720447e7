"""Worker processes that can compile and can use CUDA."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor


def process_pool(most: int = 64) -> ProcessPoolExecutor:
    workers = min(most, len(os.sched_getaffinity(0)))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_leave_interpreter)


def _leave_interpreter() -> None:
    os.environ.pop("TRITON_INTERPRET", None)  # Triton reads it on import, which comes later
