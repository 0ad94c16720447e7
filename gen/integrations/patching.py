"""Gives the gated-delta and KDA layers of a transformers model lingen's forward, and takes it back.

A patched layer becomes an instance of a subclass. Being in the class, the patch follows the layer into copies and
replicas, leaves other models alone, and `torch.compile` sees a plain method.

The text model hands its layers the bounds of a packed batch. A subclass does that too, since PEFT calls `forward`
directly. Where the model's class or forward is someone else's, a hook does.
"""

import functools
import inspect
import sys
from collections.abc import Callable
from types import MethodType
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

from gen.integrations import layer, packing, states, text_model
from gen.integrations.families import FAMILIES, Family, family_of, known_base
from gen.integrations.stock import takes_our_forward

Model = TypeVar("Model", bound=nn.Module)

_LAYER_ARGUMENTS = ("hidden_states", "cache", "attention_mask")
_TEXT_ARGUMENTS = ("input_ids", "attention_mask", "position_ids", "cache", "inputs_embeds", "use_cache")

_classes: dict[type[nn.Module], type[nn.Module]] = {}


def patch_transformers(model: Model) -> Model:
    """Makes the gated-delta and KDA layers in `model` run lingen's convolution, rule and norm. Returns `model`."""
    layers = list(filter(takes_our_forward, [part for part in _layers(model) if not _is_patched(part)]))
    embeddings = [part for part in _find(model, "ple") if not _is_patched(part)]
    _switch({part: _patched_class(type(part)) for part in layers + embeddings})
    for text in _find(model, "text_model"):
        if not hasattr(text, "_lingen_hook"):
            hook = text.register_forward_pre_hook(_hook, with_kwargs=True)
            vars(text).update(_lingen_hook=hook, _lingen_checks=True)  # `torch.compile` cannot read the handle
        if type(text).__name__ == _base(type(text)).__name__ and not _is_patched(text):
            text.__class__ = _patched_class(type(text))
    return model


def unpatch_transformers(model: Model) -> Model:
    """Undoes `patch_transformers`. Returns `model`."""
    _switch({part: _stock_class(type(part)) for part in _layers(model) + _find(model, "ple") if _is_patched(part)})
    for text in _find(model, "text_model"):
        if hook := vars(text).pop("_lingen_hook", None):
            hook.remove()
            del text._lingen_checks
        text.__class__ = vars(type(text)).get("_lingen_stock", type(text))
    return model


def _layers(model: nn.Module) -> list[nn.Module]:
    if not isinstance(model, nn.Module):
        raise ValueError(f"model is a {type(model).__name__}, expected a torch.nn.Module")
    layers = _find(model, "layer")
    if not layers:
        raise ValueError(
            f"model is a {type(model).__name__} with no layer that lingen knows, expected one that holds "
            f"transformers' {', '.join(family.layer for family in FAMILIES[:-1])} or {FAMILIES[-1].layer}"
        )
    return layers


def _find(model: nn.Module, role: str) -> list[nn.Module]:
    """The modules of the classes that this field of a family names."""
    bases = {module: known_base(type(module)) for module in model.modules()}
    return [module for module, base in bases.items() if base and base.__name__ == getattr(family_of(base), role)]


def _base(cls: type) -> Any:
    base = known_base(cls)
    assert base is not None
    return base


def _is_patched(part: nn.Module) -> bool:
    return hasattr(type(part), "_lingen_stock")


def _switch(classes: dict[nn.Module, type[nn.Module]]) -> None:
    slots = {part: _forward_slot(part) for part in classes}  # first, so that an error leaves the model as it was
    for part, cls in classes.items():
        part.__class__ = cls
        if slot := slots[part]:
            vars(part)[slot] = MethodType(cls.forward, part)


