"""A result as Gradescope's results.json."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from grader.model.result import Marked, Points, Result
from grader.report.terminal import check_text, finding_text
from grader.text import printable

_WIDTH = 100
_REVIEW = "NEEDS REVIEW: this score is provisional"
_ERROR = "NOT GRADED: the grader itself failed"


class Entry(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What Gradescope calls a test."""

    name: str
    status: Literal["passed", "failed"]
    output: str
    output_format: Literal["text"]  # always stated, so that a student's output is never markup
    visibility: Literal["hidden"] | None = None  # else as the assignment is set on the site
    score: Points | None = None
    max_score: Points | None = None


class Scoresheet(Struct, frozen=True, omit_defaults=True, kw_only=True):
    score: Points | None = None
    output: str
    output_format: Literal["text"]
    tests: tuple[Entry, ...]


def scoresheet(marked: Marked) -> Scoresheet:
    result = marked.result
    output = check_text(marked, colour=False, width=_WIDTH)
    if result.status == "review":
        output = f"{_REVIEW}. Ask your instructor to look at it.\n\n{output}"
    entries = (*_reviews(result), *_points(result), *_for_staff(*result.remarks))
    return Scoresheet(score=result.score, output=output, output_format="text", tests=entries)


def not_graded(detail: str) -> Scoresheet:
    """With no score at all, since a 0 would pass for a grade."""
    advice = "This says nothing about your work, and any 0 shown is no grade. Tell your instructor."
    entries = (_entry(_ERROR, advice), *_for_staff(detail))
    return Scoresheet(output=f"{_ERROR}. {advice}", output_format="text", tests=entries)


def _reviews(result: Result) -> Iterator[Entry]:
    if result.status == "review":
        lines = [
            text
            for review in result.reviews
            for text in (review.reason, *(f"  {line.text}" for line in review.lines))
        ]
        yield _entry(_REVIEW, "\n".join(lines))


def _points(result: Result) -> Iterator[Entry]:
    for rule in result.rules:
        name = f"{rule.part}: {rule.text}"
        held = rule.state == "held"
        yield _entry(name, "" if held else finding_text(rule), rule.score, rule.max, passed=held)
    if not result.rules:
        for name, part in result.parts.items():
            yield _entry(name, result.problem, part.score, part.max)
    for deduction in result.deductions:
        yield _entry(deduction.reason, result.compiler_output, -deduction.points)


def _for_staff(*remarks: str) -> Iterator[Entry]:
    if remarks:
        yield Entry(
            name="For the instructor",
            status="passed",
            output=printable("\n".join(remarks)),
            output_format="text",
            visibility="hidden",
        )


def _entry(
    name: str,
    output: str,
    score: Points | None = None,
    most: Points | None = None,
    *,
    passed: bool = False,
) -> Entry:
    return Entry(
        name=name,
        status="passed" if passed else "failed",
        output=printable(output),
        output_format="text",
        score=score,
        max_score=most,
    )
