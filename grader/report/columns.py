"""What `grader replay` prints: a program's output beside the expected."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from grader.model.findings import Exchange
from grader.report.difference import difference
from grader.report.screen import NARROWEST, Screen, Tone
from grader.report.transcript import Row, aligned
from grader.text import printable


def side_by_side(transcript: Sequence[Exchange], *, colour: bool, width: int) -> str:
    screen = Screen(colour=colour, width=width)
    column = (max(width, NARROWEST) - len("✗  │ ")) // 2
    screen.lines.append(screen.paint(f"  {'Your program':{column}} │ Expected", "bold"))
    screen.lines.append(screen.paint(f"  {'─' * column}─┼─{'─' * column}", "dim"))
    rows = aligned(transcript)
    for row in rows:
        _row(screen, row, column)
    screen.gap()
    wrong = any(row.wrong for row in rows)
    screen.say("«» holds what was typed." + " ✗ marks the first wrong line." * wrong, "dim")
    return screen.text()


def _row(screen: Screen, row: Row, column: int) -> None:
    sides = [printable(row.got), printable(row.expected)]
    if row.wrong:
        sides = ["".join(side) or "(nothing)" for side in difference(row.got, row.expected)[:2]]
    if row.typed is not None:
        sides = [f"{side.rstrip()} «{printable(row.typed)}»".lstrip() for side in sides]
    wrapped = (textwrap.wrap(side, column, subsequent_indent="  ") for side in sides)
    for got, expected in zip_longest(*wrapped, fillvalue=""):
        left = screen.paint(f"{'✗' if row.wrong else ' '} {got:{column}}", _if_wrong(row, "bad"))
        right = screen.paint(expected, _if_wrong(row, "good"))
        screen.lines.append(f"{left} {screen.paint('│', 'dim')} {right}".rstrip())


def _if_wrong(row: Row, tone: Tone) -> Tone:
    return tone if row.wrong else "plain"
