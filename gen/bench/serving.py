"""The rows of `bench --serving`: decoding through a float32 pool, with drafts and with a log."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from gen.bench.calls import Call, reference
from gen.bench.cases import Case
from gen.bench.inputs import make_inputs
from generated import dispatcher

DRAFTS, ACCEPTED = 4, 3
CYCLE = 12  # calls. A log of 16 is full once in as many single tokens, and once in three calls with drafts.
_WAYS = {"pool": (1, 1), "log": (1, CYCLE), "drafts": (DRAFTS, 1), "drafts_log": (DRAFTS, CYCLE)}  # tokens, calls
_FUNCTIONS = ("fused_recurrent_gated_delta_rule", "fused_recurrent_kda")
_BY_TOKEN = ("q", "k", "v", "g", "beta")


def served_cases(cases: Iterable[Case]) -> list[Case]:
    found = [
        replace(case, operation=replace(case.operation, suffix=f"{case.operation.suffix}_{way}", peers=()), served=way)
        for case in cases
        if case.operation.function in _FUNCTIONS and case.workload.T == 1 and "packed" not in case.operation.features
        for way in _WAYS
    ]
    if not found:
        raise ValueError(f"--serving found no case, expected a workload of one token for {' or '.join(_FUNCTIONS)}")
    return found


def calls_in(case: Case) -> int:
    """How many calls of the function `call_and_results` makes as one."""
    return _WAYS[case.served][1]


def call_and_results(case: Case, device: torch.device) -> tuple[Call, list[Tensor]]:
    """Every call has the same tokens. The first run should return the last call's output, which is given in float64."""
    steps, calls = _WAYS[case.served]
    given, _ = make_inputs(replace(case, workload=replace(case.workload, T=steps)), device)
    del given["output_final_state"]
    kept = min(steps, ACCEPTED)
    run = {name: torch.cat([*[given[name][:, :kept]] * (calls - 1), given[name]], 1) for name in _BY_TOKEN}
    expected = Call(reference(case.operation), given | run, None).mapped(Tensor.double)()[0][:, -steps:]

    pool, slots = given["initial_state"], torch.arange(case.workload.B, dtype=torch.int32, device=device)
    routes: dict[str, Any] = {"state_indices": slots}
    if steps > 1:
        routes["num_accepted_tokens"] = torch.full_like(slots, ACCEPTED)
    if calls > 1:
        routes["log"] = dispatcher.new_log(pool, channel_gates=given["g"].ndim == 4)
    elif steps > 1:
        routes["initial_state"] = pool.repeat_interleave(steps, 0)
        routes["state_indices"] = torch.arange(len(pool) * steps, dtype=torch.int32, device=device).view(-1, steps)
    function = getattr(dispatcher, case.operation.function)

    def cycle(**keywords: Any) -> Any:
        return [function(**keywords)[0] for _ in range(calls)][-1]

    return Call(cycle, given | routes, None), [expected]
