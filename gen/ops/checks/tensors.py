"""Which tensors a kernel may be given. It reads memory, so whatever else a tensor stands for would be lost."""

from collections.abc import Collection, Iterable
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad

from gen.runtime import replay, tape, torch_internals

# Subclasses with a `__torch_dispatch__` that are understood. By name, because importing them takes seconds.
_KNOWN = ("FakeTensor", "FunctionalTensor", "AsyncCollectiveTensor", "DTensor")
_ORDINARY = frozenset((*replay.TENSOR_TYPES, type(None)))


def admit(name: str, x: Tensor, sharded: bool = False, lead: str = "q") -> None:
    """A subclass with no `__torch_dispatch__` has memory of its own, and sees the call as an operator."""
    known = type(x) in replay.TENSOR_TYPES or _is(x, _KNOWN)
    if not known and type(x).__torch_dispatch__ is not Tensor.__torch_dispatch__:
        raise ValueError(
            f"{name} is a {type(x).__name__}, a tensor subclass that lingen does not support: expected a plain "
            "tensor, a DTensor, a pending collective or a fake tensor"
        )
    if x.is_nested or x.layout != torch.strided:
        raise ValueError(f"{name} is a {'nested' if x.is_nested else x.layout} tensor, expected a strided one")
    if is_dtensor(x) != sharded and (x.is_floating_point() or not sharded):  # indices may be plain beside DTensors
        kinds = ("plain tensor", "DTensor")
        raise ValueError(f"{name} is a {kinds[not sharded]}, expected a {kinds[sharded]}, as {lead} is")


def refuse_transforms(name: str, x: Tensor) -> None:
    """For where `torch_internals.transforming` is not False."""
    if torch.compiler.is_compiling():
        if torch_internals.transforming():
            raise NotImplementedError("lingen does not support torch.func's transforms or forward-mode derivatives")
    elif torch.func.debug_unwrap(x) is not x:
        raise NotImplementedError(
            f"{name} is under a torch.func transform such as vmap, grad or jvp, which lingen does not support: "
            "fold the mapped axis into the batch, and take gradients with torch.autograd"
        )
    elif forward_ad.unpack_dual(x).tangent is not None:
        raise NotImplementedError(f"{name} is a dual tensor, and lingen does not support forward-mode derivatives")


def admit_gradients(upstream: Iterable[Tensor | None]) -> None:
    """Of a call's results."""
    name, transforming = "the gradient of a result", torch_internals.transforming()
    for x in upstream:
        if x is None:
            continue
        admit(name, x)
        if transforming is not False:
            refuse_transforms(name, x)
        if not torch.compiler.is_compiling() and type(x) is Tensor and not _has_memory(x):
            raise NotImplementedError(
                "lingen does not support batched gradients, as of is_grads_batched=True or vectorize=True"
            )


def is_dtensor(x: Any) -> bool:
    return x is not None and type(x) not in replay.TENSOR_TYPES and _is(x, ("DTensor",))


def all_ordinary(tensors: Iterable[Tensor | None]) -> bool:
    """Whether none is of a subclass. Every eager call asks, so this runs no Python for each."""
    return _ORDINARY.issuperset(map(type, tensors))


def plain(tensors: Iterable[Any]) -> list[Any]:
    """Awaits collectives, and gives lazy tensors their memory. What is no tensor stays."""
    found: list[Any] = list(tensors)
    for index, x in enumerate(found):
        if isinstance(x, Tensor) and not replay.is_plain(x):
            found[index] = found[index].wait() if _is_pending(x) else x.clone()
    return found


def need_operator_to_train(tensors: Collection[Tensor | None]) -> bool:
    """`need_operator`, but for what the autograd function copes with by itself."""
    if torch.compiler.is_compiling() or (torch_internals.observed() and torch_internals.tracing()):
        return True
    return not (all_ordinary(tensors) or all_ordinary(x for x in tensors if not _is_pending(x)))


def need_operator(tensors: Iterable[Tensor | None]) -> bool:
    """Whether a call must pass through the dispatcher, which traces it, awaits collectives and resolves lazy views."""
    if torch.compiler.is_compiling() or torch_internals.observed(tape.is_recording()):
        return True
    return not all([x is None or replay.is_plain(x) for x in tensors])


def _is_pending(x: Any) -> bool:
    return _is(x, ("AsyncCollectiveTensor",))


def _has_memory(x: Tensor) -> bool:
    try:
        x.data_ptr()
    except RuntimeError:
        return False
    return True


def _is(x: Tensor, names: tuple[str, ...]) -> bool:
    return type(x).__name__ in names and type(x).__module__.startswith("torch.")
