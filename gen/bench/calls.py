"""Runs a case through the dispatcher, a peer or the float64 reference, with results that can be compared."""

import contextlib
import functools
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from gen.bench.cases import Case
from gen.bench.inputs import make_inputs
from gen.catalog.rules import PARTS
from gen.reference.exact import relative_error
from gen.rules.rule import Operation
from generated import dispatcher

# By relative norm: (results, gradients).
TOLERANCES = {"bf16": (0.005, 0.008), "fp16": (0.002, 0.003), "fp32": (2e-5, 5e-5)}
_LEAVES = ("q", "k", "v", "g", "beta", "dt_bias", "lamb", "initial_state", "h_kk_init", "h_kv_init", "x", "weight")


@dataclass(frozen=True)
class Call:
    """Returns the output and the states; with `dout`, the output and the gradients."""

    function: Callable[..., Any]
    keywords: dict[str, Any]
    dout: Tensor | None

    def __call__(self) -> list[Tensor]:
        if self.dout is None:
            results = self.function(**self.keywords)
            if isinstance(results, Tensor):
                return [results]
            if self.keywords.get("output_final_state") and isinstance(results[1], tuple):  # with a normalizer
                results = (results[0], *results[1])
            return [x for x in results if isinstance(x, Tensor)]
        leaves = self._leaves()
        results = self.function(**{**self.keywords, **leaves})
        out = results if isinstance(results, Tensor) else results[0]
        with torch.autograd.set_multithreading_enabled(False):  # on a new thread, cuBLAS warns of having no context
            return [out.detach(), *torch.autograd.grad(out, list(leaves.values()), self.dout)]

    def eager(self) -> Callable[[], object]:
        """The call as a model makes it: with PyTorch's defaults, and with nothing prepared or unpacked each time."""
        if self.dout is None:
            return functools.partial(self.function, **self.keywords)
        leaves = self._leaves()
        forward, inputs = functools.partial(self.function, **self.keywords | leaves), tuple(leaves.values())

        def step() -> object:
            results = forward()
            return torch.autograd.grad(results[0] if isinstance(results, tuple) else results, inputs, self.dout)

        return step

    def fresh(self) -> "Call":
        """The same call, on a copy of what it writes in place."""
        written = ("cache", "log", *["initial_state"] * ("state_indices" in self.keywords))
        copies = {name: self.keywords[name].clone() for name in written if name in self.keywords}
        return replace(self, keywords=self.keywords | copies) if copies else self

    def _leaves(self) -> dict[str, Tensor]:
        return {
            name: x.detach().requires_grad_() for name in _LEAVES if isinstance(x := self.keywords.get(name), Tensor)
        }

    def mapped(self, change: Callable[[Tensor], Tensor]) -> "Call":
        """The same call, with each floating-point tensor changed."""

        def changed(x: Any) -> Any:
            if isinstance(x, tuple):
                return tuple(map(changed, x))
            return change(x) if isinstance(x, Tensor) and x.is_floating_point() else x

        keywords = {name: changed(x) for name, x in self.keywords.items()}
        return Call(self.function, keywords, None if self.dout is None else change(self.dout))


def token_first_call(case: Case, function: Callable[..., Any], device: torch.device) -> Call:
    keywords, dout = make_inputs(case, device)
    return Call(function, keywords, dout if case.train else None)


def our_call(case: Case, device: torch.device) -> Call:
    call = token_first_call(case, getattr(dispatcher, case.operation.function), device)
    if case.workload.chunk_size:
        return replace(call, function=functools.partial(call.function, chunk_size=case.workload.chunk_size))
    if case.operation.options:
        return replace(call, function=functools.partial(call.function, **dict(case.operation.options)))
    if not case.operation.head_first:
        return call
    keywords = {name: x for name, x in call.keywords.items() if name not in ("scale", "output_final_state")}
    state = keywords.pop("initial_state", None)
    call = replace(call, keywords=keywords).mapped(lambda x: x.transpose(1, 2).contiguous())
    return call if state is None else replace(call, keywords={**call.keywords, "initial_state": state.mT.contiguous()})


def reference(operation: Operation) -> Callable[..., Any]:
    """Its function in float64, which returns final states only if asked."""
    function: Callable[..., Any] = pkgutil.resolve_name(operation.form.reference)
    plain = operation.form.prefix or operation.op in PARTS
    return function if plain else functools.partial(function, output_final_state=False)


def exact_results(case: Case, device: torch.device) -> list[Tensor]:
    """What `our_call` should return."""
    call = token_first_call(case, reference(case.operation), device)
    shared = any(x.ndim < 3 for x in call.keywords.values() if isinstance(x, Tensor))  # by the rows, like cu_seqlens
    if case.operation.section == "decode" or shared:
        results = call.mapped(Tensor.double)()
    else:  # a row at a time, to bound the memory of the float64 backward
        rows = [call.mapped(functools.partial(_row, index))() for index in range(case.workload.B)]
        results = [torch.cat(parts) for parts in zip(*rows, strict=True)]
    if not case.operation.head_first:
        return results
    if case.operation.section == "decode":
        return [results[0].transpose(1, 2), results[1].mT]
    return [x.transpose(1, 2) for x in results]


def _row(index: int, x: Tensor) -> Tensor:
    return x[index : index + 1].double()


@contextlib.contextmanager
def poisoned_memory() -> Iterator[None]:
    """Makes `torch.empty` give NaN, so that an element that no kernel writes cannot pass by luck."""
    previous = torch.get_deterministic_debug_mode()
    torch.set_deterministic_debug_mode("warn")
    try:
        yield
    finally:
        torch.set_deterministic_debug_mode(previous)


def checked_error(case: Case, call: Call, expected: list[Tensor]) -> float:
    """The largest relative error among the call's results. Raises ArithmeticError if one is beyond its tolerance."""
    with poisoned_memory():
        found = call.fresh()()
    errors = [relative_error(x, y) for x, y in zip(found, expected, strict=True)]
    for index, error in enumerate(errors):
        tolerance = TOLERANCES[case.workload.dtype][case.train and index > 0]
        if error > tolerance:
            raise ArithmeticError(f"result {index} has a relative error of {error:.2g}, above {tolerance}")
    return max(errors)
