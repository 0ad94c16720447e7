"""Runs a kernel in Triton's interpreter, which is patched meanwhile. Checked against Triton 3.6 to 3.9."""

import contextlib
import threading
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
import triton.language as tl
from triton.language.semantic import TritonSemantic
from triton.runtime import interpreter

from gen.runtime.torch_internals import unobserved

_lock = threading.Lock()  # the patches and the running program's index are global
_block_types: dict[tuple[Any, ...], dict[str, Any]] = {}
_numpy_types: dict[str, Any] = {}


def interpret(launcher: Callable[..., Any], *arguments: Any) -> None:
    """Calls `kernel[grid]`, one thread at a time. As on a GPU, no dispatch mode sees what happens inside, and lanes
    that are masked later may overflow."""
    with _lock, unobserved(), np.errstate(all="ignore"), contextlib.ExitStack() as stack:
        patches = interpreter._LangPatchScope()
        stack.callback(patches.restore)
        _correct(patches.set_attr)
        _cache_types(patches.set_attr)
        _shorten_calls(patches.set_attr)
        launcher(*arguments)


def _correct(patch: Callable[[Any, str, Any], None]) -> None:
    """The interpreter holds bf16 as uint16, multiplies those integers in `tl.dot`, and truncates in a cast. The
    templates do nothing else with bf16 but load and store it. Triton 3.6 also turns a one-element array into a loop
    bound in a way that numpy 2.4 refuses, and a broadcast scalar comparison becomes an integer, which Triton 3.9
    refuses as a mask."""
    builder = interpreter.InterpreterBuilder
    stock_dot, stock_splat, stock_patch = builder.create_dot, builder.create_splat, interpreter._patch_lang_tensor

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

    patch(builder, "create_dot", dot)
    patch(builder, "cast_impl", cast)
    patch(builder, "create_splat", splat)
    patch(interpreter, "_patch_lang_tensor", patch_tensor)


def _cache_types(patch: Callable[[Any, str, Any], None]) -> None:
    """Every operation works out its result's type and shape anew, which takes longer than its arithmetic."""
    stock_numpy_type, stock_block, stock_tensor = interpreter._get_np_dtype, tl.block_type.__init__, tl.tensor.__init__
    stock_broadcast, stock_equal = TritonSemantic.broadcast_impl_value, tl.dtype.__eq__
    tensors: dict[str, dict[str, Any]] = {}

    def numpy_type(kind: Any) -> Any:
        if kind.name not in _numpy_types:
            _numpy_types[kind.name] = stock_numpy_type(kind)
        return _numpy_types[kind.name]

    def block(self: Any, element: Any, shape: Any) -> None:
        key = (element.name, *[size.value if type(size) is tl.constexpr else size for size in shape])
        if key not in _block_types:
            stock_block(self, element, shape)
            _block_types[key] = vars(self)
        self.__dict__ = _block_types[key]

    def tensor(self: Any, handle: Any, kind: Any) -> None:
        if kind.name not in tensors:
            stock_tensor(self, None, kind)
            tensors[kind.name] = vars(self)
        self.__dict__ = {**tensors[kind.name], "handle": handle}

    def broadcast(self: Any, a: Any, b: Any) -> Any:
        if getattr(a.type, "shape", None) is getattr(b.type, "shape", None):
            return a, b
        return stock_broadcast(self, a, b)

    def equal(self: Any, other: Any) -> Any:
        return self.name == other.name if type(other) is tl.dtype else stock_equal(self, other)

    patch(interpreter, "_get_np_dtype", numpy_type)
    patch(tl.block_type, "__init__", block)
    patch(tl.tensor, "__init__", tensor)
    patch(TritonSemantic, "broadcast_impl_value", broadcast)
    patch(tl.dtype, "__eq__", equal)


def _shorten_calls(patch: Callable[[Any, str, Any], None]) -> None:
    """The language is patched once for a launch, not again at every call of a jit function such as `tl.sum`, whose
    module then need not import it. Checks for overflow go, since nothing reads their verdict."""
    stock_language = interpreter._patch_lang
    whole_language = SimpleNamespace(__globals__={"tl": tl, "core": tl.core})

    def patch_builtin(owner: Any, name: str, builtin: Any, _: Any, scope: Any) -> None:
        def call(*arguments: Any, _semantic: Any = None, **keywords: Any) -> Any:
            return builtin(*arguments, **keywords, _semantic=interpreter.interpreter_semantic)

        scope.set_attr(owner, name, call)

    patch(interpreter, "_patch_attr", patch_builtin)
    patch(interpreter, "_patch_lang", lambda _: stock_language(whole_language))
    patch(interpreter.InterpretedFunction, "__call__", lambda self, *args, **kwargs: self.rewrite()(*args, **kwargs))
    patch(TritonSemantic, "binary_op_sanitize_overflow_impl", lambda *_: None)
