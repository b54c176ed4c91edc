"""Adds a script to spec.yaml, and keeps its comments, quotes, order and encoding."""

import contextlib
import io
import shutil
import tempfile
from pathlib import Path
from typing import Any

from msgspec import structs
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from grader.errors import UsageError
from grader.files import as_saved
from grader.model.spec import Script, Spec
from grader.yamlfile import read_yaml


def add_script(path: Path, rule: str, script: Script) -> None:
    """The file is replaced only if it then reads as before but for this one script."""
    path, entry = path.resolve(), _entry(script)
    spec, saved = read_yaml(path, Spec), as_saved(path.read_bytes())
    part = next(name for name, rules in spec.parts.items() if rule in rules)
    longer = structs.replace(spec.rules[rule], scripts=(*spec.rules[rule].scripts, script))
    wanted = structs.replace(spec, parts=spec.parts | {part: spec.parts[part] | {rule: longer}})
    with (
        contextlib.suppress(OSError, UsageError, LookupError, UnicodeError, YAMLError),
        tempfile.TemporaryDirectory(dir=path.parent) as scratch,
    ):
        tree = _round_trip().load(str(saved).replace("\r\n", "\n"))
        keys = _named(_named(tree["parts"], part), rule)
        if not isinstance(keys.get("scripts"), list):
            keys["scripts"] = [keys["scripts"]] if keys.get("scripts") else []
        keys["scripts"].append(entry)
        edited = Path(scratch, path.name)
        encoding = "utf-8-sig" if saved.bom and saved.encoding == "utf_8" else saved.encoding
        edited.write_text(_text(tree), encoding, newline="\r\n" if "\r\n" in str(saved) else "\n")
        if read_yaml(edited, Spec) == wanted:
            shutil.copymode(path, edited)
            edited.replace(path)
            return
    raise UsageError(
        f"{path} is read-only, or shares this rule's lines with another, so it is left alone. "
        f"Add this to the scripts of {rule} yourself:\n  - {_text(entry).strip()}"
    )


def _entry(script: Script) -> CommentedMap:
    entry = CommentedMap()
    entry.fa.set_flow_style()
    for key, value in structs.asdict(script).items():
        if value or (key == "answers" and script == Script()):
            entry[key] = CommentedSeq(map(_scalar, value)) if isinstance(value, tuple) else value
    return entry


def _scalar(text: str) -> object:
    if text.removeprefix("-").isdecimal() and len(text) < 20 and str(int(text)) == text:
        return int(text)
    return text if text.isalnum() else DoubleQuotedScalarString(text)


def _named(mapping: Any, name: str) -> Any:
    """A name such as 1 is text to us, and a number to the library."""
    return {str(key): value for key, value in mapping.items()}[name]


def _round_trip() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.brace_single_entry_mapping_in_flow_sequence = True  # or a key added later starts a script
    yaml.width = 10**6
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _text(tree: object) -> str:
    text = io.StringIO()
    _round_trip().dump(tree, text)
    return text.getvalue()
