"""The rows of a benchmark as bars: how many times faster than FLA."""

import math
from collections.abc import Sequence
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gen.bench.measure import Row
from gen.bench.report import printable

HEADLINE = ("chunk_gated_delta_rule", "chunk_delta_rule", "chunk_linear_attn", "chunk_mesa_net")
COLOURS = {False: "#0b6fb8", True: "#8cc1e8"}
WIDTH = 0.4


def draw(file: Path, setting: str, rows: Sequence[Row]) -> None:
    """One panel for each headline operation among the rows; with none of those, for each operation."""
    rows = [row for row in rows if row.fla]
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
        figure.legend(handles=list(labelled.values()), loc="outside lower center", ncols=4, frameon=False)
        figure.suptitle(f"Times faster than FLA ({setting})", fontsize=10)
        figure.savefig(file, metadata={"Date": None, "Creator": None} if file.suffix.lower() == ".svg" else None)


def _panel(axes: Axes, rows: Sequence[Row]) -> None:
    workloads = list(dict.fromkeys(row.workload.name for row in rows))
    for row in rows:
        assert row.fla is not None
        x = workloads.index(row.workload.name) + WIDTH * (row.train - 0.5) * (row.workload.section == "chunk")
        ratio, label = row.fla.time_us / row.ours.time_us, "forward + backward" if row.train else "forward"
        axes.bar(x, ratio, WIDTH, color=COLOURS[row.train], label=label)
        theirs = row.fla.time_us / row.flashqla_us if row.flashqla_us else 0
        if theirs:
            axes.hlines(theirs, x - WIDTH / 2, x + WIDTH / 2, color="#e8710a", linewidth=2, label="FlashQLA, recorded")
        axes.annotate(f"{ratio:.1f}", (x, max(ratio, theirs)), (0, 2), textcoords="offset points", ha="center", size=8)
    axes.axhline(1, color="black", linewidth=0.8, linestyle="--", label="FLA")
    axes.set_title(rows[0].operation, fontsize=10)
    axes.set_xticks(range(len(workloads)), [printable(name) for name in workloads])
    axes.margins(y=0.12)
    axes.spines[["top", "right"]].set_visible(False)
