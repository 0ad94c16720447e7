"""Compiles all that a stream of inference batches can launch, whatever their sizes. It needs no GPU.

A caller makes one kind of call on meta tensors, for a number of sequences and of tokens. It is surveyed at the corners
of every bucket that plans are chosen by, and each distinct binary is then compiled once.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace

import torch

from gen.bench.calls import our_call
from gen.bench.cases import STATES, Case
from gen.catalog.rules import PARTS
from gen.processes import Pool
from gen.runtime.devices import pretending
from gen.runtime.launch import Launch, load, recording
from gen.runtime.triton_internals import binary_key, build_launcher, compile_for, resources
from gen.targets.cards import Card
from gen.tune.buckets import Batch, corners

Caller = Callable[[int, int], object]


@dataclass(frozen=True)
class Function:
    """A case's function on contiguous tensors."""

    case: Case
    pooled: bool = False

    def __call__(self, sequences: int, tokens: int) -> None:
        workload, length = self.case.workload, tokens // sequences if self.case.operation.section == "chunk" else 1
        meta = torch.device("meta")
        call = our_call(replace(self.case, workload=replace(workload, B=sequences, T=length)), meta)
        slots = {"state_indices": torch.empty(sequences, dtype=torch.int32, device=meta)} if self.pooled else {}
        replace(call, keywords=call.keywords | slots)()


def function_callers(cases: Iterable[Case]) -> list[Caller]:
    """For the rules among a model's cases: dense and packed, with each kind of state."""
    found: list[Caller] = []
    for case in cases:
        if case.train or case.operation.op in PARTS:
            continue
        case = replace(case, workload=replace(case.workload, name="stream", B=1, T=1))
        kinds = STATES[:1] if case.operation.section == "decode" else STATES  # a step always has both states
        packed = replace(case.operation, features=tuple(sorted({*case.operation.features, "packed"})))
        for operation in (case.operation, packed):
            found += [Function(replace(case, operation=operation, states=states)) for states in kinds]
            found.append(Function(replace(case, operation=operation, states=kinds[-1]), pooled=True))
    return list(dict.fromkeys(found))


def start(pool: Pool, callers: Sequence[Caller], heads: int, card: Card) -> list["Future[None]"]:
    """Waits for the surveys, and returns a job for each binary."""
    surveys = [pool.submit(survey, caller, corners(heads), card) for caller in callers]
    places = {
        key: (caller, *place)
        for caller, job in zip(callers, surveys, strict=True)
        for key, place in job.result().items()
    }
    return [pool.submit(compile_launch, *place, card) for place in places.values()]


def survey(caller: Caller, batches: Iterable[Batch], card: Card) -> dict[str, tuple[Batch, int]]:
    """For each binary, a batch that launches it, and its place among that batch's launches."""
    return {
        binary_key(load(x.kernel.variant), x.arguments, x.kernel, card.capability): (batch, index)
        for batch in batches
        for index, x in enumerate(_launches(caller, batch, card))
    }


def compile_launch(caller: Caller, batch: Batch, index: int, card: Card) -> None:
    """With fewer stages too, down to the depth that a call would settle on."""
    x = _launches(caller, batch, card)[index]
    for stages in range(x.kernel.stages, 0, -1):
        binary = compile_for(load(x.kernel.variant), x.arguments, replace(x.kernel, stages=stages), card.capability)
        if torch.cuda.is_available():
            build_launcher(binary)
        if resources(binary).shared_bytes <= card.shared_bytes:
            return


def _launches(caller: Caller, batch: Batch, card: Card) -> list[Launch]:
    with recording() as launches, pretending(card), torch.no_grad():
        caller(*batch)
    return launches
