"""Devices as torch describes them, from their card to their plans and refusals."""

from types import SimpleNamespace

import pytest
import torch
import triton
from click.testing import CliRunner
from harness import needs_gpu

from gen import locations
from gen.build.sources import plan_digest
from gen.catalog.candidates import default_plan
from gen.cli import options
from gen.cli.main import main
from gen.plans.problem import Problem
from gen.runtime import database, devices, fallback, lookup, planner
from gen.targets import driver
from gen.targets.cards import CARDS, card_name, identify

GPU = torch.device("cuda", 0)
TUNED = Problem("linear_chunk", False, "bf16", 128, 128, (), 1, 128, 2048)
# Compute capability, multiprocessors, KiB of shared memory, the memory's MHz and bits, and MHz.
BOARDS = {
    "H100 80GB HBM3": (90, 132, 227, 2619, 5120, 1980),
    "H100 NVL": (90, 132, 227, 2619, 6016, 1785),
    "H100 PCIe": (90, 114, 227, 1593, 5120, 1755),
    "H100 80GB HBM3 MIG 1g.10gb": (90, 16, 227, 2619, 640, 1980),
    "H100": (90, 132, 227, 1593, 6144, 1980),
    "H800": (90, 132, 227, 2619, 5120, 1980),
    "H200": (90, 132, 227, 3201, 6144, 1980),
    "H200 NVL": (90, 132, 227, 3201, 6016, 1785),
    "H20": (90, 78, 227, 2619, 6144, 1980),
    "H20-3e": (90, 78, 227, 3201, 6016, 1980),
    "A100-SXM4-80GB": (80, 108, 163, 1593, 5120, 1410),
    "A100 80GB PCIe": (80, 108, 163, 1512, 5120, 1410),
    "A100-SXM4-40GB": (80, 108, 163, 1215, 5120, 1410),
    "L40S": (89, 142, 99, 9001, 384, 2520),
    "GeForce RTX 4090": (89, 128, 99, 10501, 384, 2610),
    "GeForce RTX 4090 D": (89, 114, 99, 10501, 384, 2520),
    "GeForce RTX 4090D": (89, 114, 99, 10501, 384, 2520),
    "B200": (100, 148, 227, 3996, 7680, 1965),
    "B300": (103, 148, 227, 3996, 7680, 2032),
    "Thor": (110, 20, 227, 0, 0, 0),
    "GeForce RTX 5090": (120, 170, 99, 14001, 512, 2407),
    "T4": (75, 40, 64, 5001, 256, 1590),
}


@pytest.fixture
def install(monkeypatch):
    def forget():
        devices.card_of.cache_clear()
        devices.usable_card.cache_clear()
        planner.forget()

    def install(board, triton_version="3.9.0"):
        capability, count, kib, memory_mhz, bits, mhz = BOARDS[board]
        found = SimpleNamespace(
            name=f"NVIDIA {board}",
            major=capability // 10,
            minor=capability % 10,
            multi_processor_count=count,
            shared_memory_per_block_optin=kib * 1024,
            memory_clock_rate=memory_mhz * 1000,
            memory_bus_width=bits,
            clock_rate=mhz * 1000,
        )
        monkeypatch.setattr(torch.cuda, "get_device_properties", lambda device=None: found)
        monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
        monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
        monkeypatch.setattr(devices, "interpreting", lambda: False)
        monkeypatch.setattr(triton, "__version__", triton_version)
        monkeypatch.setattr("gen.processes.preload", lambda: None)
        forget()
        return devices.card_of(GPU)

    yield install
    monkeypatch.undo()
    forget()


def plan_for(invariant=False):
    return fallback.plan_for(TUNED, GPU, 8, 8 * 2048, 16, invariant)


