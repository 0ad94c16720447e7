"""A benchmark that saves each row as it goes, and measures only what its file lacks."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch

from gen.bench import peers, report, rows
from gen.bench.cases import Case
from gen.bench.measure import measure
from gen.bench.rows import Saved
from gen.kernels.serving import DraftsDelta, LoggedDelta
from gen.runtime.devices import card_of
from gen.runtime.planner import choose


def run(
    cases: Sequence[Case],
    with_peers: bool,
    file: Path,
    again: bool,
    device: torch.device,
    warm: Callable[[list[Case]], None],
    say: Callable[[str], None],
) -> Iterator[Saved]:
    """The row of each case that does not fail. A workload is compiled, and then timed with the card to itself."""
    setting = report.card_name(), report.versions()
    earlier = {
        (s.card, s.versions, s.row.operation, s.row.workload, s.row.train, s.kernels): s for s in rows.read(file)
    }

    def saved_row(case: Case) -> Saved | None:
        saved = earlier.get((*setting, case.operation.name, case.workload, case.train, _kernels(case, device)))
        lacks_fla = with_peers and peers.peer_names(case) and saved and saved.row.fla is None
        return None if again or lacks_fla else saved

    for workload, group in itertools.groupby(cases, lambda case: case.workload):
        found = {case: saved_row(case) for case in group}
        missing = [case for case, saved in found.items() if saved is None]
        if len(missing) < len(found):
            say(f"{report.printable(workload.name)}: {len(found) - len(missing)} of {len(found)} rows are from {file}")
        yield from filter(None, found.values())
        if not missing:
            continue
        say(f"{report.printable(workload.name)}: compiling for {len(missing)} rows")
        warm(missing)
        peers.forget_tuning()
        for case, result in measure(missing, with_peers, device):
            if isinstance(result, str):
                say(f"FAILED {report.printable(str(case))}: {result}")
                continue
            rows.save(file, saved := Saved(*setting, _kernels(case, device), result))
            yield saved


def _kernels(case: Case, device: torch.device) -> str:
    plan = choose(case.problem, card_of(device)).plan
    return rows.kernels_of(case.problem, plan, [twin.template for twin in (DraftsDelta, LoggedDelta) if case.served])
