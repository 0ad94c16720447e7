import contextlib
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from gen.processes import JobError, Pool


@pytest.fixture
def pool():
    with contextlib.closing(Pool(2, most=1)) as pool:
        yield pool


def wait_for_the_end_of(pid):
    deadline = time.monotonic() + 30
    with contextlib.suppress(OSError):
        while "zombie" not in Path(f"/proc/{pid}/status").read_text():
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_the_lowest_rank_goes_first_and_a_cancelled_job_never(pool):
    pool.submit(time.sleep, 0.3)
    late, cancelled, early = (pool.submit(time.monotonic_ns, rank=rank) for rank in (2, 0, 1))
    assert cancelled.cancel() and early.result() < late.result()


@pytest.mark.parametrize(
    ("job", "message"),
    [((os._exit, 3), "exits with status 3"), ((int, "x"), "fails with ValueError: invalid literal")],
)
def test_a_failure_costs_one_job(pool, job, message):
    failing, following = pool.submit(*job), pool.submit(abs, -1)
    with pytest.raises(JobError, match=message):
        failing.result()
    assert following.result() == 1


def test_the_time_limit_ends_what_the_job_started(pool, tmp_path):
    job = pool.submit(subprocess.call, ["sh", "-c", f"echo $$ > {tmp_path}/pid; exec sleep 600"])
    assert str(job.exception()) == "passes the time limit of 2 s"
    wait_for_the_end_of(int((tmp_path / "pid").read_text()))


def test_a_worker_that_dies_between_jobs_is_replaced(pool):
    os.kill(pid := pool.submit(os.getpid).result(), signal.SIGKILL)
    wait_for_the_end_of(pid)
    assert pool.submit(os.getpid).result() != pid
