"""The values that a template's parameters take."""

DTYPES = ("bf16", "fp16", "fp32")
CHUNK_SIZES = (16, 32, 64)
HOPPER_DTYPES = ("bf16", "fp16")
HOPPER_CHUNK = 64  # the height of its products
LAYOUTS = ("kv", "vk")
MAX_WIDTH = 256
POWERS = (16, 32, 64, 128, 256)


def covering(width: int, legal: tuple[int, ...] = POWERS) -> int:
    """The smallest legal tile width that covers `width`."""
    return min(tile for tile in legal if tile >= width)


def cdiv(count: int, size: int | None) -> int:
    """How many parts of a size cover `count`."""
    assert size is not None
    return (count + size - 1) // size
