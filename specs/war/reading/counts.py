"""Reads how many cards a line says are where."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from war_oracle import TIE

from grader.api import UNKNOWN, Word

from .notation import NUMBER
from .verbs import SIDE

Kind = Literal["total", "part", "other"]

HOLDERS = {**SIDE, "tie": TIE, "tie-pile": TIE, "level": TIE}
_BREAKS = {",", ";", "|", "!", "?", "(", ")", "[", "]", "/", "+", "and"}
_PARTS = {"win-pile", "draw-pile", "draw"}
_OF_CARDS = {"cards", "tie-pile", *_PARTS}
_ROUND_ENDS = {"wins", "loses", "tie", "level"}
_OTHERS = {"tally", "standing", "prize", "by", "more-cards", "fewer-cards", "ask", "if"}


class Count(NamedTuple):
    number: int | None  # which of the line's numbers; None for "no cards"
    holder: int | None  # a side, or TIE; None if the line does not say
    kind: Kind
    plain: bool  # it cannot be a misreading


def counts_in(words: Sequence[Word]) -> tuple[Count, ...]:
    counts: list[Count] = []
    carried: int | None = None  # "You: 3 to draw, 2 won, 5 in all"
    unused = False  # "| You | 5 |"
    tallying = False  # "Rounds won: 3, lost: 2, tied: 1"
    index = 0
    if listed := _listed_holders(words):
        return tuple(Count(at, holder, "total", True) for at, holder in enumerate(listed))
    for clause in _clauses(words):
        tallying = ("tally" in clause or tallying) and not _OF_CARDS & set(clause)
        for labels in _labels_by_number(clause):
            holder = _holder(labels)
            plain = (holder is not None or unused) and UNKNOWN not in labels
            carried = carried if holder is None else holder
            kind = "other" if tallying and _ROUND_ENDS & set(labels) else _kind(labels)
            counts.append(Count(index, carried, kind, plain and "wins" not in labels))
            index, unused = index + 1, False
        if NUMBER not in clause and (holder := _holder(clause)) is not None:
            carried, unused = holder, not {"wins", "loses", "beats", UNKNOWN} & set(clause)
            if {"out", "none"} & set(clause) and not _PARTS & set(clause):
                counts.append(Count(None, holder, "total", False))
    return tuple(counts)


def _listed_holders(words: Sequence[Word]) -> list[int]:
    """As in "Cards (you/computer/tie): 5/3/0" and "5-3 (you-dealer)": lists in the same order."""
    meanings = [word.meaning for word in words]
    named = [meaning for meaning in meanings if len(meaning) > 1 or meaning == NUMBER]
    holders = [HOLDERS[meaning] for meaning in named if meaning in HOLDERS]
    listed = (NUMBER, NUMBER) in pairwise(named) and len(set(holders)) == len(holders)
    plain = not {"wins", "beats", "loses", *_OTHERS} & set(named)
    return holders if listed and plain and len(holders) == named.count(NUMBER) else []


def _clauses(words: Sequence[Word]) -> Iterator[list[str]]:
    clause: list[str] = []
    for at, word in enumerate(words):
        beside = [each.meaning for each in words[max(0, at - 1) : at + 2]]
        # A row of dots leads the eye to a number, and does not end a sentence.
        if word.meaning in _BREAKS or (word.meaning == "." and beside.count(".") == 1):
            yield clause
            clause = []
        elif (
            word.meaning == "="
            and NUMBER in clause
            and beside[-1] == NUMBER
            and "+" in [w.meaning for w in words[:at]]
        ):
            yield clause
            clause = ["total"]  # "3 draw + 2 won = 5"
        else:
            clause.append(word.meaning)
    yield clause


def _labels_by_number(clause: list[str]) -> list[list[str]]:
    """The words that belong to each number: those before it, or else those after it."""
    gaps: list[list[str]] = [[]]
    for meaning in clause:
        if meaning == NUMBER:
            gaps.append([])
        else:
            gaps[-1].append(meaning)
    if len(gaps) <= 2:
        return [clause] * (len(gaps) - 1)
    if gaps[1][:1] == ["tally"] and _holder(gaps[0]) is None:  # "After 3 rounds you have 4 cards"
        return [["tally"], *_labels_by_number(clause[len(gaps[0]) + 2 :])]
    if gaps[0][-1:] == ["prize"]:  # "Round 3 You 4 Computer 2"
        return [gaps[0], *_labels_by_number(clause[len(gaps[0]) + 1 :])]
    if _holder(gaps[0]) is None and not _PARTS & set(gaps[0]) and _holder(gaps[-1]) is not None:
        return gaps[1:]
    return [*gaps[:-2], gaps[-2] + gaps[-1]]


def _holder(labels: Sequence[str]) -> int | None:
    holders = [HOLDERS[label] for label in labels if label in HOLDERS]
    if len(holders) == 2 and list(labels[-2:-1]) == ["for"]:  # "I count 5 for you"
        holders.reverse()
    return TIE if TIE in holders else holders[0] if holders else None


def _kind(labels: Sequence[str]) -> Kind:
    present = set(labels)
    if ("by", "tie") in pairwise(labels):  # "removed by ties" is no margin, as "won by 4" is
        present.remove("by")
    if "total" in present and "tally" not in present:
        return "total"
    if present & _OTHERS - {"prize"} or ("prize" in present and "cards" not in present):
        return "other"
    if {"win-pile", "draw-pile"} <= present:
        return "total"
    return "part" if present & _PARTS or ("wins" in present and "cards" not in present) else "total"
