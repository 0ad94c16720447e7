"""Where earlier releases kept the patch. Programs import from here, and so does a patched model that one pickled."""

from gen.integrations.patching import _blank, _hook, patch_transformers, unpatch_transformers

__all__ = ["_blank", "_hook", "patch_transformers", "unpatch_transformers"]
