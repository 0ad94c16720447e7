import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from click.testing import CliRunner
from harness import DEVICE, ROOT, needs_gpu, python

from gen import locations
from gen.build.render import MARK
from gen.build.sources import plan_digest
from gen.build.tree import write_tree
from gen.cli.main import main
from gen.plans.plan import Config, Plan
from gen.plans.problem import Problem
from gen.runtime import database, planner
from gen.runtime.devices import card_of

DECODING = Problem("linear_recurrent", False, "bf16", 128, 128, (), 1, 16, 1)


def gen(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def contents(directory):
    return {file.relative_to(directory): file.read_bytes() for file in directory.rglob("*.py")}


@pytest.fixture
def workloads(tmp_path):
    (tmp_path / "w.yaml").write_text("chunk:\n  mine: {B: 2, T: 100, H: 2, K: 32, V: 24}\n")
    return tmp_path / "w.yaml"


@pytest.fixture
def checkout(tmp_path):
    """A copy with no generated/."""
    for name in ("gen", "templates", "tuning_db"):
        shutil.copytree(ROOT / name, tmp_path / "checkout" / name)
    return tmp_path / "checkout"


def test_build_gives_the_checked_in_bytes_from_nothing(checkout):
    assert python("-m", "gen", "build", cwd=checkout, PYTHONHASHSEED="7").returncode == 0
    assert contents(checkout / "generated") == contents(locations.GENERATED)


def test_check_finds_what_build_then_fixes(tmp_path):
    out = shutil.copytree(locations.GENERATED, tmp_path / "out")
    assert gen("build", "--check", "--out", out).exit_code == 0
    shutil.copy(out / "chunk/order.py", out / "chunk/old.py")
    (out / "chunk/order.py").write_text((out / "chunk/old.py").read_text() + "x = 1\n")
    (out / "dispatcher.py").unlink()
    (out / "chunk/mine.py").write_text("x = 1\n")
    checked = gen("build", "--check", "--out", out)
    assert checked.exit_code == 1
    assert all(
        line in checked.output for line in ("stale: chunk/order.py", "extra: chunk/old.py", "missing: dispatcher")
    )
    gen("build", "--out", out)
    assert contents(out) == contents(locations.GENERATED) | {Path("chunk/mine.py"): b"x = 1\n"}


def test_build_keeps_a_file_that_it_did_not_write(tmp_path):
    (tmp_path / "dispatcher.py").write_text("mine")
    assert "was not written by `build`" in gen("build", "--out", tmp_path).output
    assert contents(tmp_path) == {Path("dispatcher.py"): b"mine"}


def test_builds_into_one_folder_take_turns(tmp_path):
    trees = [{f"chunk/{name}{n}.py": MARK for n in range(50)} for name in "abcd"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write_tree, trees * 3, [tmp_path / "out"] * 12))
    assert {f"chunk/{file.name}" for file in (tmp_path / "out/chunk").iterdir()} in map(set, trees)


def test_build_chooses_variants(tmp_path):
    flags = ("--chunk-size", 16, "--bk", 96, "--bv", 32, "--dtype", "fp16")
    gen("build", "--out", tmp_path / "some", *flags)
    gen("build", "--out", tmp_path / "all", "--all", *flags)
    some, every = ({file.name for file in (tmp_path / name).glob("state_scan/*.py")} for name in ("some", "all"))
    assert "forward_delta_bt16_bk96_bv32_kv_fp16.py" in some and some <= every and len(every) == 15
    assert "bk is 7, expected one of 2, 8, 16, 32" in gen("build", "--out", tmp_path, "--bk", 7).output


def test_explain_names_the_plan_its_origin_and_its_files():
    shown = gen("explain", "--op", "delta_chunk", "--shape", "B=8,T=2048,H=16,K=128", "--gpu", "h100", "--train").output
    assert "measured at" in shown and "h100.yaml" in shown and "onward" in shown
    files = [Path(line.strip()) for line in shown.splitlines() if line.endswith(".py")]
    assert len(files) == 3 and all(file.is_file() for file in files)
    assert (
        "origin    default"
        in gen("explain", "--op", "linear_chunk", "--shape", "B=1,T=9,H=1,K=9", "--gpu", "A100").output
    )


def without_torch(*arguments):
    """On a machine with no GPU, and in a process that fails if it imports torch."""
    program = "import sys; sys.modules['torch._C'] = None; from gen.cli.main import main; main()"
    return python("-c", program, *arguments, CUDA_VISIBLE_DEVICES="")


@pytest.mark.parametrize("command", ["tune", "warm", "explain", "doctor", "db show"])
def test_a_bad_gpu_is_refused_before_torch_is_imported(command):
    done = without_torch(*command.split(), "--gpu", "h1000")
    assert done.returncode == 1 and done.stderr.startswith("Error: ") and "'h1000'" in done.stderr


def test_explain_without_a_gpu_assumes_the_interpreters_card():
    done = without_torch("explain", "--op", "delta_chunk", "--shape", "B=8,T=2048,H=16,K=128")
    assert "h100, as in the interpreter" in done.stdout and "measured at" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("tune", "--gpu", "../h1"), "unknown GPU '../h1'; the known cards are a100, h100"),
        (("tune", "--gpu", "a100", "--op", "softmax"), "'softmax' is not one of"),
        (("explain", "--gpu", "a100", "--op", "delta_chunk", "--shape", "8x2048"), "--shape is '8x2048'"),
        (("explain", "--gpu", "a100", "--op", "delta_chunk", "--shape", "B=1,T=9,H=1,K=300"), "K is 300"),
        (
            ("explain", "--gpu", "a100", "--op", "delta_chunk", "--shape", "B=1,T=9,H=1,K=9", "--features", "x"),
            "is 'x'",
        ),
        (("bench", "--json", "absent/times.json"), "there is no directory absent"),
        (("bench", "--chart", "ratios.txt"), "expected a .svg, .png or .pdf file"),
        (("bench", "--chart", "ratios.svg", "--no-peers"), "leave out --no-peers"),
    ],
)
def test_bad_input_gets_a_message(arguments, message):
    result = gen(*arguments)
    assert result.exit_code != 0 and message in result.output


