"""Argument checks. Every error names the argument, what came and what is allowed."""

import math
from collections.abc import Collection
from numbers import Real
from typing import Any

import torch
from torch import Tensor

from gen.ops.checks import tensors
from gen.ops.launches.results import DTYPE_NAMES
from gen.plans.sizes import CHUNK_SIZES, MAX_WIDTH
from gen.rules.call import Options
from gen.runtime.launch import can_run_on
from gen.runtime.tape import watched
from gen.runtime.torch_internals import transforming

INDEX_DTYPES = (torch.int32, torch.int64)
MAX_LENGTH = 2**30  # positions within a sequence are int32


class Tensors:
    """Checks the tensors of one call against each other. The first to have an axis fixes its size."""

    def __init__(self, lead: str, x: Any, axes: str) -> None:
        """`lead` names x, whose device and kind the others must have."""
        if torch.jit.is_tracing():
            raise NotImplementedError("lingen does not support torch.jit.trace: use torch.compile or torch.export")
        self.lead, self.sizes = lead, {"1": 1}
        self.device = x.device if isinstance(x, Tensor) else None
        self.sharded = tensors.is_dtensor(x)
        self.transforming = transforming() is not False
        self.tensor(lead, x, axes)

    def tensor(self, name: str, x: Any, axes: str, dtypes: Collection[torch.dtype] = DTYPE_NAMES) -> Tensor:
        if not isinstance(x, Tensor):
            raise ValueError(f"{name} is {'None' if x is None else f'a {type(x).__name__}'}, expected a tensor")
        if type(x) is not Tensor or self.sharded or x.layout != torch.strided or x.is_nested:
            tensors.admit(name, x, self.sharded, self.lead)
        if self.transforming:
            tensors.refuse_transforms(name, x)
        names, shape, sizes = axes.split(), x.shape, self.sizes
        if len(shape) != len(names) or shape != tuple(
            [sizes.setdefault(a, n) for a, n in zip(names, shape, strict=True)]
        ):
            symbolic = f"({', '.join(names)})"
            known = f"({', '.join(str(sizes.get(axis, axis)) for axis in names)})"
            expected = symbolic if known == symbolic else f"{known} = {symbolic}"
            raise ValueError(f"{name} has shape {tuple(shape)}, expected {expected}")
        if x.dtype not in dtypes:
            raise ValueError(f"{name} has dtype {x.dtype}, expected {' or '.join(map(str, dtypes))}")
        if x.device != self.device:
            raise ValueError(f"{name} is on {x.device}, expected {self.device}, where {self.lead} is")
        return x

    def optional(self, name: str, x: Any, axes: str, dtypes: Collection[torch.dtype] = DTYPE_NAMES) -> Tensor | None:
        return None if x is None else self.tensor(name, x, axes, dtypes)

    def vector(self, name: str, x: Any, axis: str, dtypes: Collection[torch.dtype] = DTYPE_NAMES) -> Tensor | None:
        """An optional vector that the kernels index with no stride."""
        return None if x is None else self.tensor(name, x, axis, dtypes).contiguous()

    def sequences(self, cu_seqlens: Any) -> Tensor | None:
        """Fixes N, the number of sequences."""
        bounds = self.vector("cu_seqlens", cu_seqlens, "N+1", INDEX_DTYPES)
        B = self.sizes["B"]
        if bounds is not None and B != 1:
            raise ValueError(
                f"{self.lead} has a batch of {B}, expected 1 with cu_seqlens: the sequences are packed along T"
            )
        if bounds is not None and bounds.shape[0] < (2 if self.sizes["T"] else 1):
            raise ValueError(f"cu_seqlens has length {len(bounds)}, expected 0 and then the end of each sequence")
        self.sizes["N"] = B if bounds is None else bounds.shape[0] - 1
        return bounds

    def state(self, name: str, x: Any, axes: str, pooled: bool) -> Tensor | None:
        return self.pool(name, x, axes) if pooled else self.optional(name, x, f"N {axes}")

    def pool(self, name: str, x: Any, axes: str, rows: str = "slots") -> Tensor:
        """States that are updated in place, by slot."""
        if x is None and rows == "slots":
            raise ValueError(f"{name} is None, expected the pool of states that state_indices points into")
        pool = self.tensor(name, x, f"{rows} {axes}")
        if pool.shape[0] == 0 and rows == "slots":
            raise ValueError(f"{name} is a pool with no slots, expected at least one")
        if any(stride == 0 and size > 1 for stride, size in zip(pool.stride(), pool.shape, strict=True)):
            raise ValueError(f"{name} is a broadcast view, expected a pool that can be written in place")
        if not torch.compiler.is_compiling() and pool.is_neg():
            raise ValueError(f"{name} is a lazily negated view, expected a pool that can be written in place")
        return pool


