"""lingen's kernels in other libraries' models. docs/transformers.md describes them."""

from gen.integrations.fla import patch_fla, unpatch_fla
from gen.integrations.patching import patch_transformers, unpatch_transformers

__all__ = ["patch_fla", "patch_transformers", "unpatch_fla", "unpatch_transformers"]
