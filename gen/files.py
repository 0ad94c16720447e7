"""Reading the YAML that users edit, and writing files that other processes may be reading."""

import uuid
from collections.abc import Collection, Hashable
from pathlib import Path
from typing import Any

import yaml

MAX_YAML_BYTES = 4 << 20


class _Loader(yaml.CSafeLoader):
    """Refuses a key that stands twice, where PyYAML would keep the last and say nothing."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} stands twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    if path.stat().st_size > MAX_YAML_BYTES:
        raise ValueError(f"{path} is larger than the limit of {MAX_YAML_BYTES >> 20} MiB")
    try:
        with path.open("rb") as stream:
            return yaml.load(stream, _Loader)
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not valid YAML: {error}") from None


def fields(value: Any, what: str, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Any]:
    """`value`, checked to be a mapping with these keys and no others."""
    if not isinstance(value, dict):
        raise ValueError(f"{what} must be a mapping with the keys {', '.join([*required, *optional])}")
    if unknown := [key for key in value if key not in required and key not in optional]:
        raise ValueError(f"{what} has the unknown key {unknown[0]!r}, expected {', '.join([*required, *optional])}")
    if missing := [key for key in required if key not in value]:
        raise ValueError(f"{what} lacks {', '.join(missing)}")
    return value


def choice(value: Any, what: str, legal: Collection[Any]) -> Any:
    """The legal value that `value` names. The case of a word does not matter."""
    named = value.lower() if isinstance(value, str) else value
    if not any(type(named) is type(option) and named == option for option in legal):
        raise ValueError(f"{what} is {_shown(value)}, expected one of {', '.join(map(str, legal))}")
    return named


def whole_number(value: Any, what: str, most: int = 2**31, least: int = 1) -> int:
    if isinstance(value, str) and value.isdecimal():  # in quotes
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{what} is {_shown(value)}, expected a whole number from {least} to {most}")
    return value


def _shown(value: Any) -> str:
    return f"a {type(value).__name__}" if isinstance(value, list | dict) else repr(value)


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    partial.write_text(text, encoding="utf-8", newline="\n")
    partial.replace(path)
