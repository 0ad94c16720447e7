"""Plain `@triton.jit` helpers that rendered kernels import, and Triton inlines.

Triton evaluates the annotations of their parameters, with no builtins: write `tl.tuple` for a tuple.
"""
