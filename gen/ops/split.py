"""The `split` schedule: the state that enters each segment. gen/device/segments.py has the method."""

import math
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor
from triton import cdiv

from gen.catalog.schedules import CHAIN, CHAIN_BLOCK
from gen.ops.workspace import Workspace
from gen.runtime.launch import join, launch

Shapes = Mapping[str, tuple[int, ...]]  # of one head's part of each state, by the suffix of its parameters


def forward(work: Workspace, shapes: Shapes, **values: Any) -> dict[str, Any]:
    """The carries of the scan that takes `values`, and the delta rule's `transitions`. Nothing if it is not split."""
    if not work.segments:
        return {}
    if work.choice.problem.rule != "delta":
        return _carries(work, "summary", shapes, values)
    K = work.values["K"]
    transitions = work.empty(work.segments, work.values["heads"], K, K)
    return {**_carries(work, "summary", shapes, values, transitions), "transitions": transitions}


def backward(work: Workspace, step: str, shapes: Shapes, **values: Any) -> dict[str, Any]:
    """The same for a scan in reverse, which the forward's `transitions` serve too."""
    if not splits_backward(work):
        return {}
    return _carries(work, step, shapes, {**values, "REVERSE": True}, work.values.get("transitions"))


def splits_backward(work: Workspace) -> bool:
    return work.segments > 0 and work.choice.plan.schedule.backward == "split"


def resumed(work: Workspace, shapes: Shapes) -> dict[str, Any]:
    """The forward's carries, for a scan of the backward. A traced forward has not saved them."""
    found = work.saved if "carries" in work.saved else forward(work, shapes)
    work.values["transitions"] = found.get("transitions")
    return {name: x for name, x in found.items() if name.startswith("carries")}


def _carries(
    work: Workspace, step: str, shapes: Shapes, values: dict[str, Any], transitions: Tensor | None = None
) -> dict[str, Tensor]:
    def per_segment(*shape: int) -> Tensor:
        return work.empty(work.segments, work.values["heads"], *shape, dtype=torch.float32)

    carries = {f"carries{suffix}": per_segment(*shape) for suffix, shape in shapes.items()}
    summaries = {f"summaries{suffix}": per_segment(*shape) for suffix, shape in shapes.items()}
    values = {**work.values, **values, **carries}
    decays = per_segment() if values["DECAY"] else None
    if values["LEAD"]:
        work.scan("scan", True, **values, handover=summaries["summaries"])
    values |= {**summaries, "transitions": transitions, "decays": decays}
    work.scan(step, **values | dict.fromkeys(_RESULTS))
    if values["LEAD"]:
        join(work.device)

    chains = values["heads"] * (values["sequences"] if values["cu_seqlens"] is None else work.segments)
    if transitions is not None:
        tiles = cdiv(values["V"], work.choice.plan.configs["chain"].bv)
        launch("chain", work.choice.kernels["chain"], chains * tiles, work.device, values)
        return carries
    for suffix, shape in shapes.items():
        buffers = {name: values[name + suffix] for name in ("carries", "summaries")}
        width = math.prod(shape)
        launch("chain", CHAIN, chains * cdiv(width, CHAIN_BLOCK), work.device, {**values, **buffers, "width": width})
    return carries


# What a summary never writes.
_RESULTS = ("out", "last", "last_z", "last_kk", "last_kv", "dfirst", "dfirst_kk", "dfirst_kv", "states", "updates")
