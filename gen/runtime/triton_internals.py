"""Everything that reaches below Triton's public interface. Checked against Triton 3.6 to 3.9."""

import contextlib
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import triton
import triton.language as tl


@dataclass(frozen=True)
class Resources:
    shared_bytes: int
    registers: int
    spilled_bytes: int  # per thread


def interpreting() -> bool:
    return bool(triton.knobs.runtime.interpret)


def compile_for(function: Any, arguments: Sequence[Any], warps: int, stages: int, capability: int) -> Any:
    """Compiles with no GPU, into the same entry of Triton's cache that a launch with these arguments would read."""
    from triton.backends.compiler import GPUTarget
    from triton.compiler import ASTSource, make_backend
    from triton.runtime.jit import create_function_from_signature

    target = GPUTarget("cuda", capability, 32)
    backend = make_backend(target)
    keywords = {
        "num_warps": warps,
        "num_stages": stages,
        "debug": triton.knobs.runtime.debug,
        "instrumentation_mode": triton.knobs.compilation.instrumentation_mode,
    }
    bound = create_function_from_signature(function.signature, function.params, backend)(*arguments, **keywords)
    options, signature, constants, attributes = function._pack_args(backend, keywords, *bound)
    source = ASTSource(function, signature, constants, attributes)
    return triton.compile(source, target=target, options=options.__dict__)


def resources(compiled: Any) -> Resources:
    with tempfile.TemporaryDirectory() as directory:
        cubin = Path(directory, "kernel.cubin")
        cubin.write_bytes(compiled.asm["cubin"])
        report = subprocess.check_output([triton.knobs.nvidia.cuobjdump.path, "-res-usage", cubin], text=True)
    usage = dict(re.findall(r"(REG|STACK):(\d+)", report))
    return Resources(compiled.metadata.shared, int(usage["REG"]), int(usage["STACK"]))


@contextlib.contextmanager
def mended_interpreter() -> Iterator[None]:
    """Makes Triton's interpreter right for lingen's kernels while one of them runs.

    It holds bf16 as uint16, multiplies those integers in `tl.dot`, and truncates in a cast. The templates do nothing
    else with bf16 but load and store it. Triton 3.6 also turns a one-element array into a loop bound in a way that
    numpy 2.4 refuses.
    """
    from unittest import mock

    import numpy as np
    import torch
    from triton.runtime import interpreter

    builder = interpreter.InterpreterBuilder
    stock_dot, stock_patch = builder.create_dot, interpreter._patch_lang_tensor

    def widened(handle: Any) -> Any:
        if handle.dtype.scalar != tl.bfloat16:
            return handle
        return interpreter.TensorHandle((handle.data.astype(np.uint32) << 16).view(np.float32), tl.float32)

    def dot(self: Any, a: Any, b: Any, *rest: Any) -> Any:
        return stock_dot(self, widened(a), widened(b), *rest)

    def cast(self: Any, source: Any, target: Any) -> Any:
        values = widened(source).data
        if target.scalar == tl.bfloat16:
            rounded = torch.from_numpy(values.astype(np.float32)).bfloat16().view(torch.uint16).numpy()
        else:
            rounded = values.astype(interpreter._get_np_dtype(target))
        return interpreter.TensorHandle(rounded, target.scalar)

    def patch_tensor(tensor: Any, scope: Any) -> None:
        stock_patch(tensor, scope)
        scope.set_attr(tensor, "__index__", lambda self: int(self.handle.data.item()))

    with (
        mock.patch.multiple(builder, create_dot=dot, cast_impl=cast),
        mock.patch.object(interpreter, "_patch_lang_tensor", patch_tensor),
        np.errstate(all="ignore"),  # as on a GPU, lanes that are masked later may overflow
    ):
        yield
