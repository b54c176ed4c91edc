"""Parts a verdict from what follows it, where a program forgot to end the line."""

import re
from collections.abc import Callable

from .lines import Line

# After a sentence, or before a word that opens one.
_OPENERS = "Your?|The|There|Computer|Player|Moving|Do|Would|Continue"
_GAPS = re.compile(rf"(?<=[^\d.][.!])\s*(?=\w)|(?<=[a-z])\s*(?=(?:{_OPENERS})\b)")
_MOST_VERDICTS = 3
_MOST_GAPS = 6


def parted(line: Line, read: Callable[[str], Line]) -> list[Line]:
    lines: list[Line] = []
    while len(lines) < _MOST_VERDICTS and (halves := _halves(line, read)):
        lines.append(halves[0])
        line = halves[1]
    return [*lines, line]


def _halves(line: Line, read: Callable[[str], Line]) -> tuple[Line, Line] | None:
    for _, gap in zip(range(_MOST_GAPS), _GAPS.finditer(line.text), strict=False):
        head = read(line.text[: gap.start()])
        if _names_a_winner(head):
            rest = read(line.text[gap.end() :])
            return (head, rest) if _is_other_news(rest) else None
    return None


def _names_a_winner(line: Line) -> bool:
    return any(not claim.faint or len(line.cards) == 2 for claim in line.sense.claims)


def _is_other_news(line: Line) -> bool:
    """Unlike "5 cards to 3" or "Your Nine of Clubs was too low", which go with the verdict."""
    counted = any(count.holder is not None for count in line.sense.counts)
    return counted or line.sense.moves or line.sense.asks or _names_a_winner(line)
