"""Everything that reaches below PyTorch's public interface. Checked against torch 2.10 to 2.13.

Each name is probed once. Without it a call takes a plain, slower path, or is refused.
"""

import contextlib
import functools
import operator
import pkgutil
import sys
from collections.abc import Callable, Collection, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad
from torch.utils.checkpoint import CheckpointPolicy

EAGER_ONLY = f"cp_group cannot be traced with torch {torch.__version__}: call it eagerly"


def _probe(name: str, otherwise: Any = None) -> Any:
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return otherwise


def _assert_on_host(condition: Tensor, message: str) -> None:
    if not condition:
        raise ValueError(message)


def _add_one_by_one(tensors: Sequence[Tensor], value: int) -> None:
    for x in tensors:
        x.add_(value)


add_to_each: Callable[[Sequence[Tensor], int], None] = _probe("torch:_foreach_add_", _add_one_by_one)  # in one launch
assert_on_device: Callable[[Tensor, str], None] = _probe("torch:_assert_async", _assert_on_host)
current_device: Callable[[], int] = _probe("torch._C:_cuda_getDevice", torch.cuda.current_device)
stream_handle: Callable[[int], int] = _probe(
    "torch._C:_cuda_getCurrentRawStream", lambda index: torch.cuda.current_stream(index).cuda_stream
)
# True where torch.compile has given a frame up, as after an error, and would trace those below it.
dynamo_is_watching: Callable[[], Any] = _probe("torch._C:_dynamo.eval_frame.get_eval_frame_callback", lambda: None)
# Autograd makes tensors of zeros that have no memory.
is_zero_tensor: Callable[[Tensor], bool] = _probe(
    "torch:Tensor._is_zerotensor", lambda x: not (x.is_meta or x.numel() == 0 or x.data_ptr())
)
DispatchMode: Any = _probe("torch.utils._python_dispatch:TorchDispatchMode", object)
unobserved: Callable[[], Any] = _probe("torch.utils._python_dispatch:_disable_current_modes", contextlib.nullcontext)

_mode_count = _probe("torch._C:_len_torch_dispatch_stack")
_modes = _probe("torch.utils._python_dispatch:_get_current_dispatch_mode_stack")
_is_included = _probe("torch._C:_dispatch_tls_is_dispatch_key_included")
_PRE_DISPATCH = _probe("torch._C:DispatchKey.PreDispatch")
_func_is_active = _probe("torch._C:_are_functorch_transforms_active")
_HAS_LEVEL = _probe("torch.autograd.forward_ad:_current_level") is not None
_SEES_OBSERVERS = None not in (_mode_count, _is_included, _PRE_DISPATCH, _func_is_active) and DispatchMode is not object
_TensorGuards = _probe("torch._C:_dynamo.guards.TensorGuards")
_empty_strided_cuda = _probe("torch._C:_dynamo.guards._empty_strided_cuda")
_ORDERED = _probe("torch._library.effects:EffectType.ORDERED")
_has_global_hook = _probe("torch.nn.modules.module:_has_any_global_hook")


def observed(own_modes: int = 0) -> bool:
    """Whether a dispatch mode, a tracer or a `torch.func` transform may be watching. None can see a kernel's launch."""
    if not _SEES_OBSERVERS:
        return True
    return bool(_mode_count() > own_modes or _func_is_active() or _is_included(_PRE_DISPATCH))


def tracing() -> bool:
    """Whether what is `observed` may be more than a mode on real tensors, such as a flop counter."""
    if not _SEES_OBSERVERS or _modes is None:
        return True
    return bool(_func_is_active() or _is_included(_PRE_DISPATCH) or any(mode.is_infra_mode() for mode in _modes()))


def transforming() -> bool | None:
    """Whether `torch.func` or forward-mode differentiation is at work; None if that cannot be known."""
    if _func_is_active is None or not _HAS_LEVEL:
        return None
    return bool(forward_ad._current_level >= 0 or _func_is_active())


def in_forward_mode() -> bool:
    return _HAS_LEVEL and forward_ad._current_level >= 0


class Listener(DispatchMode):
    """A dispatch mode that leaves Dynamo alone: importing that takes seconds."""

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False


def hooks_every_module() -> bool:
    """Whether a hook may be registered for the calls of all modules."""
    return _has_global_hook is None or bool(_has_global_hook())


def is_in_place(function: Any) -> bool | None:
    """Whether an operator writes an argument; None if that cannot be known."""
    return getattr(getattr(function, "_schema", None), "is_mutable", None)


def tensor_guard(tensors: Sequence[Tensor]) -> Callable[..., bool] | None:
    """torch.compile's own check that tensors have these dtypes, devices, shapes, strides and dispatch keys."""
    if _TensorGuards is None:
        return None
    check: Callable[..., bool] = _TensorGuards(*tensors, dynamic_dims_sizes=None, dynamic_dims_strides=None).check
    return check


def unseen_by_guards() -> bool:
    """The part of `observed` and `transforming` that a tensor guard may miss. It sees other tracers by their keys."""
    return not (_SEES_OBSERVERS and _HAS_LEVEL) or _mode_count() or forward_ad._current_level >= 0 or _func_is_active()


def allocator(like: Tensor) -> Callable[[tuple[int, ...], tuple[int, ...]], Tensor]:
    """Makes empty tensors of a shape and strides, with this one's dtype and device. A GPU must be the current one."""
    dtype = like.dtype
    if like.is_cuda and _empty_strided_cuda is not None:  # as torch.compile's output does, past the dispatcher
        return lambda shape, strides: _empty_strided_cuda(shape, strides, dtype)
    return functools.partial(torch.empty_strided, dtype=dtype, device=like.device)


def keep_in_order(defined: Any) -> bool:
    """Forbids a compiler to drop, merge or reorder the calls of a `custom_op`. False if that cannot be done."""
    if _ORDERED is None or not hasattr(defined, "register_effect"):
        return False
    defined.register_effect(_ORDERED)
    return True


def forbid_recomputation(operators: Collection[Any]) -> None:
    """Makes a compiled backward keep the results of the operators just traced, even in a checkpoint."""
    module = sys.modules.get("torch.fx.experimental.proxy_tensor")
    if module is None or (mode := module.get_proxy_mode()) is None:
        return

    def save(node: Any) -> None:
        node.meta["recompute"] = CheckpointPolicy.MUST_SAVE
        for user in node.users:
            if user.target is operator.getitem:
                save(user)

    for node in reversed(mode.tracer.graph.nodes):
        if node.meta.get("lingen"):  # an earlier call has been here
            break
        called = node.args[1] if getattr(node.target, "__name__", "") == "with_effects" else node.target
        if called in operators:
            node.meta["lingen"] = True
            save(node)


def process_group(name: str) -> Any:
    if (resolve := _group_resolver()) is None:
        raise RuntimeError(EAGER_ONLY)
    return resolve(name)


@functools.cache
def _group_resolver() -> Any:
    return _probe("torch.distributed.distributed_c10d:_resolve_process_group")
