"""Every template through Triton's compiler, which refuses much that the interpreter takes."""

import contextlib

import pytest
from offline import compile_template

from gen.catalog.templates import TEMPLATES
from gen.processes import Pool
from gen.targets.cards import CARDS


@pytest.fixture(scope="module")
def compiler():
    """Another process, since one that interprets cannot compile."""
    with contextlib.closing(Pool(limit_s=300, most=1)) as pool:
        yield pool


@pytest.mark.parametrize("template", [name for name in TEMPLATES if not name.startswith("hopper/")])
@pytest.mark.parametrize("name", ["a100", "h100"])
def test_a_template_compiles_and_fits(compiler, name, template):
    used = compiler.submit(compile_template, template, CARDS[name]).result()
    assert used, f"no operation launches {template}"
    for path, resources in used.items():
        assert resources.registers > 0 and resources.shared_bytes <= CARDS[name].shared_bytes, path
