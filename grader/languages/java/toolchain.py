"""Builds all the Java submissions to one assignment."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.cache import digest
from grader.errors import SpecMistake
from grader.languages.base import Language, Program, Toolchain
from grader.languages.given import GivenFiles
from grader.languages.java.jdk import Jdk
from grader.languages.java.program import JavaProgram, Submitted
from grader.model.cases import Case
from grader.model.spec import Spec
from grader.sandbox.policy import Confinement


class JavaToolchain(Toolchain):
    def __init__(self, language: Language, spec: Spec, home: Path, cases: Sequence[Case]) -> None:
        if spec.packages:
            raise SpecMistake(home, "packages", "no such key: it is for Python")
        if any(rule.pytest for rule in spec.rules.values()):
            raise SpecMistake(home, "parts", "a `driver` in place of `pytest`, which is for Python")
        self._spec = spec
        self._given = given = GivenFiles(language, spec, home, cases)
        self._jdk = Jdk()
        self.key = digest(self._jdk.key, given.main_file, given.starter, given.drivers)

    def prepare(self) -> None:
        self._jdk.folder.stat()

    def build(self, files: Mapping[str, str], folder: Path, confinement: Confinement) -> Program:
        sources = {name: text for name, text in files.items() if name.endswith(".java")}
        return JavaProgram(
            Submitted(self._jdk, self._given, self._spec, sources, folder, confinement)
        )
