"""Measures how well a sample of shuffles is mixed.

The limits are sizes of effect, not tests of significance: the handout's own algorithm is
measurably biased, and earns full marks. tests/cards/example_shuffles.py measures the margins.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from cards_oracle import DECK

from . import layout

SIZE = len(DECK)
NO_CARD = SIZE
Order = bytes  # for each position, the card's index in the unshuffled deck, or NO_CARD

MOST_IN_PLACE = 11  # cards a shuffle; uniform: 1
MOST_IN_STEP = 20  # of the 51 steps between neighbours; uniform: 4
MOST_AT_ONE_POSITION = 0.75  # of the shuffles; uniform: 0.02
MOST_UNREACHED = 0.4  # of the pairs of card and position; uniform: 0
SMALL_SAMPLE_SLACK = 10  # cards, for one order: four standard deviations of 52 random swaps
ENOUGH_FOR_TABLE = 200  # different orders
ENOUGH_FOR_STEPS = 100

# Past these there is a note, which costs nothing.
EVEN_CHI_SQUARE = 3050  # uniform: 2,652, with a standard deviation of 74
EVEN_NEIGHBOURS = 3  # uniform: 1


class OrderReader(dict[bytes, int]):
    """Turns arrays of cards into orders, and remembers each slot that it has read."""

    def __missing__(self, slot: bytes) -> int:
        card = layout.text(slot)
        self[slot] = DECK.index(card) if card in DECK else NO_CARD
        return self[slot]

    def read(self, array: bytes) -> Order:
        return bytes(map(self.__getitem__, layout.slots(array)))


def different_cards(order: Order) -> int:
    return len(set(order)) - (NO_CARD in order)


@dataclass(frozen=True)
class Mixing:
    """Figures over the different orders of a sample. Repeats are the seed's affair."""

    orders: int
    table: tuple[tuple[int, ...], ...]  # how often each card (row) took each position (column)
    in_step: float  # neighbours that lay the commonest distance apart before the shuffle
    steps: tuple[int, ...]  # how often neighbours lay each distance apart, round the deck

    @property
    def neighbours(self) -> float:
        """Those of one shuffle that were neighbours before, in the commoner direction."""
        return max(self.steps[1], self.steps[-1]) / min(self.orders, ENOUGH_FOR_STEPS)

    @property
    def in_place(self) -> float:
        return sum(row[card] for card, row in enumerate(self.table)) / self.orders

    @property
    def unreached(self) -> float:
        return sum(row.count(0) for row in self.table) / SIZE**2

    @property
    def favourite(self) -> tuple[int, int, int]:
        """The highest count in the table, with its card and position."""
        count, card = max((max(row), card) for card, row in enumerate(self.table))
        return count, card, self.table[card].index(count)

    @property
    def chi_square(self) -> float:
        expected = self.orders / SIZE
        return sum((count - expected) ** 2 for row in self.table for count in row) / expected

    @property
    def barely_moved(self) -> bool:
        return self.in_place > MOST_IN_PLACE + SMALL_SAMPLE_SLACK / sqrt(self.orders)

    @property
    def patterned(self) -> bool:
        return self.in_step > MOST_IN_STEP

    @property
    def pinned(self) -> bool:
        too_often = self.favourite[0] > MOST_AT_ONE_POSITION * self.orders
        return self.orders >= ENOUGH_FOR_TABLE and too_often

    @property
    def confined(self) -> bool:
        return self.orders >= ENOUGH_FOR_TABLE and self.unreached > MOST_UNREACHED


def measure(sample: Iterable[Order]) -> Mixing:
    orders = list(dict.fromkeys(sample))
    joined = b"".join(orders)
    positions = [Counter(joined[position::SIZE]) for position in range(SIZE)]
    steps = [_steps(order) for order in orders[:ENOUGH_FOR_STEPS]]
    return Mixing(
        orders=len(orders),
        table=tuple(tuple(cards[card] for cards in positions) for card in range(SIZE)),
        in_step=_mean([max(counts.values(), default=0) for counts in steps]),
        steps=tuple(sum(counts[step] for counts in steps) for step in range(SIZE)),
    )


def _steps(order: Order) -> Counter[int]:
    """How far each card lay from the one before it, round the unshuffled deck."""
    cards = order.replace(bytes([NO_CARD]), b"")
    return Counter([(after - before) % SIZE for before, after in pairwise(cards)])


def _mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)
