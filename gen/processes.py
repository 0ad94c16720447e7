"""Worker processes for jobs that may crash or hang. Either costs that job alone, and no worker outlives its parent."""

import contextlib
import itertools
import multiprocessing
import os
import queue
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar

R = TypeVar("R")


class JobError(Exception):
    """Its text completes a sentence about the job, such as "crashes with SIGSEGV"."""


def preload() -> None:
    """Starts the process that workers are forked from. It imports, once for all, what would take each one seconds."""
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["torch", "sympy"])  # neither starts CUDA, which a fork could not use
    forkserver.ensure_running()


class Worker:
    """One process, which starts at the first job, and again after a failure."""

    def __init__(self, limit_s: float, fragile: bool = False) -> None:
        """An exception ends a `fragile` worker too: an illegal access ruins a CUDA context for good."""
        self._limit_s, self._fragile = limit_s, fragile
        self._process: Any = None
        self._closed = False
        self._lock = threading.Lock()

    def start(self, *modules: str) -> None:
        """Starts the process ahead of its first job, to import these modules."""
        with self._lock:
            if self._closed:
                raise JobError("is cancelled")
            if self._process is None:
                preload()
                context = multiprocessing.get_context("forkserver")
                self._pipe, theirs = context.Pipe()
                arguments = theirs, self._limit_s, modules, dict(os.environ)
                process = context.Process(target=_serve, args=arguments, daemon=True)
                process.start()
                theirs.close()
                self._process = process

    def call(self, function: Callable[..., R], *arguments: Any) -> R:
        self.start(function.__module__)
        try:
            self._pipe.send((function, arguments))
            failure, result = self._pipe.recv()
        except (EOFError, OSError):
            raise JobError(self._cause(self._stop(grace_s=2))) from None
        if failure:
            if self._fragile:
                self._stop()
            raise JobError(failure)
        return result

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _stop(self, grace_s: float = 0) -> int:
        with self._lock:
            process, self._process = self._process, None
        if process is None:
            return -signal.SIGKILL
        process.join(grace_s)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)  # with the assembler that it may be running
        process.kill()
        process.join()
        return int(process.exitcode)

    def _cause(self, status: int) -> str:
        if status == -signal.SIGALRM:
            return f"passes the time limit of {self._limit_s:g} s"
        return f"crashes with {signal.Signals(-status).name}" if status < 0 else f"exits with status {status}"


class Pool:
    """A worker for each core. Of the jobs that wait, one with the lowest `rank` goes first."""

    def __init__(self, limit_s: float, most: int = 64) -> None:
        self._workers = [Worker(limit_s) for _ in range(min(most, len(os.sched_getaffinity(0))))]
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._waiting: queue.PriorityQueue[tuple[Any, ...]] = queue.PriorityQueue()
        self._numbers = itertools.count()
        self._threads = ThreadPoolExecutor(len(self._workers))

    def submit(self, function: Callable[..., R], *arguments: Any, rank: int = 0) -> "Future[R]":
        future: Future[R] = Future()
        self._waiting.put((rank, next(self._numbers), future, function, arguments))
        self._threads.submit(self._run_first)
        return future

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()
        self._threads.shutdown()

    def _run_first(self) -> None:
        _, _, future, function, arguments = self._waiting.get()
        if future.set_running_or_notify_cancel():
            worker = self._idle.get()
            try:
                future.set_result(worker.call(function, *arguments))
            except Exception as error:
                future.set_exception(error)
            finally:
                self._idle.put(worker)


def _serve(pipe: Connection, limit_s: float, modules: tuple[str, ...], environment: dict[str, str]) -> None:
    os.setpgid(0, 0)  # Ctrl-C reaches only the parent, which then stops its workers
    os.set_inheritable(pipe.fileno(), False)  # or a stuck assembler would hide this process's end
    threading.Thread(target=_follow_parent, daemon=True).start()
    os.environ.clear()
    os.environ.update(environment)  # the parent's may have changed since `preload`
    os.environ.pop("TRITON_INTERPRET", None)  # Triton reads it on import
    for module in modules:
        __import__(module)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            function, arguments = pipe.recv()
            signal.setitimer(signal.ITIMER_REAL, limit_s)  # unhandled, it ends the process even inside C code
            try:
                reply = "", function(*arguments)
            except Exception as error:  # as text, because Triton's own errors do not all survive pickling
                reply = f"fails with {summary(error)}", None
            signal.setitimer(signal.ITIMER_REAL, 0)
            pipe.send(reply)


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os.killpg(0, signal.SIGKILL)


def summary(error: BaseException) -> str:
    """An exception in one line. Triton puts the cause under a listing of the source."""
    lines = str(error).strip().splitlines() or [""]
    return f"{type(error).__name__}: {lines[-1 if lines[0].startswith('at ') else 0].strip()[:200]}"
