"""Measures cases beside their peers, as rows of a Markdown table."""

import functools
import warnings
from dataclasses import dataclass, replace

import torch
import triton

from gen.bench import peers
from gen.bench.calls import checked_error, exact_results, our_call
from gen.bench.cases import Case
from gen.bench.timers import device_time_us, peak_mib, rotation

HEADER = (
    "| operation | workload | pass | µs | FLA µs | ratio | MiB | FLA MiB | error |\n"
    "| --- | --- | --- | --: | --: | --: | --: | --: | --: |"
)


@dataclass(frozen=True)
class Cost:
    time_us: float
    mib: float


def setting() -> str:
    fla = peers.fla_version()
    versions = f"torch {torch.__version__}, Triton {triton.__version__}, {f'FLA {fla}' if fla else 'no FLA'}"
    return f"{torch.cuda.get_device_name()}, {versions}"


def row(case: Case, with_peers: bool) -> str:
    device = torch.device("cuda")
    call = our_call(case, device)
    error = checked_error(case, call, exact_results(case, device))
    ours = Cost(device_time_us(rotation(call)), peak_mib(call))
    # Operations that differ only in layout share one measurement of the peer.
    shared = replace(case, operation=replace(case.operation, function="", peers=()))
    costs = [cost for name in peers.peer_names(case) if with_peers and (cost := _peer_cost(shared, name))]
    peer = min(costs, key=lambda cost: cost.time_us, default=None)
    cells = [
        case.operation.name,
        case.workload.name.replace("|", "\\|"),
        "fwd+bwd" if case.train else "fwd",
        f"{ours.time_us:.1f}",
        *([f"{peer.time_us:.1f}", f"{peer.time_us / ours.time_us:.2f}"] if peer else ["", ""]),
        f"{ours.mib:.0f}",
        f"{peer.mib:.0f}" if peer else "",
        f"{error:.2g}",
    ]
    return f"| {' | '.join(cells)} |"


@functools.cache
def _peer_cost(case: Case, name: str) -> Cost | None:
    try:
        calls = rotation(peers.peer_call(case, name))
        calls[0]()
        return Cost(device_time_us(calls), peak_mib(calls[0]))
    except Exception as error:  # whatever FLA refuses, such as a dtype, must not cost the other rows
        warnings.warn(f"FLA's {name} failed on {case.workload.name}: {error}", stacklevel=1)
        return None
