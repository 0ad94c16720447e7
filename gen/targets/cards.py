"""The GPUs that lingen knows, from their makers' data sheets, and how a device is matched with one.

A device's properties decide its figures and whose plans it takes. The driver's name only names its database file.
"""

import math
import re
from dataclasses import dataclass, replace

TENSOR_MEMORY_COLUMNS = 512  # on the cards that have any
SAME_BANDWIDTH = 0.08  # a driver's figure, from the memory's clock and bus, is this close to the data sheet's


@dataclass(frozen=True)
class Card:
    name: str  # also the stem of its database file
    capability: int  # 90 for compute capability 9.0
    multiprocessors: int
    shared_bytes: int  # per block
    gb_per_s: int  # of its memory
    tflops: int  # dense bf16, with sums in float32
    mhz: int = 1980  # the highest clock, as the driver reports it
    alias: str | None = None  # the card that the driver's name suggests. A user's file of that name is this card's too.


# Each of these lends its plans to the other cards of its compute capability.
CARDS = {
    card.name: card
    for card in (
        Card("a100", 80, 108, 163 * 1024, 2039, 312, 1410),
        Card("h100", 90, 132, 227 * 1024, 3350, 989, 1980),
        Card("h200", 90, 132, 227 * 1024, 4800, 989, 1980),
        Card("l40s", 89, 142, 99 * 1024, 864, 362, 2520),
        Card("rtx4090", 89, 128, 99 * 1024, 1008, 165, 2520),
        Card("b200", 100, 148, 227 * 1024, 7700, 2250, 1965),
    )
}
KNOWN = CARDS | {
    card.name: card
    for card in (
        Card("h100nvl", 90, 132, 227 * 1024, 3938, 835, 1785),
        Card("h200nvl", 90, 132, 227 * 1024, 4800, 835, 1785),
        Card("h20", 90, 78, 227 * 1024, 4000, 148, 1980),  # no property shows that its matrix units are cut
    )
}
INTERPRETED = CARDS["h100"]  # so that the interpreter runs the plans that ship

_OTHER_MEMORIES = {"a100": (1555,), "h20": (4800,)}  # in GB/s: the 40 GB and the 141 GB board
# The words that stand for a whole driver's name. Another one would rename, and so hide, the files of some users.
_SHORT_NAMES = ("a100", "h100", "h200", "l40s", "rtx4090", "b200")


def named_card(name: str) -> Card:
    if plain_name(name) not in KNOWN:
        raise ValueError(f"unknown GPU {name!r}; the known cards are {', '.join(KNOWN)}")
    return KNOWN[plain_name(name)]


def plain_name(typed: str) -> str:
    """Such as rtx4090 for "RTX 4090"."""
    return re.sub(r"[ _-]", "", typed.lower())


def card_name(device_name: str) -> str:
    """Such as a100 for "NVIDIA A100-SXM4-80GB"; else the driver's name in letters and digits."""
    words = re.findall(r"[a-z0-9]+", device_name.lower().replace("rtx ", "rtx"))
    whole = "".join(word for word in words if word != "nvidia") or "gpu"
    return next((word for word in words if word in _SHORT_NAMES), whole)


def identify(
    device_name: str, capability: int, multiprocessors: int, shared_bytes: int, gb_per_s: int, mhz: int
) -> Card:
    """The card with these properties. A bandwidth or clock that the driver does not report is 0."""
    name = card_name(device_name)
    device = Card(name, capability, multiprocessors, shared_bytes, gb_per_s, 0, mhz)
    matches = [card for card in KNOWN.values() if _matches(device, card)]
    like = min(matches or CARDS.values(), key=lambda card: (_distance(device, card), card.name != name))
    if matches and name in KNOWN:
        return like if like.name == name else replace(like, alias=name)
    if name in KNOWN:  # a PCIe board, a laptop's chip or a MIG slice
        passes_for_it = multiprocessors == KNOWN[name].multiprocessors or name not in _SHORT_NAMES
        device = replace(device, name=f"{name}sm{multiprocessors}", alias=name if passes_for_it else None)
    share, mhz = multiprocessors / like.multiprocessors, mhz or like.mhz
    gb_per_s = gb_per_s or round(like.gb_per_s * share)
    return replace(device, gb_per_s=gb_per_s, mhz=mhz, tflops=max(round(like.tflops * share * mhz / like.mhz), 1))


def relatives(card: Card) -> list[Card]:
    """The other cards whose plans this one may take, the most similar first."""
    others = [other for other in CARDS.values() if other.capability == card.capability and other.name != card.name]
    return sorted(others, key=lambda other: _distance(card, other))


def _matches(device: Card, card: Card) -> bool:
    """The clock only tells two matches apart, since a board's maker or owner may set it."""
    chips = {(one.capability, one.multiprocessors, one.shared_bytes) for one in (device, card)}
    memories = (card.gb_per_s, *_OTHER_MEMORIES.get(card.name, ()))
    return len(chips) == 1 and min(_apart(device.gb_per_s, memory) for memory in memories) <= SAME_BANDWIDTH


def _distance(device: Card, card: Card) -> tuple[float, ...]:
    rates = sum(_apart(getattr(device, rate), getattr(card, rate)) for rate in ("multiprocessors", "gb_per_s", "mhz"))
    return abs(device.shared_bytes - card.shared_bytes), abs(device.capability - card.capability), rates


def _apart(reported: int, listed: int) -> float:
    return abs(math.log(reported / listed)) if reported else 0.0
