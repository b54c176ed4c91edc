"""Marks one submission: build, run, judge, score."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from grader.build.report import BuildReport
from grader.cache import Cache, digest, digest_files, own_code
from grader.intake.submission import Submission
from grader.judge.checks import Checks, Run, Settings
from grader.judge.delays import time_doubts
from grader.judge.findings import Judgement, Note, StyleCheck
from grader.pipeline.bench import Bench, Workshop
from grader.run.cases import Case
from grader.run.recording import Fault, Recording
from grader.sandbox.policy import Confinement
from grader.score.result import Marked
from grader.score.scoring import Scoring
from grader.spec.assignment import Assignment
from grader.spec.config import AssignmentOptions
from grader.spec.course import course_settings, course_spec
from grader.spec.loading import authors_mistakes, judging_files, load_checks
from grader.spec.spec import Spec

_MOST_SANITIZER_NOTES = 8


class Observed(Struct, frozen=True):
    """All that building and running showed. Judging it again runs nothing."""

    build: BuildReport
    recordings: tuple[Recording, ...] = ()
    shorter: tuple[tuple[Case, Recording], ...] = ()
    explanation: tuple[Fault, ...] = ()  # what the sanitizers say about a crash
    dawdled: bool = False  # some step was slow, and yet ended

    @property
    def repeatable(self) -> bool:
        finished = all(recording.ending.kind != "not-run" for recording in self.recordings)
        return finished and not self.build.hit_limit


class Marker:
    """Marks submissions for one assignment, course and seed."""

    def __init__(
        self,
        assignment: Assignment,
        options: AssignmentOptions,
        seed: int,
        confinement: Confinement,
        cache: Cache,
    ) -> None:
        self.assignment = assignment
        self.cache = cache
        self.spec = spec = course_spec(assignment.spec, options)
        self.scoring = Scoring(spec, options.style_weight or 0)
        settings = course_settings(assignment, options, seed)
        with authors_mistakes(assignment):
            self.checks, transcripts = _checks(assignment, spec, settings, confinement, cache)
            self.cases: Sequence[Case] = tuple(self.checks.cases())
        if len({case.name for case in self.cases}) < len(self.cases):
            raise assignment.mistake("checks", "cases with distinct names")
        self.workshop = Workshop(assignment, spec, self.cases, confinement)
        strict = spec.build.strict.flags if spec.build.strict else ""
        self._running = digest(
            own_code(),
            self.workshop.kit.key,
            (structs.replace(spec.build, strict=None), strict, spec.asides, spec.limits),
            self.cases,
            confinement,
        )
        # Changes whenever anything but the submission could change its result.
        self.key = digest(
            self._running,
            digest_files(judging_files(assignment)),
            transcripts,
            (spec, settings.wording, settings.phrases, str(seed), options.style_weight),
        )

    def prepare(self) -> None:
        """Does now what every worker would otherwise do for itself."""
        self.workshop.kit.folder.stat()

    def mark(self, submission: Submission) -> Marked:
        if not submission.files:
            return Marked(self.assignment.title, self.scoring.blank(submission))
        files = {file.name: file.text for file in submission.files}
        observed, judgement = self._examine(files)
        if observed.shorter:
            judgement = self._with_shorter_proofs(judgement, observed)
        faults = [fault for recording in observed.recordings for fault in recording.faults]
        charged = {finding.place for finding in judgement.broken.values()}
        free = [fault for fault in faults if not (fault.out_of_bounds and fault.place in charged)]
        notes = judgement.notes + _notes_on([*observed.explanation, *free])
        judgement = structs.replace(judgement, notes=notes)
        style = (*self._style(submission), *judgement.style)
        runs = list(zip(self.cases, observed.recordings, strict=False))  # none if it did not build
        doubts = time_doubts(runs, files, dawdled=observed.dawdled)
        result = self.scoring.result(submission, observed.build, judgement, style, doubts)
        title = self.assignment.title
        return Marked(title, result, submission.files, judgement.pictures, observed.repeatable)

    def _examine(self, files: Mapping[str, str]) -> tuple[Observed, Judgement]:
        key = digest(self._running, files)
        if observed := self.cache.get(key, Observed):
            return observed, self._judge(observed.recordings)
        with self.workshop.bench(files) as bench:
            observed, judgement = self._observe(bench)
        if observed.repeatable:
            self.cache.put(key, observed)
        return observed, judgement

    def _observe(self, bench: Bench) -> tuple[Observed, Judgement]:
        if not bench.report.built:
            return Observed(bench.report), Judgement()
        with bench.runner() as runner:
            recordings = runner.run(self.cases)
            judgement = self._judge(recordings)
            shorter = tuple(zip(judgement.shorter, runner.run(judgement.shorter), strict=True))
        explanation = self._explain_crash(bench, recordings)
        return Observed(bench.report, recordings, shorter, explanation, runner.dawdled), judgement

    def _explain_crash(self, bench: Bench, recordings: Sequence[Recording]) -> tuple[Fault, ...]:
        """Plays the first crash again under the sanitizers. What they say costs no points."""
        crashes = [
            case
            for case, recording in zip(self.cases, recordings, strict=True)
            if recording.ending.kind == "crashed" and not getattr(case, "probe", False)
        ]
        if self.workshop.kit.calls_functions or not crashes:
            return ()
        if not bench.builder.rebuild(bench.report, (), sanitized=True):
            return ()
        with bench.runner(sanitized=True) as runner:
            return runner.run(crashes[:1])[0].faults

    def _judge(
        self, recordings: Sequence[Recording], more: Iterable[tuple[Case, Recording]] = ()
    ) -> Judgement:
        if not recordings:
            return Judgement()
        pairs: list[tuple[Any, Recording]] = [*zip(self.cases, recordings, strict=True), *more]
        judgement = self.checks.judge([Run(case, recording) for case, recording in pairs])
        known = {rule for part in self.spec.parts.values() for rule in part}
        if unknown := {*judgement.held, *judgement.broken, *judgement.unclear} - known:
            raise self.assignment.mistake(
                "parts", f"a rule {min(unknown)}, as the checks judge one"
            )
        return judgement

    def _with_shorter_proofs(self, judgement: Judgement, observed: Observed) -> Judgement:
        """Shorter cases can only replace a finding, so that a grade never depends on them."""
        # Those in the cache may have been asked for by other checks, or other phrases.
        wanted = [pair for pair in observed.shorter if pair[0] in judgement.shorter]
        better = self._judge(observed.recordings, wanted).broken
        broken = {rule: better.get(rule, finding) for rule, finding in judgement.broken.items()}
        return structs.replace(judgement, broken=broken)

    def _style(self, submission: Submission) -> tuple[StyleCheck, ...]:
        if self.spec.style is None:
            return ()
        from grader.style.review import review_style

        return review_style(submission.files, self.spec.style)


def _checks(
    assignment: Assignment, spec: Spec, settings: Settings, confinement: Confinement, cache: Cache
) -> tuple[Checks[Any], Sequence[object]]:
    """The assignment's own, or else those of its scripts with the transcripts that they expect."""
    if spec.checks:
        return load_checks(assignment, settings), ()
    from grader.scripted.checks import ScriptedChecks
    from grader.scripted.source import model_transcripts

    workshop = Workshop(assignment, spec, (), confinement)
    transcripts = model_transcripts(assignment, workshop, cache, settings.seed)
    return ScriptedChecks(settings, spec, transcripts), transcripts


def _notes_on(faults: Iterable[Fault]) -> tuple[Note, ...]:
    notes = {(f.kind, f.place): Note(f.text, "sanitizer", f.place) for f in reversed(list(faults))}
    return tuple(reversed(notes.values()))[:_MOST_SANITIZER_NOTES]
