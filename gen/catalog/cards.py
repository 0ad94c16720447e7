"""The GPUs that lingen knows by name."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    name: str  # also the stem of its database file
    capability: int  # 90 for compute capability 9.0
    multiprocessors: int
    shared_bytes: int  # per block


CARDS = {
    card.name: card
    for card in (
        Card("a100", 80, 108, 163 * 1024),
        Card("h100", 90, 132, 227 * 1024),
        Card("h200", 90, 132, 227 * 1024),
        Card("l40s", 89, 142, 99 * 1024),
        Card("rtx4090", 89, 128, 99 * 1024),
    )
}


def named_card(name: str) -> Card:
    if name.lower() not in CARDS:
        raise ValueError(f"unknown GPU {name!r}; the known cards are {', '.join(CARDS)}")
    return CARDS[name.lower()]


def card_name(device_name: str) -> str:
    """The known card in a driver's name, such as "NVIDIA A100-SXM4-80GB"; else that name in letters and digits."""
    words = re.findall(r"[a-z0-9]+", device_name.lower().replace("rtx ", "rtx"))
    return next((word for word in words if word in CARDS), "".join(word for word in words if word != "nvidia"))
