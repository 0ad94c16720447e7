"""The tuner against real crashes, hangs, signals and a second tuner."""

import functools
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from harness import ROOT

from gen.runtime import database


@pytest.fixture
def start(tmp_path):
    started = []

    def start(names, *options, rig=""):
        file = tmp_path / f"{names}.yaml"
        file.write_text("decode:\n" + "".join(f"  {n}: {{B: 1, H: 1, K: {ord(n)}, V: 64}}\n" for n in names))
        command = [sys.executable, Path(__file__).with_name("rig.py"), "tune", "--op", "linear_recurrent"]
        environment = os.environ | {"RIG": rig, "RIG_DIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        command += ["--workloads", file, "--db", tmp_path / "db", *options]
        # A shell's background job ignores SIGINT, and its children would too.
        heed = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        started.append(subprocess.Popen(command, env=environment, start_new_session=True, preexec_fn=heed, **streams))
        return started[-1]

    yield start
    for process in started:
        process.kill()


def finished(process):
    output = process.communicate(timeout=300)[0]
    assert process.returncode == 0, output
    return output


def recorded(tmp_path):
    return {chr(entry.problem.K): entry for entry in database.read(tmp_path / "db/h100.yaml")}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@pytest.mark.slow
def test_a_crash_a_fault_and_a_hang_each_cost_their_candidates(start, tmp_path):
    output = finished(start("a", "--effort", "exhaustive", "--time-limit", "2", rig="compile:crash:64 time:hang:16"))
    assert "1 rejected: the compiler crashes with SIGSEGV" in output
    assert "3 rejected: passes the time limit of 2 s" in output
    assert recorded(tmp_path)["a"].time_us == 9
    assert next(line for line in output.splitlines() if "K=97" in line).split()[-3:] == ["36.0", "9.0", "4"]

    output = finished(start("b", "--effort", "quick", rig="time:fault:64"))
    assert "1 rejected: fails with AcceleratorError: CUDA error: an illegal memory access was encountered\n" in output
    assert recorded(tmp_path)["b"].time_us == 33


@pytest.mark.parametrize(
    "sent", [pytest.param(signal.SIGINT, marks=pytest.mark.slow), signal.SIGKILL], ids=lambda sent: sent.name
)
def test_the_same_command_resumes(start, tmp_path, sent):
    process = start("abc", rig="time:wait:b")
    wait_until((tmp_path / "wait").exists)
    os.killpg(process.pid, sent)
    output = process.communicate(timeout=60)[0]
    assert "Traceback" not in output and (sent == signal.SIGKILL or "2 problems are left" in output)
    wait_until(lambda: not any(running(file.stem) for file in tmp_path.glob("*.pid")))
    assert set(recorded(tmp_path)) == {"a"}

    output = finished(start("abc", rig="time:crash:a"))
    assert "1 problems keep their plans" in output and "rejected:" not in output
    assert set(recorded(tmp_path)) == set("abc")


@pytest.mark.slow
def test_again_resumes_too_and_withdraws_a_plan_that_now_faults(start, tmp_path):
    finished(start("abc", "--effort", "exhaustive"))
    failed = start("abc", "--effort", "quick", "--again", "--budget", "0.001", rig="check:fault:a")
    assert "no plan works for 1 problems" in failed.communicate(timeout=300)[0]
    assert {name: entry.effort for name, entry in recorded(tmp_path).items()} == {"b": "cut", "c": "cut"}


@pytest.mark.slow
def test_a_failure_of_the_machine_withdraws_no_plan(start, tmp_path):
    finished(start("a"))
    failed = start("a", "--effort", "quick", "--again", "--budget", "0.001", rig="check:lack:a")
    assert "fails with MemoryError: the allocator gives up" in failed.communicate(timeout=300)[0]
    assert set(recorded(tmp_path)) == {"a"}


def test_two_tuners_lose_nothing(start, tmp_path):
    for process in [start("abcdefghijkl"), start("klmnopqrstuv")]:
        finished(process)
    assert set(recorded(tmp_path)) == set("abcdefghijklmnopqrstuv")
