"""Where a wrong line differs from the expected one."""

import re
from typing import NamedTuple

from grader.text import clipped, escaped, is_hidden, printable

TOKEN = re.compile(r"\w+|.", re.DOTALL)
CONTEXT = 200  # characters kept on each side of what differs
BLANK_SIGNS = {" ": "·", "\t": "→", "\n": "↵"}
BLANKS_KEY = "Only blanks differ: · is a space, → a tab, ↵ a line end."


class Split(NamedTuple):
    """A printable line, cut around the part that differs."""

    before: str
    differing: str = ""
    after: str = ""


class Difference(NamedTuple):
    got: Split
    expected: Split
    invisible: bool  # the lines look alike, so their blanks are drawn


def difference(got: str, expected: str) -> Difference:
    invisible = got != expected and _ink(got) == _ink(expected)
    show = _with_blanks_drawn if invisible else printable
    ours, theirs = TOKEN.findall(got), TOKEN.findall(expected)
    head = _shared(ours, theirs)
    tail = _shared(ours[head:][::-1], theirs[head:][::-1])
    alike = invisible or any(word.isalnum() for word in ours[:head] + ours[len(ours) - tail :])

    def split(tokens: list[str]) -> Split:
        end = len(tokens) - tail
        if not alike:  # marking the whole of two unrelated lines would point at nothing
            return Split(show(clipped("".join(tokens))))
        before, differing, after = map("".join, (tokens[:head], tokens[head:end], tokens[end:]))
        before = clipped(before[::-1], CONTEXT)[::-1]
        return Split(show(before), show(clipped(differing)), show(clipped(after, CONTEXT)))

    return Difference(split(ours), split(theirs), invisible)


def _shared(first: list[str], second: list[str]) -> int:
    """How many tokens both start with."""
    unequal = (i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(unequal, min(len(first), len(second)))


def _is_blank(character: str) -> bool:
    return character.isspace() or is_hidden(character)


def _ink(line: str) -> str:
    return "".join(c for c in line if not _is_blank(c))


def _with_blanks_drawn(line: str) -> str:
    return "".join(BLANK_SIGNS.get(c, escaped(c)) if _is_blank(c) else c for c in line)