@pytest.mark.slow
def test_tune_estimates_for_an_absent_card_and_rebuilds_the_checkout(checkout, workloads):
    card = "l40s" if card_of(DEVICE).name != "l40s" else "a100"
    arguments = ("-m", "gen", "tune", "--gpu", card, "--op", "linear_chunk", "--workloads", workloads)
    done = python(*arguments, cwd=checkout)
    assert done.returncode == 0 and f"Cannot measure for {card}" in done.stdout, done.stderr
    file = checkout / "tuning_db" / f"{card}.yaml"
    entries = [entry for entry in database.read(file) if entry.problem.K == 32]
    assert [(entry.problem.train, entry.time_us) for entry in entries] == [(False, None), (True, None)]
    assert list((checkout / "generated").glob("state_scan/forward_linear_bt64_bk32_*"))

    database.record(file, [replace(entry, time_us=5.0) for entry in entries])
    measured = file.read_bytes()
    assert "2 problems keep their plans" in python(*arguments, cwd=checkout).stdout
    assert file.read_bytes() == measured


def test_a_stale_entry_is_flagged_and_another_triton_only_noted(tmp_path, monkeypatch):
    shape = ("--op", "linear_recurrent", "--shape", "B=1,H=16,K=128", "--gpu", "h100")
    entry = next(e for e in database.read(locations.SHIPPED_DB / "h100.yaml") if e.problem == DECODING)
    monkeypatch.setenv("LINGEN_TUNING_DB", str(tmp_path))

    def seen(**changes):
        (tmp_path / "h100.yaml").unlink(missing_ok=True)
        database.record(tmp_path / "h100.yaml", [replace(entry, **changes)])
        planner.forget()
        return gen("explain", *shape).output, gen("db", "check", tmp_path), gen("db", "show", tmp_path).output

    explained, checked, shown = seen(triton="3.0.0")
    assert "tuned with Triton 3.0.0" in explained and "\nstale" not in explained and checked.exit_code == 0
    assert f"{DECODING}  measured (normal)  {entry.time_us}" in shown and "1 from another Triton" in shown
    explained, checked, shown = seen(digest="0")
    assert "\nstale" in explained and "measured (normal), stale" in shown
    assert checked.exit_code == 1 and f"entry 1 is stale: {DECODING}" in checked.output


def test_doctor_and_check_name_a_bad_file_and_go_on(tmp_path, monkeypatch):
    (tmp_path / "h100.yaml").write_text("format: 2")
    monkeypatch.setenv("LINGEN_TUNING_DB", str(tmp_path))
    doctor, checked = gen("doctor", "--gpu", "H200"), gen("db", "check", "--gpu", "h100")
    for result in (doctor, checked):
        assert "h100.yaml has format 2" in result.output and " estimated, 0 stale" in result.output
    assert "h200: compute capability 9.0" in doctor.output and torch.__version__ in doctor.output
    assert checked.exit_code == 1


@pytest.mark.slow
def test_check_finds_a_plan_that_does_not_fit(tmp_path):
    problem = Problem("linear_chunk", False, "bf16", 256, 16, (), 1, 1, 128)
    plan = Plan(64, {"scan": Config(4, 5, bv=16, layout="kv")})
    database.record(tmp_path / "l40s.yaml", [database.Entry(problem, plan, None, plan_digest(problem, plan), "3.6.0")])
    assert "does not fit in shared memory" in gen("db", "check", "--compile", tmp_path).output


@pytest.mark.slow
def test_warm_compiles_what_a_call_will_launch(tmp_path):
    (tmp_path / "w.yaml").write_text("chunk: {a: {B: 1, T: 99, H: 1, K: 16, op: linear_chunk, train: false}}")
    cache = {"TRITON_CACHE_DIR": str(tmp_path / "cache")}
    done = python("-m", "gen", "warm", "--workloads", tmp_path / "w.yaml", "--gpu", card_of(DEVICE).name, **cache)
    assert done.returncode == 0 and len(list(tmp_path.glob("cache/*/*.cubin"))) == 3, done.stderr
    if DEVICE.type == "cuda":
        program = "import torch; from generated.dispatcher import chunk_linear_attn as f; "
        program += "f(*torch.ones(3, 1, 99, 1, 16).bfloat16().cuda(), normalize=False, output_final_state=True)"
        assert python("-c", program, **cache).returncode == 0 and len(list(tmp_path.glob("cache/*/*.cubin"))) == 3


@needs_gpu
def test_tune_measures_and_bench_reports(tmp_path, workloads):
    options = ("--op", "linear_chunk", "--workloads", workloads)
    done = python("-m", "gen", "tune", *options, "--db", tmp_path / "db")
    assert done.returncode == 0, done.stderr
    assert [entry.status for entry in database.read(next((tmp_path / "db").glob("*.yaml")))] == ["measured"] * 2
    assert "| linear_chunk | mine | fwd+bwd |" in python("-m", "gen", "bench", *options, "--no-peers").stdout
