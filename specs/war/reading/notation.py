"""Finds the cards in what a program prints, however it writes them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from war_oracle import SUITS, VALUES

from grader.api import Line, LineReader, screen_lines

SUITLESS = 52  # a card shown by its value alone is this plus that value

_VALUES = {name.lower(): value for value, name in enumerate(VALUES)}
_VALUES |= {str(value + 1): value for value in range(13)}
_VALUES |= {"deuce": 1, "14": 0, "a": 0, "t": 9, "j": 10, "q": 11, "k": 12}
_SUITS = {mark: suit for suit, marks in enumerate(("c♣♧", "d♦♢", "h♥♡", "s♠♤")) for mark in marks}

_NAME = "|".join([*VALUES, "deuce"])
_RANK = r"1[0-4]|[1-9]|[AJQKT]"
_SUIT = "|".join(f"{name}?" for name in SUITS) + "|[♣♧♦♢♥♡♠♤]"
_BETWEEN = r"(?: ?\(\d+\))?[ _,/:(\[-]{0,8}(?:of|o'|suit\W{1,3}|[a-z]{1,3} )?[ _-]{0,8}"
_START, _END = "(?<![A-Za-z0-9À-ÿ])", "(?![A-Za-z0-9À-ÿ])"
_LONE_RANK = rf"{_START}(?!(?-i:a) (?!of))(?:{_RANK})"  # not the "a" of "a Spade"
_JOINT = r"(?:[-/]| of | (?=[CDHS](?!\s*[:=\d])))?"  # not the "2 C" of "P: 2 C: 0"
_VALUE_ALONE = rf"\b(?P<value3>{_NAME}|{_NAME.upper()})\b(?! (?i:cards?|is low|low))"
_STARTERS = rf"(?P<value>{'|'.join(VALUES)}) of (?P<suit>{'|'.join(SUITS)})"
_VALUE_FIRST = (
    rf"(?i:(?P<value>{_NAME}|{_LONE_RANK}){_BETWEEN}(?P<suit>{_SUIT}))"
    rf"|{_START}(?!A[sh],? [a-z])(?P<value2>{_RANK}){_JOINT}(?P<suit2>[CDHScdhs]){_END}"
    rf"|{_VALUE_ALONE}"
)
_SUIT_FIRST = (
    rf"(?i:(?P<suit>{_SUIT}){_BETWEEN}(?P<value>{_NAME}|{_RANK})\b)"
    rf"|\b(?P<suit2>[CDHS])-?(?P<value2>{_RANK})\b"
)
_FRAME = r"[\s|│║┃!:*#+\[\]-]*"
_RANKS_ALONE = rf"{_FRAME}(?:(?:10|[2-9AJQKT]|(?i:{_NAME}))\b{_FRAME}){{1,2}}"
_SUITS_ALONE = rf"{_FRAME}(?:(?:(?i:{_SUIT})|[CDHS]\b){_FRAME}){{1,2}}"
_TOKEN = r"\w+|[♣♧♦♢♥♡♠♤]"
_WORD = r"[^\W\d_]+"
_LONGEST_LINE = 2000

Sample = tuple[str, Sequence[int]]  # an output, and the cards that it should show


class Printed(NamedTuple):
    line: Line
    cards: tuple[int, ...]


class Notation:
    """One way of writing cards. `names` translates a program's own words for values and suits."""

    def __init__(
        self, card: str, *, drawn: bool = False, names: Mapping[str, str] | None = None
    ) -> None:
        self._card, self._drawn, self._names = re.compile(card), drawn, names
        self._reader = LineReader({"card": card, "number": r"\d+"})
        self._row = lru_cache(maxsize=1 << 14)(self._read_row)
        self.read = lru_cache(maxsize=1 << 10)(self._read)

    def cards(self, output: str) -> list[int]:
        return [card for printed in self.read(output) for card in printed.cards]

    def _read(self, output: str) -> list[Printed]:
        rows = screen_lines(output)
        return [
            self._row(row) for row in (_unstacked(rows) if self._drawn else rows) if row.strip()
        ]

    def _read_row(self, row: str) -> Printed:
        row = row[:_LONGEST_LINE]
        if names := self._names:
            row = re.sub(_WORD, lambda word: names.get(word[0], word[0]), row)
        cards = []
        for match in self._card.finditer(row):
            found = {name.rstrip("23"): text for name, text in match.groupdict().items() if text}
            suit = 13 * _SUITS.get(found["suit"][0].casefold(), 0) if "suit" in found else SUITLESS
            cards.append(suit + _VALUES.get(found["value"].casefold(), 0))
        return Printed(self._reader.read(row), tuple(cards))


@cache
def _known(card: str, *, drawn: bool = False) -> Notation:
    return Notation(card, drawn=drawn)


def starters_notation() -> Notation:
    return _known(_STARTERS)


def _notations(samples: Sequence[Sample]) -> Iterator[Notation]:
    yield starters_notation()
    yield _known(_VALUE_FIRST)
    yield _known(_VALUE_FIRST, drawn=True)
    yield _known(_SUIT_FIRST)
    if names := _own_names(samples):
        yield Notation(_VALUE_FIRST, names=names)
        yield Notation(_SUIT_FIRST, names=names)


def best_notation(samples: Sequence[Sample]) -> Notation:
    """The first that finds every card in full, or else the one that finds most."""
    misses = {}
    for notation in _notations(samples):
        found = [(cards, notation.cards(text)) for text, cards in samples]
        if not (unsuited := sum(card not in printed for cards, printed in found for card in cards)):
            return notation
        misses[notation] = sum(len(missing_from(*each)) for each in found), unsuited
    return min(misses, key=misses.__getitem__)


def missing_from(cards: Sequence[int], printed: Collection[int]) -> list[int]:
    """A value alone stands for its card."""
    return [card for card in cards if card not in printed and SUITLESS + card % 13 not in printed]


def all_among(cards: Sequence[int], printed: Collection[int]) -> bool:
    return not missing_from(cards, printed)


def _own_names(samples: Sequence[Sample]) -> dict[str, str]:
    """Each word that is printed exactly when a value or a suit is in play, with its English."""
    words: dict[str, set[int]] = defaultdict(set)
    names: dict[str, set[int]] = defaultdict(set)
    for index, (text, cards) in enumerate(samples):
        for word in re.findall(_WORD, "\n".join(screen_lines(text))):
            words[word].add(index)
        for card in cards:
            names[VALUES[card % 13]].add(index)
            names[SUITS[card // 13]].add(index)
    times = Counter(map(frozenset, names.values()))
    meanings = {frozenset(seen): name for name, seen in names.items()}
    return {
        word: meanings[frozenset(seen)]
        for word, seen in words.items()
        if times[frozenset(seen)] == 1 and 2 < len(seen) < len(samples)
    }


def _unstacked(rows: list[str]) -> list[str]:
    """For cards drawn as pictures: a row of values takes its suits from a row just below."""
    rows = list(rows)
    for at, row in enumerate(rows):
        if len(row) < 200 and re.fullmatch(_RANKS_ALONE, row):
            below = (each[:200] for each in rows[at + 1 : at + 4])
            suits = next(
                (re.findall(_TOKEN, r) for r in below if re.fullmatch(_SUITS_ALONE, r)), []
            )
            if len(suits) == len(values := re.findall(_TOKEN, row)):
                rows[at] = "  ".join(map(" of ".join, zip(values, suits, strict=True)))
    return rows
