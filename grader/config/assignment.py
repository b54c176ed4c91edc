"""Finds an assignment's folder, and reads what its spec points to."""

from functools import cached_property
from pathlib import Path

from grader.errors import SpecMistake, UsageError
from grader.files import decode
from grader.intake.names import is_clutter
from grader.languages import LANGUAGES, language_of
from grader.model.spec import Spec
from grader.model.submission import Wanted
from grader.yamlfile import read_yaml

SPEC = "spec.yaml"

_PACKAGE = Path(__file__).parent.parent
_IN_WHEEL = _PACKAGE / "shipped" / "specs"


def shipped() -> dict[str, Path]:
    top = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "specs"
    return {spec.parent.name: spec.parent for spec in sorted(top.glob(f"*/{SPEC}"))}


def locate(name: str) -> Path:
    """The folder of a shipped assignment, or of any other given by its path."""
    if name in shipped():
        return shipped()[name]
    folder = Path(name).parent if Path(name).name == SPEC else Path(name)
    if not (folder / SPEC).is_file():
        raise UsageError(
            f"There is no assignment {name!r}. Give {', '.join(shipped())}, "
            f"or a folder that holds a {SPEC}."
        )
    return folder.resolve()


class Assignment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.spec = spec = read_yaml(folder / SPEC, Spec)
        self.title = spec.title or spec.name
        for key in ("starter", "data", "oracle", "checks", "vocabulary"):
            self._require(key, getattr(spec, key))
        for key in ("include", "support"):
            for name in getattr(spec.build, key):
                self._require(f"build.{key}", name)
        language = language_of(spec.files)
        if language is None:
            suffixes = ", ".join(suffix for each in LANGUAGES for suffix in each.suffixes)
            raise self.mistake("files", f"a source file, whose name ends in one of {suffixes}")
        self.language = language
        if spec.build.header and spec.build.header not in self.starter:
            raise self.mistake("build.header", "the name of a file in the `starter` folder")
        rules = [rule for part in spec.parts.values() for rule in part]
        if repeated := {rule for rule in rules if rules.count(rule) > 1}:
            raise self.mistake("parts", f"each rule's name once, but {min(repeated)} repeats")
        scripted = (r.has_cases or r.compare or r.values or r.hidden for r in spec.rules.values())
        if spec.checks and any(scripted):
            raise self.mistake("checks", "either this key or the rules' `scripts`, not both")
        for name, rule in spec.rules.items():
            for key, path in rule.named_files:
                if not (folder / path).is_file():
                    expected = f"a path relative to {SPEC}, but there is no file {path}"
                    raise self.mistake(f"{name}.{key}", expected)

    def mistake(self, key: str, expected: str) -> UsageError:
        return SpecMistake(self.folder, key, expected)

    @cached_property
    def starter(self) -> dict[str, str]:
        return _texts(self.folder / self.spec.starter) if self.spec.starter else {}

    @cached_property
    def data(self) -> dict[str, bytes]:
        """What the working folder of every run starts with, by path."""
        top = self.folder / self.spec.data
        paths = sorted(top.rglob("*")) if self.spec.data else ()
        files = {p.relative_to(top): p for p in paths if p.is_file()}
        kept = (name for name in files if not any(map(is_clutter, name.parts)))
        return {name.as_posix(): files[name].read_bytes() for name in kept}

    @property
    def wanted(self) -> Wanted:
        spec = self.spec
        return Wanted(required=spec.files, optional=spec.optional_files, provided=self.starter)

    @property
    def header_text(self) -> str:
        return self.starter.get(self.spec.build.header, "")

    @property
    def has_solution(self) -> bool:
        return bool(self.spec.solution) and (self.folder / self.spec.solution).is_dir()

    def solution(self) -> dict[str, str]:
        """The model solution's files."""
        if not self.has_solution:
            raise UsageError(
                f"{self.spec.name} has no model solution here: installed and exported assignments "
                "carry none. Give the assignment's source folder, with `solution` in its spec."
            )
        files = _texts(self.folder / self.spec.solution)
        if absent := [name for name in self.spec.files if name not in files]:
            raise self.mistake("solution", f"a folder that holds {absent[0]}")
        return files

    def _require(self, key: str, name: str) -> None:
        if name and not (self.folder / name).exists():
            raise self.mistake(key, f"a path relative to {SPEC}, but there is no {name}")


def _texts(folder: Path) -> dict[str, str]:
    texts = {p.name: decode(p.read_bytes()) for p in sorted(folder.iterdir()) if p.is_file()}
    return {name: text for name, text in texts.items() if text is not None}
