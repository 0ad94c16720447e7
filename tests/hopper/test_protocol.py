"""The emulator notices a broken protocol, so the other tests' silence means something."""

from unittest import mock

import pytest
import triton
from harness import BF16, HOPPER, on_gpu, results_and_gradients, scheduled
from rules import RULES

from gen.build import sources
from gen.runtime import launch

FAULTS = [
    ("forward", "    release(solved, chunk)\n", "    pass\n", "deadlock"),
    ("forward", "receive(lined, chunk)\n        known", "known", "waiting for (gates's write|scanner's read)"),
    ("forward", "tma.store_wait(1)", "pass", "loader can write .* waiting for scanner's read"),
    ("forward", "            role_barrier()\n", "", "scanner can write .* waiting for scanner's read"),
    (
        "forward",
        "show_stores()\n            if updates",
        "role_barrier()\n            if updates",
        "fence",
    ),
    (
        "forward",
        ", error = mma_wait(0, (w, error))\n        w_",
        " = mma_wait(0, (w,))\n        w_",
        "lets a product's operand go",
    ),
    ("forward", "mma_wait(1, (o, plain))", "mma_wait(2, (o, plain))", "has not waited for"),
    ("reverse", "        acquire(state_handed, turn)\n", "", "scanner can write|arrives once too often|deadlock"),
    ("onward", "receive(paired, chunk)\n        pair_gain", "pair_gain", "can (read|write) shared memory|deadlock"),
]


@pytest.mark.skipif(on_gpu, reason="a GPU would hang")
@pytest.mark.parametrize(("kernel", "old", "new", "message"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_is_named(tmp_path, kernel, old, new, message):
    def faulty(variant):
        if variant.template != f"hopper/{kernel}":
            return sources.source_file(variant)
        source = sources.source_file(variant).read_text("utf-8")
        assert source.count(old) == 1
        (file := tmp_path / "faulty.py").write_text(source.replace(old, new), "utf-8")
        return file

    rule = RULES["gated_delta"]
    launch.load.cache_clear()
    failing = pytest.raises(triton.InterpreterError, match=message)
    try:
        with mock.patch.object(launch, "source_file", faulty), scheduled(HOPPER), failing:
            results_and_gradients(rule.chunked, rule.draw(T=330, K=16, V=16, dtype=BF16), {}, train=True)
    finally:
        launch.load.cache_clear()
