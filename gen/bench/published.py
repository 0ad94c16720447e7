"""The docs' tables, as Markdown, from saved rows."""

import re
import statistics
from collections.abc import Callable, Iterable, Sequence

from gen.bench.report import markdown, printable
from gen.bench.rows import Row, Saved
from gen.catalog.rules import OPERATIONS

GATED_DELTA = "chunk_gated_delta_rule"
AVERAGED = ("pretrain", "long", "few_heads", "narrow")
WITH_RECORDS = ("pretrain", "long", "few_heads", "qwen")
MEANS = (  # label, operation, peer, workloads
    ("Linear attention, without `normalize`", "chunk_linear_attn", "FLA", AVERAGED),
    ("Delta rule", "chunk_delta_rule", "FLA", AVERAGED),
    ("Gated delta rule", GATED_DELTA, "FLA", (*AVERAGED, "qwen")),
    ("KDA, with a bounded gate", "chunk_kda_bounded", "FLA", AVERAGED),
    ("KDA, with any gate", "chunk_kda", "FLA", AVERAGED),
    ("GLA", "chunk_gla", "FLA", AVERAGED),
    ("MesaNet", "chunk_mesa_net", "FLA", AVERAGED),
    ("MesaNet, on inputs that converge slowly", "chunk_mesa_net_hard", "FLA", AVERAGED),
    ("The same with `precondition`, which FLA lacks", "chunk_mesa_net_hard_preconditioned", "FLA", AVERAGED),
    ("MesaNet with `cg_tol=0`", "chunk_mesa_net_every_iteration", "FLA", AVERAGED),
    ("Gated delta rule, against FlashQLA's recorded times", GATED_DELTA, "FlashQLA", WITH_RECORDS),
    ("Gated delta rule, against FlashInfer's recorded times", GATED_DELTA, "FlashInfer", WITH_RECORDS),
)
_BLOCK = re.compile(r"(<!-- figures: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)

_Rows = dict[tuple[str, str, bool], Row]


def filled(page: str, saved: Sequence[Saved]) -> str:
    """The page, with what stands between `<!-- figures: NAME -->` and `<!-- end -->` written anew."""
    try:
        return _BLOCK.sub(lambda found: f"{found[1]}\n{_block(found[2], saved)}\n\n{found[3]}", page)
    except KeyError as error:
        raise ValueError(f"the docs ask for {error}, which is no saved row and none of their tables") from None


def _block(name: str, saved: Sequence[Saved]) -> str:
    rows = {(s.row.operation, s.row.workload.name, s.row.train): s.row for s in saved}
    means = [mean for mean in MEANS if (mean[1], "pretrain", False) in rows]
    blocks: dict[str, Callable[[], str]] = {
        "setting": lambda: f"Measured on: {setting(saved)}.",
        "headline": lambda: _means(rows, [mean for mean in means if mean[2] == "FLA" and "cg_tol" not in mean[0]]),
        "means": lambda: _means(rows, means),
        "best": lambda: _best_peers(rows),
        "floors": lambda: _floors(rows),
        "chunked": lambda: _chunked(rows),
        "recorded": lambda: _recorded(rows),
        "decoding": lambda: _decoding(rows),
        "serving": lambda: _serving(rows),
        "eager": lambda: _eager(rows),
        "hard": lambda: _hard_errors(rows),
    }
    return blocks[name]()


def setting(saved: Sequence[Saved]) -> str:
    """The card and the versions, less a build's tag such as +cu128."""
    return printable("; ".join(dict.fromkeys(re.sub(r"\+\w+", "", f"{s.card}, {s.versions}") for s in saved)))


def _table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join("| " + " | ".join(cells) + " |" for cells in (header, ["---"] * len(header), *lines))


def _number(value: float | None, style: str) -> str:
    return "not timed" if value is None else format(value, style)


def _pair(rows: _Rows, operation: str, workload: str, figure: Callable[[Row], float | None], style: str) -> str:
    """Forward / forward + backward."""
    values = [figure(row) if (row := rows.get((operation, workload, train))) else None for train in (False, True)]
    return "" if values == [None, None] else " / ".join(_number(value, style) for value in values)


def _listed(rows: _Rows, section: str) -> list[tuple[str, str]]:
    """Operations in the order of `bench`, with their workloads in the order of the file."""
    found = dict.fromkeys(key[:2] for key, row in rows.items() if row.workload.section == section)
    return [pair for operation in OPERATIONS for pair in found if pair[0] == operation]


def _means(rows: _Rows, means: Iterable[tuple[str, str, str, Sequence[str]]]) -> str:
    def mean(operation: str, peer: str, workloads: Sequence[str], train: bool) -> str:
        if train and peer == "FlashInfer":
            return "it has no backward"
        ratios = {workload: rows[operation, workload, train].ratio(peer) for workload in workloads}
        if not any(ratios.values()):
            return "not comparable"
        lacking = ", ".join(f"`{name}`" for name, ratio in ratios.items() if not ratio)
        return f"{statistics.geometric_mean(filter(None, ratios.values())):.2f}×" + f" without {lacking}" * bool(
            lacking
        )

    lines = ([label, *(mean(op, peer, names, train) for train in (False, True))] for label, op, peer, names in means)
    return _table(["Geometric mean", "Forward", "Forward + backward"], lines)


def _best_peers(rows: _Rows) -> str:
    def cell(row: Row) -> str:
        ratios = {peer: ratio for peer in ("FlashInfer", "FlashQLA", "FLA") if (ratio := row.ratio(peer))}
        if "FlashQLA" not in ratios:  # FLA alone would flatter
            return f"{row.ours.time_us:.0f}, with no comparable record"
        best = min(ratios, key=ratios.__getitem__)
        return f"{row.ours.time_us:.0f} against {best}'s {row.peer_us(best):.0f}: {ratios[best]:.2f}×"

    lines = ([name, *(cell(rows[GATED_DELTA, name, train]) for train in (False, True))] for name in WITH_RECORDS)
    return _table(["µs", "Forward", "Forward + backward"], lines)


def _floors(rows: _Rows) -> str:
    names = (*AVERAGED, "short", "qwen")
    cells = [_pair(rows, GATED_DELTA, name, lambda row: row.floor_us, _style(name)) for name in names]
    return _table(["", *names], [["Memory floor, µs", *cells]])


def _style(workload: str) -> str:
    return ".1f" if workload == "short" else ".0f"


def _chunked(rows: _Rows) -> str:
    lines = (
        [
            f"`{operation}`",
            markdown(name),
            _pair(rows, operation, name, lambda row: row.ours.time_us, _style(name)),
            _pair(rows, operation, name, lambda row: row.peer_us("FLA"), _style(name)),
            _pair(rows, operation, name, Row.ratio, ".2f"),
            _pair(rows, operation, name, lambda row: row.ours.mib, ".0f"),
            _pair(rows, operation, name, lambda row: row.fla.mib if row.fla else None, ".0f"),
        ]
        for operation, name in _listed(rows, "chunk")
    )
    return _table(["Operation", "Workload", "µs", "FLA µs", "Ratio", "MiB", "FLA MiB"], lines)


def _recorded(rows: _Rows) -> str:
    prefills = [rows[GATED_DELTA, name, False] for name in WITH_RECORDS]
    lines = [
        ["FlashQLA µs", *(_pair(rows, GATED_DELTA, n, lambda row: row.flashqla_us, ".0f") for n in WITH_RECORDS)],
        ["Ratio", *(_pair(rows, GATED_DELTA, n, lambda row: row.ratio("FlashQLA"), ".2f") for n in WITH_RECORDS)],
        ["FlashInfer µs, forward", *(_number(row.flashinfer_us, ".0f") for row in prefills)],
        ["Ratio", *(_number(row.ratio("FlashInfer"), ".2f") for row in prefills)],
    ]
    return _table(["", *WITH_RECORDS], lines)


def _decoding(rows: _Rows) -> str:
    def cell(ours: float | None, row: Row, peer: str, times: str, ratio: str) -> str:
        lead = row.ratio(peer)
        return _number(ours, times) + (f", {row.peer_us(peer):{times}}: {lead:{ratio}}×" if lead else "")

    names, lines = ("single", "batch", "narrow"), []
    for operation in dict(_listed(rows, "decode")):
        found = [rows[operation, name, False] for name in names]
        eager = cell(found[0].ours.wall_us, found[0], "FLA eager", ".0f", ".1f")
        lines.append([f"`{operation}`", *(cell(row.ours.time_us, row, "FLA", ".1f", ".2f") for row in found), eager])
    return _table(["Operation", *names, "single, eager"], lines)


def _serving(rows: _Rows) -> str:
    ways = {"pool": "One token", "log": "With the log", "drafts": "Four drafts", "drafts_log": "With the log"}
    lines = (
        [
            f"{label}, B = {rows[f'{function}_pool', name, False].workload.B}",
            *(_number(rows[f"{function}_{way}", name, False].ours.time_us, ".1f") for way in ways),
        ]
        for label, function in (
            ("Gated delta rule", "fused_recurrent_gated_delta_rule"),
            ("KDA", "fused_recurrent_kda"),
        )
        for name in ("qwen_single", "qwen_batch")
    )
    return _table(["µs", *ways.values()], lines)


def _eager(rows: _Rows) -> str:
    lines = [
        [
            f"`{operation}`",
            _pair(rows, operation, name, lambda row: row.ours.wall_us, ".0f"),
            _pair(rows, operation, name, lambda row: row.peer_us("FLA eager"), ".0f"),
            _pair(rows, operation, name, lambda row: row.ratio("FLA eager"), ".1f"),
        ]
        for operation, name in _listed(rows, "chunk")
        if name == "short"
    ]
    return _table(["Operation", "µs", "FLA µs", "Ratio"], lines)


def _hard_errors(rows: _Rows) -> str:
    names = ("short", "narrow", "long", "few_heads")
    found = [rows["chunk_mesa_net_hard", name, False] for name in names]
    helped = [rows["chunk_mesa_net_hard_preconditioned", name, False] for name in names]
    lines = [
        ["lingen", *(_number(row.ours.error, ".2g") for row in found)],
        ["lingen with `precondition`", *(_number(row.ours.error, ".2g") for row in helped)],
        ["FLA", *(_number(row.fla.error if row.fla else None, ".2g") for row in found)],
    ]
    return _table(["Error, `_hard`", *names], lines)
