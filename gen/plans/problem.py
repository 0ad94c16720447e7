"""What a plan is picked for."""

import math
from dataclasses import dataclass

FEATURES = ("bounded", "gate", "l2norm", "normalize", "packed")


def _bucket(count: int) -> int:
    """The power of two at or above `count`."""
    return 1 << max(count - 1, 0).bit_length()


def classes(H: int, HV: int, sequences: int, tokens: int) -> tuple[int, int, int]:
    """A problem's `group`, `parallel` and `length`."""
    return int(HV // H), _bucket(sequences * HV), _bucket(tokens // max(sequences, 1))


@dataclass(frozen=True, order=True)
class Problem:
    op: str
    train: bool
    dtype: str
    K: int
    V: int
    features: tuple[str, ...]  # in the order of FEATURES
    group: int  # value heads per key head
    parallel: int  # bucket of sequences x value heads
    length: int  # bucket of the mean length of a sequence
    chunk: int = 0  # a chunk size that the caller forces, or 0

    @staticmethod
    def of(
        op: str,
        train: bool,
        dtype: str,
        K: int,
        V: int,
        features: tuple[str, ...],
        H: int,
        HV: int,
        sequences: int,
        tokens: int,
        chunk: int = 0,
    ) -> "Problem":
        return Problem(op, train, dtype, K, V, features, *classes(H, HV, sequences, tokens), chunk)

    def __str__(self) -> str:
        words = [self.op, *self.features, "train" if self.train else "infer", self.dtype, f"K={self.K}", f"V={self.V}"]
        words += [f"group={self.group}"] * (self.group > 1) + [f"chunk={self.chunk}"] * (self.chunk > 0)
        return " ".join([*words, f"parallel={self.parallel}", f"length={self.length}"])

    def distance(self, other: "Problem") -> float:
        """How unlike `other` is: 0 for the same problem, infinite for another operation, dtype or width."""
        differing = set(self.features) ^ set(other.features)
        if (self.op, self.train, self.dtype, self.K, self.V) != (other.op, other.train, other.dtype, other.K, other.V):
            return math.inf
        # Parallelism decides the tile of V, and so matters most.
        return (
            abs(math.log2(self.parallel / other.parallel))
            + abs(math.log2(self.length / other.length)) / 8
            + (len(differing) + (self.group != other.group) + (self.chunk != other.chunk)) / 4
        )
