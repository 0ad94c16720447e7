"""The tuning database: one YAML file per card. docs/database.md describes the format."""

import functools
import re
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from gen.build.sources import plan_digest
from gen.catalog.cards import plain_name
from gen.catalog.problems import CHUNKED, OPS, Problem, parse_features
from gen.catalog.schedules import BACKWARDS, MAX_SEGMENTS, STAGES, WARPS, Config, Plan, Schedule, kernels, steps
from gen.catalog.templates import CHUNK_SIZES, DTYPES, LAYOUTS, MAX_WIDTH
from gen.files import choice, fields, read_yaml, shown, whole_number, write_yaml

FORMAT = 1
EFFORTS = ("cut", "quick", "normal", "exhaustive")  # "cut" is a search that the budget ended
_COMMENT = "lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md."


@dataclass(frozen=True)
class Entry:
    problem: Problem
    plan: Plan
    time_us: float | None  # None for an estimate
    digest: str  # of the plan's kernels when it was tuned
    triton: str
    effort: str = "normal"

    @property
    def status(self) -> str:
        return "estimated" if self.time_us is None else "measured"

    @functools.cached_property
    def stale(self) -> bool:
        return self.digest != plan_digest(self.problem, self.plan)

    @property
    def standing(self) -> int:
        """The place in EFFORTS of a current measurement, and -1 for anything else."""
        return -1 if self.time_us is None or self.stale else EFFORTS.index(self.effort)


def database_file(directory: Path, card_name: str) -> Path:
    return directory / f"{card_name}.yaml"


def read(path: Path, card_name: str | None = None) -> list[Entry]:
    """The entries of a file; none if there is no such file. With `card_name`, it must be that card's."""
    if not path.exists():
        return []
    document = read_yaml(path)
    if isinstance(document, dict) and "format" in document:  # before the keys, which a later format may change
        _check_format(path, document["format"])
    document = fields(document, str(path), ("format", "gpu", "entries"))
    _check_format(path, document["format"])
    if card_name is not None and plain_name(str(document["gpu"])) != card_name:
        raise ValueError(f"{path} has the plans of gpu {shown(document['gpu'])}, and its name says {card_name}")
    if not isinstance(records := document["entries"] or [], list):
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


