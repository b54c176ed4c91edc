"""The ways to compare, as text, what two programs printed between one answer and the next."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache, partial
from itertools import zip_longest
from typing import NamedTuple

from grader.judge.scripted.expected import Expected
from grader.judge.scripted.numbers import (
    TOLERANCE,
    is_number,
    masked,
    numbers,
    rounds_to,
    same_number,
    same_text,
)
from grader.model.recording import Step
from grader.model.spec import Spec
from grader.text import screen_lines

_SPACING = re.compile(r"(?<![0-9]) | (?![0-9])")  # "1 2" is not "12"
_MINUS_OF_ZERO = re.compile(r"-(?=0\.0+(?![0-9]))")
_MOST_ALIGNED = 200  # aligning lines takes quadratic time
_MOST_REJOINED = 5


class Line(NamedTuple):
    number: int  # among the lines of its step, from 0
    text: str


Pair = tuple[Line | None, Line | None]  # a wrong line and the expected one; None if absent


def lines_of(output: str) -> list[str]:
    """As `screen_lines`, each with its line end."""
    *finished, last = screen_lines(output)
    return [*(f"{line}\n" for line in finished), last]


def shapes(steps: Sequence[Step]) -> list[str]:
    """The lines without their numbers: the course that a run took."""
    return [masked(loose(line)) for step in steps for line in lines_of(step.output)]


@lru_cache(maxsize=4096)
def loose(text: str) -> str:
    plain = _MINUS_OF_ZERO.sub("", unicodedata.normalize("NFC", text).casefold())
    return _SPACING.sub("", " ".join(plain.split()))


class _Comparing:
    def __init__(self, tolerance: float = TOLERANCE, *, exact: bool = False) -> None:
        self.tolerance = tolerance
        self.exact = exact

    def _same(self, got: str, expected: str) -> bool:
        return got == expected or (not self.exact and same_text(got, expected, self.tolerance))


class ByResults(_Comparing):
    """It needs all of a program's runs at once, and has the package `results` to itself."""


class ByLines(_Comparing):
    """Line for line. Blanks at the end of a line, and blank lines at the end, do not count."""

    def differences(self, got: list[str], expected: list[str]) -> Iterator[Pair]:
        """Only the first, as all after it may be out of step."""
        for theirs, ours in zip_longest(self._counted(got), self._counted(expected)):
            if not (theirs and ours and self._same(theirs.text, ours.text)):
                yield theirs, ours
                return

    def _counted(self, lines: list[str]) -> list[Line]:
        if not self.exact:
            lines = [unicodedata.normalize("NFC", line).rstrip() + "\n" for line in lines]
        blank = "" if self.exact else "\n"
        end = next((at for at in range(len(lines), 0, -1) if lines[at - 1] != blank), 0)
        return [Line(index, text) for index, text in enumerate(lines[:end])]


class ByText(_Comparing):
    """Lines agree when their keys do. A line with an empty key does not count."""

    def key(self, text: str) -> str:
        return text if self.exact else loose(text)

    def shape(self, line: str) -> str:
        return masked(self.key(line))

    def differences(self, got: list[str], expected: list[str]) -> Iterator[Pair]:
        if self._same(self.key("".join(got)), self.key("".join(expected))):
            return
        theirs, ours = self._rejoined(got, expected), self._rejoined(expected, got)
        for wrong, right in _blocks(theirs, ours, self.key):
            if self._same(self._joined_key(wrong), self._joined_key(right)):
                continue
            last: list[Pair] = []
            if wrong and right and (wrong[-1], right[-1]) == (theirs[-1], ours[-1]):
                last = [(wrong.pop(), right.pop())]  # prompts face each other
            # A reworded line faces the one with the same numbers.
            pairs = [pair for both in _blocks(wrong, right, numbers) for pair in zip_longest(*both)]
            for one, other in [*pairs, *last]:
                if not (one and other and self._same(self.key(one.text), self.key(other.text))):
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


class ByValues(_Comparing):
    """Each pattern must find the same values, in the same order."""

    def __init__(self, patterns: Sequence[str], tolerance: float = TOLERANCE) -> None:
        super().__init__(tolerance)
        self._patterns = [re.compile(pattern, re.IGNORECASE) for pattern in patterns]

    def marks(self, line: str) -> bool:
        return any(_found(pattern, [line]) for pattern in self._patterns)

    def differences(self, got: list[str], expected: list[str]) -> Iterator[Pair]:
        pairs = []
        for pattern in self._patterns:
            same = partial(self._same_value, minds_case="(?-i" in pattern.pattern)
            for theirs, ours in zip_longest(_found(pattern, got), _found(pattern, expected)):
                if not (theirs and ours and all(map(same, theirs[1], ours[1]))):
                    pairs.append((theirs[0] if theirs else None, ours[0] if ours else None))
                    break
        # A wrong value says more than a missing one.
        return iter(sorted(pairs, key=lambda pair: (pair[0] is None, pair[0] or ())))

    def _same_value(self, got: str, expected: str, *, minds_case: bool) -> bool:
        if is_number(got) and is_number(expected):
            plain = expected.lstrip("0") if expected.isdigit() and expected.strip("0") else expected
            rounded = bool(self.tolerance) and rounds_to(got, expected)
            return same_number(got, plain, self.tolerance) or rounded
        if minds_case:
            return self._same(*(unicodedata.normalize("NFC", e).strip() for e in (got, expected)))
        return self._same(loose(got), loose(expected))


def _found(pattern: re.Pattern[str], lines: list[str]) -> list[tuple[Line, tuple[str, ...]]]:
    """A label that ends its line is read together with the value on the next."""
    found, joined = [], -1
    # Clipped, as a pattern may take quadratic time on one endless line.
    texts = [line.rstrip("\n")[:10_000] for line in lines]
    for index, (text, following) in enumerate(zip(texts, [*texts[1:], ""], strict=True)):
        matches = [] if index == joined else [m for m in pattern.finditer(text) if m[0]]
        line = Line(index, lines[index])
        if following and text.rstrip().endswith((":", "=")) and not pattern.search(following):
            both = [m for m in pattern.finditer(f"{text.rstrip()} {following}") if m[0]]
            if both and not (matches and any(matches[-1].groups(""))):
                matches, joined, line = both, index + 1, Line(index + 1, lines[index + 1])
        found += [(line, match.groups("") or (match[0],)) for match in matches]
    return found


Comparison = ByResults | ByLines | ByText | ByValues


def comparison(spec: Spec, expected: Expected, *, exact: bool) -> Comparison:
    """The course's `wording: exact` outranks the rule's choice, which outranks the spec's."""
    rule = spec.rules[expected.rule]
    chosen = rule if rule.compare or rule.values else spec
    tolerance = next(t for t in (rule.tolerance, spec.tolerance, TOLERANCE) if t is not None)
    if exact or chosen.compare == "exact":
        return ByText(exact=True)
    if chosen.values:
        return ByValues(chosen.values, tolerance)
    name = chosen.compare or ("lines" if expected.source == "file" else "results")
    return _BY_NAME[name](tolerance)


_BY_NAME: dict[str, Callable[[float], Comparison]] = {
    "results": ByResults,
    "lines": ByLines,
    "loose": ByText,
}
