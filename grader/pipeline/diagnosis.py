"""Runs a program again in other builds, to say why it failed."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import structs

from grader.languages.base import Variant
from grader.model.cases import is_probe
from grader.model.findings import Judgement
from grader.model.recording import Recording
from grader.pipeline.examination import Examination
from grader.pipeline.explain_endings import EndingExplainer
from grader.pipeline.explain_findings import with_explanations
from grader.pipeline.explain_overruns import charged_for_overrun, overrun
from grader.pipeline.memory_rule import forgiven, sanitized_runs, with_memory_rules
from grader.pipeline.proofs import Played, with_shorter_proofs
from grader.pipeline.unset_memory import charged, graded_runs, points_held, shown_case


class Judge(Protocol):
    def __call__(self, recordings: Sequence[Recording], more: Played = ()) -> Judgement:
        """Of one recording for each of the cases, and then of any shorter cases."""


def diagnosed(exam: Examination, judge: Judge) -> tuple[Variant, tuple[Recording, ...], Judgement]:
    """The build that the grade rests on, its recordings, and what they show."""
    if not exam.report.built:
        return "usual", (), Judgement()
    graded = graded_runs(exam, judge)
    variant, recordings = graded.variant, graded.recordings
    sanitized = sanitized_runs(exam, recordings)
    overran = None
    if any(rule.memory for rule in exam.spec.rules.values()):
        spared = forgiven(recordings, sanitized)
        if spared != recordings and _earns_more(exam, judge(spared), judge(recordings)):
            variant, recordings = "sanitized", spared
    elif overran := overrun(exam, graded, judge):
        variant, recordings = "sanitized", overran.recordings
    explainer = EndingExplainer(exam, sanitized)
    recordings = _with_endings_explained(exam, explainer, recordings, judge)

    def judge_with(more: Played) -> Judgement:
        return judge(recordings, [(case, explainer.explained(case, seen)) for case, seen in more])

    judgement = judge(recordings)
    if not (graded.read or overran):  # whose proof is in these very cases
        judgement = with_shorter_proofs(judgement, exam, variant, judge_with)
    judgement = with_memory_rules(exam, structs.replace(judgement, shorter=()), sanitized)
    if graded.read:
        judgement = charged(exam, judgement, graded.read)
    if overran:
        judgement = charged_for_overrun(exam, judgement, overran)
    runs = [(exam.cases[i], sanitized.get(i, each)) for i, each in enumerate(recordings)]
    return variant, recordings, with_explanations(exam, judgement, runs)


def _earns_more(exam: Examination, one: Judgement, other: Judgement) -> bool:
    return points_held(exam, one) > points_held(exam, other)


def _with_endings_explained(
    exam: Examination, explainer: EndingExplainer, recordings: tuple[Recording, ...], judge: Judge
) -> tuple[Recording, ...]:
    """Many sound programs fail a probe, so that is looked into only if it costs a rule."""
    shown = set(map(shown_case, judge(recordings).broken.values()))
    explained = tuple(
        explainer.explained(case, recording)
        if case.name in shown or not is_probe(case)
        else recording
        for case, recording in zip(exam.cases, recordings, strict=True)
    )
    return recordings if explained == recordings else explained  # the same ones are judged once
