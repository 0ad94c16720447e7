"""YAML as mappings, lists and text, within limits.

Every value is read as text, and the field that takes it says what it means. YAML's own guesses would make 010 eight,
and a workload named `no` a boolean. The values are built straight from libyaml's events: PyYAML's own loader has no
limits, keeps the last of two equal keys, and takes ten times the time and memory.
"""

import io
import re
from pathlib import Path
from typing import Any

import yaml

from gen.files import read_bytes
from gen.schema import shown

MAX_DEPTH = 16
MAX_VALUES = 1_000_000
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_MERGE = "<<"


def read_yaml(path: Path) -> Any:
    stream = io.BytesIO(read_bytes(path))
    stream.name = path.name  # for PyYAML's messages
    try:
        return _Reader(path, stream).document()
    except yaml.YAMLError as error:
        hint = ". YAML takes only plain spaces, no tabs" * bool(re.search(rb"\t|\xc2\xa0", stream.getvalue()))
        raise ValueError(f"{path} is not valid YAML: {' '.join(str(error).split())}{hint}") from None


class _Reader:
    def __init__(self, path: Path, stream: io.BytesIO) -> None:
        self._path = path
        self._next: Any = yaml.CBaseLoader(stream).get_event
        self._anchors: dict[str, tuple[Any, int, int] | None] = {}  # a value, its size and its height; None while open
        self._values = self._deepest = 0

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next(), 0)
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise self._error(event, "expected a single document, and a second one starts")
        return value

    def _value(self, event: Any, depth: int) -> Any:
        if event.anchor is not None:
            return self._alias(event, depth) if type(event) is yaml.AliasEvent else self._anchored(event, depth)
        if event.tag:
            raise self._error(event, f"the tag {shown(event.tag)} is not supported")
        if type(event) is yaml.ScalarEvent:
            self._values += 1 + len(text := event.value) // 16  # a long text counts by its length
            if self._values > MAX_VALUES:
                self._count(event, 0, depth)
            return None if text in _NULLS and not event.style else text
        self._count(event, 1, depth + 1)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(depth + 1)
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._value(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[Any, Any]:
        found = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._value(event, depth)
            if type(key) in (list, dict):
                raise self._error(event, f"a key is {shown(key)}, expected a word")
            if key in found:
                raise self._error(event, f"{shown(key)} stands twice")
            found[key] = self._value(self._next(), depth)
        if _MERGE not in found:
            return found
        merged = found.pop(_MERGE)
        bases = merged if isinstance(merged, list) else [merged]
        if not all(isinstance(base, dict) for base in bases):
            raise self._error(event, f"{_MERGE} is {shown(merged)}, expected a mapping or a list of mappings")
        return {key: value for base in (*reversed(bases), found) for key, value in base.items()}

    def _anchored(self, event: Any, depth: int) -> Any:
        anchor, event.anchor = event.anchor, None
        before, deepest, self._deepest = self._values, self._deepest, depth
        self._anchors[anchor] = None
        value = self._value(event, depth)
        self._anchors[anchor] = value, self._values - before, self._deepest - depth
        self._deepest = max(self._deepest, deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"undefined alias *{event.anchor[:60]}")
        if (known := self._anchors[event.anchor]) is None:
            raise self._error(event, f"the alias *{event.anchor[:60]} holds itself")
        value, size, height = known
        self._count(event, size, depth + height)
        return value

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            limit = f"{MAX_DEPTH} levels of nesting" if depth > MAX_DEPTH else f"{MAX_VALUES} values"
            raise self._error(event, f"past the limit of {limit}, aliases included")

    def _error(self, event: Any, problem: str) -> ValueError:
        return ValueError(f"{self._path}, line {event.start_mark.line + 1}: {problem}")
