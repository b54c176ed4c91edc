"""One way in which a run differs from what is expected."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from grader.model.reviews import UnreadLine

Problem = Literal[
    "line",  # as text
    "value",
    "drawing",
    "layout",  # the right values, on other lines
    "message",
    "question",  # it asks another than the model does
    "silence",
    "file",
    "ending",
]


@dataclass(frozen=True)
class Difference:
    """`got` is empty for what is missing, and `expected` for what is too much."""

    problem: Problem
    step: int
    got: str = ""
    expected: str = ""
    wrong_line: int | None = None  # among the lines of the step, from 0
    expected_line: int | None = None
    topic: str = ""  # the model's wording on that line
    ending: str = ""  # how it ended, if that is the difference
    file: str = ""
    question: UnreadLine | None = None  # it is no mistake unless the instructor says so
    doubt: str = ""  # why a person must say whether it is a mistake in this one program

    @property
    def is_open(self) -> bool:
        return bool(self.question or self.doubt)


def first_difference(got: Sequence[object], expected: Sequence[object]) -> int:
    unequal = (at for at, (a, b) in enumerate(zip(got, expected, strict=False)) if a != b)
    return next(unequal, min(len(got), len(expected)))
