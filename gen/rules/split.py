"""The `split` schedule: the state that enters each segment. gen/device/segments.py has the method."""

import math
from dataclasses import replace
from typing import Any, TypeVar

from gen.kernels.batches import Chain, ChannelChain, MatrixChain
from gen.kernels.declaration import Tensor
from gen.kernels.hopper import Chains
from gen.kernels.scan import Segmented
from gen.rules.run import Run

S = TypeVar("S", bound=Segmented)


def cut(run: Run, scan: S, summary: str = "summary", transitions: Tensor | None = None) -> S:
    """Summarises and chains the segments of a scan, and returns it with its carries; or as it is, if none are cut.

    `transitions` holds each segment's Φ where that is a matrix. A forward summary writes it.
    """
    batch, shapes = scan.batch, scan.state_shapes()
    if not batch.segments or (scan.in_reverse and not splits_backward(run)):
        return scan

    def per_segment(*shape: int) -> Tensor:
        return run.empty(batch.segments, batch.heads, *shape, dtype="fp32")

    carries = {suffix: per_segment(*shape) for suffix, shape in shapes.items()}
    summaries = {suffix: per_segment(*shape) for suffix, shape in shapes.items()}
    decays = per_segment(*[batch.K] * scan.decays_by_channel) if batch.DECAY else None
    scan = replace(scan, **_named("carries", carries))
    if batch.LEAD:
        lead: dict[str, Any] = {"handover": summaries[""], "transitions": None}
        run.launch("scan", replace(scan, **lead), aside=True)
    changes: dict[str, Any] = dict.fromkeys(scan.results) | ({"decays": decays} if batch.DECAY else {})
    run.launch(summary, replace(scan, **changes, **_named("summaries", summaries)))
    if batch.LEAD:
        run.join()

    for suffix, shape in shapes.items():
        chained: dict[str, Any] = {"carries": carries[suffix], "summaries": summaries[suffix], "decays": decays}
        if scan.decays_by_channel:
            run.launch("chain", ChannelChain(batch, **chained, transitions=transitions, REVERSE=scan.in_reverse))
        elif transitions is None:
            run.launch("chain", Chain(batch, **chained, width=math.prod(shape), REVERSE=scan.in_reverse))
        elif run.schedule.hopper and decays is not None:
            run.launch("chain", Chains(batch, **chained, transitions=transitions, REVERSE=scan.in_reverse))
        else:
            run.launch("chain", MatrixChain(batch, **chained, transitions=transitions, REVERSE=scan.in_reverse))
    return scan


def splits_backward(run: Run) -> bool:
    return run.batch.segments > 0 and run.schedule.backward == "split"


def keep(run: Run, scan: Segmented, transitions: Tensor | None = None) -> None:
    """Saves a forward scan's carries for `resumed`, and its transitions for the backward's summary."""
    if scan.carries is not None:
        run.saved |= {name: getattr(scan, name) for name in _named("carries", scan.state_shapes())}
    if transitions is not None:
        run.saved["transitions"] = transitions


def resumed(run: Run, scan: S, transitions: Tensor | None = None) -> S:
    """The forward's scan with its carries again. A traced forward has not saved them."""
    if "carries" not in run.saved:
        return cut(run, scan, transitions=transitions)
    carries: dict[str, Any] = {name: run.saved[name] for name in _named("carries", scan.state_shapes())}
    return replace(scan, **carries)


def _named(prefix: str, by_suffix: dict[str, Any]) -> dict[str, Any]:
    return {prefix + suffix: x for suffix, x in by_suffix.items()}
