"""Renders templates into Triton sources. Needs no GPU, and imports neither torch nor Triton."""
