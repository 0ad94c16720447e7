"""Which card a tensor is on, and whether the kernels may run there."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

import torch
import triton

from gen.runtime.triton_internals import interpreting
from gen.targets import support
from gen.targets.cards import INTERPRETED, Card, identify

_meta_card = INTERPRETED


@functools.cache
def card_of(device: torch.device) -> Card:
    if device.type != "cuda" or torch.version.hip:
        return _meta_card if device.type == "meta" else INTERPRETED
    found: Any = torch.cuda.get_device_properties(device)
    sizes = (10 * found.major + found.minor, found.multi_processor_count, found.shared_memory_per_block_optin)
    gb_per_s = round(found.memory_clock_rate * found.memory_bus_width / 4e6)  # kHz and bits, twice in each cycle
    return identify(found.name, *sizes, gb_per_s, found.clock_rate // 1000)


@functools.cache
def usable_card(device: torch.device) -> Card:
    """The card for a call, which is refused where its results could not be trusted."""
    if reason := refusal(device):
        raise ValueError(reason)
    return card_of(device)


@contextlib.contextmanager
def pretending(card: Card) -> Iterator[None]:
    """Gives this process's calls on meta tensors the plans of a card."""

    def choose(chosen: Card) -> None:
        global _meta_card
        _meta_card = chosen
        card_of.cache_clear()
        usable_card.cache_clear()

    choose(card)
    try:
        yield
    finally:
        choose(INTERPRETED)


def refusal(device: torch.device) -> str | None:
    if device.type != "cuda" or interpreting():
        return None
    if torch.version.hip:
        return f"the GPU is AMD's ({torch.cuda.get_device_properties(device).name}), and {support.NEEDED}"
    return support.refusal(card_of(device), triton.__version__)


def present_device() -> torch.device:
    return torch.device("cuda", torch.cuda.current_device()) if torch.cuda.is_available() else torch.device("cpu")


def present_card() -> Card | None:
    """None where there is no NVIDIA GPU."""
    return card_of(present_device()) if torch.cuda.is_available() and not torch.version.hip else None
