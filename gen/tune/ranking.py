"""The cost model once a kernel is compiled, when its registers, spills and shared memory are known."""

from gen.catalog.candidates import configs
from gen.kernels.declaration import Step
from gen.plans.plan import Config
from gen.plans.problem import Problem
from gen.runtime.triton_internals import Resources
from gen.targets.cards import Card

REGISTERS = 65536  # of a multiprocessor
PLACE = 0.05  # what each place further down a template's list of configurations costs
FREE_SPILL_BYTES = 100  # per thread: the best kernels on an H100 spill up to about this
DOUBLING_SPILL_BYTES = 1000
STALLED_WARPS = 1.0  # a multiprocessor with this many resident warps waits half of its time


def relative_cost(step: Step, chunk: int, config: Config, used: Resources, problem: Problem, card: Card) -> float:
    """Comparable among the configurations of one step."""
    spilling = 1 + max(used.spilled_bytes - FREE_SPILL_BYTES, 0) / DOUBLING_SPILL_BYTES
    if step.kernel.ranked_by_cost:  # its waves of programs are in the serial path
        return prior_cost(step, chunk, config, problem, card) * spilling
    stalling = 1 + STALLED_WARPS / (config.warps * resident_programs(config, used, card))
    return prior_cost(step, chunk, config, problem, card) * spilling * stalling


def prior_cost(step: Step, chunk: int, config: Config, problem: Problem, card: Card) -> float:
    """What is known before the compile. All configurations of a step that is no scan move the same bytes."""
    if step.kernel.ranked_by_cost:
        return step.kernel.cost_us(step, config, problem, card)
    listed = configs(step, chunk, problem, card)
    return 1 + PLACE * (listed.index(config) if config in listed else len(listed))


def resident_programs(config: Config, used: Resources, card: Card) -> int:
    by_registers = REGISTERS // (32 * config.warps * max(used.registers, 1))
    return max(1, min(by_registers, card.shared_bytes // max(used.shared_bytes, 1), 32))
