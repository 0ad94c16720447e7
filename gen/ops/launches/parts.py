"""The plan and the launches of a part of a layer."""

from collections.abc import Callable
from typing import TypeVar

from torch import Tensor

from gen.kernels.declaration import Declaration
from gen.ops.launches.results import problem_for
from gen.ops.serving.twins import Routes, launch_twin
from gen.plans.plan import Config
from gen.rules.part import Part, Sizes
from gen.runtime import fallback
from gen.runtime.launch import launch
from gen.runtime.planner import Choice

R = TypeVar("R")
Launcher = Callable[[Declaration], None]


def planned(
    part: Part,
    step: str,
    sizes: Sizes,
    x: Tensor,
    compute: Callable[[Config, Launcher], R],
    train: bool,
    invariant: bool,
    packed_in: int | None = None,
    in_place: bool = False,
    routes: Routes | None = None,
) -> R:
    """Runs one step under the call's plan, or the next that compiles. `packed_in` counts a packed row's sequences."""
    sequences, tokens = sizes.B if packed_in is None else packed_in, sizes.B * sizes.T
    on, counts = ("packed",) * (packed_in is not None), (sizes.H, sizes.H, sequences, tokens)
    problem = problem_for(part.op, train, x.dtype, sizes.K, sizes.V, on, counts)

    def attempt(choice: Choice) -> R:
        kernel, config = choice.kernels[step], choice.plan.configs[step]
        if routes is not None:
            return compute(config, lambda values: launch_twin(routes, step, kernel, config, x.device, values, False))
        return compute(config, lambda values: launch(step, kernel, values.programs(config), x.device, values))

    first = fallback.plan_for(problem, x.device, sequences, tokens, sizes.H, invariant)
    return fallback.run(first, x.device, attempt, in_place)


def summed(sums: Tensor, like: Tensor | None) -> Tensor | None:
    """A parameter's gradient, contiguous and in its dtype, from a view of float32 totals."""
    return None if like is None else like.new_empty(like.shape).copy_(sums)