class Arguments(Tensors):
    """Of a rule."""

    def __init__(
        self,
        q: Tensor,
        k: Tensor,
        v: Tensor,
        key_axes: str,
        value_axes: str,
        widest: int = MAX_WIDTH,
        mixed: bool = False,
    ) -> None:
        """With `mixed`, q, k and v may differ in dtype."""
        super().__init__("q", q, key_axes)
        self.tensor("k", k, key_axes, DTYPE_NAMES if mixed else (q.dtype,))
        self.tensor("v", v, value_axes, DTYPE_NAMES if mixed else (q.dtype,))
        for name, x in (("q", q), ("v", v)):
            if not 1 <= x.shape[-1] <= widest:
                raise ValueError(f"{name} has heads of width {x.shape[-1]}, expected 1 to {widest}")
        H = self.sizes["H"]
        HV = self.sizes.get("HV", H)
        if H == 0:
            raise ValueError("q has no heads, expected at least one")
        if HV == 0 or HV % H:
            raise ValueError(f"v has {HV} heads, expected a multiple of the {H} heads of q")
        if (length := self.sizes.get("T", self.sizes.get("L", 1))) > MAX_LENGTH:
            raise ValueError(f"q has {length} tokens in a row, expected at most {MAX_LENGTH}")


def runnable(x: Tensor, name: str = "q") -> None:
    if not can_run_on(x.device):
        raise ValueError(
            f"{name} is on {x.device}, expected a CUDA device. CPU tensors run in Triton's interpreter: "
            "set TRITON_INTERPRET=1 before Triton is imported"
        )


def autocast(q: Any, k: Any, v: Any) -> tuple[Tensor, Tensor, Tensor]:
    """Under autocast a norm leaves q or k in float32 beside a 16-bit v. Then all three take autocast's dtype."""
    if not (isinstance(q, Tensor) and isinstance(k, Tensor) and isinstance(v, Tensor)) or q.dtype == k.dtype == v.dtype:
        return q, k, v
    setting = _cuda_autocast if q.is_cuda else _cpu_autocast
    dtype = setting() if torch.compiler.is_compiling() else watched(setting)
    if dtype is None or not all(x.dtype in DTYPE_NAMES for x in (q, k, v)):
        return q, k, v
    return q.to(dtype), k.to(dtype), v.to(dtype)


def _cuda_autocast() -> torch.dtype | None:
    return torch.get_autocast_dtype("cuda") if torch.is_autocast_enabled("cuda") else None


def _cpu_autocast() -> torch.dtype | None:
    return torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else None


def across_ranks(options: Options, cp_group: Any, cp_start: Any) -> Options:
    if cp_group is None and cp_start is None:
        return options
    pooled = options.state_indices is not None
    bounds = local_bounds(options.cu_seqlens, cp_group, cp_start, pooled, options.batch_invariant)
    return options._replace(cp_group=cp_group, cu_seqlens=bounds)


def local_bounds(bounds: Tensor | None, cp_group: Any, cp_start: Any, pooled: bool, invariant: bool) -> Tensor | None:
    """`cu_seqlens`, counted from this rank's first token."""
    if cp_group is None:
        if cp_start is not None:
            raise ValueError("cp_start is given, but cp_group is None")
        return bounds
    if not isinstance(cp_group, torch.distributed.ProcessGroup):
        raise ValueError(f"cp_group is {cp_group!r}, expected a torch.distributed process group that holds this rank")
    if pooled or invariant:
        raise ValueError(f"cp_group does not go with {'batch_invariant' if invariant else 'state_indices'}")
    if bounds is None:
        return None
    if isinstance(cp_start, bool) or not isinstance(cp_start, (int, torch.SymInt)) or cp_start < 0:
        raise ValueError(
            f"cp_start is {cp_start!r}, expected an int with cp_group and cu_seqlens: the place of this rank's first "
            "token in the packed row"
        )
    return bounds.sub(cp_start)


def one_of(name: str, value: Any, allowed: tuple[str | None, ...]) -> Any:
    if not (value is None or isinstance(value, str)) or value not in allowed:
        raise ValueError(f"{name} is {value!r}, expected one of {', '.join([repr(word) for word in allowed])}")
    return value


def chunk_size(value: Any) -> int | None:
    if value is not None and (type(value) is not int or value not in CHUNK_SIZES):
        raise ValueError(f"chunk_size is {value!r}, expected one of {CHUNK_SIZES} or None")
    return value


def number(name: str, value: Any, least: float = -math.inf) -> float:
    if not isinstance(value, Real) or not -math.inf < float(value) < math.inf or float(value) < least:
        raise ValueError(
            f"{name} is {value!r}, expected a finite number{f' of at least {least}' * (least > -math.inf)}"
        )
    return float(value)
