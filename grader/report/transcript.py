"""A dialogue laid out in two columns: what the program printed beside what was expected."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from grader.model.findings import Exchange
from grader.text import clipped

LINES_BEFORE_MISTAKE = 7
LINES_AFTER_MISTAKE = 3
MOST_LINES_OF_LAST_STEP = 16
MOST_FOLDED_LINES = 300
MOST_COMPARED_PAIRS = 10_000  # of lines in one step, since matching them can take cubic time


class Row(NamedTuple):
    got: str = ""
    expected: str = ""
    typed: str | None = None  # the answer, on the row of its prompt
    wrong: bool = False


class Folded(NamedTuple):
    """A transcript cut around its mistake."""

    dropped: int  # lines before `earlier` that are left out
    earlier: list[Row]
    shown: list[Row]
    later: list[Row]


def aligned(transcript: Sequence[Exchange]) -> list[Row]:
    """Prompts face each other, and so do a wrong line and its counterpart."""
    return [row for exchange in transcript for row in _rows(exchange)]


def folded(transcript: Sequence[Exchange]) -> Folded:
    """With no wrong line the mistake is how the run ended, so its last lines stay in view."""
    rows = aligned(transcript)
    printed = max((i + 1 for i, row in enumerate(rows) if row.got or row.typed), default=0)
    mistake = next((i for i, row in enumerate(rows) if row.wrong), printed)
    start, end = mistake - LINES_BEFORE_MISTAKE, mistake + 1 + LINES_AFTER_MISTAKE
    if not any(row.wrong for row in rows):  # it may be anywhere since the last answer
        answered = max((i for i, row in enumerate(rows[: printed - 1]) if row.typed), default=start)
        start = max(min(start, answered), printed - MOST_LINES_OF_LAST_STEP)
    # A fold takes a line itself, so it is not worth one for a few.
    start = start if start > 3 else 0
    end = end if len(rows) - end > 3 else len(rows)
    dropped = max(0, start - MOST_FOLDED_LINES)
    return Folded(dropped, rows[dropped:start], rows[start:end], rows[end:][:MOST_FOLDED_LINES])


def _rows(exchange: Exchange) -> Iterator[Row]:
    got, expected = list(exchange.got), list(exchange.expected)
    wrong, wanted = exchange.wrong_line, exchange.expected_line
    prompt = None
    if exchange.answer is not None:
        prompt = Row(_prompt(got, wrong), _prompt(expected, wanted), exchange.answer)
    if wrong is None and wanted is None:
        yield from _paired(got, expected)
    else:
        before, line, after = zip(
            _cut(got, wrong, expected, wanted), _cut(expected, wanted, got, wrong), strict=True
        )
        yield from _paired(*before)
        yield Row("".join(line[0]), "".join(line[1]), wrong=True)
        yield from _paired(*after)
    if prompt:
        yield prompt


def _prompt(lines: list[str], marked: int | None) -> str:
    """Takes the last line off `lines`, unless it has its own row as the mistake."""
    return clipped(lines.pop()) if lines and marked != len(lines) - 1 else ""


def _cut(
    lines: list[str], marked: int | None, others: list[str], facing: int | None
) -> list[list[str]]:
    """The lines before the marked one, that one if there is one, and those after."""
    if marked is not None:
        return [lines[:marked], lines[marked : marked + 1], lines[marked + 1 :]]
    gap, line = len(lines), facing or 0
    for ours, theirs in _stretches(lines, others):
        if line in theirs:
            gap = min(ours.start + line - theirs.start, ours.stop)
    return [lines[:gap], [], lines[gap:]]


def _paired(got: list[str], expected: list[str]) -> Iterator[Row]:
    """Blank lines are left out: they would push lines that agree apart."""
    left, right = ([clipped(line) for line in side if line.strip()] for side in (got, expected))
    for ours, theirs in _stretches(left, right):
        sides = left[ours.start : ours.stop], right[theirs.start : theirs.stop]
        yield from (Row(one, other) for one, other in zip_longest(*sides, fillvalue=""))


def _stretches(one: list[str], other: list[str]) -> list[tuple[range, range]]:
    """Which lines face which, so that a missing line does not put all later ones out of step."""
    if len(one) == len(other) or len(one) * len(other) > MOST_COMPARED_PAIRS:
        return [(range(len(one)), range(len(other)))]
    ours, theirs = ([line.strip() for line in side] for side in (one, other))
    matcher = SequenceMatcher(lambda line: not line, ours, theirs)
    return [(range(a, b), range(c, d)) for _, a, b, c, d in matcher.get_opcodes()]
