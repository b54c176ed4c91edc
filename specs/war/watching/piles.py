"""Tells which Stack is which pile, by the cards that it holds.

Programs copy Stacks, pass them by value and use spare ones. A copy stands for the same pile as
its original, and a pile is right if any Stack that stands for it holds the right cards.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise

from war_oracle import SIDES, TIE, Table, round_winner

from .deal import Deal
from .history import PUSH, History, Stacks, card_moved, stack_name

DRAW, WIN, TIES, SPARE = 0, 2, 4, 5  # a side's pile is DRAW + side or WIN + side
_EMPTY: list[list[int]] = [[]]
_STEPS_TO_LEARN_FROM = 120


class Piles:
    """The piles of one game. `winnings` gives the Stacks that hold each side's wins, and ties."""

    def __init__(self, deal: Deal, winnings: Mapping[str, int], *, swapped: bool = False) -> None:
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


def find_winnings(games: Iterable[tuple[History, Deal]]) -> dict[str, int]:
    """The Stack for each side's wins, and for ties. A Stack has the same name in every game.

    A win pile is the one that refills that side's draw pile, or else one that grows as it wins.
    """
    refills: dict[str, Counter[int]] = defaultdict(Counter)
    grows: dict[str, Counter[int]] = defaultdict(Counter)
    steps, studied = 0, []
    for history, deal in games:
        studied.append((history, deal))
        piles = Piles(deal, {})
        states = [history.at(deal.moment), *history.after[deal.step : history.whole_steps]]
        for before, after in pairwise(states):
            if before != after:
                _count_signs(piles, before, after, refills, grows)
        steps += len(states)
        has_refilled = all(any(each[side] for each in refills.values()) for side in SIDES)
        if steps > _STEPS_TO_LEARN_FROM or (has_refilled and any(e[TIE] for e in grows.values())):
            break
    winnings: dict[str, int] = {}
    for side in SIDES:
        signs = {
            name: (refills[name][side], 2 * grows[name][side] - grows[name].total())
            for name in [*refills, *grows]
            if name not in winnings and refills[name][side] >= refills[name][1 - side]
        }
        if signs and max(signs.values()) > (0, 0):
            winnings[max(signs, key=signs.__getitem__)] = side
        elif name := _last_before_the_draw_pile(studied, side, winnings):
            winnings[name] = side
    # A Stack that grows in every round is a record of the game, and no tie pile.
    rounds = [max((each[side] for each in grows.values()), default=0) for side in SIDES]
    for name, outcomes in grows.items():
        is_a_record = all(2 * outcomes[side] > rounds[side] for side in SIDES)
        if name not in winnings and outcomes[TIE] and not is_a_record:
            return winnings | {name: TIE}
    return winnings


def _last_before_the_draw_pile(
    games: Iterable[tuple[History, Deal]], side: int, taken: Collection[str]
) -> str:
    """For a win pile that is emptied so soon that it is never seen holding a card."""
    sources: Counter[str] = Counter()
    for history, deal in games:
        piles, last = Piles(deal, {}), {}
        for moment in history.find(PUSH, deal.moment, len(history.moves)):
            name, card = stack_name(history.moves[moment]), card_moved(history.moves[moment])
            if piles.pile(name) == SPARE:
                last[card] = piles.original(name)
            elif piles.pile(name) == DRAW + side and card in last:
                sources[last.pop(card)] += 1
    return next((name for name, _ in sources.most_common() if name not in taken), "")


def _count_signs(
    piles: Piles,
    before: Stacks,
    after: Stacks,
    refills: dict[str, Counter[int]],
    grows: dict[str, Counter[int]],
) -> None:
    old, new = ({piles.original(name): cards for name, cards in s.items()} for s in (before, after))
    hands, hands_after = piles.table(before).draw, piles.table(after).draw
    for name, cards in new.items():
        if piles.pile(name) != SPARE:
            continue
        earlier = old.get(name, [])
        if len(cards) > len(earlier) and all(hands):
            grows[name][round_winner([hand[-1] for hand in hands])] += 1
        for side in SIDES if earlier and cards[: len(earlier)] != earlier else ():
            if set(earlier).intersection(hands_after[side]).difference(hands[side]):
                refills[name][side] += 1
