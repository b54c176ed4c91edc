"""The instructor's page of similar pairs, side by side."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from markupsafe import Markup
from msgspec import Struct

from grader.analysis.similarity import Pair, Span
from grader.model.submission import Submission
from grader.report.highlight import highlighted
from grader.report.pages import render

MOST_LINES = 1500  # of one file
COLOURS = 4

Code = Mapping[str, list[Markup]]  # each file's highlighted lines


class Stretch(Struct, frozen=True):
    """Lines in a row that are all in one match, or in none."""

    match: int  # from 1; 0 for none
    lines: Markup


class Listing(Struct, frozen=True):
    file: str
    stretches: list[Stretch]
    left_out: int


def similarity_page(pairs: Sequence[Pair], submissions: Sequence[Submission], title: str) -> str:
    paired = {student for pair in pairs for student in (pair.first, pair.second)}
    shown = {s.student: s for s in submissions if s.student in paired}
    code = {
        student: {file.name: highlighted(file.name, file.text) for file in submission.files}
        for student, submission in shown.items()
    }
    sides = [
        (
            (shown[pair.first], _listings(code[pair.first], [m.first for m in pair.matches])),
            (shown[pair.second], _listings(code[pair.second], [m.second for m in pair.matches])),
        )
        for pair in pairs
    ]
    return render(
        "similarity.html",
        title=title,
        pairs=list(zip(pairs, sides, strict=True)),
        compared=sum(bool(submission.files) for submission in submissions),
        colours=COLOURS,
    )


def _listings(code: Code, spans: Sequence[Span]) -> list[Listing]:
    listings = []
    for file, lines in code.items():
        shown = lines[:MOST_LINES]
        marks = [0] * len(shown)
        # Where matches overlap, the longer one shows.
        for number, span in sorted(enumerate(spans, 1), key=lambda each: _length(each[1])):
            if span.file == file:
                for index in range(span.first_line - 1, min(span.last_line, len(shown))):
                    marks[index] = number
        stretches = [
            Stretch(mark, Markup("".join(f"<div>{line}</div>" for _, line in group)))
            for mark, group in groupby(zip(marks, shown, strict=True), key=itemgetter(0))
        ]
        listings.append(Listing(file, stretches, len(lines) - len(shown)))
    return listings


def _length(span: Span) -> int:
    return span.last_line - span.first_line
