import os
import sys

os.environ.setdefault("OMP_NUM_THREADS", "1")  # before numpy and torch start theirs: there is a worker for each core

import pytest
import torch

if not torch.cuda.is_available():
    os.environ["TRITON_INTERPRET"] = "1"  # before Triton is imported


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
    if "torch._dynamo" in sys.modules:  # a frame that it has given up would stay so
        torch.compiler.reset()
    if "LINGEN_TUNING_DB" in os.environ or (tmp_path / "data").exists():
        planner.forget()
