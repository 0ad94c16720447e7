"""Runs a kernel in Triton's interpreter. Checked against Triton 3.6 to 3.9."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import triton.language as tl


def interpret(launcher: Callable[..., Any], *arguments: Any) -> None:
    with _patched():
        launcher(*arguments)


@contextlib.contextmanager
def _patched() -> Iterator[None]:
    """Makes Triton's interpreter right for lingen's kernels while one of them runs.

    It holds bf16 as uint16, multiplies those integers in `tl.dot`, and truncates in a cast. The templates do nothing
    else with bf16 but load and store it. Triton 3.6 also turns a one-element array into a loop bound in a way that
    numpy 2.4 refuses, and a broadcast scalar comparison becomes an integer, which Triton 3.9 refuses as a mask.

    It also saves the interpreter two costs: checks for overflow whose verdict nothing reads, and patching the whole
    language again at every call of a function such as `tl.sum`.
    """
    from unittest import mock

    import numpy as np
    import torch
    from triton.language.semantic import TritonSemantic
    from triton.runtime import interpreter

    builder = interpreter.InterpreterBuilder
    stock_dot, stock_splat = builder.create_dot, builder.create_splat
    stock_patch, stock_language = interpreter._patch_lang_tensor, interpreter._patch_lang
    scopes: dict[str, Any] = {}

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

    def splat(self: Any, tile_type: Any, scalar: Any) -> Any:
        boolean = scalar.data.dtype == np.bool_
        return stock_splat(self, tile_type, interpreter.TensorHandle(scalar.data, tl.int1) if boolean else scalar)

    def patch_tensor(tensor: Any, scope: Any) -> None:
        stock_patch(tensor, scope)
        scope.set_attr(tensor, "__index__", lambda self: int(self.handle.data.item()))

    def patch_language(function: Any) -> Any:
        if function.__module__ not in scopes:
            scopes[function.__module__] = stock_language(function)
        return scopes[function.__module__]

    with (
        mock.patch.multiple(builder, create_dot=dot, cast_impl=cast, create_splat=splat),
        mock.patch.multiple(interpreter, _patch_lang_tensor=patch_tensor, _patch_lang=patch_language),
        mock.patch.object(TritonSemantic, "binary_op_sanitize_overflow_impl", lambda *_: None),
        np.errstate(all="ignore"),  # as on a GPU, lanes that are masked later may overflow
    ):
        yield
