"""A schedule's run on real tensors."""

import torch
from torch import Tensor

from gen.catalog.schedules import fixed_kernel
from gen.kernels.declaration import Declaration
from gen.ops.launches.results import DTYPES
from gen.ops.ranks import relay
from gen.plans.sizes import cdiv
from gen.rules.call import Inputs, Options
from gen.rules.run import Run, Saved, Scanner, States
from gen.runtime.launch import join, launch
from gen.runtime.planner import Choice
from gen.runtime.tape import watched


class Workspace(Run):
    def __init__(
        self, inputs: Inputs, options: Options, choice: Choice, saved: Saved, gathered: relay.Gathered
    ) -> None:
        self.device, self.choice, self.gathered = inputs.q.device, choice, gathered
        plan, problem = choice.plan, choice.problem
        exact = plan.chunk > 0 and problem.dtype == "fp32" and watched(_matmul_precision) != "tf32"
        super().__init__(inputs, options, problem, plan.chunk, plan.schedule, saved, "tf32x3" if exact else "tf32")

    def launch(self, step: str, arguments: Declaration, aside: bool = False) -> None:
        if arguments.fixed is None:
            kernel, config = self.choice.kernels[step], self.choice.plan.configs[step]
        else:
            kernel, config = fixed_kernel(type(arguments)), arguments.fixed
        launch(step, kernel, arguments.programs(config), self.device, arguments, aside)

    def join(self) -> None:
        join(self.device)

    def empty(self, *shape: int, dtype: str) -> Tensor:
        return self.inputs.q.new_empty(shape, dtype=DTYPES[dtype])

    def like(self, x: Tensor, dtype: str | None = None, contiguous: bool = False) -> Tensor:
        kind = x.dtype if dtype is None else DTYPES[dtype]
        return x.new_empty(x.shape, dtype=kind) if contiguous else torch.empty_like(x, dtype=kind)

    def recast(self, x: Tensor, dtype: str) -> Tensor:
        return x.view(DTYPES[dtype])

    def aligned(self, x: Tensor) -> Tensor:
        return x if is_aligned(x) else x.new_empty(x.shape).copy_(x)

    def tiles(self, step: str, width: int) -> int:
        return cdiv(width, self.choice.plan.configs[step].bv)

    def entering(self, scan: Scanner) -> States:
        return relay.forward(self, self.gathered, scan)

    def leaving(self, scan: Scanner, given: States) -> States:
        return relay.backward(self, self.gathered, scan, given)


def is_aligned(x: Tensor) -> bool:
    *steps, step = x.stride()
    starts = [x.data_ptr(), *(x.element_size() * stride for stride in steps)]
    return step == 1 and steps[1] >= x.shape[3] and not any(start % 16 for start in starts)


def _matmul_precision() -> str:
    return str(torch.backends.cuda.matmul.fp32_precision)
