"""LINGEN_RECORD: writes the problems that a program meets as a workloads file."""

import itertools
import os
import warnings
from dataclasses import replace
from pathlib import Path

from gen.catalog.workloads import MAX_ELEMENTS, MAX_WORKLOADS, Workload, read_workloads, workload_of, write_workloads
from gen.files import lock_for
from gen.plans.problem import Problem

_COMMENT = "Problems that a program met. Tune them with `python -m gen tune --workloads FILE`."
_noted: set[tuple[str, Problem]] = set()


def note(problem: Problem, sequences: int, tokens: int, H: int) -> None:
    """Keeps the first shape of each problem, and at once: the program may be killed, or be one of many."""
    if not (name := os.environ.get("LINGEN_RECORD")) or (name, problem) in _noted:
        return
    if sequences and 0 < tokens * H * problem.group * max(problem.K, problem.V) <= MAX_ELEMENTS:
        workload = workload_of(problem, "", int(sequences), int(max(tokens // sequences, 1)), int(H))
        try:
            _add(Path(name).expanduser(), problem, workload)
        except (ValueError, OSError) as error:
            raise ValueError(f"LINGEN_RECORD cannot be written: {error}") from None
        _noted.add((name, problem))


def _add(path: Path, problem: Problem, workload: Workload) -> None:
    with lock_for(path, Path(f"{path}.lock")):
        known = read_workloads(path, least=0) if path.exists() else []
        if any(w.op and w.problem(w.op, w.features, bool(w.train)) == problem for w in known):
            return
        if len(known) == MAX_WORKLOADS:
            warnings.warn(f"{path} is at the limit of {MAX_WORKLOADS} workloads, and gets no more", stacklevel=1)
            return
        taken = {w.name for w in known}
        name = next(name for number in itertools.count(1) if (name := f"{problem.op}_{number}") not in taken)
        write_workloads(path, _COMMENT, [*known, replace(workload, name=name)])
