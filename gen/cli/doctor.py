"""`python -m gen doctor`."""

import importlib.metadata
import os
import platform

import click

from gen import locations
from gen.cli import options
from gen.cli.db import tally
from gen.runtime import database
from gen.runtime.lookup import database_files
from gen.targets import support
from gen.targets.cards import INTERPRETED

_PACKAGES = ("lingen", "torch", "triton", "fla-core")
_VARIABLES = ("LINGEN_TUNING_DB", "LINGEN_STRICT", "LINGEN_RECORD", "LINGEN_CHECK", "TRITON_INTERPRET")


@click.command()
@options.gpu
def doctor(gpu: str | None) -> None:
    """Print the card, the versions and the databases in use."""
    import torch
    import triton

    from gen.runtime import devices

    def line(label: str, text: object) -> None:
        click.echo(f"{label:<17}{text}")

    present, has_gpu = devices.present_card(), torch.cuda.is_available()
    card = options.card_for(gpu, present) if gpu or present else INTERPRETED
    line("GPU", torch.cuda.get_device_name() if has_gpu else "none; Triton's interpreter takes the H100's plans")
    chip = f"{card.multiprocessors} SMs, {card.shared_bytes >> 10} KiB shared memory"
    rates = f"{card.gb_per_s} GB/s, {card.tflops} TFLOPS"
    line("card", f"{card.name}: compute capability {card.capability / 10:.1f}, {chip}, {rates}")
    reasons = devices.refusal(devices.present_device()), support.refusal(card, triton.__version__)
    for reason in dict.fromkeys(filter(None, reasons)):
        line("calls refused", reason)
    line("Python", platform.python_version())
    for name in _PACKAGES:
        line(name, next((found.version for found in importlib.metadata.distributions(name=name)), "not installed"))
    line("CUDA", torch.version.cuda or "none in this torch")
    for name in _VARIABLES:
        line(name, os.environ.get(name, "not set"))
    line("kernel caches", f"{locations.kernel_cache()}, {triton.knobs.cache.dir}")
    try:
        line("searched", ", ".join(map(str, locations.databases())))
    except ValueError as error:
        raise ValueError(f"{error}, so calls will fail") from None
    for file in (files := database_files(card)):
        try:
            line("database", f"{file}: {tally(database.read(file, file.stem))}")
        except (ValueError, OSError) as error:
            line("database", f"cannot be read, so calls will fail: {error}")
    if not files:
        line("database", "none, so calls take default plans")
