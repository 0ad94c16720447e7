"""A served call as an operator of `torch.library`, for whatever watches the dispatcher."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from gen.ops.autograd import parts, pools
from gen.ops.autograd.operators import running
from gen.ops.checks import tensors
from gen.ops.checks.arguments import runnable
from gen.ops.serving.keywords import WRITTEN
from gen.runtime.replay import replayed

_WRITTEN = ("first", *WRITTEN)


class Writer:
    """Runs a function of named tuples, which writes the pool in the field `first`."""

    def __init__(
        self,
        name: str,
        kinds: Sequence[Any],
        run: Callable[..., Any],
        fake: Callable[..., Any],
        returns: str = "Tensor",
    ) -> None:
        self.name, self.run = name, run
        self.names = [field for kind in kinds for field in kind._fields]

        def named(fields: Sequence[Any]) -> list[Any]:
            rest = iter(fields)
            return [kind(*[next(rest) for _ in kind._fields]) for kind in kinds]

        flat = replayed(lambda *fields: run(*named(fields)))

        def operate(*fields: Any) -> Any:
            running(fields[0], self.names[0])
            torch.autograd.graph.increment_version(fields[self.names.index("first")])
            return flat(*fields)

        schema = f"({', '.join(parts.parameters(kind, _WRITTEN) for kind in kinds)}) -> {returns}"
        written = [name for name in self.names if name in _WRITTEN]
        operator = torch.library.custom_op(f"lingen::{name}", operate, mutates_args=written, schema=schema)
        operator.register_fake(lambda *fields: fake(*named(fields)))

    def is_needed(self, *calls: Any) -> bool:
        if tensors.need_operator([x for call in calls for x in call if isinstance(x, Tensor)]):
            return True
        runnable(calls[0][0], self.names[0])
        return False

    def __call__(self, *calls: Any) -> Any:
        fields = [x for call in calls for x in call]
        for name, x in zip(self.names, fields, strict=True):
            if name in _WRITTEN and x is not None and pools.moves(x):
                raise NotImplementedError(
                    f"{'the pool' if name == 'first' else name} is a view whose offset changes between calls of a "
                    "compiled function, expected a fixed one in a served call: pass the view from outside, or compile "
                    "with dynamic=False"
                )
        return getattr(torch.ops.lingen, self.name)(*fields)
