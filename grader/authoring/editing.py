"""Adds a script to spec.yaml by inserting text, so that comments and layout stay as they are."""

import contextlib
import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import yaml
from msgspec import structs

from grader.errors import UsageError
from grader.model.spec import Script, Spec
from grader.yamlfile import read_yaml

_PLAIN = re.compile(r"-?[A-Za-z0-9][\w.]*( [\w.-]+)*", re.ASCII)


def add_script(path: Path, rule: str, script: Script) -> None:
    """The file is replaced only if it then reads as before but for this one script."""
    path, entry = path.resolve(), _written(script)
    spec, data = read_yaml(path, Spec), path.read_bytes()
    part = next(name for name, rules in spec.parts.items() if rule in rules)
    longer = structs.replace(spec.rules[rule], scripts=(*spec.rules[rule].scripts, script))
    wanted = structs.replace(spec, parts=spec.parts | {part: spec.parts[part] | {rule: longer}})
    encoding = json.detect_encoding(data)
    with (
        contextlib.suppress(OSError, UsageError, LookupError, yaml.YAMLError),
        tempfile.TemporaryDirectory(dir=path.parent) as scratch,
    ):
        text = _with_entry(data.decode(encoding, "surrogateescape"), part, rule, entry)
        edited = Path(scratch, path.name)
        edited.write_bytes(text.encode(encoding, "surrogateescape"))
        if read_yaml(edited, Spec) == wanted:
            shutil.copymode(path, edited)
            edited.replace(path)
            return
    raise UsageError(
        f"{path} is read-only, or shares this rule's lines with another, so it is left alone. "
        f"Add this to the scripts of {rule} yourself:\n  - {entry}"
    )


def _written(script: Script) -> str:
    answers = ", ".join(
        each if _PLAIN.fullmatch(each) else _quoted(each) for each in script.answers
    )
    return f"{{answers: [{answers}]{f', seed: {script.seed}' if script.seed else ''}}}"


def _quoted(answer: str) -> str:
    return yaml.safe_dump(answer, default_style='"', width=10**6, allow_unicode=True).rstrip()


def _with_entry(text: str, part: str, rule: str, entry: str) -> str:
    # Bytes that were not UTF-8 stand in comments and texts, where any letter does as well.
    node: Any = yaml.compose(re.sub("[\udc80-\udcff]", "x", text), yaml.BaseLoader)
    for name in ("parts", part, rule):
        node = _entries(node)[name][1]
    newline = "\r\n" if "\r\n" in text else "\n"

    def line_after(last: yaml.Node, line: str) -> str:
        end = len(text[: _end(last)].rstrip())
        at = end + len(re.split("[\r\n]", text[end:], maxsplit=1)[0])
        return text[:at] + line.replace("\n", newline) + text[at:]

    def item_after(last: yaml.Node, item: str) -> str:
        return f"{text[: _end(last)]}, {item}{text[_end(last) :]}"

    first_key, last_value = node.value[0][0], node.value[-1][1]
    indent = "\n" + " " * first_key.start_mark.column
    if "scripts" not in _entries(node):
        if node.flow_style:
            return item_after(last_value, f"scripts: [{entry}]")
        return line_after(last_value, f"{indent}scripts:{indent}  - {entry}")
    key, listed = _entries(node)["scripts"]
    start, end = listed.start_mark.index, listed.end_mark.index
    if not listed.value:
        if isinstance(listed, yaml.ScalarNode) and not node.flow_style:
            return line_after(key, f"{indent}  - {entry}")
        return f"{text[:start]}[{entry}]{text[end:]}"
    if isinstance(listed, yaml.MappingNode):  # one script, not yet a list
        return f"{text[:start]}[{text[start:end]}, {entry}]{text[end:]}"
    if listed.flow_style:
        return item_after(listed.value[-1], entry)
    return line_after(listed, f"\n{' ' * listed.start_mark.column}- {entry}")


def _entries(node: yaml.Node) -> dict[str, tuple[Any, Any]]:
    return {key.value: (key, value) for key, value in node.value}


def _end(node: yaml.Node) -> int:
    """Where its last value ends. A block's own end lies past the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end(last[1] if isinstance(node, yaml.MappingNode) else last)
    return int(node.end_mark.index)
