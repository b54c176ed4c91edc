"""Three ways to compare what two programs printed between one answer and the next."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from decimal import Decimal
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from grader.model.recording import Recording, Step
from grader.model.spec import Spec
from grader.text import screen_lines

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_SPACING = re.compile(r"(?<![0-9]) | (?![0-9])")  # "1 2" is not "12"
_MOST_ALIGNED = 200  # aligning lines takes quadratic time
_MOST_REJOINED = 5


class Line(NamedTuple):
    number: int  # among the lines of its step, from 0
    text: str


Pair = tuple[Line | None, Line | None]  # a wrong line and the expected one; None if absent


def asks_for_more(recording: Recording) -> bool:
    return recording.ending.kind == "waiting" and recording.input_ended


def lines_of(output: str) -> list[str]:
    """As `screen_lines`, each with its line end."""
    *finished, last = screen_lines(output)
    return [*(f"{line}\n" for line in finished), last]


def numbers(line: str) -> tuple[str, ...]:
    return tuple(_NUMBER.findall(line))


def masked(line: str) -> str:
    return _NUMBER.sub("#", line)


def shapes(steps: Sequence[Step]) -> list[str]:
    """The lines without their numbers: the course that a run took."""
    return [masked(loose(line)) for step in steps for line in lines_of(step.output)]


@lru_cache(maxsize=4096)
def loose(text: str) -> str:
    return _SPACING.sub("", " ".join(text.casefold().split()))


class ByText:
    """Lines agree when their keys do. A line with an empty key does not count."""

    def __init__(self, key: Callable[[str], str]) -> None:
        self.key = key

    def has_content(self, steps: Sequence[Step]) -> bool:
        return any(step.output.strip() for step in steps)

    def shape(self, line: str) -> str:
        return masked(self.key(line))

    def differences(self, got: list[str], expected: list[str]) -> Iterator[Pair]:
        if self.key("".join(got)) == self.key("".join(expected)):
            return
        theirs, ours = self._rejoined(got, expected), self._rejoined(expected, got)
        for wrong, right in _blocks(theirs, ours, self.key):
            if self._joined_key(wrong) == self._joined_key(right):
                continue
            last: list[Pair] = []
            if wrong and right and (wrong[-1], right[-1]) == (theirs[-1], ours[-1]):
                last = [(wrong.pop(), right.pop())]  # prompts face each other
            # A reworded line faces the one with the same numbers.
            pairs = [pair for both in _blocks(wrong, right, numbers) for pair in zip_longest(*both)]
            for one, other in [*pairs, *last]:
                if not one or not other or self.key(one.text) != self.key(other.text):
                    yield one, other

    def _joined_key(self, lines: list[Line]) -> str:
        return self.key("".join(line.text for line in lines))

    def _rejoined(self, side: list[str], other: list[str]) -> list[Line]:
        """The lines that count. Those that the other side prints as one line become one."""
        whole = set(map(self.shape, other))
        lines = [Line(index, text) for index, text in enumerate(side) if self.key(text)]
        joined, at = [], 0
        while at < len(lines):
            texts = (
                "".join(line.text for line in lines[at : at + size])
                for size in range(1, _MOST_REJOINED + 1)
            )
            fits = ((size, text) for size, text in enumerate(texts, 1) if self.shape(text) in whole)
            size, text = next(fits, (1, lines[at].text))
            joined.append(Line(lines[at].number, text.replace("\n", " ", size - 1)))
            at += size
        return joined


def _blocks(
    theirs: list[Line], ours: list[Line], key: Callable[[str], Hashable]
) -> Iterator[tuple[list[Line], list[Line]]]:
    """Runs of lines that face each other."""
    if max(len(theirs), len(ours)) > _MOST_ALIGNED:
        yield theirs[:], ours[:]
        return
    keys = [key(line.text) for line in theirs], [key(line.text) for line in ours]
    for _, start, end, first, last in SequenceMatcher(None, *keys, autojunk=False).get_opcodes():
        yield theirs[start:end], ours[first:last]


class ByValues:
    """Each pattern must find the same values, in the same order."""

    def __init__(self, patterns: Sequence[str]) -> None:
        self._patterns = [re.compile(pattern, re.IGNORECASE) for pattern in patterns]

    def has_content(self, steps: Sequence[Step]) -> bool:
        return any(self.marks(line) for step in steps for line in lines_of(step.output))

    def marks(self, line: str) -> bool:
        return any(_found(pattern, [line]) for pattern in self._patterns)

    def differences(self, got: list[str], expected: list[str]) -> Iterator[Pair]:
        pairs = []
        for pattern in self._patterns:
            for theirs, ours in zip_longest(_found(pattern, got), _found(pattern, expected)):
                if not (theirs and ours and all(map(_same_value, theirs[1], ours[1]))):
                    pairs.append((theirs[0] if theirs else None, ours[0] if ours else None))
                    break
        # A wrong value says more than a missing one.
        return iter(sorted(pairs, key=lambda pair: (pair[0] is None, pair[0] or ())))


def _found(pattern: re.Pattern[str], lines: list[str]) -> list[tuple[Line, tuple[str, ...]]]:
    return [
        (Line(index, line), match.groups("") or (match[0],))
        for index, line in enumerate(lines)
        # Clipped, as a pattern may take quadratic time on one endless line.
        for match in pattern.finditer(line.rstrip("\n")[:10_000])
        if match[0]
    ]


def _same_value(got: str, expected: str) -> bool:
    """A number may have more decimals than the model's, if it rounds to that."""
    if not (_NUMBER.fullmatch(got) and _NUMBER.fullmatch(expected)):
        return loose(got) == loose(expected)
    decimals = len(expected.partition(".")[2])
    slack = Decimal(f"5e-{decimals + 1}") if decimals else 0
    return abs(Decimal(got) - Decimal(expected)) <= slack


Comparison = ByText | ByValues


def comparison(spec: Spec, name: str, *, exact: bool) -> Comparison:
    """The course's `wording: exact` outranks the rule's choice, which outranks the spec's."""
    rule = spec.rules[name]
    chosen = rule if rule.compare or rule.values else spec
    if exact or chosen.compare == "exact":
        return ByText(str)
    return ByValues(chosen.values) if chosen.values else ByText(loose)
