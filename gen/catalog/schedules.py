"""Which kernels compute a problem, and the plan that configures them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gen.catalog.problems import CHUNKED, Problem
from gen.catalog.templates import CHAIN_WIDTHS, SCAN_WIDTHS, Variant, covering

WARPS = (1, 2, 4, 8)
STAGES = (1, 2, 3, 4, 5)
MAX_SEGMENTS = 4096
MAX_PARTS = 16  # of a sequence that is split inline, where each part reads all the tokens before it
BACKWARDS = ("serial", "overlapped", "joint", "split")
CHUNKED_SCANS = tuple(
    f"state_scan/{name}"
    for name in ("forward_linear", "forward_gated", "forward_delta", "backward", "gated", "quotient")
)
PREPARES = ("chunk/scores", "wy_solve/solve")
_PREPARE_OF = {"gated": "chunk/scores", "delta": "wy_solve/solve", "mesa": "cg/prepare"}


@dataclass(frozen=True)
class Schedule:
    """How the scans of a call share the card. docs/architecture.md describes each way."""

    segments: int = 0  # about how many the `split` schedule cuts, over all sequences and heads; 0 for `fused`
    backward: str = "serial"
    lead: bool = False  # one more segment opens each sequence, and is scanned while the others are summarised
    inline: bool = False  # the scan does the work of `prepare` and of any summary, so the call is one launch

    @property
    def name(self) -> str:
        return "split" if self.segments else "fused"

    def __str__(self) -> str:
        segments = f" into {self.segments} segments" * (self.segments > 0) + " and a lead" * self.lead
        return (
            self.name + segments + " inline" * self.inline + f", {self.backward} backward" * (self.backward != "serial")
        )


FUSED = Schedule()


@dataclass(frozen=True)
class Step:
    """A kernel of a schedule, as far as the problem decides it."""

    template: str
    rule: str
    K: int
    V: int
    dtype: str
    parallel: int  # about how many states are scanned at once
    split: bool = False
    summary: bool = False
    lead: bool = False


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
    schedule: Schedule = FUSED

    def __hash__(self) -> int:
        return hash((self.chunk, frozenset(self.configs.items()), self.schedule))

    def __str__(self) -> str:
        return f"{self.outline} ({'; '.join(f'{name}: {config}' for name, config in self.configs.items())})"

    @property
    def outline(self) -> str:
        return f"{self.schedule}{f', chunk {self.chunk}' if self.chunk else ''}"

    def with_config(self, name: str, config: Config) -> "Plan":
        return Plan(self.chunk, {**self.configs, name: config}, self.schedule)


@dataclass(frozen=True)
class Kernel:
    """All that a launch needs besides its arguments."""

    variant: Variant
    warps: int
    stages: int
    registers: int | None = None


# The kernels that no plan configures.
ORDER = Kernel(Variant.of("chunk/order"), warps=1, stages=1)
GROUPS = Kernel(Variant.of("chunk/groups"), warps=8, stages=1)
CHAIN = Kernel(Variant.of("state_scan/chain"), warps=4, stages=5)
GROUPS_BLOCK, CHAIN_BLOCK = 2048, 1024  # the entries that a program takes, as their templates have them
FIXED = (ORDER, GROUPS, CHAIN)


def ways(problem: Problem, segments: int) -> list[Schedule]:
    """The schedules of a problem that have this many segments."""
    if problem.op not in CHUNKED:
        return [FUSED]
    joinable = problem.rule == "linear" and "normalize" not in problem.features and max(problem.K, problem.V) <= 64
    legal = {"overlapped": problem.rule in ("gated", "delta"), "joint": joinable, "split": segments > 0}
    found = [Schedule(segments, name) for name in BACKWARDS if name == "serial" or problem.train and legal[name]]
    if segments and problem.rule == "delta":  # a lead keeps no carry, so no backward can start from one
        found += [replace(schedule, lead=True) for schedule in found if schedule.backward != "split"]
    if problem.rule == "gated" and not problem.train:
        found.append(Schedule(segments, inline=True))
    return found


def steps(problem: Problem, schedule: Schedule = FUSED) -> dict[str, Step]:
    """The kernels that a plan configures, in the order in which they run."""
    if schedule not in (legal := ways(problem, schedule.segments)):
        raise ValueError(f"the schedule is '{schedule}', expected one of: {'; '.join(map(str, legal))}")
    rule = problem.rule

    def whole(template: str) -> Step:
        return Step(template, rule, problem.K, problem.V, problem.dtype, problem.parallel)

    if problem.op not in CHUNKED:
        return {"step": whole("cg/step" if rule == "mesa" else f"state_scan/step_{rule}")}

    def scan(name: str, step: Step, split: bool, summary: str = "") -> dict[str, Step]:
        if not split:
            return {name: step}
        step = replace(step, parallel=schedule.segments, split=True, lead=schedule.lead)
        return {**({summary: replace(step, summary=True)} if summary else {}), name: step}

    if schedule.inline:
        return scan("scan", replace(whole("state_scan/gated"), rule="linear"), schedule.segments > 0)
    forward = whole("state_scan/pair_forward" if rule == "mesa" else f"state_scan/forward_{rule}")
    found = {} if rule == "linear" else {"prepare": whole(_PREPARE_OF[rule])}
    found |= scan("scan", forward, schedule.segments > 0, "summary")
    if rule == "delta" and schedule.segments:
        found |= {"chain": whole("state_scan/delta_chain"), "scan": found.pop("scan")}
    if rule == "mesa":
        found["solve"] = whole("cg/forward")
    if not problem.train:
        return found

    split = schedule.backward == "split"
    if rule == "mesa":
        found["adjoint"] = whole("cg/backward")
        found |= scan("reverse", replace(forward, template="state_scan/pair_backward"), split, "reverse_summary")
        return found | {"gradients": whole("cg/gradients")}
    if rule != "linear":
        if schedule.backward == "overlapped":
            forward = replace(forward, parallel=2 * problem.parallel)
        found |= scan("rescan", forward, split)
        found |= scan("reverse", replace(forward, template="state_scan/backward"), split, "reverse_summary")
        return found | {"gradients": whole(f"chunk/gradients_{rule}")}
    normalize = "normalize" in problem.features
    values = whole("state_scan/quotient") if normalize else forward
    found |= scan("scan_dqk", replace(values, K=problem.V, V=problem.K), split, "reverse_summary" * normalize)
    if schedule.backward == "joint":
        return found | {"joint": whole("state_scan/joint")}
    return found | scan("scan_dv", values, split)


def kernel(step: Step, chunk: int, config: Config) -> Kernel:
    bk, bv = config.bk, config.bv
    if step.template in (*CHUNKED_SCANS, "state_scan/joint") and bk is not None:  # the grid would follow it
        raise ValueError(f"bk is {bk} for {step.template}, which holds all of K and takes no bk")
    if step.template == "state_scan/joint" and bv != covering(step.V):
        raise ValueError(f"bv is {bv} for {step.template}, expected {covering(step.V)}")
    if step.template in CHUNKED_SCANS:
        bk = covering(step.K, SCAN_WIDTHS)
    elif "/step" in step.template:
        bk = covering(step.K)
    elif step.template == "state_scan/delta_chain":
        bk = covering(step.K, CHAIN_WIDTHS)
    elif step.template.startswith("cg/") or step.template == "state_scan/joint":
        bk, bv = covering(step.K), covering(step.V)
    variant = Variant.of(
        step.template,
        rule=step.rule,
        bt=chunk,
        bk=bk,
        bv=bv,
        bs=config.bk,
        layout=config.layout,
        dtype=step.dtype,
        values="held" if config.bv and config.bv >= step.V else "looped",
    )
    return Kernel(variant, config.warps, config.stages, config.registers)


def kernels(problem: Problem, plan: Plan) -> dict[str, Kernel]:
    """The plan's kernels by step. Raises ValueError for a plan that cannot compute the problem."""
    needed = steps(problem, plan.schedule)
    if set(plan.configs) != set(needed):
        raise ValueError(f"the kernels are {sorted(plan.configs)}, expected {sorted(needed)}")
    return {name: kernel(step, plan.chunk, plan.configs[name]) for name, step in needed.items()}
