"""Chooses the calls of deal_two_hands. Each kind has a process, so that a crash hides no other."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from random import Random

import cards_oracle as oracle

from grader.api import Calls, Judgement, Run

from . import layout
from .deal_reading import Ask
from .deal_rules import DealMarker, Kind

MIDDLE_TOP = 25
MIDDLE_COUNTS = (1, 2, 3, 5)
TOPS = (-1, 0, 1, 2, 3, 4, 5, 8, 9, 25, 50, 51)
COUNTS = (*MIDDLE_COUNTS, 13, layout.HAND_SIZE, 0)
# Far apart, so that a ten which lost its suit in copying is still known by where it was due.
TEN_INDICES = (2, 23, 36, 49)


class Dealing:
    def __init__(self, generator: Random) -> None:
        self.deck = _deck(generator)
        self.asks: dict[Kind, list[Ask]] = defaultdict(list)
        for top, count in product(TOPS, COUNTS):
            self.asks[_kind(top, count)].append((top, count))
        self.asks["junk"] = self.asks["middle"]
        self.cases = [self._case(kind, asks) for kind, asks in self.asks.items()]

    def _case(self, kind: Kind, asks: Sequence[Ask]) -> Calls:
        hand = (layout.junk if kind == "junk" else layout.blank)(layout.HAND_SIZE)
        deck = layout.pack(self.deck)
        arguments = tuple(layout.deal_arguments(deck, top, count, hand) for top, count in asks)
        return Calls(f"deal-{kind}", layout.DEAL, arguments)

    def judge(self, runs: Sequence[Run[Calls]]) -> Judgement:
        return DealMarker(self.deck, self.asks, dict(zip(self.asks, runs, strict=True))).judge()


def _deck(generator: Random) -> list[str]:
    mixed = oracle.shuffle(oracle.DECK, generator)
    deck = [card for card in mixed if oracle.face(card) != "10"]
    for index, suit in zip(TEN_INDICES, oracle.SUITS, strict=True):
        deck.insert(index, "10" + suit)
    return deck


def _kind(top: int, count: int) -> Kind:
    size = top + 1
    if size == 0:
        return "empty"
    if count == 0:
        return "zero"
    if size > 2 * count:
        return "middle" if top == MIDDLE_TOP and count in MIDDLE_COUNTS else "ample"
    return "odd" if size % 2 else "short"
