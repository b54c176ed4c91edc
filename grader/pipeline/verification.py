"""Tests an assignment's own checks against its model solution, known bugs and correct variants."""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct

from grader.config.assignment import Assignment
from grader.config.patches import Patch
from grader.errors import MachineError
from grader.judge.loading import authors_mistakes
from grader.model.result import Result
from grader.model.submission import SourceFile, Submission
from grader.pipeline.marker import Marker
from grader.pipeline.pool import each_done
from grader.score.stored import without_evidence
from grader.yamlfile import read_yaml


class Trial(Struct, frozen=True):
    name: str
    kind: Literal["solution", "variant", "bug"]
    breaks: tuple[str, ...]
    files: dict[str, str]


class Tried(Struct, frozen=True):
    trial: Trial
    result: Result

    @property
    def lost(self) -> list[str]:
        return [rule.id for rule in self.result.rules if rule.state != "held"]

    @property
    def failure(self) -> str:
        """Empty if the checks treated it as they should."""
        result, breaks = self.result, self.trial.breaks
        if not result.rules:
            return f"does not compile:\n{result.compiler_output}"
        if result.reviews:
            return f"goes to review: {result.reviews[0].reason}"
        if survived := [rule for rule in breaks if rule not in self.lost]:
            return f"survives: {', '.join(survived)} did not catch it"
        parts = {rule.part for rule in result.rules if rule.id in breaks}
        for rule in result.rules:
            # A bug may leave other rules of its own part with no case that could show them.
            excused = rule.id in breaks or (rule.state == "unshown" and rule.part in parts)
            if rule.state != "held" and not excused:
                why = rule.finding.message if rule.finding else "no case showed it holding."
                return f"loses {rule.id} in {rule.part}: {why}"
        return f"loses points: {result.deductions[0].reason}" if result.deductions else ""


def verify(marker: Marker, workers: int | None) -> list[Tried]:
    trials = list(_trials(marker.assignment))

    def attempt(trial: Trial) -> Tried:
        files = tuple(SourceFile(name, name, text) for name, text in trial.files.items())
        with authors_mistakes(marker.assignment):
            marked = marker.mark(Submission(student=trial.name, files=files))
        return Tried(trial, without_evidence(marked.result))

    def died(trial: Trial) -> Tried:
        raise MachineError(f"The process that was grading {trial.name} died.")

    marker.prepare()
    tried = each_done(attempt, trials, workers, died)
    return sorted(tried, key=lambda each: trials.index(each.trial))


def _trials(assignment: Assignment) -> Iterator[Trial]:
    solution = assignment.solution()
    yield Trial("model solution", "solution", (), solution)
    for name, patch in _patches(assignment, "variants").items():
        yield Trial(name, "variant", (), patch.apply(name, solution))
    rules = [rule for part in assignment.spec.parts.values() for rule in part]
    for name, patch in _patches(assignment, "bugs").items():
        if not patch.breaks or not set(patch.breaks) <= set(rules):
            raise assignment.mistake("bugs", f"{name}.breaks to list some of {', '.join(rules)}")
        yield Trial(name, "bug", patch.breaks, patch.apply(name, solution))


def _patches(assignment: Assignment, key: str) -> Mapping[str, Patch]:
    name = getattr(assignment.spec, key)
    return read_yaml(assignment.folder / name, dict[str, Patch]) if name else {}
