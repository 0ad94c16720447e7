"""Routes one call of an FLA function: to lingen, or on to FLA where lingen refuses it or would mean something else."""

import contextlib
import contextvars
import functools
import importlib
import inspect
import pkgutil
import re
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from gen.runtime import devices
from gen.runtime.launch import can_run_on
from generated import dispatcher

Function = Callable[..., Any]


@dataclass(frozen=True)
class Shared:
    """What FLA 0.6.2 does with a function, beyond its signature."""

    module: str  # under `fla`
    keywords: str = ""  # that it reads from **kwargs. It ignores or refuses the others, even lingen's own.
    no_gradient: str = ""  # the arguments that it silently gives none, or "*" for all
    out_like: str = "q"  # the argument whose dtype the output has, where autocast could change it


_OLD_LAYOUT = "transpose_state_layout"
SHARED = {
    "chunk_linear_attn": Shared("ops.linear_attn.chunk"),
    "fused_chunk_linear_attn": Shared("ops.linear_attn.fused_chunk"),
    "fused_recurrent_linear_attn": Shared("ops.linear_attn.fused_recurrent"),
    "chunk_simple_gla": Shared("ops.simple_gla.chunk", "chunk_size", "g_gamma"),
    "fused_recurrent_simple_gla": Shared("ops.simple_gla.fused_recurrent", _OLD_LAYOUT, "g_gamma"),
    "chunk_delta_rule": Shared("ops.delta_rule.chunk", "chunk_size"),
    "fused_recurrent_delta_rule": Shared("ops.delta_rule.fused_recurrent"),
    "chunk_gated_delta_rule": Shared(
        "ops.gated_delta_rule.chunk", f"{_OLD_LAYOUT} chunk_size use_gate_in_kernel A_log dt_bias"
    ),
    "fused_recurrent_gated_delta_rule": Shared("ops.gated_delta_rule.fused_recurrent", _OLD_LAYOUT, out_like="v"),
    "chunk_gla": Shared("ops.gla.chunk", out_like="v"),
    "fused_recurrent_gla": Shared("ops.gla.fused_recurrent", _OLD_LAYOUT),
    "chunk_kda": Shared("ops.kda.chunk", f"{_OLD_LAYOUT} chunk_size A_log dt_bias"),
    "fused_recurrent_kda": Shared("ops.kda.fused_recurrent", f"{_OLD_LAYOUT} safe_gate", "*", out_like="v"),
    "chunk_mesa_net": Shared("ops.mesa_net.chunk", out_like="v"),
    "mesa_net_decoding_one_step": Shared("ops.mesa_net.decoding_one_step", no_gradient="*"),
    "causal_conv1d": Shared("modules.causal_conv1d.ops", out_like=""),
    "causal_conv1d_update": Shared("modules.causal_conv1d.ops", no_gradient="*", out_like=""),
    "rms_norm_gated": Shared("modules.norm.fused_norm_gate", out_like=""),
}

# What these modules raise is a refusal, before any launch. A failure can be a ValueError too, as of LINGEN_STRICT,
# LINGEN_CHECK or a broken database, but it is raised elsewhere.
_REFUSING = frozenset(
    f"gen.{name}"
    for name in (
        "ops.checks.arguments",
        "ops.checks.tensors",
        "ops.fla_call",
        "ops.forms",
        "ops.layer.convolution",
        "ops.layer.norm",
        "ops.mesa",
        "ops.ranks.sharded",
        "ops.ranks.sharded_parts",
        "runtime.devices",
    )
)

serving: dict[str, "Route"] = {}  # empty while FLA is not patched
_in_fla = contextvars.ContextVar("in_fla", default=False)  # within a call that has gone on to FLA
_warned: set[tuple[str, str]] = set()


@dataclass(frozen=True)
class Route:
    original: Function
    replacement: Function


def find(name: str) -> Route | None:
    """None if this FLA has moved the function, or changed its signature."""
    try:
        original = pkgutil.resolve_name(f"fla.{SHARED[name].module}:{name}")
    except ModuleNotFoundError as error:
        if not (error.name or "").startswith("fla."):
            raise
        return None
    except AttributeError:
        return None
    return _route(name, original) if _positional(original) == _positional(getattr(dispatcher, name)) else None


