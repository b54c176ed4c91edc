"""Finds the cards and the numbers in a line, and leaves marks in their place."""

import re
from typing import NamedTuple

from war_oracle import SUITS, VALUES, card_name

CARD, NUMBER = "\ue000", "\ue001"
SUITLESS = 52  # a card shown by its value alone is this plus that value

_VALUES = {name.lower(): value for value, name in enumerate(VALUES)}
_VALUES |= {str(value + 1): value for value in range(13)}
_VALUES |= {"deuce": 1, "14": 0, "a": 0, "t": 9, "j": 10, "q": 11, "k": 12}
_SUITS = {mark: suit for suit, marks in enumerate(("c♣♧", "d♦♢", "h♥♡", "s♠♤")) for mark in marks}
_SPELT = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}

_NAME = "|".join([*VALUES, "deuce"])
_RANK = r"1[0-4]|[1-9]|[AJQKT]"
_SUIT = "|".join(f"{name}?" for name in SUITS)
_SYMBOL = "[♣♧♦♢♥♡♠♤]"
_BETWEEN = r"(?: ?\(\d+\))?[ _,/:(\[-]{0,8}(?:of|o'|suit\W{1,3})?[ _-]{0,8}"
_NUMBER = (
    rf"(?P<number>\d{{1,9}})|\b(?P<spelt>(?:{'|'.join(_TENS)})(?:[ -]\w+)?|{'|'.join(_SPELT)})"
    r"(?= cards?\b)"
)
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_LONE_RANK = rf"{_START}(?!(?-i:a) (?!of))(?:{_RANK})"  # not the "a" of "a Spade"
_JOINT = r"(?:[-/]| of | (?=[CDHS](?!\s*[:=\d])))?"  # not the "2 C" of "P: 2 C: 0"
_FORMS = (
    rf"(?i:(?P<value>{_NAME}|{_LONE_RANK}){_BETWEEN}(?P<suit>{_SUIT}|{_SYMBOL}))"
    rf"|{_START}(?!A[sh],? [a-z])(?P<value2>{_RANK}){_JOINT}(?P<suit2>[CDHScdhs]){_END}",
    rf"(?i:(?P<suit>{_SUIT}|{_SYMBOL}){_BETWEEN}(?P<value>{_NAME}|{_RANK})\b)"
    rf"|\b(?P<suit2>[CDHS])-?(?P<value2>{_RANK})\b",
    rf"\b(?P<value>{_NAME}|{_NAME.upper()})\b(?! (?i:cards?|is low|low))",
)
# Value then suit, suit then value, and the value alone. A program is read in one of them.
NOTATIONS = tuple(re.compile(f"{form}|(?i:{_NUMBER})") for form in _FORMS)
CARD_LIKE = re.compile(rf"(?i:\b(?:{_NAME})\b|{_SUIT})|{_SYMBOL}|[\U0001f0a0-\U0001f0df]|\b[JQK]\b")

STARTER_NAMES = {card_name(card): card for card in range(52)}
STARTER_CARD = re.compile(f"((?:{'|'.join(VALUES)}) of (?:{'|'.join(SUITS)}))")

_MODEL_NUMBER = re.compile(r"(?<=[A-Za-z])[ -]?[1-9]\d?00\d?\b")  # of "WarBot 3000"
_VALUE_NAME = re.compile(rf"\b(?:{_NAME})\b", re.IGNORECASE)


_FRAME = r"[\s|│║┃!:*#+\[\]-]*"
_RANKS_ALONE = re.compile(rf"{_FRAME}(?:(?:10|[2-9AJQKT]|(?i:{_NAME}))\b{_FRAME}){{1,2}}")
_SUITS_ALONE = re.compile(rf"{_FRAME}(?:(?:(?i:{_SUIT})|{_SYMBOL}|[CDHS]\b){_FRAME}){{1,2}}")
_TOKEN = re.compile(rf"\w+|{_SYMBOL}")


class Marked(NamedTuple):
    template: str
    cards: tuple[int, ...]
    numbers: tuple[int, ...]


def mark(line: str, notation: re.Pattern[str]) -> Marked:
    cards, numbers = [], []

    def replace(match: re.Match[str]) -> str:
        found = match.groupdict()
        if found["number"] or found["spelt"]:
            numbers.append(int(found["number"] or _spelt(found["spelt"])))
            return NUMBER
        value = _VALUES.get((found["value"] or found["value2"]).casefold(), 0)
        suit = found.get("suit") or found.get("suit2")
        cards.append(value + (13 * _SUITS.get(suit[0].casefold(), 0) if suit else SUITLESS))
        return CARD

    template = notation.sub(
        replace, _MODEL_NUMBER.sub("", line).expandtabs(4).replace(CARD, "").replace(NUMBER, "")
    )
    return Marked(template, tuple(cards), tuple(numbers))


def unstacked(lines: list[str]) -> list[str]:
    """For cards drawn as pictures: a line of values takes its suits from a line just below."""
    lines = list(lines)
    for at, line in enumerate(lines):
        if len(line) < 200 and _RANKS_ALONE.fullmatch(line):
            below = [each[:200] for each in lines[at + 1 : at + 4]]
            suits = next(
                (_TOKEN.findall(each) for each in below if _SUITS_ALONE.fullmatch(each)), []
            )
            if len(suits) == len(values := _TOKEN.findall(line)):
                lines[at] = "  ".join(map(" of ".join, zip(values, suits, strict=True)))
    return lines


def same_card(shown: int, real: int) -> bool:
    return shown == real or (max(shown, real) >= SUITLESS and shown % 13 == real % 13)


def named_values(line: str) -> list[int]:
    return [_VALUES.get(name.casefold(), 0) for name in _VALUE_NAME.findall(line)]


def _spelt(words: str) -> int:
    parts = re.split("[ -]", words.lower())
    return sum(_SPELT.index(part) if part in _SPELT else _TENS.get(part, 0) for part in parts)
