import re

import pytest
import selection
from harness import ROOT

pytest_plugins = ["pytester"]

SLOW = """
import pytest

def test_quick(): pass

@pytest.mark.slow
@pytest.mark.parametrize("number", range(40))
def test_slow(number): pass
"""


@pytest.fixture
def passed(pytester):
    pytester.makeini("[pytest]\nmarkers =\n slow\n whole_card")

    def run(*options):
        reports = pytester.inline_run("--import-mode=importlib", *options, plugins=[selection]).listoutcomes()[0]
        return [report.nodeid.split("::")[1] for report in reports]

    return run


def test_a_seed_repeats_its_share_and_another_draws_others(pytester, passed):
    pytester.makepyfile(SLOW)
    first, again, other = (passed("--slow-seed", seed) for seed in "aab")
    assert first == again != other and first[0] == other[0] == "test_quick"
    assert 1 < len(first) < 20 and len(passed()) == 41


def test_no_slow_test_starts_once_their_time_is_spent(pytester, passed, monkeypatch):
    pytester.makepyfile(SLOW)
    monkeypatch.setattr(selection, "SLOW_BUDGET_S", 1e-9)
    assert len(passed("--slow-seed", "a")) == 2
    monkeypatch.setattr(selection, "SLOW_DEADLINE_S", 0)
    assert len(passed("--slow-seed", "a")) == 1


def test_a_test_that_gains_from_a_gpu_is_in_one_part(pytester, passed):
    gpu = '@pytest.mark.skipif(False, reason="needs a GPU")'
    files = {
        "tests/cli/test_a": f"import pytest\ndef test_host(): pass\n{gpu}\ndef test_marked(): pass",
        "tests/new/test_b": "import pytest\ndef test_new(): pass\n@pytest.mark.whole_card\ndef test_large(): pass",
    }
    pytester.makepyfile(**files)
    found = [passed("--gpu-part", part) for part in ("models", "calls", "whole_card", "plans")]
    assert found == [["test_marked"], ["test_new"], ["test_large"], []]


def test_make_runs_every_part():
    (parts,) = re.findall(r"^PARTS \?= (.*)", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    assert parts.split() == [*selection.GPU_PARTS, "whole_card"]
