"""Launches a kernel's served twin in its place."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

import torch

from gen.catalog.schedules import Kernel
from gen.catalog.templates import Variant
from gen.kernels.declaration import Declaration
from gen.kernels.serving import LOGGED_TWINS, TWINS
from gen.ops.serving.keywords import WRITTEN, Serving
from gen.plans.plan import Config
from gen.runtime import tape
from gen.runtime.launch import launch

Routes = Mapping[str, Any]  # all that a twin may take besides its kernel's arguments


def routes_of(serving: Serving, steps: int | None, **more: Any) -> Routes:
    if written := [x for name in WRITTEN if (x := getattr(serving, name)) is not None]:
        tape.call(torch.autograd.graph.increment_version, written)
    rows = 0 if serving.intermediate_states is None else serving.intermediate_states.shape[0]
    return serving._asdict() | {"rows": rows, "steps": steps or 0} | more


def launch_twin(
    routes: Routes, step: str, kernel: Kernel, config: Config, device: torch.device, values: Declaration, aside: bool
) -> None:
    kind = (TWINS if routes["log"] is None else LOGGED_TWINS)[type(values)]
    given = {**routes, **vars(values)}
    twin = kind(**{field.name: given[field.name] for field in fields(kind)})
    variant = Variant.of(kind.template, **dict(kernel.variant.parameters) | kind.own_values)
    config = twin.config(config)
    launch(step, replace(kernel, variant=variant, warps=config.warps), twin.programs(config), device, twin, aside)
