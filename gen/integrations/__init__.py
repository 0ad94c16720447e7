"""lingen's kernels in other libraries' models. docs/transformers.md describes them."""

from gen.integrations.qwen import patch_transformers, unpatch_transformers

__all__ = ["patch_transformers", "unpatch_transformers"]
