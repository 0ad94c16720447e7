"""Checks what users type against msgspec's types. Case does not matter, and a number or a flag may come as text."""

import functools
import re
from collections.abc import Collection
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

FLAG: Any = Annotated[bool, Meta(description="true or false")]
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def record_of(**fields: Any) -> Any:
    """The type of a mapping. A field is a type of this module, Any if its user checks it, or (type, default)."""
    listed: Any = [(name, *kind) if isinstance(kind, tuple) else (name, kind) for name, kind in fields.items()]
    return msgspec.defstruct("Record", listed, kw_only=True, rename="lower")


def one_of(legal: Collection[Any]) -> Any:
    return Annotated[Literal[tuple(legal)], Meta(description=f"one of {', '.join(map(str, legal))}")]


def whole(most: int = 2**31, least: int = 1) -> Any:
    return Annotated[int, Meta(ge=least, le=most, description=f"a whole number from {least} to {most}")]


def text(pattern: str, description: str) -> Any:
    """It stays text, even if it looks like a number."""
    return Annotated[str, Meta(pattern=rf"\A(?:{pattern})\Z", description=description)]


def parsed(value: Any, what: str, kind: Any, owner: str = "") -> Any:
    """`value` as a record. In a message, `owner` follows the name of a field."""
    fields = _fields(kind)
    if not isinstance(value, dict):
        raise ValueError(f"{what} must be a mapping with the keys {', '.join(f.name for f, _ in fields.values())}")
    given, meant = {}, {}
    for key, item in value.items():
        if (name := key if key in fields else _word(key)) not in fields:
            names = ", ".join(field.name for field, _ in fields.values())
            raise ValueError(f"{what} has the unknown key {shown(key)}, expected {names}")
        field, meaning = fields[name]
        if name in given:
            raise ValueError(f"{what} has {field.name} twice")
        given[name], meant[name] = item, meaning(item) if meaning and type(item) is str else item
    try:
        return msgspec.convert(meant, kind)
    except msgspec.ValidationError:  # whose message has neither the value nor the legal ones
        for name, item in given.items():
            checked(item, fields[name][0].name + owner, fields[name][0].type)
        missing = [field.name for name, (field, _) in fields.items() if field.required and name not in given]
        raise ValueError(f"{what} lacks {', '.join(missing)}") from None


def checked(value: Any, what: str, kind: Any) -> Any:
    meaning = _meaning(kind)
    try:
        return msgspec.convert(meaning(str(value)) if meaning and type(value) in (str, float) else value, kind)
    except msgspec.ValidationError:
        raise ValueError(f"{what} is {shown(value)}, expected {get_args(kind)[1].description}") from None


def choice(value: Any, what: str, legal: Collection[Any]) -> Any:
    """For legal values that depend on another field."""
    meant = _meant(value) if isinstance(value, str) else value
    if any(option == meant and type(option) is type(meant) for option in legal):
        return meant
    raise ValueError(f"{what} is {shown(value)}, expected one of {', '.join(map(str, legal))}")


def shown(value: Any) -> str:
    """A value in a message: short, and on one line."""
    if value is None or isinstance(value, list | dict):
        return "empty" if value is None else "a list" if isinstance(value, list) else "a mapping"
    start = str(value)[:60]
    return start if start.isdecimal() else repr(start)


@functools.cache
def _fields(kind: Any) -> dict[str, tuple[msgspec.structs.FieldInfo, Any]]:
    return {field.encode_name: (field, _meaning(field.type)) for field in msgspec.structs.fields(kind)}


def _meaning(kind: Any) -> Any:
    return None if kind is Any else _word if get_args(kind)[0] is str else _meant


def _word(typed: Any) -> str:
    return str(typed).strip().lower()


@functools.lru_cache(maxsize=1024)
def _meant(typed: str) -> str | int | bool:
    digits = re.fullmatch(r"\+?(\d(?:_?\d){0,18})(\.0)?", word := _word(typed))
    return int(digits[1]) if digits else _FLAGS.get(word, word)
