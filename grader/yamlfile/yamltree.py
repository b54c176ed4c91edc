"""Parses YAML into a tree of text with line numbers.

No value is given a type here. Only the model knows whether `no`, `007` or `23:59` is text.
"""

import re
from collections.abc import Iterator

import yaml
from msgspec import Struct

MAX_DEPTH = 40
MAX_WEIGHT = 6_000_000  # characters with every alias written out, and `_NODE_WEIGHT` a value
_NODE_WEIGHT = 20
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CURLY = "“”‘’„«»"
_TOO_DEEP = f"values may be nested {MAX_DEPTH} deep at most."
QUOTE_IT = "If this is text, put it in straight quotes ('...')."


class YamlError(Exception):
    def __init__(self, line: int, message: str, key: str = "") -> None:
        super().__init__(message)
        self.line = line
        self.key = key


class Node(Struct, frozen=True):
    line: int  # from 1
    value: "str | list[Node] | dict[str, Node]"
    bare: bool = False  # text without quotes
    weight: int = _NODE_WEIGHT
    key_lines: dict[str, int] = {}

    @property
    def is_empty(self) -> bool:
        return self.bare and self.value in ("", "~", "null", "Null", "NULL")


def parse(text: str) -> Node:
    try:
        return _Builder(yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text.split("\n")) from error
    except yaml.reader.ReaderError as error:
        stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, stray.start() if stray else 0) + 1
        raise YamlError(line, "there is a control character here. Type the line again.") from error


def child(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def item(path: str, index: int) -> str:
    return f"{path}[{index + 1}]"


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self.events = events
        self.anchors: dict[str, Node] = {}

    def document(self) -> Node:
        roots = [self.node(e, "", 0) for e in self.events if isinstance(e, yaml.NodeEvent)]
        filled = [root for root in roots if not root.is_empty]
        if len(filled) > 1:
            raise YamlError(filled[1].line, "a second document starts here. Remove the `---`.")
        return filled[0] if filled else Node(1, "", bare=True)

    def node(self, event: yaml.NodeEvent, path: str, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise YamlError(line, f"*{event.anchor} names nothing above. {QUOTE_IT}", path)
            return self.anchors[event.anchor]
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise YamlError(line, f"a value cannot start with `!`. {QUOTE_IT}", path)
        if depth > MAX_DEPTH:
            raise YamlError(line, _TOO_DEEP)
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(event, line, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = [self.node(e, item(path, i), depth + 1) for i, e in enumerate(self.inside())]
            node = Node(line, items, weight=_NODE_WEIGHT + sum(each.weight for each in items))
        else:
            node = self.mapping(line, path, depth + 1)
        _check_weight(node.weight, line, path)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def inside(self) -> Iterator[yaml.NodeEvent]:
        """The first event of each member, up to the end of the list or mapping."""
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield event

    def mapping(self, line: int, path: str, depth: int) -> Node:
        values: dict[str, Node] = {}
        lines: dict[str, int] = {}
        weight = _NODE_WEIGHT
        members = self.inside()
        for event in members:
            key = self.node(event, path, depth)
            if not isinstance(key.value, str):
                raise YamlError(key.line, f"a key cannot start with `[` or `{{`. {QUOTE_IT}", path)
            name = key.value
            if name in lines:
                message = f"this key is already on line {lines[name]}. Keep one, or join the two."
                raise YamlError(key.line, message, child(path, name))
            lines[name] = key.line
            values[name] = self.node(next(members), child(path, name), depth)
            weight += key.weight + values[name].weight
        _check_weight(weight, line, path)
        if "<<" in values:
            _merge(values.pop("<<"), values, lines, path)
        return Node(line, values, weight=weight, key_lines=lines)


def _merge(merged: Node, values: dict[str, Node], lines: dict[str, int], path: str) -> None:
    for source in merged.value if isinstance(merged.value, list) else [merged]:
        if not isinstance(source.value, dict):
            raise YamlError(lines["<<"], "`<<` needs the alias of a section.", path)
        for name, value in source.value.items():
            values.setdefault(name, value)
            lines.setdefault(name, source.key_lines[name])


def _check_weight(weight: int, line: int, path: str) -> None:
    if weight > MAX_WEIGHT:
        raise YamlError(line, "this holds too many values, counting each alias in full.", path)


def _scalar(event: yaml.ScalarEvent, line: int, path: str) -> Node:
    text, bare = event.value, not event.style and not event.tag
    if bare and (text.startswith("\xa0") or ":\xa0" in text):
        raise YamlError(line, "there is a no-break space here. Type plain spaces.", path)
    if bare and text and text[0] in _CURLY:
        if len(text) < 2 or text[-1] not in _CURLY or any(c in "“”„«»" for c in text[1:-1]):
            raise YamlError(line, f"curly quotes do not quote. {QUOTE_IT}", path)
        text, bare = text[1:-1], False
    return Node(line, text, bare, _NODE_WEIGHT + len(text))


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str]) -> YamlError:
    problem, context = error.problem or "", error.context or ""
    # The parser notices an open quote or bracket, or a missing colon, only further down.
    opened = re.search("quoted scalar|flow (sequence|mapping)|simple key", context)
    mark = error.context_mark if opened else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    text = lines[index]
    if "nesting" in problem:  # libyaml's own limit, met while it looks ahead
        advice = _TOO_DEEP
    elif re.match(r"[ -]*\t", text) or "\\t" in problem:
        advice = "there is a tab here. Use spaces."
    elif any(quote in text for quote in _CURLY):
        advice = f"curly quotes do not quote. {QUOTE_IT}"
    elif re.search("escape|hexa?decimal", problem):
        advice = "a backslash is special between double quotes. Use single quotes ('...')."
    elif "quoted scalar" in context:
        advice = "this quote is never closed."
    elif opened and "flow" in context:
        advice = f"this bracket is never closed, or a comma is missing. {QUOTE_IT}"
    elif opened:
        advice = "expected `key: value`, with a space after the colon."
    else:
        advice = (
            f"this is not YAML ({problem}). Check the indentation, and the space after each "
            f"colon, here and on the line above. {QUOTE_IT}"
        )
    shown = f"\n    {text.strip()[:100]!r}" if text.strip() else ""
    return YamlError(index + 1, advice + shown)
