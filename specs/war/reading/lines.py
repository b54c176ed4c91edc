"""Reads one line at a time. Lines that differ only in cards and numbers are read once."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct

from grader.api import UNKNOWN, Vocabulary, Word

from .claims import Claim, awaits_a_name, claims_in, only_a_name
from .counts import HOLDERS, Count, counts_in
from .notation import CARD, NUMBER, STARTER_CARD, STARTER_NAMES, mark
from .verbs import PILES, SIDE

_LONGEST_LINE = 2000  # a whole pile may be moved on one line
_OPEN_ENDS = (":", ".", "…", "be", "goes-to")
_SPACED_OUT = re.compile(r"\b(?:[A-Z] ){2,}[A-Z]\b")  # "Y O U   W I N"
_PADDING = re.compile(r"([^\w\ue000\ue001])\1+")
_DEFAULT_NAMES = {"speaker": "computer", "they": "they"}


class Sense(Struct, frozen=True):
    """What a template says."""

    template: str
    key: str  # the same for lines that differ only in padding
    meanings: frozenset[str]
    owners: tuple[int | None, ...]  # of each card
    heading: tuple[int, ...]  # on a line of labels alone: whose the next cards or numbers are
    claims: tuple[Claim, ...]
    counts: tuple[Count, ...]
    strange: tuple[str, ...]  # the words that could be a side's name
    moves: bool
    asks: bool
    awaits_a_name: bool
    only_a_name: bool
    labels_a_card: bool
    can_head: bool  # the lines below it


class Line(NamedTuple):
    text: str
    sense: Sense
    cards: tuple[int, ...]
    numbers: tuple[int, ...]


class LineReader:
    """`names` gives the meaning of words that one program uses for a side."""

    def __init__(
        self, vocabulary: Vocabulary, notation: re.Pattern[str], names: Mapping[str, str]
    ) -> None:
        self._vocabulary = vocabulary
        self._mark = lru_cache(maxsize=1 << 12)(partial(mark, notation=notation))
        self._names = _DEFAULT_NAMES | dict(names)
        self.read = lru_cache(maxsize=1 << 13)(self._read)
        self._sense = lru_cache(maxsize=1 << 12)(self._read_template)

    def _read(self, text: str) -> Line:
        # Most lines are a few fixed words around the starter's own card names.
        pieces = STARTER_CARD.split(text[:_LONGEST_LINE])
        template, cards, numbers = self._mark(pieces[0])
        for at in range(1, len(pieces), 2):
            following = self._mark(pieces[at + 1])
            template += CARD + following.template
            cards += (STARTER_NAMES[pieces[at]], *following.cards)
            numbers += following.numbers
        return Line(text, self._sense(template.strip()), cards, numbers)

    def _read_template(self, template: str) -> Sense:
        printed = self._vocabulary.words(_SPACED_OUT.sub(_closed_up, template))
        words = [word._replace(meaning=self._meaning(word)) for word in printed]
        meanings = frozenset(word.meaning for word in words)
        claims = claims_in(words)
        labels_only = all(claim.faint for claim in claims) and not meanings & {
            CARD,
            NUMBER,
            "ask",
            "?",
        }
        owners = _owners(words)
        holders = [HOLDERS[word.meaning] for word in words if word.meaning in HOLDERS]
        has_letters = template.lower() != template.upper()
        return Sense(
            template=template,
            key=_PADDING.sub(r"\1", "".join(template.split())),
            meanings=meanings,
            owners=owners,
            heading=tuple(dict.fromkeys(holders)) if labels_only else (),
            claims=claims,
            counts=counts_in(words),
            strange=tuple(_name(w) for w in printed if w.meaning in (UNKNOWN, *_DEFAULT_NAMES)),
            moves=bool(meanings & PILES),
            asks=bool(meanings & {"ask", "?"}),
            awaits_a_name=awaits_a_name(words) and words[-1].meaning in _OPEN_ENDS,
            only_a_name=only_a_name(words),
            labels_a_card=any(owner is not None for owner in owners),
            can_head=has_letters and not meanings & {CARD, NUMBER},
        )

    def _meaning(self, word: Word) -> str:
        if word.meaning in (UNKNOWN, *_DEFAULT_NAMES):
            return self._names.get(_name(word), word.meaning)
        return word.meaning


def _closed_up(match: re.Match[str]) -> str:
    return match[0].replace(" ", "")


def _name(word: Word) -> str:
    if word.meaning != UNKNOWN:
        return word.meaning
    return word.text.lower().replace("’", "'").removesuffix("'s").removesuffix("s")


def _owners(words: Sequence[Word]) -> tuple[int | None, ...]:
    """Each card belongs to the side named before it or, if labels follow cards, after it."""
    order = [word.meaning for word in words if word.meaning in SIDE or word.meaning == CARD]
    gaps: list[list[int]] = [[]]
    for meaning in order:
        if meaning == CARD:
            gaps.append([])
        else:
            gaps[-1].append(SIDE[meaning])
    meanings = [word.meaning for word in words]
    if len(gaps) == 3 and len(set(gaps[0])) == 2 and not gaps[1]:  # "You vs computer: X vs Y"
        return gaps[0][-2], gaps[0][-1]
    if len(gaps) > 1 and (
        _each_is_for_a_side(meanings) or (not gaps[0] and _label_follows(meanings))
    ):
        return tuple(gap[0] if gap else None for gap in gaps[1:])
    return tuple(gap[-1] if gap else None for gap in gaps[:-1])


def _each_is_for_a_side(meanings: Sequence[str]) -> bool:
    """As in "I deal X for you, Y for me"."""
    words = [meaning for meaning in meanings if meaning != "filler"]
    after = [words[at + 1 : at + 3] for at, meaning in enumerate(words) if meaning == CARD]
    return all(len(two) == 2 and two[0] in ("for", "to", "(") and two[1] in SIDE for two in after)


def _label_follows(meanings: Sequence[str]) -> bool:
    """As in "X (you) vs Y (computer)". Not in "X vs Y: you win", nor in "HAL: X  You: Y"."""
    after_last = meanings[len(meanings) - meanings[::-1].index(CARD) :]
    named = next((at for at, meaning in enumerate(after_last) if meaning in SIDE), None)
    if named is None:
        return False
    between = meanings[meanings.index(CARD) : len(meanings) - len(after_last)]
    return meanings.count(CARD) == 1 or any(meaning in SIDE for meaning in between)
