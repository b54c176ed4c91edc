"""Builds all the C or C++ submissions to one assignment."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.errors import SpecMistake
from grader.files import decode
from grader.languages.base import Program, Toolchain
from grader.languages.c.builder import Builder
from grader.languages.c.calls import encode_calls, signatures
from grader.languages.c.compiler import SOURCE_SUFFIXES
from grader.languages.c.prebuilt import Prebuilt
from grader.languages.c.program import CProgram
from grader.model.cases import Calls, Case
from grader.model.spec import Spec
from grader.sandbox.policy import Confinement
from grader.sandbox.user import lend


class CToolchain(Toolchain):
    def __init__(self, spec: Spec, home: Path, cases: Sequence[Case]) -> None:
        command = spec.build.command
        if command and not any(f in command and f.endswith(SOURCE_SUFFIXES) for f in spec.files):
            raise SpecMistake(
                home, "build.command", f"a compiler command that names {spec.files[0]}"
            )
        self._spec = spec
        self._functions = signatures(cases)
        if self._functions and not spec.build.header:
            raise SpecMistake(home, "build.header", "the header that declares the functions")
        header = home / spec.starter / spec.build.header
        self._header_text = decode(header.read_bytes()) or "" if spec.build.header else ""
        self._prebuilt = Prebuilt(spec, home, self._functions)
        self.key = self._prebuilt.key
        self._listed = {id(case) for case in cases}
        self._encoded: dict[str, bytes] = {}

    def prepare(self) -> None:
        self._prebuilt.folder.stat()

    def build(self, files: Mapping[str, str], folder: Path, confinement: Confinement) -> Program:
        if confinement.user:
            lend(self._prebuilt.folder)
        builder = Builder(self._spec, self._prebuilt, confinement, folder, files)
        report = builder.build(self._header_text)
        return CProgram(builder, report, self._encode)

    def _encode(self, case: Calls) -> bytes:
        """The class's own cases are encoded once."""
        if id(case) not in self._listed:
            return encode_calls(case, self._functions)
        if case.name not in self._encoded:
            self._encoded[case.name] = encode_calls(case, self._functions)
        return self._encoded[case.name]