def _positional(function: Function) -> list[tuple[str, Any]]:
    parameters = inspect.signature(function).parameters.values()
    return [(p.name, p.default) for p in parameters if p.kind == p.POSITIONAL_OR_KEYWORD]


@functools.cache
def _route(name: str, original: Function) -> Route:
    shared, ours = SHARED[name], getattr(dispatcher, name)
    names = tuple(parameter for parameter, _ in _positional(original))
    keywords = frozenset((*names, *shared.keywords.split()))
    no_gradient = [(names.index(x), x) for x in (names if shared.no_gradient == "*" else shared.no_gradient.split())]
    like = names.index(shared.out_like) if shared.out_like else None

    def objection(args: tuple[Any, ...], kwargs: dict[str, Any]) -> str | None:
        """Why lingen must not be asked."""
        if not keywords.issuperset(kwargs):
            return f"FLA's signature has no keyword {', '.join([x for x in kwargs if x not in keywords])}"
        if no_gradient and torch.is_grad_enabled():
            for place, argument in no_gradient:
                x = args[place] if place < len(args) else kwargs.get(argument)
                if isinstance(x, Tensor) and x.requires_grad:
                    return f"{argument} needs a gradient, and FLA gives it none"
        if torch.compiler.is_compiling():  # where lingen would look at the device only once the graph runs
            first = args[0] if args else kwargs.get(names[0])
            return _device_refusal(first.device) if isinstance(first, Tensor) else None
        return None

    # FLA's attributes stay behind: they mark its functions as ones that torch.compile must not trace.
    @functools.wraps(original, updated=())
    def replacement(*args: Any, **kwargs: Any) -> Any:
        if name not in serving:
            return original(*args, **kwargs)
        if (reason := objection(args, kwargs)) is None:
            try:
                results = ours(*args, **kwargs)
            except (ValueError, TypeError, NotImplementedError) as error:
                if not (torch.compiler.is_dynamo_compiling() or _is_refusal(error)):  # Dynamo traces only the checks
                    raise
                reason = str(error)
            else:
                if like is None:
                    return results
                dtype = (args[like] if like < len(args) else kwargs[shared.out_like]).dtype
                if results[0].dtype == dtype or any([x is results[0] for x in (*args, kwargs.get("out"))]):
                    return results
                return results[0].to(dtype), *results[1:]  # autocast has given q, k and v one dtype
        return _on_to_fla(name, reason, original, args, kwargs)

    # torch.compile counts its graphs by code object, and stops at eight.
    replacement.__code__ = replacement.__code__.replace(co_name=name)  # type: ignore[attr-defined]
    with contextlib.suppress(KeyError, ImportError, AttributeError):  # no registry, for this function or in this FLA
        _register(name, original, replacement)
    return Route(original, replacement)


def _register(name: str, original: Function, replacement: Function) -> None:
    """Where FLA has a registry of back ends for a function, that reaches the references which no module holds.

    It cannot forget a back end, so the undo only disables this one.
    """
    backends = importlib.import_module("fla.backends")
    base: Any = backends.BaseBackend

    class Lingen(base):
        backend_type = "lingen"
        priority = -1  # FLA asks the lowest first, and its own start at 0

        def is_enabled(self) -> bool:
            return name in serving and not _in_fla.get()

    backends.register(original, backend=Lingen)(replacement)


def _is_refusal(error: Exception) -> bool:
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return frame.f_globals.get("__name__") in _REFUSING


@torch.compiler.assume_constant_result
def _device_refusal(device: torch.device) -> str | None:
    return devices.refusal(device) if can_run_on(device) else f"lingen does not run on {device}"


@torch.compiler.disable
def _on_to_fla(name: str, reason: str, original: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    key = name, re.sub(r"\d+", "", reason)  # a reason may quote a shape, and each batch has its own
    if key not in _warned and not _in_fla.get():  # some of FLA's functions call another
        warnings.warn(f"lingen passes a call of {name} on to FLA: {reason}", RuntimeWarning, stacklevel=1)
        _warned.add(key)  # afterwards, so that a filter which makes it an error stops every such call
    token = _in_fla.set(True)
    try:
        return original(*args, **kwargs)
    finally:
        _in_fla.reset(token)
