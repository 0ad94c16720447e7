import ast
import re
import zipfile

import pytest
from harness import ROOT, python
from samples import CALLS

from gen import __version__, locations
from gen.catalog.rules import FORMS, OPERATIONS, RULES
from gen.catalog.templates import TEMPLATES
from generated import dispatcher

LAYERS = [
    {"targets", "plans", "device"},
    {"kernels"},
    {"rules"},
    {"catalog"},
    {"build"},
    {"runtime", "reference"},
    {"ops"},
    {"bench"},
    {"tune", "integrations", "plugins"},
    {"cli"},
]


def test_imports_point_one_way():
    level = {name: index for index, names in enumerate(LAYERS) for name in names}
    for file in (ROOT / "gen").glob("*/**/*.py"):
        own = level[file.relative_to(ROOT).parts[1]]
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                package, layer, *_ = [*node.module.split("."), ""]
                assert package != "gen" or level.get(layer, 0) <= own, f"{file} imports {node.module}"
                assert package != "generated" or own > level["ops"], f"{file} imports generated"


def test_only_the_rules_and_their_functions_know_a_rule_or_a_template_by_name():
    names = {*RULES, *FORMS, *TEMPLATES}
    # Besides the public functions, two files describe something by its rule: a model, and the inputs that stress one.
    public = ("ops/head_first", "ops/token_first", "ops/channels", "ops/mesa")
    knowing = ("rules/", "kernels/", *public, "catalog/models", "bench/stress")
    for file in (ROOT / "gen").glob("*/**/*.py"):
        if not str(file.relative_to(ROOT / "gen")).startswith(knowing):
            nodes = ast.walk(ast.parse(file.read_text("utf-8")))
            found = {node.value for node in nodes if isinstance(node, ast.Constant)} & names - set(OPERATIONS)
            assert not found, file


def test_the_docs_list_the_public_functions():
    assert set(dispatcher.__all__) <= set(re.findall(r"\w+", (ROOT / "docs/api.md").read_text("utf-8")))


def test_every_function_has_a_sample_call():
    sampled = {getattr(dispatcher, name) for name in CALLS}
    computing = [name for name in dispatcher.__all__ if not name.endswith(("_reference", "_log"))]
    assert all(getattr(dispatcher, name) in sampled for name in computing)


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    pytest.importorskip("hatchling")
    assert python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path).returncode == 0
    site, work = tmp_path / "site", tmp_path / "work"
    work.mkdir()
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"gen", "generated"}
    assert (site / f"lingen-{__version__}.dist-info").is_dir() and len(list(site.glob("*/py.typed"))) == 2

    outside = {"cwd": work, "PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1", "XDG_CACHE_HOME": str(tmp_path)}
    installed = {path: path.stat().st_mtime_ns for path in site.rglob("*")}
    demo = python("-m", "gen", "demo", **outside)
    assert demo.returncode == 0 and demo.stdout.count("error 0.00") == 14, demo.stderr
    (work / "w.yaml").write_text("decode: {mine: {B: 1, H: 1, K: 16}}")
    options = ("--gpu", "rtx4090", "--op", "linear_recurrent")
    assert python("-m", "gen", "tune", *options, "--workloads", "w.yaml", **outside).returncode == 0
    shown = python("-m", "gen", "explain", *options, "--shape", "B=1,H=1,K=16", **outside).stdout
    assert str(locations.user_db() / "rtx4090.yaml") in shown
    # So a read-only install serves, also for the variants that it lacks.
    assert {path: path.stat().st_mtime_ns for path in site.rglob("*")} == installed
    assert any((tmp_path / "lingen").rglob("*.py"))
