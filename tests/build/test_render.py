import ast
import random

import pytest

from gen import locations
from gen.build.render import key_tiles, render
from gen.build.sources import digest, source_file
from gen.catalog.templates import TEMPLATES, Variant, all_variants
from gen.kernels.scan import SCAN_WIDTHS


def test_the_catalog_declares_every_kernel_template():
    files = {
        f"{file.parent.name}/{file.name.removesuffix('.py.jinja')}" for file in locations.TEMPLATES.glob("*/*.py.jinja")
    }
    assert files == set(TEMPLATES)


def test_a_sample_of_all_variants_renders_to_python():
    variants = list(all_variants())
    assert len({variant.path for variant in variants}) == len(variants)
    for variant in random.Random(0).sample(variants, 100):
        assert ast.parse(render(variant)).body[-1].name == variant.function


@pytest.mark.parametrize("width", SCAN_WIDTHS)
def test_key_tiles_are_powers_of_two_that_cover_the_width(width):
    tiles = key_tiles(width)
    assert [column for tile in tiles for column in range(tile.start, tile.stop)] == list(range(width))
    assert all(tile.width.bit_count() == 1 for tile in tiles)


def test_an_illegal_value_never_reaches_a_template():
    with pytest.raises(ValueError, match="dtype is 'bf16; import os'"):
        Variant.of("cg/step", bk=16, bv=16, dtype="bf16; import os")


def test_the_digest_ignores_comments_only():
    assert digest(['"""Doc."""\n\nx = 1  # why\n']) == digest(["# other\nx = 1\n"]) != digest(["x = 2\n"])


def test_a_variant_that_is_not_checked_in_goes_to_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    variant = Variant.of("cg/step", bk=16, bv=16, dtype="fp16")
    assert source_file(variant).is_relative_to(tmp_path)
    assert source_file(variant).read_text("utf-8") == render(variant)
