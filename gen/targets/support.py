"""The cards that the kernels cannot run on, and those for which a Triton is known to miscompile them."""

from gen.targets.cards import Card

OLDEST_CAPABILITY = 80  # the first with bf16 and TF32 products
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
