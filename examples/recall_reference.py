"""Trains the models of recall.py twice, with lingen and with plain float32 PyTorch, and compares the losses."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TextIO

import click
import torch
from recall import DEVICE, OPTIONS, Config, Mixer, accuracy, chunked, draw_batch, require_kernels, train
from torch import Tensor

from gen.reference.blockwise import blockwise, blockwise_mesa

TITLES = {"linear": "Linear attention", "gated-delta": "Gated DeltaNet", "gla": "GLA", "kda": "KDA", "mesa": "MesaNet"}
Record = dict[str, Any]


def reference(rule: str, q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, lamb: Tensor) -> tuple[Tensor, Any]:
    """`chunked` in plain PyTorch. MesaNet's systems are solved directly."""
    if rule == "linear":
        return blockwise(q, k, v)
    if rule == "gla":
        return blockwise(q, k, v, g)
    if rule in ("gated-delta", "kda"):
        return blockwise(q, k, v, g, beta)
    empty = q.new_zeros(len(q), *lamb.shape, q.shape[3])
    o, *state = blockwise_mesa(q, k, v, g, beta, lamb, empty, empty)
    return o, state


def run(rule: str, config: Config, mixer: Mixer) -> Record:
    """The losses of training, and the accuracy on one more batch."""
    model, losses = train(rule, config, mixer)
    tokens, answers = draw_batch(config)
    with torch.no_grad():
        return {"losses": losses, "accuracy": accuracy(model(tokens)[0], answers)}


def compare(rule: str, config: Config) -> Record:
    """Both runs start from the same seed, so they have the same weights and batches."""
    return {
        "model": rule,
        "device": torch.cuda.get_device_name() if DEVICE == "cuda" else "CPU",
        "config": asdict(config),
        "lingen": run(rule, config, chunked),
        "reference": run(rule, replace(config, dtype="float32"), reference),
    }


def summary(record: Record) -> str:
    ours, theirs = record["lingen"], record["reference"]
    found, expected = torch.tensor([ours["losses"], theirs["losses"]], dtype=torch.float64)
    gaps = (found - expected).abs()
    return (
        f"{record['model']}: the losses differ by at most {gaps.max():.1e}, and {(gaps / expected).max():.2%}. "
        f"lingen ends at {found[-1]:.4f} with accuracy {ours['accuracy']:.1%}, "
        f"the reference at {expected[-1]:.4f} with {theirs['accuracy']:.1%}"
    )


def draw(file: Path, records: list[Record]) -> None:
    import matplotlib  # an optional dependency, which only the plot needs
    from matplotlib.figure import Figure

    # Text stays text, and the same curves give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "lingen"}):
        figure = Figure(figsize=(0.5 + 3.5 * len(records), 3.2), layout="constrained")
        for axes, record in zip(figure.subplots(1, len(records), sharey=True, squeeze=False)[0], records, strict=True):
            # A thin line on a wide one, so that both show where they coincide.
            axes.plot(record["reference"]["losses"], color="#8cc1e8", linewidth=4, label="PyTorch, float32")
            ours = f"lingen, {record['config']['dtype']}"
            axes.plot(record["lingen"]["losses"], color="#0b6fb8", linewidth=1, label=ours)
            axes.set_title(TITLES[record["model"]], fontsize=10)
            axes.set(xlabel="step", yscale="log")
            axes.yaxis.set_major_formatter("{x:g}")
            axes.minorticks_off()
            axes.spines[["top", "right"]].set_visible(False)
            axes.legend(frameon=False)
        devices = ", ".join(sorted({record["device"] for record in records}))
        figure.suptitle(f"Training loss on associative recall ({devices})", fontsize=10)
        figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})


@click.command(params=list(OPTIONS))
@click.option("--json", "json_file", type=click.Path(dir_okay=False, path_type=Path), help="Write the curves here.")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw them here, as SVG.")
@click.option("--load", type=click.File(), multiple=True, help="Read the curves that --json wrote, and train nothing.")
def main(
    rules: tuple[str, ...], json_file: Path | None, plot: Path | None, load: tuple[TextIO, ...], **options: Any
) -> None:
    """Train with lingen and with plain float32 PyTorch, from the same weights and batches, and compare the losses."""
    if load:
        records = [record for file in load for record in json.load(file)]
    else:
        require_kernels()
        records = [compare(rule, Config(**options)) for rule in rules]
    for record in records:
        click.echo(summary(record))
    if json_file:
        json_file.write_text(json.dumps(records) + "\n")
    if plot:
        draw(plot, records)


if __name__ == "__main__":
    main()
