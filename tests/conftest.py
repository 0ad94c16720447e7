import gc
import os
import sys

os.environ.setdefault("OMP_NUM_THREADS", "1")  # before numpy and torch start theirs: there is a worker for each core

import pytest
import torch
from selection import pytest_addoption, pytest_collection_modifyitems, pytest_runtest_protocol  # noqa: F401

if not torch.cuda.is_available():
    os.environ["TRITON_INTERPRET"] = "1"  # before Triton is imported
    import emulator

    emulator.install()
elif "PYTEST_XDIST_WORKER" in os.environ:
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")  # or each worker would start a process for each core


def pytest_sessionstart(session):
    if session.config.getoption("gpu_part") and not (torch.cuda.is_available() or session.config.option.collectonly):
        raise pytest.UsageError("--gpu-part found no GPU, expected one: without it the tests would only be interpreted")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """No test sees the user's database, and memory that no kernel writes holds NaN."""
    from gen.bench.calls import poisoned_memory
    from gen.runtime import planner

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for name in ("LINGEN_TUNING_DB", "LINGEN_STRICT", "LINGEN_RECORD", "LINGEN_CHECK"):
        monkeypatch.delenv(name, raising=False)
    torch.manual_seed(0)
    with poisoned_memory():
        yield
    if torch.cuda.is_initialized() and torch.cuda.memory_reserved() > 2**29:  # the other workers share the card
        gc.collect()
        torch.cuda.empty_cache()
    if "torch._dynamo" in sys.modules:  # a frame that it has given up would stay so
        torch.compiler.reset()
    if "LINGEN_TUNING_DB" in os.environ or (tmp_path / "data").exists():
        planner.forget()
