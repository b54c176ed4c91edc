"""Marks one submission: build, run, judge, score."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import structs

from grader.cache import Cache, code_digest, digest, digest_files
from grader.config.assignment import Assignment
from grader.config.course import course_settings, course_spec
from grader.judge.checks import Checks, Run
from grader.judge.delays import time_doubts
from grader.judge.loading import authors_mistakes, judging_files, load_checks
from grader.languages.base import Variant
from grader.model.cases import Case
from grader.model.config import AssignmentOptions, Settings
from grader.model.findings import Judgement, StyleCheck
from grader.model.recording import Recording
from grader.model.result import Marked
from grader.model.spec import Spec
from grader.model.submission import Submission
from grader.pipeline.diagnosis import diagnosed
from grader.pipeline.examination import Examination
from grader.pipeline.executor import Executor
from grader.sandbox.policy import Confinement
from grader.score.scoring import Scoring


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
        self.executor = Executor(assignment, spec, self.cases, confinement)
        self._cases_key = digest(self.cases)
        # Changes whenever anything but the submission could change its result.
        self.key = digest(
            code_digest(),
            self.executor.key,
            self._cases_key,
            digest_files(judging_files(assignment)),
            transcripts,
            (spec, settings.wording, settings.phrases, str(seed), options.style_weight),
        )

    def prepare(self) -> None:
        """Does now what every worker would otherwise do for itself."""
        self.executor.toolchain.prepare()

    def mark(self, submission: Submission) -> Marked:
        title = self.assignment.title
        if not submission.files:
            return Marked(title, self.scoring.blank(submission))
        files = {file.name: file.text for file in submission.files}
        with Examination(self.executor, self.cases, self._cases_key, files, self.cache) as exam:
            variant, recordings, judgement = diagnosed(exam, self._judge)
            judgement = self._with_shorter_proofs(exam, variant, recordings, judgement)
        style = (*self._style(submission), *judgement.style)
        runs = list(zip(self.cases, recordings, strict=False))  # none if it did not build
        doubts = time_doubts(runs, files, had_slow_step=exam.had_slow_step)
        result = self.scoring.result(submission, exam.report, judgement, style, doubts)
        return Marked(title, result, submission.files, judgement.pictures, exam.repeatable)

    def _judge(
        self, recordings: Sequence[Recording], more: Iterable[tuple[Case, Recording]] = ()
    ) -> Judgement:
        if not recordings:
            return Judgement()
        pairs: list[tuple[Any, Recording]] = [*zip(self.cases, recordings, strict=True), *more]
        judgement = self.checks.judge([Run(case, recording) for case, recording in pairs])
        if unknown := {*judgement.held, *judgement.broken, *judgement.unclear} - {*self.spec.rules}:
            raise self.assignment.mistake(
                "parts", f"a rule {min(unknown)}, as the checks judge one"
            )
        return judgement

    def _with_shorter_proofs(
        self,
        exam: Examination,
        variant: Variant,
        recordings: Sequence[Recording],
        judgement: Judgement,
    ) -> Judgement:
        """Shorter cases can only replace a finding, so that a grade never depends on them."""
        # They are not worth a build of their own, as after a changed phrase.
        wanted = [c for c in judgement.shorter if exam.was_built or exam.has_run([c], variant)]
        if not wanted:
            return judgement
        more = [(case, exam.run([case], variant)[0]) for case in wanted]
        better = self._judge(recordings, more).broken
        broken = {rule: better.get(rule, finding) for rule, finding in judgement.broken.items()}
        return structs.replace(judgement, broken=broken)

    def _style(self, submission: Submission) -> tuple[StyleCheck, ...]:
        if self.spec.style is None:
            return ()
        from grader.analysis.style.review import review_style

        return review_style(submission.files, self.spec.style)


def _checks(
    assignment: Assignment, spec: Spec, settings: Settings, confinement: Confinement, cache: Cache
) -> tuple[Checks[Any], Sequence[object]]:
    """The assignment's own, or else those of its scripts with the transcripts that they expect."""
    if spec.checks:
        return load_checks(assignment, settings), ()
    from grader.judge.scripted.checks import ScriptedChecks
    from grader.pipeline.model_transcripts import model_transcripts

    executor = Executor(assignment, spec, (), confinement)
    transcripts = model_transcripts(assignment, executor, cache, settings.seed)
    return ScriptedChecks(settings, spec, transcripts), transcripts
