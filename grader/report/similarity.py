"""The instructor's page of similar programs, side by side."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from markupsafe import Markup
from msgspec import Struct

from grader.analysis.similarity import Comparison, Match, Pair
from grader.model.submission import Submission
from grader.report.highlight import highlighted
from grader.report.pages import render

MOST_LINES = 1500  # of one file
MOST_IN_A_GROUP = 5  # pairs whose code is shown
MOST_IN_GROUPS = 100
MOST_ON_THE_PAGE = 50  # which other pairs make up, if the groups have fewer
COLOURS = 4


class Stretch(Struct, frozen=True):
    """Lines in a row that are all in one match, or in none."""

    match: int  # from 1; 0 for none
    lines: Markup
    other_file: str  # which holds the match's other side


class Listing(Struct, frozen=True):
    file: str
    stretches: list[Stretch]
    left_out: int


Side = tuple[Submission, list[Listing]]


def comparison_page(found: Comparison, title: str, compared: int, earlier: int = 0) -> str:
    # Each group shows its first pair before any shows its second.
    turns = (g.pairs[n] for n in range(MOST_IN_A_GROUP) for g in found.groups if n < len(g.pairs))
    with_code = list(turns)[:MOST_IN_GROUPS]
    with_code += found.other_pairs[: max(0, MOST_ON_THE_PAGE - len(with_code))]
    code = _Code()
    sides = {id(pair): code.sides(pair) for pair in with_code}
    return render(
        "similarity.html",
        title=title,
        found=found,
        sides_of=lambda pair: sides.get(id(pair)),
        compared=compared,
        earlier=earlier,
        colours=COLOURS,
    )


class _Code:
    def __init__(self) -> None:
        self._highlighted = cache(highlighted)

    def sides(self, pair: Pair) -> tuple[Side, Side]:
        matches = pair.matches()
        turned = [Match(m.second, m.first, tuple((b, a) for a, b in m.lines)) for m in matches]
        return (
            (pair.first, list(self._listings(pair.first, matches))),
            (pair.second, list(self._listings(pair.second, turned))),
        )

    def _listings(self, submission: Submission, matches: Sequence[Match]) -> Iterator[Listing]:
        for file in submission.files:
            lines = self._highlighted(file.name, file.text)
            marks = _marks(file.name, matches)
            rows = [(*marks.get(n, (0, 0)), line) for n, line in enumerate(lines[:MOST_LINES], 1)]
            stretches = [
                Stretch(
                    match,
                    Markup("".join(_line(to, line) for _, to, line in stretch)),
                    matches[match - 1].second.file if match else "",
                )
                for match, stretch in groupby(rows, key=lambda row: row[0])
            ]
            yield Listing(file.name, stretches, len(lines) - len(rows))


def _marks(file: str, matches: Sequence[Match]) -> dict[int, tuple[int, int]]:
    """For each line that is in a match, the match's number and the line on the other side."""
    marks = {}
    # Where matches overlap, the longer one shows.
    for number, match in sorted(enumerate(matches, 1), key=lambda each: len(each[1].lines)):
        if match.first.file == file:
            counterparts, to = dict(reversed(match.lines)), 0
            for line in range(match.first.first_line, match.first.last_line + 1):
                to = counterparts.get(line, to)
                marks[line] = number, to
    return marks


def _line(to: int, line: Markup) -> str:
    return f'<div data-to="{to}">{line}</div>' if to else f"<div>{line}</div>"
