"""Reads a YAML file into a model. A mistake gets the file, line, key and what was expected."""

import re
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import inspect as types

from grader.errors import UsageError
from grader.files import decode, read_saved
from grader.text import did_you_mean
from grader.yamlfile.yamltree import QUOTE_IT, Node, YamlError, child, item, parse
from grader.yamlfile.yamlvalues import LISTS, describe, guess, scalar

T = TypeVar("T")

MAX_YAML_BYTES = 2_000_000
_SECTIONS = (types.StructType, types.DictType)


def read_yaml(path: Path, model: type[T]) -> T:
    try:
        return msgspec.convert(_value(parse(_text(path)), types.type_info(model), ""), model)
    except YamlError as error:
        key = f"{error.key}: " if error.key else ""
        where = f"{path}, line {error.line}: {key}"
        raise UsageError(f"{where}{error}") from error
    except msgspec.ValidationError as error:
        raise UsageError(f"{path}: {error}") from error


def _text(path: Path) -> str:
    text = decode(read_saved(path, MAX_YAML_BYTES, "a YAML file"))
    if text is None or text.startswith("{\\rtf"):
        raise UsageError(f"{path}: this is not plain text. Save it as plain text.")
    return text


def _value(node: Node, wanted: types.Type, key: str) -> object:
    options = _options(wanted)
    if any(isinstance(option, types.AnyType) for option in options):
        return _anything(node)
    if node.is_empty and any(isinstance(option, types.NoneType) for option in options):
        return None
    mistakes = []
    for option in sorted(options, key=lambda option: _preference(node, option)):
        try:
            return _as(node, option, key)
        except YamlError as mistake:
            mistakes.append(mistake)
        except ValueError:
            continue
    raise mistakes[0] if mistakes else _mismatch(node, wanted, key)


def _options(wanted: types.Type) -> list[types.Type]:
    if isinstance(wanted, types.Metadata):
        return _options(wanted.type)
    if isinstance(wanted, types.UnionType):
        return [option for member in wanted.types for option in _options(member)]
    return [wanted]


def _preference(node: Node, option: types.Type) -> int:
    """Any value can be text, and one value can be a list, so those two are tried last."""
    if isinstance(option, types.StrType):
        return 1 if node.bare else -1
    return 2 if isinstance(option, LISTS) else 0


def _as(node: Node, wanted: types.Type, key: str) -> object:
    """Raises ValueError if this node is not of that type, and YamlError for a fault within it."""
    if isinstance(wanted, LISTS):
        items = _items(node, wanted.item_type, key)
        _check_count(node, len(items), wanted.min_length, key)
        return [_value(each, wanted.item_type, item(key, i)) for i, each in enumerate(items)]
    if isinstance(wanted, types.TupleType) and isinstance(node.value, list):
        pairs = enumerate(zip(node.value, wanted.item_types, strict=True))
        return [_value(each, kind, item(key, i)) for i, (each, kind) in pairs]
    if isinstance(wanted, _SECTIONS) and (node.is_empty or isinstance(node.value, dict)):
        entries = node.value if isinstance(node.value, dict) else {}
        if isinstance(wanted, types.StructType):
            return _section(node, entries, wanted, key)
        _check_count(node, len(entries), wanted.min_length, key)
        return dict(_entry(node, name, each, wanted, key) for name, each in entries.items())
    if isinstance(node.value, str) and (node.value or not node.bare):
        return scalar(node.value, wanted)
    raise ValueError(key)


def _items(node: Node, kind: types.Type, key: str) -> list[Node]:
    if isinstance(node.value, list):
        return node.value
    if node.is_empty:
        return []
    if isinstance(node.value, dict):
        if not any(isinstance(option, _SECTIONS) for option in _options(kind)):
            raise ValueError(key)
    elif node.bare and re.search(r",|^-\w.* -\w", node.value):
        message = "write several values as [first, second], or put one value in quotes."
        raise YamlError(node.line, f"expected a list: {message}", key)
    return [node]


def _check_count(node: Node, count: int, least: int | None, key: str) -> None:
    if least and count < least:
        raise YamlError(node.line, f"expected at least {least} here, found {count}.", key)


def _entry(
    parent: Node, name: str, node: Node, wanted: types.DictType, key: str
) -> tuple[object, object]:
    key = child(key, name)
    label = _value(Node(parent.key_lines[name], name), wanted.key_type, key)
    return label, _value(node, wanted.value_type, key)


def _section(node: Node, entries: dict[str, Node], wanted: types.StructType, key: str) -> object:
    fields = {field.encode_name: field for field in wanted.fields}
    values: dict[str, object] = {}
    for name, each in entries.items():
        if name == wanted.tag_field:
            values[name] = _anything(each)
        elif name not in fields:
            advice = did_you_mean(name, fields) or f" The keys here are: {', '.join(fields)}."
            raise YamlError(node.key_lines[name], f"unknown key.{advice}", child(key, name))
        elif fields[name].required or each.value or not each.bare:  # else the default stands
            values[name] = _value(each, fields[name].type, child(key, name))
    for name, field in fields.items():
        if field.required and name not in values:
            message = f"this key is missing. Expected {describe(field.type)}."
            raise YamlError(node.line, message, child(key, name))
    try:
        return msgspec.convert(values, wanted.cls)
    except msgspec.ValidationError as error:  # the model's own check, in `__post_init__`
        name, _, message = str(error).partition(": ")
        if name in entries:
            raise YamlError(node.key_lines[name], message, child(key, name)) from error
        raise YamlError(node.line, str(error), key) from error


def _anything(node: Node) -> object:
    if isinstance(node.value, list):
        return [_anything(each) for each in node.value]
    if isinstance(node.value, dict):
        return {name: _anything(each) for name, each in node.value.items()}
    if node.is_empty:
        return None
    return guess(node.value) if node.bare else node.value


def _mismatch(node: Node, wanted: types.Type, key: str) -> YamlError:
    options = _options(wanted)
    advice = ""
    if isinstance(node.value, str):
        found = repr(node.value[:60]) if node.value else "nothing"
        if re.fullmatch(r"\d+,\d+", node.value):
            advice = " Write decimals with a point, and no thousands separator."
        elif re.fullmatch(r"[\d.]+ ?(%|[A-Za-z]+)", node.value):
            advice = " Leave the unit out."
        elif re.match(r"[^\W\d][\w-]*(:\S| ?=)", node.value):
            advice = " Write `key: value`, with a space after the colon."
    else:
        found = "a list" if isinstance(node.value, list) else "`key: value`"
        if any(isinstance(option, types.StrType) for option in options):
            advice = f" {QUOTE_IT}"
    return YamlError(node.line, f"expected {describe(wanted)}, found {found}.{advice}", key)
