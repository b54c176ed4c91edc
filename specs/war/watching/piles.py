"""Tells which Stack is which pile, by the cards that it holds.

Programs copy Stacks, pass them by value and use spare ones. A copy stands for the same pile as
its original, and a pile is right if any Stack that stands for it holds the right cards.
"""

from collections.abc import Mapping

from war_oracle import SIDES, TIE, Table

from .deal import Deal
from .history import Stacks, is_copy

DRAW, WIN, TIES, SPARE = 0, 2, 4, 5  # a side's pile is DRAW + side or WIN + side
_EMPTY: list[list[int]] = [[]]


class Piles:
    """The piles of one game. `winnings` gives the Stacks that hold each side's wins, and ties."""

    def __init__(
        self,
        deal: Deal,
        winnings: Mapping[str, int],
        *,
        swapped: bool = False,
        keeps_copies: bool = False,
    ) -> None:
        self._keeps_copies = keeps_copies  # it plays the game itself on copies of its piles
        # Where both hands are copies of one empty Stack, a copy is a pile of its own.
        self._copies_are_piles = len({name.partition(".")[0] for name in deal.names}) == 1
        self._piles = {
            name: TIES if outcome == TIE else WIN + (outcome ^ swapped)
            for name, outcome in winnings.items()
        }
        for side in SIDES:
            self._piles[self.original(deal.names[side])] = DRAW + (side ^ swapped)
        self.has_tie_pile = TIES in self._piles.values()

    def original(self, name: str) -> str:
        return name if self._copies_are_piles else name.partition(".")[0]

    def pile(self, name: str) -> int:
        if name not in self._piles:
            self._piles[name] = self._piles.get(self.original(name), SPARE)
        return self._piles[name]

    def is_passing_copy(self, name: str) -> bool:
        """Whether what is done to this Stack is lost, unless it is assigned back."""
        return is_copy(name) and not self._keeps_copies

    def contents(self, stacks: Stacks) -> list[list[list[int]]]:
        """For each pile, the cards of each Stack that stands for it, the newest last."""
        found: list[list[list[int]]] = [[], [], [], [], [], []]
        for name, cards in stacks.items():
            found[self._piles[name] if name in self._piles else self.pile(name)].append(cards)
        return [each or _EMPTY for each in found]

    def table(self, stacks: Stacks) -> Table:
        newest = [each[-1][:] for each in self.contents(stacks)]
        return Table(newest[DRAW:WIN], newest[WIN:TIES], newest[TIES])

    def fit(self, stacks: Stacks, table: Table) -> list[int] | None:
        """The sides that must turn over for the table to be what the Stacks hold, if it can be."""
        found = self.contents(stacks)
        spare = [cards for cards in found[SPARE] if cards]

        def holds(side: int, draw: list[int], win: list[int]) -> bool:
            return (draw in found[DRAW + side] or draw in spare) and (
                win in found[WIN + side] or win in spare
            )

        turning = []
        for side in SIDES:
            draw, win = table.draw[side], table.win[side]
            if not holds(side, draw, win):
                if draw or not holds(side, win[::-1], []):
                    return None
                turning.append(side)
        return turning if min(map(len, found[TIES])) <= len(table.ties) else None
