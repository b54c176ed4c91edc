"""Reads who a line says has won, and whose its cards or numbers are. It knows only English.

A reading is plain if every word of its sentence is known and can be taken one way only. Nothing
else may cost a point.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from war_oracle import COMPUTER, PLAYER, TIE

from grader.api import UNKNOWN, Line, Vocabulary, Word

PLAYERS_CARD, COMPUTERS_CARD = "players", "computers"  # kinds of slot, beside "card"
FAINT, LIKELY, PLAIN = 1, 5, 25  # how much a reading counts
_MARKS = {PLAYERS_CARD: "\ue000", COMPUTERS_CARD: "\ue001", "card": "\ue002"}
_KEPT_MARKS = {",", "?", *_MARKS.values()}
_CARD_SIDES = {"\ue000": PLAYER, "\ue001": COMPUTER}
_SIDES = {"player": PLAYER, "computer": COMPUTER}
_CONFIRMED = {"player-wins": PLAYER, "computer-wins": COMPUTER}
_WINNING = {"wins", "beats", "best", "takes", "more-cards"}
_LOSING = {"loses", "worst", "out", "fewer-cards"}
_TYING = {"tie", "nobody"}
_HARMLESS = {"filler", "be", "game", "prize", "by", "to", "ignore", *_SIDES}
_PLAIN_VERDICT = {*_HARMLESS, *_TYING, "wins", "beats", "loses", "draw", ","}
_PLAIN_LABEL = {
    *_HARMLESS,
    "cards",
    "total",
    "for",
    "and",
    "tie",
    "tie-pile",
    "number",
    *_MARKS.values(),
}
_STRANGE = {UNKNOWN, "verb"}
_NO_VERDICT = {"if", "standing", "ask", "again", "move", "?"}
_SPACED_LETTERS = re.compile(r"\b[A-Z](?: [A-Z]){2,}\b")
_BOTH_CARDS = re.compile("\ue000.*?\ue001|\ue001.*?\ue000")
_SENTENCE_END = re.compile(r"(?<=[!?;])|(?<=[^.]\.)(?!\.)|(?<=[a-z]{2})(?=[A-Z][a-z])")


class Claim(NamedTuple):
    outcome: int
    strength: int
    about_a_round: bool = False
    is_part: bool = False  # of a longer line, whose other words could reverse it

    @property
    def plain(self) -> bool:
        return self.strength == PLAIN


class Label(NamedTuple):
    sides: tuple[int, ...]  # those that the line names, in order
    plain: bool
    follows_a_slot: bool  # the first of them does: "Guest 1, Dealer 3"

    def completed(self) -> "Label":
        """A guess for a line about both sides that names only one, or names one twice."""
        is_last = self.follows_a_slot or len(self.sides) > 1
        named = self.sides[-1]
        return Label((1 - named, named) if is_last else (named, 1 - named), False, False)


class Opinion(NamedTuple):
    """Whether some lines name the sides as we take them (1), the other way round (-1), or not."""

    sign: int = 0
    plain: bool = False
    faint: bool = False  # it rests on no more than which side is named


class Lexicon:
    """`speaker` is the side that says "I"."""

    def __init__(self, phrases: Mapping[str, str], speaker: int = COMPUTER) -> None:
        self._vocabulary = Vocabulary(phrases)
        self._sides = _SIDES | {"speaker": speaker}
        self._sides |= {"first-player": PLAYER, "second-player": COMPUTER}
        self._claims_in = lru_cache(maxsize=1 << 12)(self._read_claims)
        self.meanings = lru_cache(maxsize=1 << 12)(self._meanings)

    def claims(self, line: Line) -> list[Claim]:
        return self._claims_in(_marked(line))

    def _meanings(self, text: str) -> list[str]:
        """One for each word. Of the punctuation, only commas and question marks are kept."""
        words = self._vocabulary.words(text)
        kept = (
            w for w in words if w.meaning != w.text or w.text.isalpha() or w.text in _KEPT_MARKS
        )
        return [_kind_of_word(word) for word in kept]

    def label(self, line: Line) -> Label:
        meanings = [meaning for meaning in self.meanings(_marked(line)) if meaning != ","]
        named = [(at, self._sides[m]) for at, m in enumerate(meanings) if m in self._sides]
        sides = tuple(side for side, _ in groupby(side for _, side in named))
        slots = [at for at, m in enumerate(meanings) if m == "number" or m in _MARKS.values()]
        is_second = bool(named and slots) and 0 < slots[0] < named[0][0]
        return Label(sides, _PLAIN_LABEL.issuperset(meanings), is_second)

    def _read_claims(self, text: str) -> list[Claim]:
        meanings = self.meanings(text)
        if confirmed := [_CONFIRMED[meaning] for meaning in meanings if meaning in _CONFIRMED]:
            is_part = any(meaning in _STRANGE or meaning == "not" for meaning in meanings)
            return [Claim(outcome, PLAIN, is_part=is_part) for outcome in confirmed]
        text = _SPACED_LETTERS.sub(lambda letters: letters[0].replace(" ", ""), text)
        text = _BOTH_CARDS.sub(r"\g<0>,", text, count=1)  # what follows them is a clause of its own
        return [claim for part in _SENTENCE_END.split(text) for claim in self._of_sentence(part)]

    def _of_sentence(self, sentence: str) -> Iterator[Claim]:
        meanings = self.meanings(sentence)
        # In another language, a word that looks English tells nothing: "Il computer perde".
        is_foreign = 3 * sum(meaning in _STRANGE for meaning in meanings) > 2 * len(meanings)
        if is_foreign or _NO_VERDICT.intersection(meanings):
            return
        is_known = all(  # "round 3" is as plain as "this round"
            meaning in _PLAIN_VERDICT or (before, meaning) == ("prize", "number")
            for before, meaning in zip(["", *meanings], meanings, strict=False)
        )
        for is_break, clause in groupby(meanings, key=lambda meaning: meaning in (",", "and")):
            for outcome, strength in () if is_break else self._of_clause(list(clause)):
                strength = strength if is_known else min(strength, LIKELY)
                yield Claim(outcome, strength, "prize" in meanings)

    def _of_clause(self, meanings: Sequence[str]) -> Iterator[tuple[int, int]]:
        at = next((i for i, m in enumerate(meanings) if m in _WINNING or m in _LOSING), None)
        named = [self._sides[meaning] for meaning in meanings if meaning in self._sides]
        is_a_tie = "tie" in meanings and not (named and at is not None)
        if is_a_tie or "nobody" in meanings or meanings == ["draw"]:
            yield TIE, LIKELY if named else PLAIN
        elif at is not None:
            yield from self._around_verb(meanings[:at], meanings[at], meanings[at + 1 :])
        else:
            is_denied = "not" in meanings
            for side, meaning in ((PLAYER, "cheer"), (COMPUTER, "gloom")):
                yield from [(side ^ is_denied, LIKELY)] * (meaning in meanings)
            # A side that is named is the likely winner, unless it follows what may be a
            # verb: "Round to you" and "The loot is yours", but "Ann plunders you".
            if len(named) > 1 or not any(
                a == "verb" and b in _SIDES for a, b in pairwise(meanings)
            ):
                yield from ((side ^ is_denied, FAINT) for side in named[:1] + named)

    def _around_verb(
        self, ahead: Sequence[str], verb: str, behind: Sequence[str]
    ) -> Iterator[tuple[int, int]]:
        before, after = (  # a card stands for its side, where that is not named
            [self._sides[m] for m in part if m in self._sides]
            or [_CARD_SIDES[m] for m in part if m in _CARD_SIDES]
            for part in (ahead, behind)
        )
        is_loser = (verb in _LOSING) != ("not" in ahead)
        if after and (not before or (verb == "wins" and behind[0] == "by")):
            # "Winner: you" and "won by you". In "Ann beats you", the one named is the loser.
            is_object = verb in ("beats", "takes") and behind[0] != "by"
            subject, is_plain = after[0] ^ is_object, len(set(after)) == 1 and not before
        elif before:
            is_loser ^= verb in ("beats", "takes") and ahead[-1] == "be" and not after
            subject = before[-1]
            is_plain = len(set(before)) == 1 and not (after and verb == "wins")
        else:  # a bare "Victory" is the player's, and a name that we do not know is not
            name = behind[:2] if "by" in behind[:1] else ahead[-2:]
            if _STRANGE.isdisjoint(name):
                yield PLAYER ^ is_loser, LIKELY
            elif verb in ("wins", "loses"):
                yield COMPUTER ^ is_loser, FAINT
            return
        is_plain &= "tie" not in (*ahead, *behind)
        yield subject ^ is_loser, PLAIN if is_plain else LIKELY


def opinion_of(labels: Sequence[tuple[Label, tuple[int, ...]]]) -> Opinion:
    """From labels, each with the sides whose cards or numbers its line really holds."""
    comparable = [(label, sides) for label, sides in labels if len(label.sides) == len(sides)]
    comparable = comparable or [
        (label.completed(), sides) for label, sides in labels if label.sides and len(sides) == 2
    ]
    if any(label.sides == sides for label, sides in comparable if label.plain):
        return Opinion(1, plain=True)
    signs = Counter(1 if label.sides == sides else -1 for label, sides in comparable)
    if not signs or signs[1] == signs[-1]:
        return Opinion()
    plain = not signs[1] and any(label.plain for label, _ in comparable)
    return Opinion(1 if signs[1] > signs[-1] else -1, plain)


def fixed_runs(line: Line) -> list[str]:
    """The text before each slot and after the last, without the punctuation around its words."""
    edges = [0, *(at for slot in line.slots for at in (slot.start, slot.end)), len(line.text)]
    runs = [line.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [re.sub(r"^\W+|\W+$", "", run) or run.strip() for run in runs]


def _kind_of_word(word: Word) -> str:
    if word.meaning != UNKNOWN:
        return word.meaning
    return "number" if word.text.isdecimal() else "verb" if word.text.endswith("s") else UNKNOWN


def _marked(line: Line) -> str:
    """Its text with a mark in place of each card. Only a side's number can matter."""
    text = line.text
    for slot in reversed(line.slots):
        if slot.kind in _MARKS:
            text = f"{text[: slot.start]} {_MARKS[slot.kind]} {text[slot.end :]}"
        elif slot.text not in ("1", "2"):
            text = f"{text[: slot.start]}0{text[slot.end :]}"
    return text
