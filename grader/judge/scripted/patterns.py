"""Makes a case's input from the patterns of `generate`, or from the author's function.

Either way an input is fixed by a list of whole numbers, its choices. Drawing a case and shrinking
one both work on that list alone.
"""

import random
import re
import string
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from grader.model.spec import Generate

_FIELD = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_LINES = re.compile(r"\{\s*(\w+)\s+lines\s*\} ?")
_RANGE = r"\s+(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)"
_LETTERS = string.ascii_lowercase + string.ascii_uppercase
# The last four stand next to the letters in ASCII, where a test for a letter is often off by one.
_CHARACTERS = _LETTERS + " .,!?-0123456789@[`{"
_LONGEST = {"word": 12, "text": 40}
_MOST_CHOICES = 100_000
_FIELDS = (
    "{int A..B}, {float A..B}, {word}, {text}, {one-of a|b}, {int A..B as n}, "
    "{n times FIELD} or, at the start of a line, {n lines}"
)


class Range(NamedTuple):
    low: int
    high: int
    kind: Literal["value", "count", "character"] = "value"

    def clamped(self, number: int) -> int:
        return min(self.high, max(self.low, number))


class Items(NamedTuple):
    """A list in the input: where its count stands among the choices, and where each item does."""

    counted_at: int
    spans: list[tuple[int, int]]


class Choices:
    """Asks a strategy for each number, and keeps what was chosen."""

    def __init__(self, strategy: Callable[[Range, "Choices"], int]) -> None:
        self.made: list[int] = []
        self.ranges: list[Range] = []
        self.lists: list[Items] = []
        self._strategy = strategy

    def pick(self, within: Range) -> int:
        if len(self.made) >= _MOST_CHOICES:
            raise OverflowError(f"a case of at most {_MOST_CHOICES:,} numbers and letters")
        self.made.append(within.clamped(self._strategy(within, self)))
        self.ranges.append(within)
        return self.made[-1]

    def repeat(self, count: int, item: Callable[[], str]) -> list[str]:
        """`count` is the place of the choice that says how many."""
        spans, items = [], []
        for _ in range(self.made[count]):
            start = len(self.made)
            items.append(item())
            spans.append((start, len(self.made)))
        self.lists.append(Items(count, spans))
        return items


class Input(NamedTuple):
    args: tuple[str, ...]
    answers: tuple[str, ...]
    stdin: bytes | None


Maker = Callable[[Choices], Input]


def from_patterns(generate: Generate) -> Maker:
    """Making an input raises ValueError, with what was expected, if a pattern cannot be read."""

    def make(choices: Choices) -> Input:
        filler = _Filler(choices)
        args, answers, piped = map(filler.lines, (generate.args, generate.answers, generate.stdin))
        stdin = "".join(f"{line}\n" for line in piped).encode() if generate.stdin else None
        return Input(args, answers, stdin)

    return make


def from_function(function: Callable[[random.Random], Any]) -> Maker:
    def make(choices: Choices) -> Input:
        given = function(_ChosenRandom(choices))
        if not isinstance(given, Mapping) or given.keys() - set(Input._fields):
            raise ValueError("a function that returns a dict of `args`, `answers` or `stdin`")
        stdin = given.get("stdin")
        if not isinstance(stdin, str | bytes | None):
            stdin = "".join(f"{line}\n" for line in stdin)
        args, answers = (_texts(given.get(key, ())) for key in ("args", "answers"))
        return Input(args, answers, stdin.encode() if isinstance(stdin, str) else stdin)

    return make


def _texts(given: Any) -> tuple[str, ...]:
    return tuple(map(str, [given] if isinstance(given, str | int | float) else given))


class _ChosenRandom(random.Random):
    """The usual generator, except that all that it gives comes from the choices."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self.gauss_next = None

    def __new__(cls, choices: Choices) -> "_ChosenRandom":
        return super().__new__(cls)

    def randint(self, a: int, b: int) -> int:
        return self._choices.pick(Range(a, b))

    def getrandbits(self, k: int, /) -> int:
        return self.randint(0, 2**k - 1)

    def random(self) -> float:
        return self.getrandbits(30) / 2**30


class _Filler:
    """Fills in the fields of one case."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._counts: dict[str, int] = {}  # the place of each named number among the choices

    def lines(self, patterns: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(line for pattern in patterns for line in self._repeated(pattern))

    def _repeated(self, pattern: str) -> list[str]:
        if lines := _LINES.match(pattern):
            rest = pattern[lines.end() :]
            return self._choices.repeat(self._count(lines[1]), lambda: "".join(self._parts(rest)))
        return ["".join(self._parts(pattern))]

    def _parts(self, pattern: str) -> Iterator[str]:
        for index, part in enumerate(_FIELD.split(pattern)):
            if part in ("{{", "}}"):
                yield part[0]
            elif index % 2:
                yield self._field(part[1:-1].strip())
            elif "{" in part or "}" in part:
                raise ValueError(f"braces in pairs, or doubled, but found {pattern}")
            else:
                yield part

    def _field(self, field: str) -> str:
        pick = self._choices.pick
        if times := re.fullmatch(r"(\w+)\s+times\s+(.+)", field):
            return " ".join(
                self._choices.repeat(self._count(times[1]), lambda: self._field(times[2]))
            )
        if whole := re.fullmatch(r"int\s+(-?\d+)\s*\.\.\s*(-?\d+)(?:\s+as\s+(\w+))?", field):
            if whole[3]:
                self._counts[whole[3]] = len(self._choices.made)
            return str(pick(_range(field, int(whole[1]), int(whole[2]), counts=bool(whole[3]))))
        if real := re.fullmatch(f"float{_RANGE}", field):
            decimals = max(2, *(len(bound.partition(".")[2]) for bound in real.groups()))
            low, high = (int(Decimal(bound).scaleb(decimals)) for bound in real.groups())
            return f"{Decimal(pick(_range(field, low, high))).scaleb(-decimals).normalize():f}"
        if listed := re.fullmatch(r"one-of\s+(.+)", field):
            options = [option.strip() for option in listed[1].split("|")]
            return options[pick(Range(0, len(options) - 1))]
        if field in _LONGEST:
            return self._text(_LETTERS if field == "word" else _CHARACTERS, _LONGEST[field])
        raise ValueError(f"a field such as {_FIELDS}, but found {{{field}}}")

    def _text(self, alphabet: str, longest: int) -> str:
        choices, letter = self._choices, Range(0, len(alphabet) - 1, "character")
        choices.pick(Range(1, longest, "count"))
        letters = choices.repeat(len(choices.made) - 1, lambda: alphabet[choices.pick(letter)])
        return "".join(letters).strip() or alphabet[0]

    def _count(self, name: str) -> int:
        if name.isdigit():
            self._choices.pick(Range(int(name), int(name), "count"))
            return len(self._choices.made) - 1
        if name not in self._counts:
            raise ValueError(f"a field such as {{int 1..9 as {name}}} before {name} is used")
        return self._counts[name]


def _range(field: str, low: int, high: int, *, counts: bool = False) -> Range:
    if low > high:
        raise ValueError(f"the lower bound first in {{{field}}}")
    return Range(low, high, "count" if counts else "value")
