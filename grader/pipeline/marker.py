"""Marks one submission: build, run, judge, score."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import structs

from grader.cache import Cache, code_digest, digest, digest_files
from grader.config.assignment import Assignment
from grader.config.course import course_settings, course_spec
from grader.judge.checks import Checks, Run
from grader.judge.delays import time_doubts
from grader.judge.evidence import with_evidence
from grader.judge.loading import authors_mistakes, judging_files, load_checks
from grader.judge.refusals import with_refusals
from grader.model.cases import Case
from grader.model.config import AssignmentOptions
from grader.model.findings import Judgement, Note, StyleCheck
from grader.model.recording import Recording
from grader.model.result import Marked
from grader.model.submission import Submission
from grader.pipeline.diagnosis import diagnosed
from grader.pipeline.examination import Examination, NotInCache
from grader.pipeline.executor import Executor
from grader.pipeline.proofs import Played, with_places
from grader.pipeline.side_questions import settle_side_questions
from grader.sandbox.policy import Confinement
from grader.score.scoring import Scoring

if TYPE_CHECKING:
    from grader.pipeline.scripted import Scripted

_FLUSHING = Note(
    "The program turns off the flushing of output before each read, so on a terminal a prompt may "
    "show only after it is answered. Flush each prompt, or leave sync_with_stdio and cin.tie alone."
)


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
        self.options = options
        self.seed = seed
        self.cache = cache
        self.spec = spec = course_spec(assignment.spec, options)
        self.scoring = Scoring(spec, options.style_weight or 0)
        self._settings = settings = course_settings(assignment, options, seed)
        self._scripted: Scripted | None = None
        with authors_mistakes(assignment):
            if spec.checks:
                self.checks = load_checks(assignment, settings)
            else:
                from grader.pipeline import scripted

                self._scripted = scripted.Scripted(assignment, spec, settings, confinement, cache)
                self.checks = self._scripted.checks
            self.cases: Sequence[Case] = tuple(self.checks.cases())
        if len({case.name for case in self.cases}) < len(self.cases):
            raise assignment.mistake("checks", "cases with distinct names")
        self.executor = Executor(assignment, spec, self.cases, confinement)
        self._cases_key = digest(self.cases)

    @cached_property
    def key(self) -> str:
        """Changes whenever anything but the submission could change its result."""
        settings = self._settings
        return digest(
            code_digest(),
            self.executor.key,
            self._cases_key,
            digest_files(judging_files(self.assignment)),
            self._scripted and self._scripted.key,
            (self.spec, settings.wording, settings.phrases, str(self.seed)),
            self.options.style_weight,
        )

    def prepare(self) -> None:
        """Does now what every worker would otherwise do for itself."""
        self.executor.toolchain.prepare()

    def prove_machine(self) -> None:
        """Raises MachineError unless a program that is known to be good works here."""
        from grader.pipeline.machine_proof import prove_for

        prove_for(self.executor, self.cases, self.cache)

    def mark(self, submission: Submission) -> Marked:
        if not submission.files:
            return Marked(self.assignment.title, self.scoring.blank(submission))
        with suppress(NotInCache):
            return self._mark(submission, afresh=False)
        return self._mark(submission, afresh=True)

    def _mark(self, submission: Submission, *, afresh: bool) -> Marked:
        title = self.assignment.title
        files = {file.name: file.text for file in submission.files}
        exam = Examination(
            self.executor, self.cases, self._cases_key, files, self.cache, afresh=afresh
        )
        judging = self._scripted.judging(files) if self._scripted else nullcontext(self.checks)
        with exam, judging as checks:
            judge = _Judge(checks, self)
            settle_side_questions(exam, judge)
            variant, recordings, judgement = diagnosed(exam, judge)
            judgement = with_places(judgement, exam, variant)
        runs = list(zip(self.cases, recordings, strict=False))  # none if it did not build
        authors_checks = bool(self.spec.checks)
        judgement = with_evidence(
            judgement, self.spec.rules, recordings, authors_checks=authors_checks
        )
        some_unshown = "unshown" in map(judgement.state, self.spec.judged_rules)
        judgement, doubts = with_refusals(judgement, runs, some_unshown=some_unshown)
        doubts += time_doubts(runs, files, had_slow_step=exam.had_slow_step)
        if any(recording.unsynced for recording in recordings):
            judgement = structs.replace(judgement, notes=(*judgement.notes, _FLUSHING))
        style = (*self.style(submission), *judgement.style)
        result = self.scoring.result(submission, exam.report, judgement, style, doubts)
        return Marked(title, result, submission.files, judgement.pictures, exam.repeatable)

    def style(self, submission: Submission) -> tuple[StyleCheck, ...]:
        if self.spec.style is None:
            return ()
        from grader.analysis.style.review import review_style

        return review_style(submission.files, self.spec.style)


class _Judge:
    """Judges one submission's recordings, each set of them once."""

    def __init__(self, checks: Checks[Any], marker: Marker) -> None:
        self._checks = checks
        self._marker = marker
        self._judged: list[tuple[Sequence[Recording], Judgement]] = []

    def __call__(self, recordings: Sequence[Recording], more: Played = ()) -> Judgement:
        if not recordings:
            return Judgement()
        for earlier, judgement in self._judged:
            if earlier is recordings and not more:
                return judgement
        marker = self._marker
        pairs: list[tuple[Any, Recording]] = [*zip(marker.cases, recordings, strict=True), *more]
        judgement = self._checks.judge([Run(case, recording) for case, recording in pairs])
        judged = {*judgement.held, *judgement.broken, *judgement.unclear}
        if unknown := judged - marker.spec.rules.keys():
            expected = f"a rule {min(unknown)}, as the checks judge one"
            raise marker.assignment.mistake("parts", expected)
        self._judged += [] if more else [(recordings, judgement)]
        return judgement
