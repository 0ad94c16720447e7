"""Reading the YAML that users edit, and writing files that other processes may be reading.

Every value of a YAML file is read as text, and the field that takes it says what it means. YAML's own guesses would
make 010 eight, and a workload named `no` a boolean.
"""

import io
import re
import uuid
from collections.abc import Collection, Hashable
from pathlib import Path
from typing import Any

import yaml

MAX_BYTES = 4 << 20
MAX_DEPTH = 16
MAX_VALUES = 1_000_000
_SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class _Loader(yaml.CSafeLoader):
    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """Refuses a key that stands twice, where PyYAML would keep the last and say nothing."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} stands twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MiB")
    return content


def read_yaml(path: Path) -> Any:
    stream = io.BytesIO(read_bytes(path))
    stream.name = path.name  # for PyYAML's messages
    try:
        _check_extent(path, stream)
        stream.seek(0)
        return yaml.load(stream, _Loader)
    except yaml.YAMLError as error:
        hint = ". YAML takes only plain spaces, no tabs" * bool(re.search(rb"\t|\xc2\xa0", stream.getvalue()))
        raise ValueError(f"{path} is not valid YAML: {' '.join(str(error).split())}{hint}") from None


def _check_extent(path: Path, stream: io.BytesIO) -> None:
    """Counts depth and values, with an alias as all that it stands for, before anything is built."""
    anchors: dict[str | None, tuple[int, int]] = {}  # values and depth
    unclosed: list[list[Any]] = []  # anchor, values before it, and the depth reached in it
    values = 0
    event: Any
    for event in yaml.parse(stream, _Loader):
        depth, line = len(unclosed), event.start_mark.line + 1
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, before, reached = unclosed.pop()
            anchors[anchor], depth = (values - before, reached - len(unclosed)), reached
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, *_ in unclosed):
                raise ValueError(f"{path}, line {line}: the alias *{event.anchor} holds itself")
            size, height = anchors.get(event.anchor, (1, 0))
            values, depth = values + size, depth + height
        elif isinstance(event, yaml.NodeEvent):
            if tag := vars(event)["tag"]:
                raise ValueError(f"{path}, line {line}: the tag {shown(tag)} is not supported")
            size = 1 + len(vars(event).get("value", "")) // 16  # a long text counts by its length
            if isinstance(event, yaml.CollectionStartEvent):
                unclosed.append([event.anchor, values, depth := depth + 1])
            anchors[event.anchor], values = (size, 0), values + size
        if unclosed:
            unclosed[-1][2] = max(unclosed[-1][2], depth)
        if depth > MAX_DEPTH or values > MAX_VALUES:
            limit = f"{MAX_DEPTH} levels of nesting" if depth > MAX_DEPTH else f"{MAX_VALUES} values"
            raise ValueError(f"{path}, line {line}: past the limit of {limit}, aliases included")


def fields(value: Any, what: str, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Any]:
    """`value`, checked to be a mapping with these keys, in any case, and no others."""
    names = {name.lower(): name for name in (*required, *optional)}
    if not isinstance(value, dict):
        raise ValueError(f"{what} must be a mapping with the keys {', '.join(names.values())}")
    found = {}
    for key, item in value.items():
        if (name := names.get(_word(key))) is None:
            raise ValueError(f"{what} has the unknown key {shown(key)}, expected {', '.join(names.values())}")
        if name in found:
            raise ValueError(f"{what} has {name} twice")
        found[name] = item
    if missing := [key for key in required if key not in found]:
        raise ValueError(f"{what} lacks {', '.join(missing)}")
    return found


def choice(value: Any, what: str, legal: Collection[Any]) -> Any:
    """The legal value that `value` names. The case of a word does not matter."""
    for option in legal:
        if _word(option) == _SYNONYMS.get(_word(value), _word(value)):
            return option
    raise ValueError(f"{what} is {shown(value)}, expected one of {', '.join(map(str, legal))}")


def whole_number(value: Any, what: str, most: int = 2**31, least: int = 1) -> int:
    digits = re.fullmatch(r"\+?(\d(?:_?\d){0,18})(\.0)?", _word(value))
    if not digits or not least <= int(digits[1]) <= most:
        raise ValueError(f"{what} is {shown(value)}, expected a whole number from {least} to {most}")
    return int(digits[1])


def shown(value: Any) -> str:
    """A value in a message: short, and on one line."""
    if value is None or isinstance(value, list | dict):
        return "empty" if value is None else "a list" if isinstance(value, list) else "a mapping"
    text = str(value)[:60]
    return text if text.isdecimal() else repr(text)


def _word(value: Any) -> str:
    return str(value).strip().lower() if isinstance(value, str | int | float) else ""


def write_yaml(path: Path, comment: str, document: Any) -> None:
    text = f"# {comment}\n" + yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=200)
    if len(text) > MAX_BYTES:
        raise ValueError(f"{path} would pass the limit of {MAX_BYTES >> 20} MiB, and is left as it was")
    write_atomically(path.resolve(), text)


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        partial.write_text(text, encoding="utf-8", newline="\n")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
