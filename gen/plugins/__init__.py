"""The entry points that vLLM and SGLang call in every process. Unless they are turned on, they import nothing more."""

import importlib.metadata

from gen.runtime.switches import is_on

# The plug-ins replace private methods and read private metadata, which any release may change.
KNOWN = {"vllm": ("0.35.0",), "sglang": ("1.0.1",)}


def register_vllm() -> None:
    if _is_wanted("vllm"):
        from gen.plugins import vllm_layer

        vllm_layer.register()


def register_sglang() -> None:
    try:
        if _is_wanted("sglang"):
            from gen.plugins import sglang_gdn, sglang_kda

            sglang_gdn.register()
            sglang_kda.register()
    except Exception as error:  # SGLang would log it, and serve without lingen
        raise SystemExit(f"lingen: {error}") from error


def _is_wanted(engine: str) -> bool:
    if not is_on(switch := f"LINGEN_{engine.upper()}"):
        return False
    version = importlib.metadata.version(engine)
    if version.partition("+")[0] not in KNOWN[engine]:
        known = " or ".join(KNOWN[engine])
        raise RuntimeError(
            f"{switch} is on and {engine} is {version}, expected {known}: install that, or unset {switch}"
        )
    return True
