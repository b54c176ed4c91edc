"""Writes a small working assignment, from a template or from a course's files of tests."""

import glob
import json
import os
import re
from pathlib import Path

from grader.authoring.schema import schema
from grader.config.case_files import by_number, expected_file
from grader.config.needs import files_in
from grader.config.weights import scaled
from grader.errors import UsageError
from grader.files import writing_to
from grader.model.spec import Spec
from grader.yamlfile import read_yaml

TEMPLATES = Path(__file__).with_name("templates")
TEMPLATE_FOR = {"c": "dialogue", "c++": "cpp", "python": "python", "java": "java"}

_SPEC = Path("spec.yaml")
_FROM_TESTS = """\
# yaml-language-server: $schema=spec.schema.json
name: NAME
files: [{files}]  # what students hand in

# Each .in file is piped to the program, which must print the .out file beside it, line for line.
# Add `hidden: true` to a rule that students' self-check should not have.
parts:
  tests:
"""


def write_assignment(folder: Path, template: str) -> list[Path]:
    """The files written, relative to `folder`. If any of them is there already, none is."""
    top = _template(template)
    files = {
        file.relative_to(top): file.read_bytes()
        for file in sorted(top.rglob("*.*"))
        if file.suffix != ".pyc"
    }
    return _write(folder, files)


def write_from_tests(folder: Path, template: str, tests: Path) -> list[Path]:
    """With one rule for each pair of files. The template gives only the name of the program."""
    if not tests.is_dir():
        raise UsageError(f"There is no folder {tests}.")
    inputs = sorted((p for p in files_in(tests) if p.suffix.lower() == ".in"), key=by_number)
    if not inputs:
        raise UsageError(f"{tests} holds no .in file. Each test is a NAME.in and a NAME.out.")
    program = read_yaml(_template(template) / _SPEC, Spec).files
    spec = _FROM_TESTS.format(files=", ".join(program))
    files: dict[Path, bytes] = {}
    rules: set[str] = set()
    for given, points in zip(inputs, scaled([1] * len(inputs), 100), strict=True):
        wanted = expected_file(given)
        if wanted is None:
            raise UsageError(f"{given} has no .out or .ans file beside it.")
        files |= {"tests" / path.relative_to(tests): path.read_bytes() for path in (given, wanted)}
        name = given.relative_to(tests).with_suffix("").as_posix()
        rule = f"test-{_plain(name.removeprefix('test')) or len(rules) + 1}"
        while rule in rules:
            rule += "-again"
        rules.add(rule)
        text = _quoted(f"The output is right in the test {name}.")
        cases = _quoted(glob.escape(f"tests/{name}{given.suffix}"))
        spec += f"    {rule}: {{points: {points:g}, text: {text}, cases: {cases}}}\n"
    if tests.resolve() == (folder / "tests").resolve():
        files = {}
    return _write(folder, {_SPEC: spec.encode(), **files})


def _template(name: str) -> Path:
    if not (TEMPLATES / name).is_dir():
        raise UsageError("This copy of the grader came in an export, which has no templates.")
    return TEMPLATES / name


def _plain(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "-", name).strip("-_")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _write(folder: Path, files: dict[Path, bytes]) -> list[Path]:
    name = _plain(folder.resolve().name) or "assignment"
    files[_SPEC] = files[_SPEC].replace(b"name: NAME", f'name: "{name}"'.encode())
    files[Path("spec.schema.json")] = schema("spec")
    for path in sorted({folder / file.parts[0] for file in files}):
        if os.path.lexists(path):
            raise UsageError(f"{path} is there already, so nothing was written. Name a new folder.")
    with writing_to(folder):
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:
                file.write(data)
    return list(files)
