"""Where kernels cannot run: old cards, a Triton that miscompiles them, and problems beyond the Hopper kernels."""

from gen.plans.problem import Problem
from gen.plans.sizes import HOPPER_CHUNK, HOPPER_DTYPES
from gen.targets.cards import Card

OLDEST_CAPABILITY = 80  # the first with bf16 and TF32 products
HOPPER = 90  # the one capability that has warp group products
HOPPER_PARALLEL = 2**18  # a program has up to 1280 bytes of descriptors, and Triton finds them by an int32 offset
NEEDED = "lingen needs an NVIDIA GPU from Ampere on, which is compute capability 8.0"


def has_tensor_memory(card: Card) -> bool:
    """Where `tl.dot` becomes tcgen05 instructions. Blackwell of compute capability 12 multiplies in registers."""
    return card.capability // 10 in (10, 11)


def refusal(card: Card, triton_version: str) -> str | None:
    """Why no kernel may run on this card, if there is a reason. Compiling for it is harmless."""
    described = f"{card.name} (compute capability {card.capability / 10:.1f})"
    if card.capability < OLDEST_CAPABILITY:
        return f"the GPU is {described}, and {NEEDED}"
    # Triton's issues 9871 and 10590. Its pass that puts barriers between uses of tensor memory came with 3.8.
    if has_tensor_memory(card) and tuple(map(int, triton_version.split(".")[:2])) < (3, 8):
        return (
            f"Triton {triton_version} compiles matrix products that can race on {described}, and so give wrong "
            "numbers. Install Triton 3.8 or 3.9: pip install 'triton>=3.8,<3.10'"
        )
    return None


def beyond_hopper(problem: Problem, per_chunk: bool = False) -> str | None:
    """The first limit of the Hopper kernels that a problem is outside. Those that take a chunk each have two more."""
    if per_chunk and problem.dtype != "bf16":
        return f"for this rule they take bf16, and this is {problem.dtype}"
    if per_chunk and problem.V > 128:
        return f"for this rule they take V up to 128, and this is {problem.V}"
    if problem.dtype not in HOPPER_DTYPES:
        return f"they take bf16 and fp16, and this is {problem.dtype}"
    if problem.K > 128:
        return f"they take K up to 128, and this is {problem.K}"
    if problem.K % 8 or problem.V % 8:
        return f"they take multiples of 8, and K and V are {problem.K} and {problem.V}"
    if problem.parallel > HOPPER_PARALLEL:
        return f"they take up to {HOPPER_PARALLEL} sequences × value heads"
    if problem.chunk not in (0, HOPPER_CHUNK):
        return f"they take chunks of {HOPPER_CHUNK}, and the call asks for {problem.chunk}"
    return None
