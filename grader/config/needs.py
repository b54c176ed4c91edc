"""The files that an assignment needs in order to run. Nothing else of its folder ever travels."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from grader.config.assignment import SPEC, Assignment
from grader.config.case_files import case_files
from grader.intake.names import is_clutter
from grader.languages.given import driver_files

_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)
_FILE_NAME = re.compile(r"\w[\w./-]{0,200}", re.ASCII)
TRANSCRIPTS = Path("transcripts.json")


def grading_files(assignment: Assignment) -> set[Path]:
    """All that grading on another machine needs, secrets included."""
    spec, home = assignment.spec, assignment.folder
    model = files_in(home / spec.solution) if assignment.has_solution and not spec.checks else ()
    stored = [home / TRANSCRIPTS] if (home / TRANSCRIPTS).is_file() else []
    return {home / SPEC, *stored, *model, *needed_files(assignment)}


def needed_files(assignment: Assignment) -> set[Path]:
    """Those that the spec names or leads to, without the model solution and its patches."""
    spec, home = assignment.spec, assignment.folder
    folders = [home / name for name in (spec.starter, spec.data, *spec.build.include) if name]
    return {
        *([home / spec.vocabulary] if spec.vocabulary else []),
        *(file for folder in folders for file in files_in(folder)),
        *_reached([home / name for name in spec.build.support], _included),
        *_reached([home / name for name in (spec.checks, spec.oracle) if name], _used),
        *(file for rule in spec.rules for file in files_of_rule(assignment, rule)),
    }


def files_of_rule(assignment: Assignment, name: str) -> set[Path]:
    rule, home = assignment.spec.rules[name], assignment.folder
    driver = (rule.driver or rule.pytest).partition("::")[0]
    beside = driver_files(assignment.language, assignment.spec, home, driver) if driver else {}
    functions = [home / rule.generate.file] if rule.generate and rule.generate.file else []
    return {
        *(home / path for _, path in rule.named_files),
        *(path for pair in case_files(assignment, name).items() for path in pair if path),
        *(home / path for path in beside),
        *_reached(functions, _used),
    }


def files_in(folder: Path) -> Iterator[Path]:
    """Without hidden files and editors' backups, which may hold what was taken out since."""
    for path in sorted(folder.iterdir()):
        if not is_clutter(path.name):
            yield from files_in(path) if path.is_dir() else [path]


def _reached(first: Iterable[Path], follow: Callable[[Path], Iterable[Path]]) -> Iterator[Path]:
    waiting, seen = list(first), set()
    while waiting:
        path = waiting.pop()
        if path.is_file() and path.resolve() not in seen:
            seen.add(path.resolve())
            waiting += follow(path)
            yield path


def _included(source: Path) -> Iterator[Path]:
    return (source.parent / name.decode() for name in _INCLUDE.findall(source.read_bytes()))


def _used(module: Path) -> Iterator[Path]:
    """Every file that one of its relative imports could mean, and the data that it names."""
    if module.suffix != ".py":
        return
    for node in ast.walk(ast.parse(module.read_bytes(), module)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if _FILE_NAME.fullmatch(node.value):
                yield module.parent / node.value
        elif isinstance(node, ast.ImportFrom) and node.level:
            for alias in node.names:
                at = module.parents[node.level - 1]
                for name in filter(None, [*(node.module or "").split("."), alias.name]):
                    at /= name
                    yield from (at.with_suffix(".py"), at / "__init__.py")
