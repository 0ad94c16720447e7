"""Which kernels compute a problem, and the plan that configures them."""

from collections.abc import Mapping
from dataclasses import dataclass

from gen.catalog.problems import Problem
from gen.catalog.templates import POWERS, SCAN_WIDTHS, Variant, covering

WARPS = (1, 2, 4, 8)
STAGES = (1, 2, 3, 4, 5)
CHUNKED_SCANS = ("state_scan/forward", "state_scan/backward")
PREPARES = ("chunk/scores", "wy_solve/solve")


@dataclass(frozen=True)
class Step:
    """A kernel of a schedule, as far as the problem decides it."""

    template: str
    rule: str
    K: int
    V: int
    dtype: str
    backward: bool = False  # for a template that scans either way


@dataclass(frozen=True)
class Config:
    """The choices for one step. A field that its template does not take is None."""

    warps: int
    stages: int = 1
    bk: int | None = None
    bv: int | None = None
    layout: str | None = None
    registers: int | None = None  # a cap per thread, which lets more programs share a multiprocessor

    def __str__(self) -> str:
        return " ".join(f"{name}={value}" for name, value in vars(self).items() if value is not None)


@dataclass(frozen=True)
class Plan:
    chunk: int  # 0 for the operations that go token by token
    configs: Mapping[str, Config]  # by the names that `steps` gives
    schedule: str = "fused"

    def __str__(self) -> str:
        configs = "; ".join(f"{name}: {config}" for name, config in self.configs.items())
        return f"{self.schedule}{f', chunk {self.chunk}' if self.chunk else ''} ({configs})"

    def with_config(self, name: str, config: Config) -> "Plan":
        return Plan(self.chunk, {**self.configs, name: config}, self.schedule)


@dataclass(frozen=True)
class Kernel:
    """All that a launch needs besides its arguments."""

    variant: Variant
    warps: int
    stages: int
    registers: int | None = None


ORDER = Kernel(Variant.of("chunk/order"), warps=1, stages=1)


def with_ones_column(V: int) -> int:
    """The width of v with a column of ones appended, padded so that its rows stay aligned."""
    return V // 16 * 16 + 16


def steps(problem: Problem) -> dict[str, Step]:
    """The kernels of the `fused` schedule, in the order in which they run."""
    K, V, dtype = problem.K, problem.V, problem.dtype
    rule = problem.op.split("_")[0]
    if problem.op == "mesa_step":
        return {"step": Step("cg/step", rule, K, V, dtype)}
    if problem.op == "mesa_chunk":
        templates = {"prepare": "cg/prepare", "scan": "state_scan/pair", "solve": "cg/forward"}
        if problem.train:
            templates |= {"adjoint": "cg/backward", "reverse": "state_scan/pair", "gradients": "cg/gradients"}
        return {name: Step(template, rule, K, V, dtype, name == "reverse") for name, template in templates.items()}
    if problem.op.endswith("_recurrent"):
        return {"step": Step("state_scan/step", rule, K, V, dtype)}

    if rule == "linear" and "gate" not in problem.features:
        normalize = "normalize" in problem.features
        dtype = "fp32" if normalize and problem.train else dtype  # as gen.ops.forms.chunked widens the inputs
        found = {"scan": Step("state_scan/forward", rule, K, V, dtype)}
        if problem.train:
            V = with_ones_column(V) if normalize else V
            found["scan_dqk"] = Step("state_scan/forward", rule, V, K, dtype)
            found["scan_dv"] = Step("state_scan/forward", rule, K, V, dtype)
        return found

    templates = {"prepare": "wy_solve/solve" if rule == "delta" else "chunk/scores", "scan": "state_scan/forward"}
    if problem.train:
        templates |= {"rescan": "state_scan/forward", "reverse": "state_scan/backward", "gradients": "chunk/gradients"}
    rule = "delta" if rule == "delta" else "gated"
    return {name: Step(template, rule, K, V, dtype) for name, template in templates.items()}


def kernel(step: Step, chunk: int, config: Config) -> Kernel:
    bk, bv = config.bk, config.bv
    if step.template in CHUNKED_SCANS:
        bk = covering(step.K, SCAN_WIDTHS)
    elif step.template.endswith("/step"):
        bk = covering(step.K)
    elif step.template.startswith("cg/"):
        bk, bv = covering(step.K), covering(step.V)
    variant = Variant.of(
        step.template,
        rule=step.rule,
        bt=chunk,
        bk=bk,
        bv=bv,
        bs=config.bk,
        direction="backward" if step.backward else "forward",
        layout=config.layout,
        dtype=step.dtype,
        values="held" if config.bv and config.bv >= step.V else "looped",
    )
    return Kernel(variant, config.warps, config.stages, config.registers)


def kernels(problem: Problem, plan: Plan) -> dict[str, Kernel]:
    """The plan's kernels by step. Raises ValueError for a plan that cannot compute the problem."""
    needed = steps(problem)
    if set(plan.configs) != set(needed):
        raise ValueError(f"the kernels are {sorted(plan.configs)}, expected {sorted(needed)}")
    return {name: kernel(step, plan.chunk, plan.configs[name]) for name, step in needed.items()}