def gen(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def shipped_problems(name):
    return [entry.problem for entry in database.read(locations.SHIPPED_DB / f"{name}.yaml")]


@pytest.mark.parametrize(
    ("device", "name"),
    [
        ("NVIDIA H100 80GB HBM3", "h100"),
        ("NVIDIA A100-SXM4-80GB", "a100"),
        ("NVIDIA GeForce RTX 4090", "rtx4090"),
        ("NVIDIA RTX A1000", "rtxa1000"),
        ("../B200", "b200"),
    ],
)
def test_card_names(device, name):
    assert card_name(device) == name


@pytest.mark.parametrize(
    ("board", "name"),
    [
        ("H100 80GB HBM3", "h100"),
        ("H200", "h200"),
        ("A100-SXM4-80GB", "a100"),
        ("A100 80GB PCIe", "a100"),
        ("A100-SXM4-40GB", "a100"),
        ("L40S", "l40s"),
        ("GeForce RTX 4090", "rtx4090"),
        ("B200", "b200"),
    ],
)
def test_a_listed_board_is_exactly_its_card(install, board, name):
    assert install(board) == CARDS[name]


@pytest.mark.parametrize(("gb_per_s", "mhz"), [(3352, 1410), (0, 0)])
def test_a_clock_that_is_set_or_not_reported_makes_no_other_card(gb_per_s, mhz):
    assert identify("NVIDIA H100 80GB HBM3", 90, 132, 227 * 1024, gb_per_s, mhz) == CARDS["h100"]


@pytest.mark.parametrize(
    ("board", "name", "gb_per_s", "tflops"),
    [
        ("H100 NVL", "h100nvl", 3938, 835),
        ("H200 NVL", "h200nvl", 4800, 835),
        ("H100 PCIe", "h100sm114", 2039, 757),
        ("H100 80GB HBM3 MIG 1g.10gb", "h100sm16", 419, 120),
        ("H100", "h100sm132", 2447, 989),
        ("H800", "h800", 3352, 989),
        ("H20", "h20", 4000, 148),
        ("H20-3e", "h203e", 4814, 148),
        ("GeForce RTX 4090 D", "rtx4090sm114", 1008, 147),
        ("GeForce RTX 4090D", "geforcertx4090d", 1008, 147),
    ],
)
def test_another_board_has_its_own_figures(install, board, name, gb_per_s, tflops):
    card = install(board)
    assert (card.name, card.gb_per_s, card.tflops) == (name, gb_per_s, tflops)


@pytest.mark.parametrize("board", ["GeForce RTX 4090 D", "GeForce RTX 4090D"])
def test_the_nearest_card_lends_its_plans(install, board):
    install(board)
    assert plan_for().file == locations.SHIPPED_DB / "rtx4090.yaml"


@pytest.mark.parametrize("board", ["H100 80GB HBM3 MIG 1g.10gb", "H100 PCIe"])
def test_segments_follow_the_multiprocessors(install, board):
    card = install(board)
    firsts = [next(lookup.choices(problem, card)) for problem in shipped_problems("h100")]
    split = [choice for choice in firsts if choice.plan.schedule.segments]
    counts = {card.multiprocessors * quarters // 4 for quarters in (1, 2, 3, 4, 8)}
    assert {choice.plan.schedule.segments for choice in split} <= counts
    assert any("scaled from 66 segments" in choice.origin for choice in split)


@pytest.mark.parametrize(
    ("board", "stem"),
    [
        ("H100 NVL", "h100"),
        ("H100 NVL", "h100nvl"),
        ("H200 NVL", "h200"),
        ("H100", "h100"),
        ("H100 PCIe", "h100sm114"),
        ("H800", "h800"),
        ("H20", "h20"),
        ("H20-3e", "h203e"),
        ("GeForce RTX 4090 D", "rtx4090sm114"),
    ],
)
def test_a_users_file_is_read_and_passes_strict(install, monkeypatch, board, stem):
    card = install(board)
    plan = default_plan(TUNED, card, 16)
    file = database.database_file(locations.user_db(), stem)
    database.record(file, [database.Entry(TUNED, plan, 1.0, plan_digest(TUNED, plan), "3.6.0")])
    monkeypatch.setenv("LINGEN_STRICT", "1")
    assert (plan_for().plan, plan_for().file) == (plan, file)
    assert options.card_for(stem, card) is card and lookup.database_files(card)[0] == file


def test_an_nvl_takes_the_shipped_plans_but_not_as_its_own_measurements(install, monkeypatch):
    install("H100 NVL")
    assert plan_for().file == locations.SHIPPED_DB / "h100.yaml"
    monkeypatch.setenv("LINGEN_STRICT", "1")
    with pytest.raises(ValueError, match="LINGEN_STRICT is set, and on h100nvl"):
        plan_for()


@pytest.mark.parametrize(
    ("board", "version", "message"),
    [
        ("B200", "3.6.0", "Triton 3.6.0 .* can race on b200 .* Install Triton 3.8 or 3.9"),
        ("B300", "3.7.1+git1", "can race on b300"),
        ("Thor", "3.7.0", "can race on thor"),
        ("T4", "3.9.0", r"t4 \(compute capability 7.5\), and lingen needs an NVIDIA GPU from Ampere on"),
        ("H100 80GB HBM3", "hip", "the GPU is AMD's"),
    ],
)
def test_a_refusal_meets_calls_and_measurements(install, monkeypatch, tmp_path, board, version, message):
    if version == "hip":
        monkeypatch.setattr(torch.version, "hip", "7.0")
    install(board, version)
    for invariant in (False, True):
        with pytest.raises(ValueError, match=message) as refusal:
            plan_for(invariant)
    tuned = gen("tune", "--db", tmp_path / "db")
    assert tuned.exit_code == 1 and f"cannot measure: {refusal.value}" in tuned.output
    assert f"calls refused    {refusal.value}" in gen("doctor").output


@pytest.mark.parametrize(("board", "version"), [("B200", "3.8.0"), ("GeForce RTX 5090", "3.6.0"), ("H200", "3.6.0")])
def test_other_pairings_run(install, board, version):
    card = install(board, version)
    assert plan_for().card == card and "refused" not in gen("doctor").output


@pytest.mark.parametrize(("board", "gpu"), [("H200", "b200"), ("B200", "a100"), ("T4", "a100")])
def test_an_absent_card_is_estimated_whatever_is_refused(install, monkeypatch, tmp_path, board, gpu):
    install(board, "3.6.0")
    monkeypatch.setattr("gen.tune.run.pending", lambda cases, settings: [])
    monkeypatch.setenv("LINGEN_TUNING_DB", str(tmp_path / "new"))
    done = gen("tune", "--gpu", gpu, "--db", tmp_path / "new")
    assert done.exit_code == 0 and f"estimated plans recorded in {tmp_path}/new/{gpu}.yaml" in done.output


def test_the_name_of_a_present_card_passes_the_early_check(monkeypatch):
    monkeypatch.setattr(options, "sys", SimpleNamespace(modules={}))
    monkeypatch.setattr(driver, "device_names", lambda: ["NVIDIA H100 PCIe", "NVIDIA RTX A6000"])
    for name in ("h100sm114", "RTX A6000", "a100"):
        assert options._check_gpu(None, None, name) == name
    with pytest.raises(ValueError, match="unknown GPU 'a6000'"):
        options._check_gpu(None, None, "a6000")


@needs_gpu
def test_the_driver_names_the_gpus_as_torch_does():
    assert driver.device_names() == list(map(torch.cuda.get_device_name, range(torch.cuda.device_count())))
