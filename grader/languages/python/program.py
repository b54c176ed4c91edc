"""A Python submission, run by itself, under a driver, or under the instructor's tests."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct, structs

from grader.cache import digest
from grader.languages.base import Launch, Program, Variant
from grader.languages.given import GivenFiles
from grader.languages.python.interpreter import Interpreter
from grader.languages.python.messages import EXCEPTIONS
from grader.languages.reports import last_report, with_report, without_refusal
from grader.model.build import BuildReport
from grader.model.cases import Case, Dialogue
from grader.model.recording import Ending, Recording
from grader.model.spec import Spec
from grader.sandbox.policy import Profile
from grader.sandbox.user import lending

PROFILE = Profile(
    reads_system_libraries=False, system_calls=("chdir", "fchdir"), makes_folders=True
)

# The megabytes and the CPU seconds that are not the student's to answer for.
_OWN_NEEDS = {"script": (16, 0.1), "testing": (48, 0.6)}
_PACKAGES_NEED = 160, 2.0  # importing pandas takes about a second
_ENDED_EARLY = "The test did not run to its end: the program ended it, or had it skipped."


class Submitted(Struct, frozen=True):
    interpreter: Interpreter
    given: GivenFiles
    tests: frozenset[str]  # the drivers that are for pytest
    spec: Spec
    files: Mapping[str, str]  # the student's own
    folder: Path


class PythonProgram(Program):
    def __init__(
        self, submitted: Submitted, report: BuildReport, driver: str = "", *, traced: bool = False
    ) -> None:
        self.report = report
        self._submitted = submitted
        self._traced = traced
        self._driver = driver  # its path from spec.yaml
        # A driver is readable in its own cases alone.
        self._driver_folder = submitted.folder.with_name(f"driver-{digest(driver)}")
        self._driven: dict[tuple[str, bool], Program] = {}
        if driver:
            write_files(submitted.given.drivers[driver], self._driver_folder)

    def for_case(self, case: Case) -> Program:
        if not isinstance(case, Dialogue) or not case.driver:
            return self
        key = file, is_test = case.driver.partition("::")[0], case.driver in self._submitted.tests
        if key not in self._driven:
            kind = TestedProgram if is_test else PythonProgram
            self._driven[key] = kind(self._submitted, self.report, file, traced=self._traced)
        return self._driven[key]

    def launch(self, case: Case) -> Launch:
        return self._launch("script")

    def read_failures(self, recordings: Sequence[Recording]) -> tuple[Recording, ...]:
        # Some of the library's modules try this call as they are imported, and do without.
        recordings = [without_refusal(each, "waiting with poll or select") for each in recordings]
        return tuple(with_report(each, self._submitted.files, EXCEPTIONS) for each in recordings)

    def variant(self, kind: Variant) -> Program | None:
        return (
            PythonProgram(self._submitted, self.report, traced=True) if kind == "traced" else None
        )

    def _launch(self, module: str) -> Launch:
        interpreter, folder = self._submitted.interpreter, self._submitted.folder
        top = self._driver_folder if self._driver else folder
        start = self._driver or self._submitted.given.main_file
        tracing = "traced" if self._traced else "usual"
        megabytes, seconds = _PACKAGES_NEED if self._submitted.spec.packages else _OWN_NEEDS[module]
        return Launch(
            command=interpreter.command(module, str(folder), str(top), start, tracing),
            environment=interpreter.environment,
            readable=(*interpreter.readable, folder, top),
            profile=PROFILE,
            own_memory_mb=megabytes,
            own_seconds=seconds,
            fork_server=True,
            separate_errors=True,
        )


class TestedProgram(PythonProgram):
    """Its recording ends cleanly only if pytest itself says that the test passed."""

    def launch(self, case: Case) -> Launch:
        return structs.replace(self._launch("testing"), silenced=True)

    def setup(self, case: Case) -> bytes:
        return case.driver.encode() if isinstance(case, Dialogue) else b""

    def read_failures(self, recordings: Sequence[Recording]) -> tuple[Recording, ...]:
        return tuple(map(self._with_verdict, recordings, super().read_failures(recordings)))

    def _with_verdict(self, raw: Recording, read: Recording) -> Recording:
        report = last_report(raw, self._submitted.files, "passed", "failed")
        ending = read.ending
        if ending.kind == "exited":
            if report and report.kind == "passed":
                ending = Ending("exited")
            elif report and report.kind == "failed" and report.message:
                ending = Ending("crashed", place=report.place, cause=report.message)
            else:
                ending = Ending("crashed", cause=_ENDED_EARLY)
        # pytest tries to link to each temporary folder, and does without.
        return without_refusal(structs.replace(read, ending=ending), "making a link")


def write_files(files: Mapping[str, str], folder: Path) -> None:
    with lending():
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
