"""Which files go into each program: the student's, the assignment's own, and a rule's driver."""

import fnmatch
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from re import Match

from msgspec import Struct

from grader.errors import SpecMistake
from grader.files import decode
from grader.languages.c import Cpp, code
from grader.languages.c.compiler import SOURCE_SUFFIXES, Compiler
from grader.model.cases import Case, Dialogue
from grader.model.spec import Spec

OWN = "grader-own-"  # starts the names of the assignment's files in a student's build folder


class OwnSource(Struct, frozen=True):
    """A source of the assignment's, and the files beside it that it includes."""

    path: Path
    texts: dict[str, str]  # by their names in a build folder; its own comes first
    has_main: bool
    is_shared: bool  # it includes no file that students hand in, and so is built once for all

    @property
    def name(self) -> str:
        return next(iter(self.texts))


class Target(Struct, frozen=True):
    """The parts of one program."""

    sources: tuple[str, ...]  # the student's
    own: tuple[OwnSource, ...]
    leftover_mains: frozenset[str]  # the sources that bring in a main which must make way
    may_lack_functions: bool  # a call of one that is missing then fails only when it is made


class Layout:
    def __init__(
        self, spec: Spec, home: Path, cases: Sequence[Case], calls_functions: bool
    ) -> None:
        self.calls_functions = calls_functions
        self.handed_in = (*spec.files, *spec.optional_files)
        self.include_folders = [home / name for name in (*spec.build.include, spec.starter) if name]
        self._spec = spec
        self._home = home
        self._drivers: dict[str, OwnSource] = {}
        used = [case.driver if isinstance(case, Dialogue) else "" for case in cases]
        if not spec.checks:
            used = [rule.driver for rule in spec.rules.values() if rule.has_cases]
        self.drivers = sorted(set(used)) or [""]  # "" stands for the program with no driver
        self.compiler = Compiler(spec.build.command or self._default_compiler())
        self._sources, provided = self._named_sources()
        paths = [*(home / name for name in spec.build.support), *provided]
        self.support = [self._own(path) for path in dict.fromkeys(paths)]

    def driver(self, name: str) -> OwnSource:
        if name not in self._drivers:
            if not name.endswith(SOURCE_SUFFIXES) or not (self._home / name).is_file():
                raise SpecMistake(self._home, "parts", f"a C or C++ file as the driver, not {name}")
            self._drivers[name] = self._own(self._home / name, is_driver=True)
        return self._drivers[name]

    @cached_property
    def provided(self) -> dict[str, str]:
        """The text of each file that the include folders offer, by its name."""
        return {name: _read(path) for name, path in self._provided_paths.items()}

    @cached_property
    def headers(self) -> list[Path]:
        return [p for name, p in self._provided_paths.items() if name.endswith(Cpp.header_suffixes)]

    def target(self, driver: str, files: Mapping[str, str]) -> Target:
        own = [source for source in self.support if not (driver and source.has_main)]
        own += [self.driver(driver)] if driver else []
        known = {**self.provided, **files}
        units = {name: [files[name]] for name in self._sources if name in files}
        units |= {each.name: [*each.texts.values()] for each in own if not each.is_shared}
        brings = {name: code.reached(texts, known) for name, texts in units.items()}
        # A source that another one includes, as a template's often is, is not built by itself.
        for name in [name for name in units if name in files]:
            if any(name in brought for other, brought in brings.items() if other != name):
                del brings[name]
        has_own_main = self.calls_functions or any(source.has_main for source in own)
        mains = {name for name, text in files.items() if has_own_main and code.main_of(text)}
        return Target(
            sources=tuple(name for name in brings if name in files),
            own=tuple(own),
            leftover_mains=frozenset(n for n, brought in brings.items() if mains & {n, *brought}),
            may_lack_functions=self.calls_functions or bool(driver),
        )

    def _default_compiler(self) -> str:
        sources = [n for n in (*self.handed_in, *self.drivers) if n.endswith(SOURCE_SUFFIXES)]
        return "gcc" if sources and all(name.endswith(".c") for name in sources) else "g++"

    def _named_sources(self) -> tuple[list[str], list[Path]]:
        """The students' sources that are built, and those that the command takes from a folder."""
        theirs = [name for name in self.handed_in if name.endswith(SOURCE_SUFFIXES)]
        named: list[str] = []
        provided: list[Path] = []
        for word in self.compiler.sources:
            pattern = code.base_name(word)
            matching = fnmatch.filter(theirs, word) or fnmatch.filter(theirs, pattern)
            others = set(fnmatch.filter(self._provided_paths, pattern)) - set(theirs)
            if not matching and not others:
                raise SpecMistake(
                    self._home,
                    "build.command",
                    "sources that are listed in `files` or are in the `starter` folder, but "
                    f"{word} is in neither. List a file of your own under `build.support`",
                )
            named += matching
            provided += [self._provided_paths[name] for name in sorted(others)]
        return list(dict.fromkeys(named or theirs)), provided

    @cached_property
    def _provided_paths(self) -> dict[str, Path]:
        paths = [path for top in self.include_folders for path in sorted(top.rglob("*.*"))]
        return {path.name: path for path in reversed(paths) if path.is_file()}

    def _own(self, top: Path, *, is_driver: bool = False) -> OwnSource:
        texts: dict[str, str] = {}

        def gather(path: Path) -> str:
            def respell(include: Match[str]) -> str:
                name, beside = code.base_name(include[3]), path.parent / include[3]
                if name in self.handed_in:
                    return f'{include[1]}"{name}"'
                if include[2] == "<" or not beside.is_file():
                    return include[0]
                is_provided = beside.samefile(self._provided_paths.get(name, top))
                if is_provided and beside.resolve().parent in map(
                    Path.resolve, self.include_folders
                ):
                    return f'{include[1]}"{name}"'
                return f'{include[1]}"{gather(beside)}"'

            if OWN + path.name not in texts:
                texts[OWN + path.name] = ""  # so that files which include each other end
                texts[OWN + path.name] = code.INCLUDE.sub(respell, _read(path))
            return OWN + path.name

        name = gather(top)
        text, main = texts[name], code.main_of(texts[name])
        if main:  # a student's main is renamed by a macro, which must spare this one
            texts[name] = f"{text[: main.start]}\n#undef main\n{text[main.start :]}"
        known = dict.fromkeys(self.handed_in, "") | self.provided
        uses_theirs = code.reached(texts.values(), known) & set(self.handed_in)
        return OwnSource(top, texts, bool(main), is_shared=not uses_theirs and not is_driver)


def _read(path: Path) -> str:
    return decode(path.read_bytes()) or ""
