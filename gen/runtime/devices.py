"""Which card a tensor is on."""

import functools
from typing import Any

import torch
from triton.testing import get_dram_gbps

from gen.catalog.cards import CARDS, Card, card_name, described_card, variant_name


@functools.cache
def card_of(device: torch.device) -> Card:
    """Off the GPU that is the H100, so that the interpreter runs the plans that ship."""
    if device.type != "cuda":
        return CARDS["h100"]
    found: Any = torch.cuda.get_device_properties(device)
    sizes = (10 * found.major + found.minor, found.multi_processor_count, found.shared_memory_per_block_optin)
    name = variant_name(card_name(found.name), found.multi_processor_count)
    gb_per_s = CARDS[name].gb_per_s if name in CARDS else max(round(get_dram_gbps(device.index)), 1)
    return described_card(name, *sizes, gb_per_s)


def present_card() -> Card | None:
    return card_of(torch.device("cuda", torch.cuda.current_device())) if torch.cuda.is_available() else None
