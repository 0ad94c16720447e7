"""What a traced call gets for a tensor: a layout in symbols, and no values."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.runtime.symbolic.sizes import Untraceable, value_of

# Of what a tape's key fixes.
_ATTRIBUTES = ("device", "dtype", "is_cuda", "is_meta", "is_nested", "layout", "ndim", "requires_grad")
_GETTERS = {Tensor.element_size, Tensor.is_floating_point, Tensor.is_neg}
_GETTERS |= {getattr(Tensor, name).__get__ for name in _ATTRIBUTES}


class Memory(NamedTuple):
    """An input, or an allocation of the call."""

    number: int
    misalignment: int  # of its address, in bytes past a multiple of 16
    trace: Any  # which notes what is done with it


class Layout(NamedTuple):
    shape: tuple[Any, ...]
    strides: tuple[Any, ...]
    offset: Any = 0  # in elements, from the start of its memory


class Standin(Tensor):
    """Each view is also taken of the `concrete` tensor of the traced call, and must come out the same."""

    concrete: Tensor
    memory: Memory
    symbolic: Layout
    whole: bool  # no view of its memory

    @classmethod
    def of(cls, concrete: Tensor, memory: Memory, layout: Layout, whole: bool = True) -> "Standin":
        values = [tuple(map(value_of, sizes)) for sizes in layout[:2]]
        if values != [concrete.shape, concrete.stride()] or not all(layout.shape):
            raise Untraceable
        self = torch.empty(0, device="cpu").as_subclass(cls)
        if self.detach() is not self:  # `__torch_function__` is turned off, and that empty tensor would answer
            raise Untraceable
        self.concrete, self.memory, self.symbolic, self.whole = concrete, memory, layout, whole
        return self

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func in _GETTERS:
            return func(args[0].concrete)
        if func is Tensor.detach:
            return args[0]
        if func is torch.empty_like:
            return args[0]._empty_like(**kwargs or {})
        if func in (Tensor.zero_, Tensor.copy_) and not kwargs:
            args[0].memory.trace.call(func, args)
            return args[0]
        raise Untraceable

    @property
    def shape(self) -> Any:  # type: ignore[override]
        return self.symbolic.shape

    def stride(self, axis: Any = None) -> Any:
        return self.symbolic.strides if axis is None else self.symbolic.strides[axis]

    def numel(self) -> Any:
        return math.prod(self.shape)

    def data_ptr(self) -> Any:
        """Right modulo 16, which is all that a tape's key knows of it."""
        return self.memory.misalignment + self.symbolic.offset * self.concrete.element_size()

    def new_empty(self, *shape: Any, **options: Any) -> "Standin":
        shape = _listed(shape)
        return self.new_empty_strided(shape, _row_major(shape), **options)

    def new_empty_strided(self, shape: Any, strides: Any, **options: Any) -> "Standin":  # type: ignore[override]
        concrete = self.concrete.new_empty_strided([*map(value_of, shape)], [*map(value_of, strides)], **options)
        made: Standin = self.memory.trace.allocate(concrete, Layout(tuple(shape), tuple(strides)))
        return made

    def sum(self, axis: int) -> "Standin":  # type: ignore[override]
        if axis < 0 or self.dtype != torch.float32:
            raise Untraceable
        totals = self.contiguous().new_empty((*self.shape[:axis], *self.shape[axis + 1 :]))
        self.memory.trace.call(_sum_into, (totals, self, axis))
        return totals

    def contiguous(self) -> "Standin":  # type: ignore[override]
        axes = zip(self.shape, self.stride(), _row_major(self.shape), strict=True)
        if any(stride != expected and size != 1 for size, stride, expected in axes):
            raise Untraceable
        return self

    def transpose(self, a: int, b: int) -> "Standin":
        axes = self._axes()
        axes[a], axes[b] = axes[b], axes[a]
        return self._viewed(self.concrete.transpose(a, b), axes)

    @property
    def mT(self) -> "Standin":  # type: ignore[override]
        return self.transpose(-2, -1)

    @property
    def T(self) -> "Standin":  # type: ignore[override]
        if self.ndim != 2:
            raise Untraceable
        return self.mT

    def unsqueeze(self, axis: int) -> "Standin":
        axes, axis = self._axes(), axis % (self.ndim + 1)
        axes.insert(axis, (1, math.prod(axes[axis]) if axis < len(axes) else 1))
        return self._viewed(self.concrete.unsqueeze(axis), axes)

    def squeeze(self, axis: int) -> "Standin":  # type: ignore[override]
        axes = self._axes()
        if axes[axis][0] == 1:
            del axes[axis]
        return self._viewed(self.concrete.squeeze(axis), axes)

    def __getitem__(self, index: Any) -> "Standin":
        """With integers from 0 and slices of them, after any ellipsis."""
        parts = list(index) if isinstance(index, tuple) else [index]
        if parts[0] is ...:
            parts[:1] = [slice(None)] * (self.ndim + 1 - len(parts))
        x, skipped = self.concrete, 0
        axes, offset = self._axes(), 0
        for axis, part in enumerate(parts):
            size, stride = axes[at := axis - skipped]
            if isinstance(part, slice):
                start, stop = part.start or 0, size if part.stop is None else part.stop
            else:
                start, stop = part, part + 1
            if not 0 <= start <= stop <= size or getattr(part, "step", None):
                raise Untraceable
            x, axes[at] = x.narrow(at, value_of(start), value_of(stop - start)), (stop - start, stride)
            offset += start and start * stride
            if not isinstance(part, slice):
                x, skipped = x.squeeze(at), skipped + 1
                del axes[at]
        return self._viewed(x, axes, offset)

    def view(self, *shape: Any) -> "Standin":
        """PyTorch's rule: the new axes must each lie within a run of old ones that are evenly spaced."""
        shape, old = _listed(shape), self._axes()
        new: list[tuple[Any, Any]] = []
        left, held, taken, step = list(shape), 1, 1, old[-1][1]
        while old:
            held *= old.pop()[0]
            if not old or (old[-1][0] != 1 and old[-1][1] != held * step):
                while left and (taken < held or left[-1] == 1):
                    new.insert(0, (left[-1], taken * step))
                    taken *= left.pop()
                if taken != held:
                    raise Untraceable
                held, taken, step = 1, 1, old and old[-1][1]
        return self._viewed(self.concrete.view([*map(value_of, shape)]), new)

    reshape = view  # type: ignore[assignment]

    def _empty_like(self, **options: Any) -> Any:
        """Dense, with its axes in the same order in memory."""
        order = sorted(range(self.ndim), key=self.stride, reverse=True)
        dense = dict(zip(order, _row_major([self.shape[axis] for axis in order]), strict=True))
        layout = Layout(self.shape, tuple([dense[axis] for axis in range(self.ndim)]))
        return self.memory.trace.allocate(torch.empty_like(self.concrete, **options), layout)

    def _axes(self) -> list[tuple[Any, Any]]:
        return list(zip(*self.symbolic[:2], strict=True))

    def _viewed(self, concrete: Tensor, axes: Sequence[tuple[Any, Any]], offset: Any = 0) -> "Standin":
        shape, strides = zip(*axes, strict=True)
        return Standin.of(concrete, self.memory, Layout(shape, strides, self.symbolic.offset + offset), False)


def _sum_into(totals: Tensor, x: Tensor, axis: int) -> None:
    torch.sum(x, axis, out=totals)


def _listed(sizes: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(sizes[0]) if isinstance(sizes[0], (tuple, list)) else sizes


def _row_major(shape: Sequence[Any]) -> list[Any]:
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
