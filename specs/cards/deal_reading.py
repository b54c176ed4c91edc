"""Reads what one call of deal_two_hands did: which cards of the deck went where."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest

import cards_oracle as oracle

from grader.api import Calls, Fault, Run

from . import layout
from .evidence import strays

Ask = tuple[int, int]  # top and count
Hand = tuple[int | None, ...]  # for each slot up to the last card, that card's index in the deck


@dataclass(frozen=True)
class Deal:
    """One finished call."""

    run: Run[Calls]
    index: int
    top: int
    count: int
    returned: int
    texts: tuple[list[str], ...]  # each hand's slots as the call left them
    hands: tuple[Hand, ...]
    expected: tuple[tuple[int, ...], ...]
    damaged: bool  # a card was copied only in part
    faults: tuple[Fault, ...]  # out of bounds, in this call or an earlier one of its process

    @property
    def example(self) -> str:
        return layout.deal_example(self.top, self.count)

    @property
    def size(self) -> int:
        return self.top + 1

    @property
    def due(self) -> int:
        return sum(map(len, self.expected))

    @cached_property
    def cards(self) -> list[int]:
        """The deck indices, in the order of a deal by turns."""
        return [card for card in chain(*zip_longest(*self.hands)) if card is not None]

    @property
    def dealt(self) -> int:
        """How many cards were taken, counting any that a later one overwrote in a hand."""
        return self.returned if self.overwrote else len(self.cards)

    @property
    def overwrote(self) -> bool:
        cards = self.cards
        reach = self.size - min(cards, default=self.size)
        return len(cards) < reach == self.returned == self.due and max(cards) <= self.top

    @property
    def has_gaps(self) -> bool:
        return any(None in hand for hand in self.hands)


def read_deals(deck: Sequence[str], asks: Sequence[Ask], run: Run[Calls]) -> list[Deal]:
    indices = {card: index for index, card in enumerate(deck)}
    faults = strays(run)
    deals = []
    for index, ((top, count), call) in enumerate(zip(asks, run.recording.returned, strict=False)):
        due = oracle.deal_two_hands(deck, top, count)
        expected = tuple(tuple(indices[card] for card in hand) for hand in due)
        texts = tuple(layout.unpack(hand) for hand in layout.hands_after(call))
        hands = tuple(_read_hand(*both, indices) for both in zip(texts, expected, strict=True))
        damaged = any(
            card is not None and deck[card] != text
            for hand, slots in zip(hands, texts, strict=True)
            for card, text in zip(hand, slots, strict=False)
        )
        so_far = tuple(fault for fault in faults if fault.call <= index)
        value = layout.number(call)
        deals.append(Deal(run, index, top, count, value, texts, hands, expected, damaged, so_far))
    return deals


def _read_hand(texts: Sequence[str], expected: Sequence[int], indices: dict[str, int]) -> Hand:
    """Slots past the last card are the student's to clear or to mark."""
    hand = [indices.get(text) for text in texts]
    for slot, due in enumerate(expected):
        if hand[slot] is None:
            hand[slot] = _recognise(texts[slot], due, indices)
    while hand and hand[-1] is None:
        hand.pop()
    return tuple(hand)


def _recognise(text: str, due: int, indices: dict[str, int]) -> int | None:
    """The card that a partial copy came from. "10" could be any ten, so take the nearest."""
    if not text:
        return None
    for length in (3, 2, 1):
        if alike := [index for card, index in indices.items() if card[:length] == text[:length]]:
            return min(alike, key=lambda index: abs(index - due))
    return None
