"""The GPUs that lingen knows by name, from their makers' data sheets."""

import re
from dataclasses import dataclass

TENSOR_MEMORY_COLUMNS = 512  # on the cards that have any


@dataclass(frozen=True)
class Card:
    name: str  # also the stem of its database file
    capability: int  # 90 for compute capability 9.0
    multiprocessors: int
    shared_bytes: int  # per block
    gb_per_s: int  # of its memory
    tflops: int  # dense bf16, with sums in float32


CARDS = {
    card.name: card
    for card in (
        Card("a100", 80, 108, 163 * 1024, 2039, 312),
        Card("h100", 90, 132, 227 * 1024, 3350, 989),
        Card("h200", 90, 132, 227 * 1024, 4800, 989),
        Card("l40s", 89, 142, 99 * 1024, 864, 362),
        Card("rtx4090", 89, 128, 99 * 1024, 1008, 165),
        Card("b200", 100, 148, 227 * 1024, 7700, 2250),
    )
}


def named_card(name: str) -> Card:
    if plain_name(name) not in CARDS:
        raise ValueError(f"unknown GPU {name!r}; the known cards are {', '.join(CARDS)}")
    return CARDS[plain_name(name)]


def plain_name(typed: str) -> str:
    """Such as rtx4090 for "RTX 4090"."""
    return re.sub(r"[ _-]", "", typed.lower())


def card_name(device_name: str) -> str:
    """The known card in a driver's name, such as "NVIDIA A100-SXM4-80GB"; else that name in letters and digits."""
    words = re.findall(r"[a-z0-9]+", device_name.lower().replace("rtx ", "rtx"))
    return next((word for word in words if word in CARDS), "".join(word for word in words if word != "nvidia") or "gpu")


def variant_name(name: str, multiprocessors: int) -> str:
    """A PCIe board, a laptop's chip or a MIG slice is a card of its own, such as h100sm114."""
    return f"{name}sm{multiprocessors}" if name in CARDS and CARDS[name].multiprocessors != multiprocessors else name


def described_card(name: str, capability: int, multiprocessors: int, shared_bytes: int, gb_per_s: int) -> Card:
    """A card from its device properties. Its matrix units are taken to be those of the most similar known one."""
    like = CARDS.get(name) or min(
        CARDS.values(), key=lambda card: (abs(card.shared_bytes - shared_bytes), abs(card.capability - capability))
    )
    tflops = like.tflops * multiprocessors // like.multiprocessors
    return Card(name, capability, multiprocessors, shared_bytes, gb_per_s, tflops)
