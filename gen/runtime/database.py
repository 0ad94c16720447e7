"""The tuning database: one YAML file per card. docs/tuning.md describes the format."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock

from gen.catalog.problems import CHUNKED, FEATURES, OPS, Problem
from gen.catalog.schedules import BACKWARDS, MAX_SEGMENTS, STAGES, WARPS, Config, Plan, Schedule, kernels
from gen.catalog.templates import CHUNK_SIZES, DTYPES, MAX_WIDTH
from gen.files import choice, fields, read_yaml, whole_number, write_atomically

FORMAT = 1
_HEADER = "# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/tuning.md.\n"


@dataclass(frozen=True)
class Entry:
    problem: Problem
    plan: Plan
    time_us: float | None  # None for an estimate
    digest: str  # of the plan's kernels when it was tuned
    triton: str

    @property
    def status(self) -> str:
        return "estimated" if self.time_us is None else "measured"


def database_file(directory: Path, card_name: str) -> Path:
    return directory / f"{card_name}.yaml"


def read(path: Path) -> list[Entry]:
    """The entries of a file; none if there is no such file."""
    if not path.exists():
        return []
    document = read_yaml(path)
    if isinstance(document, dict) and document.get("format", FORMAT) != FORMAT:
        raise ValueError(f"{path} has format {document['format']!r}, and this version of lingen reads format {FORMAT}")
    records = fields(document, str(path), ("format", "gpu", "entries"))["entries"]
    if not isinstance(records, list):
        raise ValueError(f"{path}: entries must be a list")
    entries: dict[Problem, Entry] = {}
    for number, record in enumerate(records, 1):
        try:
            entry = _parse(record)
            if entries.setdefault(entry.problem, entry) is not entry:
                raise ValueError(f"an earlier entry has the same problem, {entry.problem}")
        except ValueError as error:
            raise ValueError(f"{path}, entry {number}: {error}") from None
    return list(entries.values())


def record(path: Path, new: Iterable[Entry]) -> None:
    """Merges entries into a file. An estimate never replaces a measurement."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        entries = {entry.problem: entry for entry in read(path)}
        for entry in new:
            old = entries.get(entry.problem)
            if old is None or old.status == "estimated" or entry.status == "measured":
                entries[entry.problem] = entry
        document = {"format": FORMAT, "gpu": path.stem, "entries": [_plain(entries[key]) for key in sorted(entries)]}
        write_atomically(path, _HEADER + yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=200))


def _plain(entry: Entry) -> dict[str, Any]:
    problem = {**asdict(entry.problem), "features": " ".join(entry.problem.features)}
    schedule = entry.plan.schedule
    return {
        "problem": {key: value for key, value in problem.items() if value or key == "train"},
        "schedule": schedule.name,
        **({"segments": schedule.segments} if schedule.segments else {}),
        **({"lead": True} if schedule.lead else {}),
        **({"backward": schedule.backward} if schedule.backward != "serial" else {}),
        **({"chunk": entry.plan.chunk} if entry.plan.chunk else {}),
        "kernels": {
            name: {key: value for key, value in asdict(config).items() if value is not None}
            for name, config in entry.plan.configs.items()
        },
        "status": entry.status,
        **({} if entry.time_us is None else {"time_us": entry.time_us}),
        "digest": entry.digest,
        "triton": entry.triton,
    }


def _parse(record: Any) -> Entry:
    required = ("problem", "schedule", "kernels", "status", "digest", "triton")
    record = fields(record, "the entry", required, ("segments", "lead", "backward", "chunk", "time_us"))
    problem = _parse_problem(record["problem"])
    if not isinstance(record["kernels"], dict):
        raise ValueError("kernels must be a mapping")
    chunk_sizes = ((problem.chunk,) if problem.chunk else CHUNK_SIZES) if problem.op in CHUNKED else (0,)
    plan = Plan(
        choice(record.get("chunk", 0), "chunk", chunk_sizes),
        {str(name): _parse_config(config, name) for name, config in record["kernels"].items()},
        _parse_schedule(record),
    )
    kernels(problem, plan)
    time_us = record.get("time_us")
    measured = choice(record["status"], "status", ("measured", "estimated")) == "measured"
    if (type(time_us) not in (int, float)) if measured else (time_us is not None):
        raise ValueError("a measured entry has a number as time_us, and an estimated one has no time_us")
    return Entry(problem, plan, time_us, str(record["digest"]), str(record["triton"]))


def _parse_schedule(record: dict[str, Any]) -> Schedule:
    split = choice(record["schedule"], "schedule", ("fused", "split")) == "split"
    if split != ("segments" in record):
        raise ValueError("a split schedule has a number of segments, and a fused one has none")
    segments = whole_number(record["segments"], "segments", MAX_SEGMENTS, 2) if split else 0
    backward = choice(record.get("backward", "serial"), "backward", BACKWARDS)
    return Schedule(segments, backward, choice(record.get("lead", False), "lead", (False, True)))


def _parse_problem(value: Any) -> Problem:
    required = ("op", "train", "dtype", "K", "V", "group", "parallel", "length")
    value = fields(value, "problem", required, ("features", "chunk"))
    if not isinstance(words := value.get("features", ""), str):
        raise ValueError("features must be words with spaces between them")
    return Problem(
        op=choice(value["op"], "op", OPS),
        train=choice(value["train"], "train", (False, True)),
        dtype=choice(value["dtype"], "dtype", DTYPES),
        K=whole_number(value["K"], "K", MAX_WIDTH),
        V=whole_number(value["V"], "V", MAX_WIDTH),
        features=tuple(sorted({choice(word, "a feature", FEATURES) for word in words.split()})),
        group=whole_number(value["group"], "group"),
        parallel=whole_number(value["parallel"], "parallel"),
        length=whole_number(value["length"], "length"),
        chunk=choice(value.get("chunk", 0), "the problem's chunk", (0, *CHUNK_SIZES)),
    )


def _parse_config(value: Any, name: str) -> Config:
    value = fields(value, f"kernel {name}", ("warps",), ("stages", "bk", "bv", "layout", "registers"))
    return Config(
        warps=choice(value["warps"], f"warps of {name}", WARPS),
        stages=choice(value.get("stages", 1), f"stages of {name}", STAGES),
        bk=whole_number(value["bk"], f"bk of {name}") if "bk" in value else None,
        bv=whole_number(value["bv"], f"bv of {name}") if "bv" in value else None,
        layout=choice(value["layout"], f"layout of {name}", ("kv", "vk")) if "layout" in value else None,
        registers=whole_number(value["registers"], f"registers of {name}", 255, 32) if "registers" in value else None,
    )
