"""The assignment's own source files, for a language that needs no `build` section."""

import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from grader.errors import SpecMistake
from grader.files import decode
from grader.languages.base import Language
from grader.model.cases import Calls, Case, Dialogue
from grader.model.spec import Build, Spec


class GivenFiles:
    """It raises SpecMistake for a spec that asks for what only C and C++ can do."""

    def __init__(self, language: Language, spec: Spec, home: Path, cases: Sequence[Case]) -> None:
        self._language = language
        self._spec = spec
        self._home = home
        self._refuse_keys_of_c(cases)
        self.main_file = next(name for name in spec.files if name.endswith(language.suffixes))
        paths = sorted((home / spec.starter).rglob("*")) if spec.starter else []
        self.starter = {
            path.relative_to(home / spec.starter).as_posix(): _text(path)
            for path in paths
            if path.name.endswith(language.suffixes)
        }
        named = {rule.driver or rule.pytest for rule in spec.rules.values()}
        named |= {case.driver for case in cases if isinstance(case, Dialogue)}
        files = sorted({name.partition("::")[0] for name in named if name})
        # Each driver, or file of tests, with the files that it needs, by their paths.
        self.drivers = {file: driver_files(language, spec, home, file) for file in files}
        for file in files:
            if not file.endswith(language.suffixes) or file not in self.drivers[file]:
                expected = f"a {language.name} file of the assignment's own, which {file} is not"
                raise SpecMistake(home, "parts", expected)

    def from_starter(self, files: Mapping[str, str]) -> dict[str, str]:
        """The starter's files that these need and lack, by name, whatever their folders."""
        by_name = {posixpath.basename(path): text for path, text in self.starter.items()}
        return _needed(self._language, files, lambda name, _: [(name, by_name.get(name))])

    def _refuse_keys_of_c(self, cases: Sequence[Case]) -> None:
        spec, style = self._spec, self._spec.style
        used = {
            "build": spec.build != Build(),
            "style.types": style and style.types,
            "style.checked_calls": style and style.checked_calls,
            **{
                f"parts.{part}.{name}.memory": rule.memory
                for part, rules in spec.parts.items()
                for name, rule in rules.items()
            },
        }
        for key in filter(used.get, used):
            raise SpecMistake(self._home, key, f"no such key: {self._language.name} needs none")
        if any(isinstance(case, Calls) for case in cases):
            raise SpecMistake(self._home, "checks", "dialogues, since `Calls` are for C functions")


def driver_files(language: Language, spec: Spec, home: Path, driver: str) -> dict[str, str]:
    """It and the assignment's files that it needs, by their paths from `home`.

    What the student is to write is left out, so that no model comes along with a driver.
    """
    private = [home / name for name in (spec.solution, spec.checks, spec.oracle) if name]

    def read(path: str) -> str | None:
        file = home / path
        if path != driver and file.name in (*spec.files, *spec.optional_files):
            return None
        is_given = file.is_file() and not any(map(file.is_relative_to, private))
        return _text(file) if is_given else None

    def beside(path: str, asker: str) -> Iterable[tuple[str, str | None]]:
        places = (posixpath.join(posixpath.dirname(asker), path), path)
        return ((place, read(place)) for place in places)

    first = [driver, *language.conventions.files.loaded_with(driver)]
    files = {path: text for path in first if (text := read(path)) is not None}
    return files | _needed(language, files, beside)


def _needed(
    language: Language,
    files: Mapping[str, str],
    places: Callable[[str, str], Iterable[tuple[str, str | None]]],
) -> dict[str, str]:
    found: dict[str, str] = {}
    waiting = list(files.items())
    for asker, asking in waiting:  # which grows meanwhile
        for wanted in language.conventions.files.needs(asker, asking):
            for path, text in places(wanted, asker):
                if text is not None and path not in files and path not in found:
                    found[path] = text
                    waiting.append((path, text))
    return found


def _text(path: Path) -> str:
    return decode(path.read_bytes()) or ""
