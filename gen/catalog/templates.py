"""The variants of the declared templates."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import gen.catalog.rules  # whose imports declare the templates
import gen.kernels.serving  # noqa: F401 - and their twins
from gen.kernels.declaration import TEMPLATES

KERNEL_PREFIX = "lingen_"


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
