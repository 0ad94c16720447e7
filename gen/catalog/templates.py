"""One declaration per template: its parameters and their legal values."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

KERNEL_PREFIX = "lingen_"
DTYPES = ("bf16", "fp16", "fp32")
CHUNK_SIZES = (16, 32, 64)
LAYOUTS = ("kv", "vk")
MAX_WIDTH = 256
MAX_MESA_WIDTH = 128
POWERS = (16, 32, 64, 128, 256)

# A chunked scan holds K in at most two register tiles. No plan needs 272, but `build --bk` takes it.
SCAN_WIDTHS = tuple(sorted({*POWERS, *(a + b for a, b in itertools.combinations(POWERS, 2) if a + b <= 272)}))
CHAIN_WIDTHS = (16, 32, 64, 128, 192, 256)

_SCAN = {"bt": CHUNK_SIZES, "bk": SCAN_WIDTHS, "bv": POWERS[:4], "layout": LAYOUTS, "dtype": DTYPES}
_PER_CHUNK = {"bt": CHUNK_SIZES, "bk": POWERS[:4], "dtype": DTYPES}
_WHOLE_HEAD = {"bt": CHUNK_SIZES, "bk": POWERS[:4], "bv": POWERS[:4], "dtype": DTYPES}
_GRADIENTS = {"bt": CHUNK_SIZES, "bk": POWERS[:3], "bv": POWERS, "values": ("held", "looped"), "dtype": DTYPES}
_STEP = {"bk": POWERS, "bv": (8, *POWERS[:4]), "dtype": DTYPES}

TEMPLATES: Mapping[str, Mapping[str, tuple[Any, ...]]] = {
    "chunk/order": {},
    "chunk/groups": {},
    "chunk/scores": _PER_CHUNK,
    "chunk/gradients_gated": _GRADIENTS,
    "chunk/gradients_delta": _GRADIENTS,
    "wy_solve/solve": _PER_CHUNK,
    "state_scan/forward_linear": _SCAN,
    "state_scan/forward_gated": _SCAN,
    "state_scan/forward_delta": _SCAN,
    "state_scan/backward": {"rule": ("gated", "delta"), **_SCAN},
    "state_scan/gated": _SCAN,
    "state_scan/quotient": _SCAN,
    "state_scan/joint": {**_WHOLE_HEAD, "bk": POWERS[:3], "bv": POWERS[:3]},
    "state_scan/chain": {},
    "state_scan/delta_chain": {"bk": CHAIN_WIDTHS, "bv": POWERS[:3], "dtype": DTYPES},
    "state_scan/step_linear": _STEP,
    "state_scan/step_delta": _STEP,
    "state_scan/pair_forward": _WHOLE_HEAD,
    "state_scan/pair_backward": _WHOLE_HEAD,
    "cg/prepare": _WHOLE_HEAD,
    "cg/forward": _WHOLE_HEAD,
    "cg/backward": _WHOLE_HEAD,
    "cg/gradients": {"bs": POWERS[:4], **_WHOLE_HEAD},
    "cg/step": {"bk": POWERS[:4], "bv": POWERS[:4], "dtype": DTYPES},
}


@dataclass(frozen=True, order=True)
class Variant:
    """A template with a value for each of its parameters: one rendered file."""

    template: str
    parameters: tuple[tuple[str, Any], ...]

    @staticmethod
    def of(template: str, **values: Any) -> "Variant":
        """Takes from `values` the parameters that the template declares, and refuses an illegal one."""
        for name, legal in TEMPLATES[template].items():
            if values.get(name) not in legal:
                raise ValueError(f"{name} is {values.get(name)!r} for {template}, expected one of {legal}")
        return Variant(template, tuple((name, values[name]) for name in TEMPLATES[template]))

    @property
    def function(self) -> str:
        """The kernel's name, as a profiler shows it."""
        return KERNEL_PREFIX + self.template.replace("/", "_")

    @property
    def path(self) -> str:
        """Such as state_scan/forward_delta_bt64_bk128_bv64_vk_bf16.py."""
        words = [value if isinstance(value, str) else f"{name}{value}" for name, value in self.parameters]
        return "_".join([self.template, *words]) + ".py"


def all_variants() -> Iterator[Variant]:
    for template, parameters in TEMPLATES.items():
        for values in itertools.product(*parameters.values()):
            yield Variant(template, tuple(zip(parameters, values, strict=True)))


def covering(width: int, legal: tuple[int, ...] = POWERS) -> int:
    """The smallest legal tile width that covers `width`."""
    return min(tile for tile in legal if tile >= width)
