"""Pictures of what is wrong with a shuffle. One that would look like chance is left out."""

from collections.abc import Container, Sequence
from math import sqrt

from cards_oracle import DECK

from grader.api import Bar, BarChart, HeatMap, Picture, TileRow, Tiles

from .evidence import tile_row
from .randomness import NO_CARD, SIZE, Mixing, Order

FIRST_CARDS = 7  # as many as fit side by side on a phone
BEYOND_CHANCE = 4.5  # standard deviations
HALF = SIZE // 2


def two_calls(calls: dict[str, Order]) -> Tiles:
    rows = tuple(_row(label, order[:FIRST_CARDS]) for label, order in calls.items())
    return Tiles(f"The first {FIRST_CARDS} cards of two shuffles. The rest match too.", rows)


def cards_in_place(order: Order) -> Tiles:
    stayed = [position for position, card in enumerate(order) if card == position]
    title = "One of your shuffles. The marked cards are where they started."
    return Tiles(title, (_row("shuffled", order, stayed),))


def neighbours(mixing: Mixing) -> tuple[Picture, ...]:
    distances = [distance for distance in range(-HALF + 1, HALF + 1) if distance]
    shuffles = round(sum(mixing.steps[distance] for distance in distances) / (SIZE - 1))
    return _chart(
        f"Cards that came out side by side in {shuffles:,} shuffles: how far apart were they?",
        "places apart in the unshuffled deck",
        [
            (_label(distance, (-20, -10, 1, 10, 20)), mixing.steps[distance])
            for distance in distances
        ],
    )


def moves(mixing: Mixing) -> tuple[Picture, ...]:
    def times(distance: int) -> int:
        return sum(row[(card + distance) % SIZE] for card, row in enumerate(mixing.table))

    return _chart(
        f"How far the cards moved in {mixing.orders:,} shuffles",
        "places moved, counting round the end of the deck",
        [(_label(d, range(-20, 21, 10)), times(d)) for d in range(-HALF + 1, HALF + 1)],
    )


def landings(mixing: Mixing, card: int) -> tuple[Picture, ...]:
    return _chart(
        f"Where {DECK[card]} landed in {mixing.orders:,} shuffles",
        "index in the shuffled deck",
        [(_label(i, range(0, SIZE, 10)), times) for i, times in enumerate(mixing.table[card])],
    )


def heat_map(mixing: Mixing) -> HeatMap:
    return HeatMap(
        title=f"Where each card landed in {mixing.orders:,} shuffles",
        row_axis="index before the shuffle",
        column_axis="index after the shuffle",
        row_labels=tuple(map(str, range(SIZE))),
        counts=mixing.table,
        expected=mixing.orders / SIZE,
    )


def _row(label: str, order: Order, marked: Container[int] = ()) -> TileRow:
    return tile_row(label, ["" if card == NO_CARD else DECK[card] for card in order], marked)


def _label(number: int, labelled: Container[int]) -> str:
    return str(number).replace("-", "−") if number in labelled else ""


def _chart(title: str, axis: str, counts: Sequence[tuple[str, int]]) -> tuple[Picture, ...]:
    """Marks the bars that stand out most, and gives no chart if chance explains them all."""
    expected = sum(count for _, count in counts) / len(counts)
    furthest = max(abs(count - expected) for _, count in counts)
    margin = max(BEYOND_CHANCE * sqrt(expected), furthest / 4)
    bars = tuple(Bar(count, label, abs(count - expected) > margin) for label, count in counts)
    return (BarChart(title, axis, bars, expected),) if furthest > margin else ()
