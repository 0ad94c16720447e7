"""Where the backward's programs leave their shares of the gradients. It is plain Triton, which hopper/totals is too.

anchors      bf16 [slots, heads, BK, V in whole tiles]: dS before every ANCHOR_GAP-th chunk of a sequence
dc           float32 [items, shares, DC_PITCH]: dc of the 64 tokens, and then at those chunks sum(S ⊙ dS).
             Each scanner of each tile of V has a share.
dsteps       float32 [items, tiles, 64]: dβ
dq, dk       [B, T, heads x tiles, K]
"""

import triton
import triton.language as tl

from gen.device.sequences import Sequence

ANCHOR_GAP = tl.constexpr(4)
DC_PITCH = tl.constexpr(72)


@triton.jit
def anchor_of(sequence: Sequence, chunk: tl.tensor, heads: tl.tensor) -> tl.tensor:
    """Its slot and head in `anchors`. Adding the sequence's number keeps two sequences out of one slot."""
    return ((sequence.first_chunk + chunk) // ANCHOR_GAP + sequence.number) * heads + sequence.head


@triton.jit
def head_of(sequence: Sequence, head: tl.tensor) -> Sequence:
    """The same tokens of another head."""
    return Sequence(sequence.number, head, sequence.batch, sequence.begin, sequence.size, sequence.first_chunk)
