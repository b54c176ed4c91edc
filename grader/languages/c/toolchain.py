"""Builds all the C or C++ submissions to one assignment."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from grader.cache import digest
from grader.errors import SpecMistake
from grader.languages.base import Program, Toolchain
from grader.languages.c.calls import encode_calls, signatures
from grader.languages.c.driven import DrivenProgram
from grader.languages.c.layout import Layout
from grader.languages.c.prebuilt import Prebuilt
from grader.languages.c.program import CProgram
from grader.languages.c.submission import SubmissionBuild
from grader.languages.tools import Tools, warm_up_meanwhile
from grader.model.cases import Calls, Case
from grader.model.recording import Ending
from grader.model.spec import Spec
from grader.sandbox.policy import Confinement

warm_up_meanwhile(partial(import_module, "grader.languages.c.debugging.hooks"))


class CToolchain(Toolchain):
    def __init__(self, spec: Spec, home: Path, cases: Sequence[Case]) -> None:
        self._spec = spec
        self._functions = signatures(cases)
        if self._functions and not spec.build.header:
            raise SpecMistake(home, "build.header", "the header that declares the functions")
        self._layout = layout = Layout(spec, home, cases, bool(self._functions))
        self._prebuilt = Prebuilt(spec, layout, self._functions)
        own = [*layout.support, *map(layout.driver, filter(None, layout.drivers))]
        self.key = digest(self._prebuilt.key, layout.drivers, [source.texts for source in own])
        self._listed = {id(case) for case in cases}
        self._encoded: dict[str, bytes] = {}

    def prepare(self) -> None:
        _ = self._prebuilt.folder, self._prebuilt.quick_link, self._layout.compiler.installation

    def build(self, files: Mapping[str, str], folder: Path, confinement: Confinement) -> Program:
        prebuilt, compiler = self._prebuilt, self._layout.compiler
        tools = Tools(
            folder=folder,
            limits=self._spec.limits,
            confinement=confinement,
            readable=(prebuilt.folder, *compiler.installation),
            environment=compiler.environment,
            unnamed=(*prebuilt.include_folders, prebuilt.folder),
        )
        build = SubmissionBuild(self._spec, self._layout, prebuilt, tools, files)
        report = build.report()

        def find(driver: str) -> Program | Ending:
            builder = build.builder(driver)
            return (
                builder if isinstance(builder, Ending) else CProgram(builder, report, self._encode)
            )

        sole = find("") if self._layout.drivers == [""] else None
        return (
            sole if isinstance(sole, Program) else DrivenProgram(report, self._layout.drivers, find)
        )

    def _encode(self, case: Calls) -> bytes:
        """The class's own cases are encoded once."""
        if id(case) not in self._listed:
            return encode_calls(case, self._functions)
        if case.name not in self._encoded:
            self._encoded[case.name] = encode_calls(case, self._functions)
        return self._encoded[case.name]
