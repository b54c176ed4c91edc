"""PyYAML parses the file, and msgspec checks each value. The node in hand gives the line.

Only the model knows whether `no`, `007` or `23:59` is text, so values stay text until they meet it.
A field's `Meta(extra={"refuse": (pattern, advice)})` turns away a way of typing it that misleads.
"""

import re
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

import msgspec
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from grader.errors import UsageError
from grader.files import decode, read_saved
from grader.text import did_you_mean
from grader.yamlfile.mistakes import Mistake, in_plain_words
from grader.yamlfile.nodes import entries, is_bare, is_blank, parse, text_of

T = TypeVar("T")

MAX_YAML_BYTES = 2_000_000
MAX_VALUES = 250_000
_NO_BREAK = re.compile(
    r"^(?:\xa0[\xa0 ]*)?[^:\n\xa0'\"]*(?::\xa0+)?", re.MULTILINE
)  # as indent, or after a key
_TRUTH = {"true": True, "yes": True, "on": True, "y": True}
_TRUTH |= {"false": False, "no": False, "off": False, "n": False}


def read_yaml(path: Path, model: type[T]) -> T:
    text = decode(read_saved(path, MAX_YAML_BYTES, "a YAML file"))
    if text is None or text.startswith("{\\rtf"):
        raise UsageError(f"{path}: this is not plain text. Save it as plain text.")
    text = _with_plain_spaces(text)
    try:
        return cast(T, _Reader(text).value(parse(text), model, ""))
    except Mistake as mistake:
        raise UsageError(f"{path}, {mistake}") from mistake


def _with_plain_spaces(text: str) -> str:
    """Mends what editors and pasting put where YAML wants a space."""
    text = _NO_BREAK.sub(lambda found: found[0].replace("\xa0", " "), text)
    if re.search(r"^ +[^\s#]", text, re.MULTILINE):
        return text  # beside spaces, a tab could stand for any depth
    return re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), text, flags=re.MULTILINE)


class _Reader:
    def __init__(self, text: str) -> None:
        self._lines = re.split("[\n\x85\u2028\u2029]", text + "\n")  # as YAML counts them
        self._values = 0

    def value(self, node: Node, hint: Any, key: str) -> Any:
        self._values += 1
        if self._values > MAX_VALUES:
            raise Mistake(node, key, "this holds too many values, counting each alias in full.")
        kinds = _kinds(hint)
        self._refuse_what_misleads(node, kinds, key)
        try:
            return msgspec.convert(self._data(node, kinds, key), hint)
        except (ValueError, msgspec.ValidationError) as error:
            # A model's own check starts its message with the key that it is about.
            name, _, message = str(error).partition(": ")
            if isinstance(node, MappingNode) and (entry := entries(node, key).get(name)):
                raise Mistake(entry[0], f"{key}.{name}", message) from error
            raise Mistake(node, key, in_plain_words(str(error), node, kinds)) from error

    def _data(self, node: Node, kinds: dict[Any, Any], key: str) -> Any:
        blank = is_blank(node)
        if blank and NoneType in kinds:
            return None
        if (blank or isinstance(node, MappingNode)) and msgspec.Struct in kinds:
            return self._section(node, kinds[msgspec.Struct], key)
        if (blank or isinstance(node, MappingNode)) and dict in kinds:
            return {
                name: self.value(value, get_args(kinds[dict])[1], f"{key}.{name}")
                for name, (_, value) in entries(node, key).items()
            }
        if tuple in kinds and (isinstance(node, SequenceNode) or kinds.keys() <= {tuple, NoneType}):
            items = node.value if isinstance(node, SequenceNode) else [] if blank else [node]
            if items == [node] and is_bare(node) and re.search(r",|^-\w.* -\w", node.value):
                raise ValueError("expected a list such as [first, second], or one value in quotes.")
            hint = get_args(kinds[tuple])[0]
            return [self.value(each, hint, f"{key}[{n}]") for n, each in enumerate(items, 1)]
        if isinstance(node, ScalarNode):
            return self._scalar(node, kinds, key)
        return {} if isinstance(node, MappingNode) else []  # msgspec says what it should be

    def _section(self, node: Node, model: Any, key: str) -> dict[str, Any]:
        fields, values = _fields(model), {}
        for name, (label, value) in entries(node, key).items():
            if name not in fields:
                advice = did_you_mean(name, fields) or f" The keys here are: {', '.join(fields)}."
                raise Mistake(label, f"{key}.{name}", f"unknown key.{advice}")
            if fields[name].required or value.value or not is_bare(value):
                values[name] = self.value(value, fields[name].type, f"{key}.{name}")
            else:  # the default stands
                self._refuse_what_misleads(value, _kinds(fields[name].type), f"{key}.{name}")
        for name, field in fields.items():
            if field.required and name not in values:
                raise Mistake(node, f"{key}.{name}", "this key is missing.")
        return values

    def _refuse_what_misleads(self, node: Node, kinds: dict[Any, Any], key: str) -> None:
        if "refuse" in kinds and isinstance(node, ScalarNode) and not (node.style and str in kinds):
            pattern, advice = kinds["refuse"]
            if re.search(pattern, node.value + self._after(node)):
                raise Mistake(node, key, advice)

    def _after(self, node: Node) -> str:
        """The rest of its line, where YAML takes a # for the start of a comment."""
        return self._lines[node.end_mark.line][node.end_mark.column :].rstrip()

    def _scalar(self, node: ScalarNode, kinds: dict[Any, Any], key: str) -> Any:
        text = text_of(node, key)
        if str in kinds and is_bare(node) and re.match(r" #\d", self._after(node)):
            return text + self._after(node)  # "Lab #3" holds no comment
        if str in kinds and (text != node.value or not is_bare(node)):
            return text
        for number in (int, float) if float in kinds else (int,) if int in kinds else ():
            if re.fullmatch(r"[-+]?[\d_.]{1,99}([eE][-+]?\d\d?)?", text.strip()):
                with suppress(ValueError):
                    return number(text)
        if datetime in kinds and text:
            from grader.dates import read_time  # slow to import, and seldom needed

            return read_time(text)
        words = {str(each).lower(): each for each in get_args(kinds.get(Literal))}
        return (words | (_TRUTH if bool in kinds else {})).get(text.lower(), text or None)


@cache
def _kinds(hint: Any) -> dict[Any, Any]:
    """What a value may be, by outer type: {tuple: tuple[str, ...], NoneType: NoneType}."""
    outer = get_origin(hint) or hint
    if outer is Annotated:
        inner, *marks = get_args(hint)
        return _kinds(inner) | {k: v for mark in marks for k, v in (mark.extra or {}).items()}
    if outer in (Union, UnionType):
        return {kind: each for member in get_args(hint) for kind, each in _kinds(member).items()}
    return {msgspec.Struct if hasattr(outer, "__struct_fields__") else outer: hint}


@cache
def _fields(model: Any) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(model)}
