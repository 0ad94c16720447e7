"""Switches the gated delta rule of transformers' Qwen3-Next and Qwen3.5 layers to lingen's.

From 5.15 on a layer calls two globals of its module, and replacing those would switch every model in the process. So a
patched layer becomes an instance of a subclass, whose forward is the installed one with the two names changed. Being
in the class, the patch follows the layer into copies and replicas, and `torch.compile` sees a plain method.

A layer never sees `position_ids` or attention's mask, so the text model refuses packed batches too. A subclass does
that, since PEFT calls `forward` directly. Where the model's class or forward is someone else's, a hook does.
"""

import functools
import inspect
import sys
from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any, TypeVar

from torch import Tensor, nn

from gen.integrations.packing import refuse_packed
from gen.integrations.renaming import renamed, undecorated
from generated import dispatcher

Model = TypeVar("Model", bound=nn.Module)

_LAYERS = ("Qwen3NextGatedDeltaNet", "Qwen3_5GatedDeltaNet", "Qwen3_5MoeGatedDeltaNet")
_TEXT_MODELS = ("Qwen3NextModel", "Qwen3_5TextModel", "Qwen3_5MoeTextModel")
_TEXT_ARGUMENTS = ("input_ids", "attention_mask", "position_ids", "cache", "inputs_embeds", "use_cache")
_TESTED = "4.57.1 to 5.27.1"
_NAMES = {
    "torch_chunk_gated_delta_rule": "_lingen_chunk",
    "torch_recurrent_gated_delta_rule": "_lingen_recurrent",
    # Up to 5.14 they are attributes of the layer.
    "chunk_gated_delta_rule": "_lingen_chunk",
    "recurrent_gated_delta_rule": "_lingen_recurrent",
}

_classes: dict[type[nn.Module], type[nn.Module]] = {}


def patch_transformers(model: Model) -> Model:
    """Makes the Qwen3-Next and Qwen3.5 layers in `model` run lingen's gated delta rule. Returns `model`."""
    _switch({part: _patched_class(type(part)) for part in _layers(model) if not _is_patched(part)})
    for text in _find(model, _TEXT_MODELS):
        if not hasattr(text, "_lingen_hook"):
            hook = text.register_forward_pre_hook(_hook, with_kwargs=True)
            vars(text).update(_lingen_hook=hook, _lingen_checks=True)  # `torch.compile` cannot read the handle
        if type(text).__name__ in _TEXT_MODELS and not _is_patched(text):
            text.__class__ = _patched_class(type(text))
    return model


def unpatch_transformers(model: Model) -> Model:
    """Undoes `patch_transformers`. Returns `model`."""
    _switch({part: _stock_class(type(part)) for part in _layers(model) if _is_patched(part)})
    for text in _find(model, _TEXT_MODELS):
        if hook := vars(text).pop("_lingen_hook", None):
            hook.remove()
            del text._lingen_checks
        text.__class__ = vars(type(text)).get("_lingen_stock", type(text))
    return model


def _layers(model: nn.Module) -> list[nn.Module]:
    if not isinstance(model, nn.Module):
        raise ValueError(f"model is a {type(model).__name__}, expected a torch.nn.Module")
    layers = _find(model, _LAYERS)
    if not layers:
        raise ValueError(
            f"model is a {type(model).__name__} with no layer that lingen knows, expected a Qwen3-Next, Qwen3.5 or "
            f"Qwen3.5-MoE model, which holds transformers' {' or '.join(_LAYERS)}"
        )
    return layers


def _find(model: nn.Module, names: tuple[str, ...]) -> list[nn.Module]:
    return [module for module in model.modules() if _is_one_of(type(module), names)]


def _is_one_of(cls: type, names: tuple[str, ...]) -> bool:
    """By name, so that transformers is never imported, and a release that lacks one of the models still serves."""
    return any(base.__name__ in names and base.__module__.startswith("transformers.models.") for base in cls.__mro__)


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


def _subclass(stock: type[nn.Module]) -> type[nn.Module]:
    if _is_one_of(stock, _LAYERS):
        rules = {name: staticmethod(rule) for name, rule in _RULES.items()}
        members = {"forward": _checked(_with_our_rules(stock), always=True), "__module__": __name__, **rules}
    else:  # transformers looks up a model's source, and which outputs it can record, by the class's full name
        members = {"forward": _checked(stock.forward, always=False), "__module__": stock.__module__}
    # The same name, because sharding policies and device maps pick layers by it.
    return type(stock.__name__, (stock,), {**members, "_lingen_stock": stock, "__reduce_ex__": _reduce})


def _checked(forward: Callable[..., Any], always: bool) -> Callable[..., Any]:
    names = tuple(inspect.signature(forward).parameters)[1:]

    @functools.wraps(forward)
    def checked(self: nn.Module, *arguments: Any, **keywords: Any) -> Any:
        if getattr(self, "_lingen_checks", always):  # a wrapper may keep a text model's forward past the undo
            refuse_packed(self, dict(zip(names, arguments, strict=False)) | keywords)
        return forward(self, *arguments, **keywords)

    return checked


def _hook(text: nn.Module, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    if "forward" in text.__dict__ or "_lingen_stock" not in type(text).__dict__:
        refuse_packed(text, dict(zip(_TEXT_ARGUMENTS, arguments, strict=False)) | keywords)


def _with_our_rules(stock: type[nn.Module]) -> FunctionType:
    forward = renamed(stock.forward, _NAMES) if isinstance(stock.forward, FunctionType) else None
    if forward is None or not _RULES.keys() <= set(undecorated(forward).__code__.co_names):
        raise RuntimeError(
            f"cannot find the calls of the gated delta rule in {stock.__module__}.{stock.__name__}.forward with "
            f"transformers {sys.modules['transformers'].__version__}, expected the forward of transformers {_TESTED}"
        )
    undecorated(forward).__globals__.update(_RULES)  # new names, which no stock layer reads
    return forward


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


def _adapted(rule: Callable[..., tuple[Tensor, Any]]) -> Callable[..., tuple[Tensor, Any]]:
    known = tuple(inspect.signature(rule).parameters)

    def call(q: Tensor, k: Tensor, v: Tensor, **keywords: Any) -> tuple[Tensor, Any]:
        # PyTorch's convolution leaves time as the last axis in memory, and the kernels are fast with channels there.
        q, k, v = (x if x.stride(-1) == 1 else x.contiguous() for x in (q, k, v))
        # A layer hands on every keyword that the model was called with.
        return rule(q, k, v, **{name: value for name, value in keywords.items() if name in known})

    return call


_RULES = {
    "_lingen_chunk": _adapted(dispatcher.chunk_gated_delta_rule),
    "_lingen_recurrent": _adapted(dispatcher.fused_recurrent_gated_delta_rule),
}
