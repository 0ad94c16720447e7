"""A mark that replays understand, for modules that do not import torch."""


class Constant:
    """An argument that never changes, and is known by its identity."""
