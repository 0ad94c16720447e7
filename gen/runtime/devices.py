"""Which card a tensor is on."""

import functools
from typing import Any

import torch

from gen.catalog.cards import CARDS, Card, card_name


@functools.cache
def card_of(device: torch.device) -> Card:
    """Off the GPU that is the H100, so that the interpreter runs the plans that ship."""
    if device.type != "cuda":
        return CARDS["h100"]
    found: Any = torch.cuda.get_device_properties(device)
    capability = 10 * found.major + found.minor
    return Card(card_name(found.name), capability, found.multi_processor_count, found.shared_memory_per_block_optin)


def present_card() -> Card | None:
    return card_of(torch.device("cuda", torch.cuda.current_device())) if torch.cuda.is_available() else None
