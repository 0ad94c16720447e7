"""Where the backward's programs leave their shares of the gradients. It is plain Triton, which hopper/totals is too.

dc           float32 [items, tiles, DC_PITCH]: dc of the 64 tokens, and then any anchor
dsteps       float32 [items, tiles, 64]: dβ
dq, dk       [B, T, heads x tiles, K]
"""

import triton
import triton.language as tl

from gen.device.sequences import Sequence

DC_PITCH = tl.constexpr(72)
FACTOR_PITCH = tl.constexpr(264)  # of gen/device/hopper/lines.py


@triton.jit
def head_of(sequence: Sequence, head: tl.tensor) -> Sequence:
    """The same tokens of another head."""
    return Sequence(sequence.number, head, sequence.batch, sequence.begin, sequence.size, sequence.first_chunk)
