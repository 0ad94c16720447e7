import os
import time

import pytest

from gen.files import MAX_BYTES, lock_for, write_atomically
from gen.yaml_reader import read_yaml


def chain(length, width):
    links = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]\n" for n in range(1, length))
    return "a0: &a0 [x]\n" + "".join(links)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * (MAX_BYTES + 1), "larger than the limit of 4 MiB"),
        ("- " * 1_000_000, "line 1: past the limit of 16 levels"),
        ("[" * 1_000_000, "nesting"),
        (chain(30, 1), "line 16: past the limit of 16 levels"),
        (chain(12, 9), "line 7: past the limit of 1000000 values"),
        (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 100}]", "past the limit of 1000000 values"),
        ("a: &a [*a]", r"the alias \*a holds itself"),
        ("a: {<<: 1}", "<< is 1, expected a mapping"),
        ("[a]: 1", "a key is a list"),
        ("a: *b", "undefined alias"),
        ("a: !!python/name:os.getcwd ''", "line 1: the tag .* is not supported"),
        ("a: 1\n---\nb: 2", "expected a single document"),
        ("a:\n\tb: 1", "line 2.*no tabs"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_past_a_limit_is_refused_quickly(tmp_path, text, message):
    (tmp_path / "f.yaml").write_text(text)
    start = time.process_time()
    with pytest.raises(ValueError, match=f"f.yaml.*{message}"):
        read_yaml(tmp_path / "f.yaml")
    assert time.process_time() - start < 1


def test_values_stay_as_they_were_typed(tmp_path):
    (tmp_path / "f.yaml").write_text("no: [010, 1:30, 3.10, 2026-13-45]")
    assert read_yaml(tmp_path / "f.yaml") == {"no": ["010", "1:30", "3.10", "2026-13-45"]}


def test_anchors_merge_with_the_nearest_first(tmp_path):
    (tmp_path / "f.yaml").write_text(
        "a: &a {x: 1, y: 1, z: 1}\nb: &b {x: 2, y: 2}\nc: {x: 3, <<: [*b, *a], e: , q: ''}"
    )
    assert read_yaml(tmp_path / "f.yaml")["c"] == {"x": "3", "y": "2", "z": "1", "e": None, "q": ""}


def test_a_rewritten_file_keeps_its_mode_and_group(tmp_path):
    (file := tmp_path / "f.yaml").write_text("old")
    group = 4321 if os.geteuid() == 0 else max(os.getgroups(), default=os.getegid())
    os.chown(file, -1, group)
    file.chmod(0o660)
    with lock_for(file, tmp_path / "f.lock"):
        write_atomically(file, "new")
        assert (tmp_path / "f.lock").stat().st_mode & 0o777 == 0o660
    assert (file.read_text(), file.stat().st_mode & 0o777, file.stat().st_gid) == ("new", 0o660, group)
