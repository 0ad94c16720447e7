"""The rows of a benchmark as bars: how many times faster than FLA."""

import hashlib
import math
from collections.abc import Sequence
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gen.bench.report import printable
from gen.bench.rows import Row

HEADLINE = (
    "chunk_gated_delta_rule",
    "chunk_delta_rule",
    "chunk_kda_bounded",
    "chunk_gla",
    "chunk_linear_attn",
    "chunk_mesa_net",
)
COLOURS = {False: "#0b6fb8", True: "#8cc1e8"}
RECORDED = {"FlashQLA": "#e8710a", "FlashInfer": "#b0169a"}
WIDTH = 0.4


def fingerprint(setting: str, rows: Sequence[Row]) -> str:
    """Of what an SVG is drawn from. Its bytes depend on matplotlib's version too."""
    drawn = [(r.operation, r.workload.name, r.train, r.ratio(), *map(r.ratio, RECORDED)) for r in rows if r.ratio()]
    return hashlib.sha256(repr((setting, drawn)).encode()).hexdigest()[:12]


def draw(file: Path, setting: str, rows: Sequence[Row]) -> None:
    """One panel for each headline operation among the rows; with none of those, for each operation."""
    rows = [row for row in rows if row.ratio()]
    if not rows:
        raise ValueError("there is no chart to draw, because FLA was timed on none of the cases")
    present = list(dict.fromkeys(row.operation for row in rows))
    names = [name for name in HEADLINE if name in present] or present
    columns = min(len(names), 2)
    lines = math.ceil(len(names) / columns)
    # Names of workloads stay text, and the same rows give the same file.
    with matplotlib.rc_context({"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "lingen"}):
        figure = Figure(figsize=(5.5 * columns, 0.7 + 2.5 * lines), layout="constrained")
        for index, name in enumerate(names):
            _panel(figure.add_subplot(lines, columns, index + 1), [row for row in rows if row.operation == name])
        labelled = {a.get_label(): a for axes in figure.axes for a in axes.get_legend_handles_labels()[0]}
        figure.legend(handles=list(labelled.values()), loc="outside lower center", ncols=5, frameon=False)
        figure.suptitle(f"Times faster than FLA ({setting})", fontsize=10)
        metadata = {"Date": None, "Creator": None, "Identifier": fingerprint(setting, rows)}
        figure.savefig(file, metadata=metadata if file.suffix.lower() == ".svg" else None)


def _panel(axes: Axes, rows: Sequence[Row]) -> None:
    workloads = list(dict.fromkeys(row.workload.name for row in rows))
    for row in rows:
        x = workloads.index(row.workload.name) + WIDTH * (row.train - 0.5) * (row.workload.section == "chunk")
        ratio = top = row.ratio() or 0
        axes.bar(x, ratio, WIDTH, color=COLOURS[row.train], label="forward + backward" if row.train else "forward")
        for peer, colour in RECORDED.items():
            if lead := row.ratio(peer):
                axes.hlines(ratio / lead, x - WIDTH / 2, x + WIDTH / 2, colour, linewidth=2, label=f"{peer}, recorded")
                if lead > 0.85:  # the label clears a line close above the bar, and stays under a far one
                    top = max(top, ratio / lead)
        axes.annotate(f"{ratio:.1f}", (x, top), (0, 2), textcoords="offset points", ha="center", size=8)
    axes.axhline(1, color="black", linewidth=0.8, linestyle="--", label="FLA")
    axes.set_title(rows[0].operation, fontsize=10)
    axes.set_xticks(range(len(workloads)), [printable(name) for name in workloads])
    axes.margins(y=0.12)
    axes.spines[["top", "right"]].set_visible(False)
