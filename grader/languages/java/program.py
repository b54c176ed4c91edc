"""A compiled Java submission, by itself or with a driver."""

import posixpath
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from grader.cache import digest
from grader.languages.base import Launch, Program, Variant
from grader.languages.given import GivenFiles
from grader.languages.java import rewriting
from grader.languages.java.compiler import Compiled, compiled
from grader.languages.java.conventions import declared_files
from grader.languages.java.jdk import PACKAGE, SYSTEM_CALLS, Jdk, write_jar
from grader.languages.java.messages import EXCEPTIONS, NETWORK, build_report, why_driver_fails
from grader.languages.reports import with_report, without_refusal
from grader.model.cases import Case, Dialogue
from grader.model.recording import Ending, Recording
from grader.model.spec import Spec
from grader.sandbox.policy import Confinement, Profile

_PROFILE = Profile(system_calls=SYSTEM_CALLS, makes_folders=True)
_OWN_MEMORY_MB = 192
_OWN_SECONDS = 0.3
_COMPILE_LATE = "-XX:CompileThresholdScaling=10"  # most runs end before compiling would pay
_NAMES_MAIN = b"\x01\x00\x04main"  # that name, as a class file holds it


class Submitted(Struct, frozen=True):
    jdk: Jdk
    given: GivenFiles
    spec: Spec
    files: Mapping[str, str]  # the student's own
    folder: Path
    confinement: Confinement


class JavaProgram(Program):
    def __init__(self, submitted: Submitted, driver: str = "", *, traced: bool = False) -> None:
        self._submitted = submitted
        self._traced = traced
        self._driver = driver
        self._driven: dict[str, Program | Ending] = {}
        sources = self._sources()
        self._compiled = self._compile(sources)
        self.report = build_report(self._compiled, sources, submitted.files)
        # Each build has a file of its own, so that a driver is readable in its own cases alone.
        self._jar = submitted.folder.with_name(f"{digest(driver, traced)}.jar")
        if self.report.built:
            write_jar(self._jar, {each.name: each.data for each in self._compiled.classes})

    def for_case(self, case: Case) -> Program | Ending:
        if not isinstance(case, Dialogue) or not case.driver:
            return self
        if case.driver not in self._driven:
            program = JavaProgram(self._submitted, case.driver, traced=self._traced)
            report, own = program.report, self._submitted.files
            self._driven[case.driver] = program if report.built else why_driver_fails(report, own)
        return self._driven[case.driver]

    def launch(self, case: Case) -> Launch:
        jdk = self._submitted.jdk
        java = jdk.command(self._submitted.spec.limits.memory_mb, (self._jar,))
        seed = f"-Dgrader.seed={case.seed % 2**63}"
        return Launch(
            command=(
                *java,
                _COMPILE_LATE,
                seed,
                f"{PACKAGE}.Start",
                ",".join(self._main_classes()),
            ),
            environment=jdk.environment,
            readable=(*jdk.readable, self._jar),
            profile=_PROFILE,
            limit_addresses=False,
            own_memory_mb=_OWN_MEMORY_MB,
            own_seconds=_OWN_SECONDS,
            separate_errors=True,
        )

    def read_failures(self, recordings: Sequence[Recording]) -> tuple[Recording, ...]:
        # Java tries the network by itself as it loads the classes for files, and does without.
        recordings = [without_refusal(each, NETWORK) for each in recordings]
        return tuple(with_report(each, self._submitted.files, EXCEPTIONS) for each in recordings)

    def variant(self, kind: Variant) -> Program | None:
        program = JavaProgram(self._submitted, traced=True) if kind == "traced" else None
        return program if program and program.report.built else None

    def _sources(self) -> dict[str, str]:
        files, given = self._submitted.files, self._submitted.given
        theirs = given.drivers.get(self._driver, {})
        declared = {file for text in files.values() for file in declared_files(text)}
        starter = given.from_starter({**files, **theirs})
        theirs = theirs | {name: text for name, text in starter.items() if name not in declared}
        package = rewriting.package_of(files.get(given.main_file, ""))
        return {name: rewriting.moved_into(package, text) for name, text in theirs.items()} | {
            name: rewriting.with_watched_loops(name, text) if self._traced else text
            for name, text in files.items()
        }

    def _compile(self, sources: Mapping[str, str]) -> Compiled:
        """If the rewritten code fails, the student's own decides, and gives the errors."""
        submitted = self._submitted
        tools = submitted.jdk, submitted.spec.limits, submitted.confinement
        own = {Path(file).stem for text in sources.values() for file in declared_files(text)}
        fixed = {name: rewriting.with_fixed_chance(text, own) for name, text in sources.items()}
        result = compiled(fixed, *tools)
        return compiled(sources, *tools) if result.errors and fixed != sources else result

    def _main_classes(self) -> list[str]:
        """Those that may have a main method: first the starting file's, and first its namesake."""
        start = self._driver or self._submitted.given.main_file
        stem = posixpath.basename(start).removesuffix(".java")
        classes = [each for each in self._compiled.classes if _NAMES_MAIN in each.data]
        classes.sort(key=lambda each: (each.source != start, each.name.split(".")[-1] != stem))
        return [each.name for each in classes if not self._driver or each.source == start]
