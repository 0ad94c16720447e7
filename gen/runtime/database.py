"""The tuning database: one YAML file per card. docs/database.md describes the format."""

import functools
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from msgspec import structs

from gen.build.sources import is_current
from gen.catalog.rules import FORMS, parse_features
from gen.catalog.schedules import kernels, steps
from gen.files import lock_for, write_yaml
from gen.plans.plan import BACKWARDS, MAX_SEGMENTS, STAGES, WARPS, Config, Plan, Schedule
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, DTYPES, LAYOUTS, MAX_WIDTH
from gen.schema import FLAG, checked, choice, one_of, parsed, record_of, shown, text, whole
from gen.targets.cards import plain_name
from gen.yaml_reader import read_yaml

FORMAT = 1
EFFORTS = ("cut", "quick", "normal", "exhaustive")  # "cut" is a search that the budget ended
_COMMENT = "lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md."

_WORD = text(r"[\w.+-]{0,64}", "one word")
_FILE = record_of(format=Any, gpu=Any, entries=Any)
_ENTRY = record_of(
    problem=Any,
    schedule=one_of(("fused", "split")),
    kernels=Any,
    status=one_of(("measured", "estimated")),
    digest=_WORD,
    triton=_WORD,
    segments=(whole(MAX_SEGMENTS, 2), 0),
    lead=(FLAG, False),
    inline=(FLAG, False),
    hopper=(FLAG, False),
    backward=(one_of(BACKWARDS), "serial"),
    chunk=(Any, 0),
    time_us=(text(r"\d{1,12}(\.\d*)?", "a number such as 12.5"), None),
    effort=(one_of(EFFORTS), "normal"),
)
_PROBLEM = record_of(
    op=one_of(FORMS),
    train=FLAG,
    dtype=one_of(DTYPES),
    K=whole(MAX_WIDTH),
    V=whole(MAX_WIDTH),
    group=whole(),
    parallel=whole(2**36),
    length=whole(2**36),
    features=(Any, None),
    chunk=(one_of((0, *CHUNK_SIZES)), 0),
)
_CONFIG = record_of(
    warps=one_of(WARPS),
    stages=(one_of(STAGES), 1),
    bk=(whole(), None),
    bv=(whole(), None),
    layout=(one_of(LAYOUTS), None),
    registers=(whole(255, 32), None),
)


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
        return not is_current(self.problem, self.plan, self.digest)

    @property
    def effort_rank(self) -> int:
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
    document = parsed(document, str(path), _FILE)
    _check_format(path, document.format)
    if card_name is not None and plain_name(str(document.gpu)) != card_name:
        raise ValueError(f"{path} has the plans of gpu {shown(document.gpu)}, and its name says {card_name}")
    if not isinstance(records := document.entries or [], list):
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
    with lock_for(path, path.with_suffix(".lock")):
        entries = {entry.problem: entry for entry in read(path, path.stem) if entry not in withdrawn}
        for entry in new:
            old = entries.get(entry.problem)
            measured = old is not None and old.status == "measured"
            if old is None or not measured or (entry.status == "measured" and entry.effort_rank >= old.effort_rank):
                entries[entry.problem] = entry
        document = {"format": FORMAT, "gpu": path.stem, "entries": [_plain(entries[key]) for key in sorted(entries)]}
        write_yaml(path, _COMMENT, document)


def _check_format(path: Path, value: Any) -> None:
    if checked(value, f"{path}: format", whole()) != FORMAT:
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
        **({"hopper": True} if schedule.hopper else {}),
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


def _parse(value: Any) -> Entry:
    record = parsed(value, "the entry", _ENTRY)
    if (record.schedule == "split") != bool(record.segments):
        raise ValueError("a split schedule has a number of segments, and a fused one has none")
    if (record.status == "measured") != bool(record.time_us):
        raise ValueError("a measured entry has a time_us, and an estimated one has no time_us")
    problem = _parse_problem(record.problem)
    schedule = Schedule(record.segments, record.backward, record.lead, record.inline, record.hopper)
    # The size of a problem changes neither its steps nor their kernels, so most entries repeat an earlier check.
    kind = Problem(problem.op, problem.train, problem.dtype, problem.K, problem.V, problem.features, 1, 1, 1)
    configs = structs.asdict(parsed(record.kernels, "kernels", _kernels_record(kind, schedule)))
    chunk_sizes = FORMS[problem.op].legal_chunks
    chunk = choice(record.chunk, "chunk", (problem.chunk,) if problem.chunk in chunk_sizes else chunk_sizes)
    plan = _legal(kind, Plan(chunk, {name: _parse_config(config, name) for name, config in configs.items()}, schedule))
    time_us = float(record.time_us) if record.time_us else None
    return Entry(problem, plan, time_us, record.digest, record.triton, record.effort)


def _parse_problem(value: Any) -> Problem:
    found = structs.asdict(parsed(value, "problem", _PROBLEM))
    for key in ("parallel", "length"):
        if found[key].bit_count() != 1:
            raise ValueError(f"{key} is {found[key]}, expected a power of two")
    found["features"] = parse_features(found["op"], found["features"])
    return Problem(**found)


def _parse_config(value: Any, name: str) -> Config:
    return Config(**structs.asdict(parsed(value, f"kernel {name}", _CONFIG, f" of {name}")))


@functools.cache
def _kernels_record(problem: Problem, schedule: Schedule) -> Any:
    return record_of(**dict.fromkeys(steps(problem, schedule), Any))


@functools.lru_cache(maxsize=4096)
def _legal(problem: Problem, plan: Plan) -> Plan:
    kernels(problem, plan)
    return plan
