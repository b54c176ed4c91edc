"""A graded submission and a graded class, as results.json stores them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from grader.model.findings import Finding, Note, RuleState, StyleCheck
from grader.model.pictures import Picture
from grader.model.recording import Place
from grader.model.reviews import Review
from grader.model.submission import SourceFile

FORMAT = 1
STYLE = "style"  # the part that holds the style rules, where a course gives them points

Status = Literal["graded", "review", "missing", "error"]
Points = int | float  # whole numbers are written without a fraction


def tidy(points: float) -> Points:
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded


class PartScore(Struct, frozen=True):
    score: Points
    max: Points


class RuleResult(Struct, frozen=True, omit_defaults=True):
    id: str
    part: str
    text: str  # the rule in plain words
    state: RuleState
    score: Points
    max: Points
    finding: Finding | None = None  # for a broken rule
    by_hand: bool = False  # it is `unclear` until it is marked, and may earn part of its points
    extra: bool = False  # its `max` is in no other maximum
    decided: bool = False  # the instructor set its state or mark, or let `unclear` stand as 0


class Deduction(Struct, frozen=True, omit_defaults=True):
    reason: str
    points: Points  # below 0 for points that were given
    kind: Literal["build", "late", "instructor"] = "build"


class LineComment(Struct, frozen=True):
    """The instructor's, on a line of the student's code."""

    place: Place
    text: str


class StyleScore(Struct, frozen=True):
    score: Points
    max: Points
    checks: tuple[StyleCheck, ...]


class Result(Struct, frozen=True, kw_only=True):
    student: str
    name: str = ""
    site_id: str = ""
    site: str = ""
    ids: tuple[str, ...] = ()
    section: str = ""
    team: str = ""
    status: Status
    score: Points | None  # the parts less the deductions, not below 0; None for `error`
    max: Points
    parts: dict[str, PartScore]
    deductions: tuple[Deduction, ...] = ()
    rules: tuple[RuleResult, ...] = ()  # only those marked by hand, if the program never ran
    problem: str = ""  # does not compile, nothing handed in, or the grader's own fault
    compiler_output: str = ""  # when it does not compile, or not under the required flags
    reviews: tuple[Review, ...] = ()
    settled: tuple[Review, ...] = ()  # those that the instructor has answered
    notes: tuple[Note, ...] = ()
    remarks: tuple[str, ...] = ()  # for the instructor only
    style: StyleScore | None = None
    overrides: tuple[str, ...] = ()  # what the instructor set by hand, in words
    decided: tuple[str, ...] = ()  # for the student: what no other field tells of that
    comment: str = ""  # the instructor's
    line_comments: tuple[LineComment, ...] = ()
    files: dict[str, str] = {}  # the build's name for each file taken, and where it was found
    found: tuple[str, ...] = ()
    submitted_at: datetime | None = None
    version: str = ""  # a short digest of the files taken
    page: str = ""  # the student's page, relative to results.json

    @property
    def balance(self) -> float:
        """The parts less the deductions, which may be below 0."""
        earned = sum(part.score for part in self.parts.values())
        return earned - sum(deduction.points for deduction in self.deductions)

    @property
    def was_run(self) -> bool:
        return any(not rule.by_hand for rule in self.rules)

    @property
    def passes(self) -> bool:
        """It lost nothing that the grader gives by itself. Extra credit is not asked for."""
        asked = [rule for rule in self.rules if not (rule.by_hand or rule.extra)]
        earned = all(rule.score == rule.max for rule in asked)
        return self.status == "graded" and not self.problem and not self.deductions and earned


class Marked(Struct, frozen=True):
    """Everything on a student's page: a result with its evidence, and the files that it is for."""

    title: str  # the assignment's
    result: Result
    sources: tuple[SourceFile, ...] = ()
    pictures: tuple[Picture, ...] = ()
    repeatable: bool = True  # False if time ran out, when another try may get further


class ClassResults(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    assignment: str
    title: str = ""
    seed: int
    submissions: tuple[Result, ...]


def parts_of(rules: Sequence[RuleResult]) -> dict[str, PartScore]:
    """Each part's sum, in the order of the rules."""
    return {
        part: PartScore(
            tidy(sum(rule.score for rule in rules if rule.part == part)),
            tidy(sum(rule.max for rule in rules if rule.part == part and not rule.extra)),
        )
        for part in dict.fromkeys(rule.part for rule in rules)
    }


def retotal(result: Result) -> Result:
    """Brings the score and the status into line with the parts, deductions and reviews."""
    if result.status == "error":
        return replace(result, score=None)
    score = tidy(max(0, result.balance))
    if result.status == "missing":
        return replace(result, score=score)
    return replace(result, score=score, status="review" if result.reviews else "graded")
