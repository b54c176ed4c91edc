"""A result as Gradescope's results.json."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from grader.model.result import Marked, Points, Result
from grader.report.terminal import check_text, finding_text
from grader.text import printable

_WIDTH = 100
_REVIEW = "NEEDS REVIEW: this score is provisional"
_BY_HAND = "Your instructor marks this by hand, and will add its points."
_ERROR = "NOT GRADED: the grader itself failed"


class Entry(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What Gradescope calls a test."""

    name: str
    status: Literal["passed", "failed"]
    output: str
    output_format: Literal["text"]  # always stated, so that a student's output is never markup
    score: Points | None = None
    max_score: Points | None = None


class Scoresheet(Struct, frozen=True, omit_defaults=True, kw_only=True):
    score: Points  # Gradescope requires one, here or on every test
    output: str
    output_format: Literal["text"]
    tests: tuple[Entry, ...]
    # Remarks for the instructor. As a hidden test they would hide the student's total too.
    extra_data: dict[str, tuple[str, ...]] = {}


def scoresheet(marked: Marked) -> Scoresheet:
    result = marked.result
    if result.score is None:
        return not_graded(result.problem)
    output = check_text(marked, colour=False, width=_WIDTH)
    if result.status == "review":
        output = f"{_REVIEW}. Your instructor has yet to look at it.\n\n{output}"
    return Scoresheet(
        score=result.score,
        output=output,
        output_format="text",
        tests=(*_reviews(result), *_points(result)),
        extra_data={"remarks": result.remarks} if result.remarks else {},
    )


def not_graded(detail: str) -> Scoresheet:
    """Gradescope cannot leave a score empty, so the words have to say that this 0 is no grade."""
    advice = "This says nothing about your work, and the 0 is no grade. Tell your instructor."
    return Scoresheet(
        score=0,
        output=f"{_ERROR}. {advice}",
        output_format="text",
        tests=(_entry(_ERROR, advice),),
        extra_data={"not_graded": (printable(detail),)},
    )


def _reviews(result: Result) -> Iterator[Entry]:
    if result.status == "review":
        lines = [
            text
            for review in result.reviews
            for text in (review.told, *(f"  {line.text}" for line in review.lines))
        ]
        yield _entry(_REVIEW, "\n".join(lines))


def _points(result: Result) -> Iterator[Entry]:
    if not result.was_run:
        for name, part in result.parts.items():
            yield _entry(name, result.problem, part.score, part.max)
    for rule in result.rules if result.was_run else ():
        name = f"{rule.part}: {rule.text}" + " (extra credit)" * rule.extra
        held = rule.state == "held"
        output = _BY_HAND if rule.by_hand else "" if held else finding_text(rule)
        yield _entry(name, output, rule.score, 0 if rule.extra else rule.max, passed=held)
    for deduction in result.deductions:
        yield _entry(deduction.reason, result.compiler_output, -deduction.points)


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