def record(path: Path, new: Iterable[Entry], withdrawn: Collection[Entry] = ()) -> None:
    """Merges entries into a file. An estimate never replaces a measurement, nor a shorter search a longer one,
    unless that is `withdrawn`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        entries = {entry.problem: entry for entry in read(path, path.stem) if entry not in withdrawn}
        for entry in new:
            old = entries.get(entry.problem)
            measured = old is not None and old.status == "measured"
            if old is None or not measured or (entry.status == "measured" and entry.standing >= old.standing):
                entries[entry.problem] = entry
        document = {"format": FORMAT, "gpu": path.stem, "entries": [_plain(entries[key]) for key in sorted(entries)]}
        write_yaml(path, _COMMENT, document)


def _check_format(path: Path, value: Any) -> None:
    if whole_number(value, f"{path}: format") != FORMAT:
        raise ValueError(f"{path} has format {shown(value)}, and this version of lingen reads format {FORMAT}")


def _plain(entry: Entry) -> dict[str, Any]:
    problem = {**asdict(entry.problem), "features": " ".join(entry.problem.features)}
    schedule = entry.plan.schedule
    return {
        "problem": {key: value for key, value in problem.items() if value or key == "train"},
        "schedule": schedule.name,
        **({"segments": schedule.segments} if schedule.segments else {}),
        **({"lead": True} if schedule.lead else {}),
        **({"inline": True} if schedule.inline else {}),
        **({"backward": schedule.backward} if schedule.backward != "serial" else {}),
        **({"chunk": entry.plan.chunk} if entry.plan.chunk else {}),
        "kernels": {
            name: {key: value for key, value in asdict(config).items() if value is not None}
            for name, config in entry.plan.configs.items()
        },
        "status": entry.status,
        **({} if entry.time_us is None else {"time_us": entry.time_us}),
        **({} if entry.effort == "normal" else {"effort": entry.effort}),
        "digest": entry.digest,
        "triton": entry.triton,
    }


def _parse(record: Any) -> Entry:
    required = ("problem", "schedule", "kernels", "status", "digest", "triton")
    optional = ("segments", "lead", "inline", "backward", "chunk", "time_us", "effort")
    record = fields(record, "the entry", required, optional)
    problem = _parse_problem(record["problem"])
    schedule = _parse_schedule(record)
    configs = fields(record["kernels"], "kernels", steps(problem, schedule))
    chunk_sizes = ((problem.chunk,) if problem.chunk else CHUNK_SIZES) if problem.op in CHUNKED else (0,)
    plan = Plan(
        choice(record.get("chunk", 0), "chunk", chunk_sizes),
        {name: _parse_config(configs[name], name) for name in steps(problem, schedule)},
        schedule,
    )
    kernels(problem, plan)
    measured = choice(record["status"], "status", ("measured", "estimated")) == "measured"
    if measured != ("time_us" in record):
        raise ValueError("a measured entry has a time_us, and an estimated one has no time_us")
    time_us = float(_text(record, "time_us", r"\d{1,12}(\.\d*)?", "a number such as 12.5")) if measured else None
    digest, triton = (_text(record, key, r"[\w.+-]{0,64}", "one word").lower() for key in ("digest", "triton"))
    return Entry(problem, plan, time_us, digest, triton, choice(record.get("effort", "normal"), "effort", EFFORTS))


def _text(record: dict[str, Any], key: str, pattern: str, expected: str) -> str:
    if not isinstance(record[key], str) or not re.fullmatch(pattern, record[key].strip()):
        raise ValueError(f"{key} is {shown(record[key])}, expected {expected}")
    return str(record[key].strip())


def _parse_schedule(record: dict[str, Any]) -> Schedule:
    split = choice(record["schedule"], "schedule", ("fused", "split")) == "split"
    if split != ("segments" in record):
        raise ValueError("a split schedule has a number of segments, and a fused one has none")
    segments = whole_number(record["segments"], "segments", MAX_SEGMENTS, 2) if split else 0
    backward = choice(record.get("backward", "serial"), "backward", BACKWARDS)
    lead, inline = (choice(record.get(key, False), key, (False, True)) for key in ("lead", "inline"))
    return Schedule(segments, backward, lead, inline)


def _parse_problem(value: Any) -> Problem:
    required = ("op", "train", "dtype", "K", "V", "group", "parallel", "length")
    value = fields(value, "problem", required, ("features", "chunk"))
    op = choice(value["op"], "op", OPS)
    return Problem(
        op=op,
        train=choice(value["train"], "train", (False, True)),
        dtype=choice(value["dtype"], "dtype", DTYPES),
        K=whole_number(value["K"], "K", MAX_WIDTH),
        V=whole_number(value["V"], "V", MAX_WIDTH),
        features=parse_features(op, value.get("features")),
        group=whole_number(value["group"], "group"),
        parallel=_power_of_two(value["parallel"], "parallel"),
        length=_power_of_two(value["length"], "length"),
        chunk=choice(value.get("chunk", 0), "the problem's chunk", (0, *CHUNK_SIZES)),
    )


def _power_of_two(value: Any, what: str) -> int:
    if (number := whole_number(value, what, 2**36)).bit_count() != 1:
        raise ValueError(f"{what} is {number}, expected a power of two")
    return number


def _parse_config(value: Any, name: str) -> Config:
    value = fields(value, f"kernel {name}", ("warps",), ("stages", "bk", "bv", "layout", "registers"))
    return Config(
        warps=choice(value["warps"], f"warps of {name}", WARPS),
        stages=choice(value.get("stages", 1), f"stages of {name}", STAGES),
        bk=whole_number(value["bk"], f"bk of {name}") if "bk" in value else None,
        bv=whole_number(value["bv"], f"bv of {name}") if "bv" in value else None,
        layout=choice(value["layout"], f"layout of {name}", LAYOUTS) if "layout" in value else None,
        registers=whole_number(value["registers"], f"registers of {name}", 255, 32) if "registers" in value else None,
    )
