"""Tests an assignment's own checks against its model solution, known bugs and correct variants."""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct

from grader.config.assignment import Assignment
from grader.config.patches import Patch
from grader.errors import MachineError
from grader.judge.loading import authors_mistakes
from grader.judge.scripted.cases import listed_cases
from grader.model.result import Result
from grader.model.submission import SourceFile, Submission
from grader.pipeline.marker import Marker
from grader.pipeline.pool import each_done
from grader.score.stored import without_evidence
from grader.yamlfile import read_yaml


class Sample(Struct, frozen=True):
    """A program whose right score is known: the model solution, or that with a patch."""

    name: str
    kind: Literal["solution", "variant", "bug"]
    breaks: tuple[str, ...]
    files: dict[str, str]


class GradedSample(Struct, frozen=True):
    sample: Sample
    result: Result

    @property
    def lost(self) -> list[str]:
        return [rule.id for rule in self.result.rules if rule.state != "held" and not rule.by_hand]

    @property
    def failure(self) -> str:
        """Empty if the checks treated it as they should."""
        result, breaks = self.result, self.sample.breaks
        if not result.was_run:
            return f"does not compile:\n{result.compiler_output}"
        if result.reviews:
            return f"goes to review: {result.reviews[0].reason}"
        if survived := [rule for rule in breaks if rule not in self.lost]:
            return f"survives: {', '.join(survived)} did not catch it"
        parts = {rule.part for rule in result.rules if rule.id in breaks}
        for rule in result.rules:
            # A bug may leave other rules of its own part with no case that could show them.
            excused = rule.id in breaks or (rule.state == "unshown" and rule.part in parts)
            if rule.id in self.lost and not excused:
                why = rule.finding.message if rule.finding else "no case showed it holding."
                return f"loses {rule.id} in {rule.part}: {why}"
        return f"loses points: {result.deductions[0].reason}" if result.deductions else ""


def verify(marker: Marker, workers: int | None) -> list[GradedSample]:
    samples = list(_samples(marker.assignment))

    def attempt(sample: Sample) -> GradedSample:
        files = tuple(SourceFile(name, name, text) for name, text in sample.files.items())
        with authors_mistakes(marker.assignment):
            marked = marker.mark(Submission(student=sample.name, files=files))
        return GradedSample(sample, without_evidence(marked.result))

    def died(sample: Sample) -> GradedSample:
        raise MachineError(f"The process that was grading {sample.name} died.")

    marker.prepare()
    graded = each_done(attempt, samples, workers, died)
    return sorted(graded, key=lambda each: samples.index(each.sample))


def _samples(assignment: Assignment) -> Iterator[Sample]:
    spec = assignment.spec
    if not (spec.solution or spec.checks or spec.bugs or spec.variants) and all(
        each.source != "model" for each in listed_cases(assignment)
    ):
        return
    solution = assignment.solution()
    yield Sample("model solution", "solution", (), solution)
    for name, patch in _patches(assignment, "variants").items():
        yield Sample(name, "variant", (), patch.apply(name, solution))
    rules = [rule for part in assignment.spec.parts.values() for rule in part]
    for name, patch in _patches(assignment, "bugs").items():
        if not patch.breaks or not set(patch.breaks) <= set(rules):
            raise assignment.mistake("bugs", f"{name}.breaks to list some of {', '.join(rules)}")
        yield Sample(name, "bug", patch.breaks, patch.apply(name, solution))


def _patches(assignment: Assignment, key: str) -> Mapping[str, Patch]:
    name = getattr(assignment.spec, key)
    return read_yaml(assignment.folder / name, dict[str, Patch]) if name else {}
