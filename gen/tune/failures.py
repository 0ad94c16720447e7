"""Why a plan is rejected."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    """It may be the machine's, as a lack of memory is."""

    reason: str  # completes a sentence about the plan

    def __str__(self) -> str:
        return self.reason


class Unsound(Failure):
    """Surely the plan's own: a wrong result, other bits the second time, or a kernel's illegal access."""
