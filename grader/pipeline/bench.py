"""Builds and runs one submission in a scratch folder."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from grader.build.builder import Builder
from grader.build.driver import encode_calls, signatures
from grader.build.kit import Kit
from grader.build.report import BuildReport
from grader.pipeline.scratch import scratch_folder, sweep
from grader.run.cases import Calls, Case
from grader.run.runner import Runner
from grader.sandbox.launching import launcher
from grader.sandbox.policy import Confinement
from grader.sandbox.user import lend, lending
from grader.spec.assignment import Assignment
from grader.spec.spec import Spec


class Workshop:
    """What all of a class's submissions are built and run with."""

    def __init__(
        self, assignment: Assignment, spec: Spec, cases: Sequence[Case], confinement: Confinement
    ) -> None:
        self.spec = spec
        self.confinement = confinement
        self.header_text = assignment.header_text
        self._functions = signatures(cases)
        if self._functions and not spec.build.header:
            raise assignment.mistake("build.header", "the header that declares the functions")
        self.kit = Kit(spec, assignment.folder, self._functions)
        sweep()
        self._listed = {id(case) for case in cases}
        self._encoded: dict[str, bytes] = {}

    def encode(self, case: Calls) -> bytes:
        if id(case) not in self._listed:
            return encode_calls(case, self._functions)
        if case.name not in self._encoded:
            self._encoded[case.name] = encode_calls(case, self._functions)
        return self._encoded[case.name]

    @contextmanager
    def bench(self, files: Mapping[str, str]) -> Iterator["Bench"]:
        with scratch_folder() as scratch:
            yield Bench(self, scratch, files)


class Bench:
    """One submission, built."""

    def __init__(self, workshop: Workshop, scratch: Path, files: Mapping[str, str]) -> None:
        launcher()
        self._workshop = workshop
        self._run_folder = scratch / "run"
        if workshop.confinement.user:
            scratch.chmod(0o711)
            lend(workshop.kit.folder)
        for folder in (scratch / "build", self._run_folder):
            folder.mkdir(mode=0o700)
        with lending():
            self.builder = Builder(
                workshop.spec, workshop.kit, workshop.confinement, scratch / "build", files
            )
        self.report: BuildReport = self.builder.build(workshop.header_text)

    def runner(self, *, sanitized: bool = False) -> Runner:
        shop = self._workshop
        return Runner(
            shop.spec,
            shop.kit,
            self.builder,
            shop.confinement,
            self._run_folder,
            shop.encode,
            sanitized=sanitized or shop.kit.calls_functions,
        )
