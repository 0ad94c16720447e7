"""`python -m gen demo`."""

import os

import click

from gen.bench.cases import Case
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload

_SHOWN = (
    ("linear_chunk", False),
    ("linear_chunk_normalized", True),
    ("delta_chunk", False),
    ("chunk_gated_delta_rule", True),
    ("chunk_gla", False),
    ("chunk_kda_bounded", True),
    ("chunk_mesa_net", False),
    ("linear_recurrent", False),
    ("fused_recurrent_gated_delta_rule", False),
    ("fused_recurrent_kda", False),
    ("mesa_net_decoding_one_step", False),
    ("causal_conv1d", True),
    ("causal_conv1d_update", False),
    ("rms_norm_gated", True),
)


@click.command()
def demo() -> None:
    """Run every kernel family through the dispatcher, and print its error and its plan."""
    import torch

    on_gpu = torch.cuda.is_available() and os.environ.get("TRITON_INTERPRET") != "1"
    if not on_gpu:
        os.environ["TRITON_INTERPRET"] = "1"  # before Triton is imported

    from gen.bench.calls import checked_error, exact_results, our_call
    from gen.bench.timers import device_time_us, rotation
    from gen.runtime.devices import card_of
    from gen.runtime.planner import choose

    device = torch.device("cuda" if on_gpu else "cpu")
    B, T, H = (8, 2048, 16) if on_gpu else (1, 150, 2)
    where = torch.cuda.get_device_name() if on_gpu else "No GPU: Triton's interpreter, on the H100's plans"
    click.echo(f"{where}. bf16, B = {B}, T = {T}, H = {H}, K = V = 128. Errors are relative to float64.")
    for name, train in _SHOWN:
        section = OPERATIONS[name].section
        case = Case(
            OPERATIONS[name], Workload(section, "demo", B, T if section == "chunk" else 1, H, H, 128, 128), train
        )
        call = our_call(case, device)
        error = checked_error(case, call, exact_results(case, device))
        time = f", {device_time_us(rotation(call)):.1f} µs" if on_gpu else ""
        choice = choose(case.problem, card_of(device))
        origin = f"{choice.entry.status} in {choice.file.name}" if choice.entry and choice.file else "default"
        click.echo(f"\n{name}{' with backward' * train}: error {error:.4f}{time}\n  plan ({origin}): {choice.plan}")
