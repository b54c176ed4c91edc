"""Builds a submission in a scratch folder, and runs cases on it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Protocol

from msgspec import structs

from grader.cache import code_digest, digest
from grader.languages.base import Language, Program, Variant
from grader.model.cases import Case
from grader.model.recording import Recording
from grader.model.spec import Spec
from grader.run.series import Series
from grader.sandbox.launching import launcher
from grader.sandbox.policy import Confinement
from grader.sandbox.scratch import scratch_folder, sweep
from grader.sandbox.user import lending

# A change to any other part of the grader runs no program again.
_BUILDS_AND_RUNS = (
    "languages",
    "run",
    "sandbox",
    "model/build.py",
    "model/cases.py",
    "model/recording.py",
    "model/suspicions.py",
    "pipeline/executor.py",
    "pipeline/examination.py",
    "text.py",
)
_SHARE_FOR_TRACING = 0.25  # of the time for one step


class Origin(Protocol):
    """What is needed of an assignment beside its spec."""

    @property
    def language(self) -> Language: ...
    @property
    def folder(self) -> Path: ...
    @property
    def data(self) -> Mapping[str, bytes]: ...


class Executor:
    """What all of a class's submissions are built and run with."""

    def __init__(
        self, assignment: Origin, spec: Spec, cases: Sequence[Case], confinement: Confinement
    ) -> None:
        self.language = assignment.language
        self.spec = spec
        self.confinement = confinement
        self.data = assignment.data
        self.toolchain = assignment.language.toolchain(spec, assignment.folder, cases)
        strict = spec.build.strict.flags if spec.build.strict else ""
        # Changes whenever the same files and cases could give other recordings.
        self.key = digest(
            code_digest(*_BUILDS_AND_RUNS),
            self.toolchain.key,
            (structs.replace(spec.build, strict=None), strict, spec.asides, spec.limits),
            self.data,
            confinement,
        )
        sweep()

    @contextmanager
    def build(self, files: Mapping[str, str]) -> Iterator["BuiltSubmission"]:
        launcher()
        with scratch_folder() as scratch, ExitStack() as cleanup:
            if self.confinement.user:
                scratch.chmod(0o711)
            folder = scratch / "build"
            folder.mkdir(mode=0o700)
            with lending():
                for name, text in files.items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / name).write_text(text, encoding="utf-8")
            program = self.toolchain.build(files, folder, self.confinement)
            yield BuiltSubmission(self, program, scratch, cleanup)


class BuiltSubmission:
    def __init__(
        self, executor: Executor, program: Program, scratch: Path, cleanup: ExitStack
    ) -> None:
        self.program = program
        self.report = program.report
        self._executor = executor
        self._scratch = scratch
        self._cleanup = cleanup
        self._variants: dict[Variant, Program | None] = {"usual": program}
        self._series: dict[Variant, Series | None] = {}

    @property
    def had_slow_step(self) -> bool:
        """Whether a build that is graded was seen to work for a long time, and then to go on."""
        graded = (self._series.get("usual"), self._series.get("zeroed"))
        return any(series.had_slow_step for series in graded if series)

    def run(self, cases: Sequence[Case], variant: Variant = "usual") -> tuple[Recording, ...]:
        """One recording for each case, or none if the program has no such variant."""
        if variant not in self._series:
            self._series[variant] = self._new_series(variant)
        series = self._series[variant]
        return series.run(cases) if series else ()

    def variant(self, kind: Variant) -> Program | None:
        if kind not in self._variants:
            self._variants[kind] = self.program.variant(kind)
        return self._variants[kind]

    def _is_surely_endless(self) -> bool:
        """Whether a hang that has been waited out once can be neither slowness nor luck."""
        risks = {each.risk for each in self.program.suspicions().unset}
        return not self.had_slow_step and risks <= {"if input fails"}

    def _new_series(self, variant: Variant) -> Series | None:
        program = self.variant(variant)
        if program is None:
            return None
        executor, folder = self._executor, self._scratch / digest(variant)[:8]
        spec = executor.spec
        if variant == "traced" and self._is_surely_endless():
            seconds = spec.limits.cpu_seconds * _SHARE_FOR_TRACING
            spec = structs.replace(spec, limits=structs.replace(spec.limits, cpu_seconds=seconds))
        series = Series(program, spec, executor.data, executor.confinement, folder)
        return self._cleanup.enter_context(series)
