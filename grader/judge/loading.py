"""Loads an assignment's Python: its oracle and its checks."""

import importlib
import importlib.util
import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.cache import digest
from grader.config.assignment import Assignment
from grader.errors import MachineError, UsageError
from grader.judge.checks import Checks
from grader.model.config import Settings


@contextmanager
def authors_mistakes(assignment: Assignment) -> Iterator[None]:
    """An exception from the assignment's own Python is told as that, with its own lines only."""
    try:
        yield
    except (UsageError, MachineError):
        raise
    except Exception as error:
        import traceback

        own = {path.resolve() for path in judging_files(assignment)}
        frames = traceback.extract_tb(error.__traceback__)
        shown = [frame for frame in frames if Path(frame.filename).resolve() in own]
        if not shown and not isinstance(error, SyntaxError):
            raise
        lines = traceback.format_list(shown) + traceback.format_exception_only(error)
        raise UsageError(f"The assignment's Python failed:\n{''.join(lines).rstrip()}") from error


def load_checks(assignment: Assignment, settings: Settings) -> Checks[Any]:
    spec = assignment.spec
    if spec.oracle:
        _load_oracle(assignment.folder / spec.oracle)
    module = load_module(assignment.folder / spec.checks)
    found: list[type[Checks[Any]]] = [
        value
        for _, value in inspect.getmembers(module, inspect.isclass)
        if issubclass(value, Checks) and value.__module__ == module.__name__
    ]
    if len(found) != 1:
        raise assignment.mistake("checks", "a Python file that defines one subclass of Checks")
    return found[0](settings)


def load_module(file: Path) -> ModuleType:
    """In a package of its own, so that two assignments may have modules of the same name."""
    path = file.resolve()
    package = ModuleSpec(f"assignment_{digest(path)}", None, is_package=True)
    package.submodule_search_locations = [str(path.parent)]
    sys.modules.setdefault(package.name, importlib.util.module_from_spec(package))
    return importlib.import_module(f"{package.name}.{path.stem}")


def judging_files(assignment: Assignment) -> list[Path]:
    """Every file that can change a judgement: the checks' code, and any data kept beside it."""
    spec = assignment.spec
    beside = _files_under((assignment.folder / spec.checks).parent) if spec.checks else ()
    functions = (rule.generate.file for rule in spec.rules.values() if rule.generate)
    return [
        *sorted(beside),
        *(assignment.folder / name for name in (spec.oracle, *functions) if name),
    ]


def _files_under(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name.startswith((".", "__pycache__")):
            continue
        if path.is_file() and os.access(path, os.R_OK):
            yield path
        elif os.access(path, os.R_OK | os.X_OK) and path.is_dir() and not path.is_symlink():
            holds_reports_or_packages = any((path / n).exists() for n in (".grader", "pyvenv.cfg"))
            yield from () if holds_reports_or_packages else _files_under(path)


def _load_oracle(path: Path) -> None:
    loaded = sys.modules.get(path.stem)
    if loaded and loaded.__file__ == str(path.resolve()):
        return
    found = importlib.util.spec_from_file_location(path.stem, path.resolve())
    if found and found.loader:
        sys.modules[path.stem] = module = importlib.util.module_from_spec(found)
        found.loader.exec_module(module)
