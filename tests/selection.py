"""A pytest plugin that picks the tests of `make test-ci` and of each part of `make test-gpu`."""

import random
import time

import pytest

SLOW_SHARE = 0.2
SLOW_BUDGET_S = 75  # a worker that has spent this long on slow tests starts no more of them
SLOW_DEADLINE_S = 540  # nor does one that has run this long, since a busy machine must also end in CI's 15 minutes

# Each entry is the start of a test's id, after "tests/". A GPU adds nothing to these, but for those marked `needs_gpu`.
HOST_ONLY = (
    "bench/",
    "build/test_offline.py",
    "build/test_render.py",
    "build/test_shared_cache.py",
    "build/test_templates.py::test_a_mutation_is_caught",
    "build/test_variants.py::test_shipped_",
    "catalog/",
    "cli/",
    "engines/",
    "hopper/test_choice.py",
    "hopper/test_compiled.py",
    "hopper/test_protocol.py",
    "reference/",
    "release/test_databases.py",
    "release/test_surface.py",
    "runtime/test_database.py",
    "runtime/test_interpreter.py",
    "runtime/test_torch_internals.py::test_no_other",
    "targets/",
    "tune/",
    "test_",
)
# Compiles take the time, so the parts have about as many each, and tests that share kernels are in one part.
# The largest float64 references, of test_on_gpu.py and test_hard_shapes.py, are in two.
GPU_PARTS = {
    "plans": ("build/", "ops/test_on_gpu.py"),
    "draws": ("ops/test_properties.py",),
    "edges": ("ops/test_hard_", "ops/test_neighbours.py", "ops/test_padding.py", "ops/test_raw_gates.py", "layer/"),
    "models": ("cli/", "examples/", "integrations/", "ops/test_compile.py", "ops/test_in_models.py", "ops/test_ranks"),
    "hopper": ("hopper/", "serving/"),
    "calls": ("",),  # all the others
}
_SPENT, _STARTED = pytest.StashKey[float](), pytest.StashKey[float]()


def pytest_addoption(parser):
    parser.addoption(
        "--slow-seed", help=f"run only the {SLOW_SHARE * 100:.0f}%% of the slow tests that this text draws"
    )
    parser.addoption(
        "--gpu-part", action="append", choices=[*GPU_PARTS, "whole_card"], help="run this part of the GPU's tests"
    )


def gpu_part(item):
    name = item.nodeid.removeprefix("tests/")
    if item.get_closest_marker("whole_card"):
        return "whole_card"
    needs_gpu = any(mark.kwargs.get("reason") == "needs a GPU" for mark in item.iter_markers("skipif"))
    if name.startswith(HOST_ONLY) and not needs_gpu:
        return None
    return next(part for part, starts in GPU_PARTS.items() if name.startswith(starts))


def pytest_collection_modifyitems(config, items):
    config.stash[_STARTED] = time.monotonic()
    kept, seed, parts = list(items), config.getoption("slow_seed"), config.getoption("gpu_part")
    if parts:
        kept = [item for item in kept if gpu_part(item) in parts]
    if seed is not None:
        # A test's draw does not depend on what else was collected, so a seed repeats it in a run of one file.
        slow = {item: random.Random(seed + item.nodeid).random() for item in kept if item.get_closest_marker("slow")}
        drawn = sorted((item for item in slow if slow[item] < SLOW_SHARE), key=slow.get)
        kept = [item for item in kept if item not in slow] + drawn
    config.hook.pytest_deselected(items=list(set(items) - set(kept)))
    items[:] = kept


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if item.config.getoption("slow_seed") is None or not item.get_closest_marker("slow"):
        return (yield)
    start, spent = time.monotonic(), item.config.stash.get(_SPENT, 0.0)
    if spent >= SLOW_BUDGET_S or start - item.config.stash[_STARTED] >= SLOW_DEADLINE_S:
        item.add_marker(pytest.mark.skip(reason="the time for slow tests is spent"))
    result = yield
    item.config.stash[_SPENT] = spent + time.monotonic() - start
    return result