def _forward_slot(part: nn.Module) -> str | None:
    """The attribute that holds the class's forward already bound, as accelerate's hooks do, even once removed."""
    slot = next((name for name in ("_old_forward", "forward") if name in vars(part)), None)
    if slot and vars(part)[slot] != MethodType(type(part).forward, part):
        raise RuntimeError(
            f"a {type(part).__name__} has had its forward replaced by a {type(vars(part)[slot]).__name__}, expected "
            "its class's own or accelerate's hook: patch before replacing it, and restore it before unpatching"
        )
    return slot


def _patched_class(stock: type[nn.Module]) -> type[nn.Module]:
    if stock not in _classes:  # one for all layers, so that they share what `torch.compile` makes
        _classes[stock] = _subclass(stock)
    return _classes[stock]


def _subclass(stock: Any) -> type[nn.Module]:
    base = _base(stock)
    family = family_of(base)
    if base.__name__ == family.layer:
        members = {"forward": _layer_forward(base, family), "__module__": __name__}
    elif base.__name__ == family.ple:
        members = {"_short_conv": text_model.short_conv(stock._short_conv), "__module__": __name__}
    else:  # transformers looks up a model's source, and which outputs it can record, by the class's full name
        members = {"forward": _text_forward(stock.forward, family), "__module__": stock.__module__}
    # The same name, because sharding policies and device maps pick layers by it.
    return type(stock.__name__, (stock,), {**members, "_lingen_stock": stock, "__reduce_ex__": _reduce})


def _layer_forward(base: Any, family: Family) -> Callable[..., Tensor]:
    parameters = inspect.signature(base.forward).parameters
    names = tuple(parameters)[1:] if "hidden_states" in parameters else _LAYER_ARGUMENTS
    layout, modeling = family.layout, sys.modules[base.__module__]

    @functools.wraps(base.forward)
    def forward(self: nn.Module, *arguments: Any, **keywords: Any) -> Tensor:
        return layer.forward(self, layout, modeling, dict(zip(names, arguments, strict=False)) | keywords)

    return forward


def _text_forward(stock: Callable[..., Any], family: Family) -> Callable[..., Any]:
    names = tuple(inspect.signature(stock).parameters)[1:]

    @functools.wraps(stock)
    def forward(self: nn.Module, *arguments: Any, **keywords: Any) -> Any:
        if not getattr(self, "_lingen_checks", False):  # a wrapper may keep this forward past the undo
            return stock(self, *arguments, **keywords)
        arguments, keywords = _with_bounds(self, family, names, arguments, keywords)
        cache = packing.cache_in(dict(zip(names, arguments, strict=False)) | keywords)
        if cache is None or torch.compiler.is_compiling():
            return stock(self, *arguments, **keywords)
        with states.counting_together(cache):
            return stock(self, *arguments, **keywords)

    return forward


def _hook(text: nn.Module, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, Any] | None:
    if "forward" in text.__dict__ or "_lingen_stock" not in type(text).__dict__:
        return _with_bounds(text, family_of(_base(type(text))), _TEXT_ARGUMENTS, arguments, keywords)
    return None


def _with_bounds(
    text: nn.Module, family: Family, names: tuple[str, ...], arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    named = dict(zip(names, arguments, strict=False))
    changes = text_model.changed_arguments(text, family, named | keywords)
    positional = [changes.pop(name, value) for name, value in named.items()]
    return (*positional, *arguments[len(positional) :]), keywords | changes


def _stock_class(patched: type[nn.Module]) -> type[nn.Module]:
    if "_lingen_stock" not in vars(patched):
        raise RuntimeError(
            f"a module became a {patched.__name__} after it was patched, expected the class that patch_transformers "
            "gave it: undo that change first"
        )
    return vars(patched)["_lingen_stock"]


def _reduce(part: nn.Module, protocol: int) -> str | tuple[Any, ...]:
    """Pickle finds a class by its name, which a patched one does not have in another process."""
    if "_lingen_stock" not in vars(type(part)):  # someone's subclass of ours, which a copy must keep
        return object.__reduce_ex__(part, protocol)
    return _blank, (part._lingen_stock,), part.__getstate__()


def _blank(stock: type[nn.Module]) -> nn.Module:
    return object.__new__(_patched_class(stock))
