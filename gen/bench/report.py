"""The rows of a benchmark as a Markdown table and as JSON."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import torch
import triton

from gen.bench import peers
from gen.bench.rows import Row

_FIGURES = ["µs", "FLA µs", "ratio", "MiB", "FLA MiB", "error", "FLA error", "gradient error"]
_FIGURES += ["floor µs", "FlashQLA µs, recorded", "eager µs", "FLA eager µs", "FlashInfer µs, recorded"]
HEADER = f"| operation | workload | pass | {' | '.join(_FIGURES)} |\n| --- | --- | --- |{' --: |' * len(_FIGURES)}"


def card_name() -> str:
    return torch.cuda.get_device_name()


def versions() -> str:
    fla = peers.fla_version()
    return f"torch {torch.__version__}, Triton {triton.__version__}, {f'FLA {fla}' if fla else 'no FLA'}"


def setting() -> str:
    return f"{card_name()}, {versions()}"


def printable(name: str) -> str:
    """With control characters, which neither XML nor a table can hold, as Python's escapes."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in name)


def markdown(name: str) -> str:
    return re.sub(r"[\\`*\[\]<>|$&~]|\b_|_\b", r"\\\g<0>", printable(name))


def line(row: Row) -> str:
    def cell(value: float | None, style: str = ".1f") -> str:
        return "" if value is None else format(value, style)

    ours, fla = row.ours, row.fla
    cells = [
        row.operation,
        markdown(row.workload.name),
        "fwd+bwd" if row.train else "fwd",
        cell(ours.time_us),
        cell(fla.time_us if fla else None),
        cell(row.ratio(), ".2f"),
        cell(ours.mib, ".0f"),
        cell(fla.mib if fla else None, ".0f"),
        cell(ours.error, ".2g"),
        cell(fla.error if fla else None, ".2g"),
        cell(row.gradient_error, ".2g"),
        cell(row.floor_us),
        cell(row.flashqla_us, ".0f"),
        cell(ours.wall_us, ".0f"),
        cell(fla.wall_us if fla else None, ".0f"),
        cell(row.flashinfer_us, ".0f"),
    ]
    return f"| {' | '.join(cells)} |"


def write_json(file: Path, setting: str, rows: Sequence[Row]) -> None:
    file.write_text(json.dumps({"setting": setting, "rows": [asdict(row) for row in rows]}, indent=1) + "\n", "utf-8")
