"""Checks the syntax of Python submissions. Nothing else has to be built."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.cache import digest
from grader.errors import MachineError, SpecMistake
from grader.languages.base import Language, Program, Toolchain
from grader.languages.given import GivenFiles
from grader.languages.python.interpreter import Interpreter
from grader.languages.python.messages import syntax_error
from grader.languages.python.program import PROFILE, PythonProgram, Submitted, write_files
from grader.languages.tools import Tools
from grader.model.build import BuildReport
from grader.model.cases import Case
from grader.model.spec import Spec
from grader.sandbox.policy import Confinement


class PythonToolchain(Toolchain):
    def __init__(self, language: Language, spec: Spec, home: Path, cases: Sequence[Case]) -> None:
        self._spec = spec
        self._given = given = GivenFiles(language, spec, home, cases)
        self._tests = frozenset(rule.pytest for rule in spec.rules.values() if rule.pytest)
        for test in sorted(self._tests):
            file, *names = test.partition("[")[0].split("::")
            code = "\n".join(given.drivers[file].values())
            for name in names:
                if not re.search(rf"\b{re.escape(name)}\b", code):
                    raise SpecMistake(
                        home, "parts", f"a test that exists, but {file} has no {name}"
                    )
        self._interpreter = Interpreter([*spec.packages, *(["pytest"] if self._tests else [])])
        self.key = digest(self._interpreter.key, given.main_file, given.starter, given.drivers)

    def prepare(self) -> None:
        self._interpreter.folder.stat()

    def build(self, files: Mapping[str, str], folder: Path, confinement: Confinement) -> Program:
        interpreter, given = self._interpreter, self._given
        write_files({n: text for n, text in given.starter.items() if n not in files}, folder)
        tools = Tools(
            folder=folder,
            limits=self._spec.limits,
            confinement=confinement,
            readable=interpreter.readable,
            environment=interpreter.environment,
            profile=PROFILE,
        )
        run = tools.run(interpreter.command("syntax", *(n for n in files if n.endswith(".py"))))
        report = BuildReport(built=run.succeeded, hit_limit=run.hit_limit)
        if not (run.succeeded or run.hit_limit):
            if not (report_of_error := syntax_error(run.output, files)):
                raise MachineError(f"Python could not start: {run.output[-1000:]}")
            report = report_of_error
        submitted = Submitted(interpreter, given, self._tests, self._spec, files, folder)
        return PythonProgram(submitted, report)
