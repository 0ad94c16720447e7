"""Worker processes for jobs that may crash or hang. Either costs that job alone, and no worker outlives its parent."""

import functools
import heapq
import itertools
import multiprocessing
import os
import signal
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, TimeoutError
from typing import Any, TypeVar

R = TypeVar("R")

_watchers: list[subprocess.Popen[bytes]] = []  # of this worker


class JobError(Exception):
    """Its text completes a sentence about the job, such as "crashes with SIGSEGV"."""


def preload() -> None:
    """Starts the process that workers are forked from. It imports, once for all, what would take each one seconds."""
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["torch", "sympy"])  # neither starts CUDA, which a fork could not use
    forkserver.ensure_running()


class Pool:
    """A pebble pool with a worker for each core. Of the jobs that wait, one with the lowest `rank` goes first."""

    def __init__(self, limit_s: float, most: int = 64) -> None:
        self._limit_s = limit_s
        self._size, self._running = min(most, len(os.sched_getaffinity(0))), 0
        self._waiting: list[tuple[Any, ...]] = []
        self._numbers = itertools.count()
        self._pools: list[Any] = []  # pebble gives a pool up if a worker dies between jobs; the last one is in use
        self._lock = threading.RLock()

    def start(self, module: str) -> None:
        """Starts the workers, which import `module` outside any time limit."""
        import pebble

        if not (self._pools and self._pools[-1].active):
            preload()
            context = multiprocessing.get_context("forkserver")
            self._pools.append(pebble.ProcessPool(self._size, 0, _set_up, (module, dict(os.environ)), context))
            if not self._pools[-1].active:  # asking starts it
                raise OSError("the worker processes do not start")

    def submit(self, function: Callable[..., R], *arguments: Any, rank: int = 0) -> "Future[R]":
        future: Future[R] = Future()
        with self._lock:
            heapq.heappush(self._waiting, (rank, next(self._numbers), future, function, arguments, True))
            self._dispatch()
        return future

    def close(self) -> None:
        with self._lock:
            self._size = 0  # so that no other job starts
        for pool in self._pools:
            pool.stop()
            pool.join()

    def _dispatch(self) -> None:
        while self._running < self._size and self._waiting:
            _, _, future, function, arguments, first = waiting = heapq.heappop(self._waiting)
            if not first or future.set_running_or_notify_cancel():
                try:
                    self.start(function.__module__)
                    job = self._pools[-1].schedule(_run, (function, arguments), timeout=self._limit_s)
                except (OSError, RuntimeError) as error:  # in pebble's thread nobody would hear of it
                    future.set_exception(self._explained(error))
                    continue
                self._running += 1
                job.add_done_callback(functools.partial(self._finish, waiting))

    def _finish(self, waiting: tuple[Any, ...], job: Future[Any]) -> None:
        future, first = waiting[2], waiting[-1]
        with self._lock:
            if (error := job.exception()) is None:
                future.set_result(job.result())
            elif first and isinstance(error, BrokenExecutor):  # not this job's doing, so it has a second try
                heapq.heappush(self._waiting, (*waiting[:-1], False))
            else:
                future.set_exception(self._explained(error))
            self._running -= 1
            self._dispatch()

    def _explained(self, error: BaseException) -> JobError:
        from pebble import ProcessExpired

        if isinstance(error, TimeoutError):
            return JobError(f"passes the time limit of {self._limit_s:g} s")
        if isinstance(error, ProcessExpired):
            code = error.exitcode
            return JobError(f"crashes with {signal.Signals(-code).name}" if code < 0 else f"exits with status {code}")
        return error if isinstance(error, JobError) else JobError(f"fails with {summary(error)}")


def _set_up(module: str, environment: dict[str, str]) -> None:
    os.setpgid(0, 0)  # Ctrl-C reaches only the parent, which then stops its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # unhandled, it ends the process even inside C code
    # When the parent or the worker ends, a pipe closes. Its watcher then ends the worker and its assembler.
    parent: Any = multiprocessing.parent_process()
    for pipe in (parent.sentinel, subprocess.PIPE):
        _watchers.append(subprocess.Popen("read _; kill -s KILL 0", shell=True, stdin=pipe))
    os.environ.clear()
    os.environ.update(environment)  # the parent's may have changed since `preload`
    os.environ.pop("TRITON_INTERPRET", None)  # Triton reads it on import
    __import__(module)


def _run(function: Callable[..., R], arguments: tuple[Any, ...]) -> R:
    try:
        return function(*arguments)
    except JobError:
        raise
    except Exception as error:  # Triton's own errors do not all survive pickling
        raise JobError(f"fails with {summary(error)}") from None


def summary(error: BaseException) -> str:
    """An exception in one line. Triton puts the cause under a listing of the source."""
    lines = str(error).strip().splitlines() or [""]
    return f"{type(error).__name__}: {lines[-1 if lines[0].startswith('at ') else 0].strip()[:200]}"
