"""Learns which of a program's Stacks hold each side's wins, and which holds the ties.

A Stack has the same name in every game, so what one game shows holds for the others.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise

from war_oracle import SIDES, TIE, round_winner

from .deal import Deal
from .history import PUSH, History, Stacks, card_moved, stack_name
from .piles import DRAW, SPARE, Piles

_ROUNDS_TO_LEARN_FROM = 80


def find_winnings(games: Iterable[tuple[History, Deal]]) -> dict[str, int]:
    """The side, or TIE, for each such Stack."""
    signs = _Signs()
    for history, deal in games:
        signs.add(history, deal)
        if signs.are_enough():
            break
    winnings: dict[str, int] = {}
    for side in SIDES:
        if name := signs.win_pile(side, winnings) or signs.last_before_the_draw_pile(
            side, winnings
        ):
            winnings[name] = side
    name = signs.tie_pile(winnings)
    return winnings | {name: TIE} if name else winnings


class _Signs:
    """What each Stack other than the hands did between one question and the next."""

    def __init__(self) -> None:
        self._games: list[tuple[History, Deal]] = []
        self._rounds = 0
        self._refills: dict[str, Counter[int]] = defaultdict(Counter)  # by the side refilled
        self._grows: dict[str, Counter[int]] = defaultdict(Counter)  # by the rightful outcome
        self._grows_alone: set[str] = set()

    def add(self, history: History, deal: Deal) -> None:
        self._games.append((history, deal))
        piles = Piles(deal, {})
        states = [history.at(deal.moment), *history.after[deal.step : history.whole_steps]]
        for before, after in pairwise(states):
            if before != after:
                self._add_step(piles, before, after)

    def are_enough(self) -> bool:
        refilled = {side for sides in self._refills.values() for side in +sides}
        has_tied = any(outcomes[TIE] for outcomes in self._grows.values())
        return (len(refilled) == len(SIDES) and has_tied) or self._rounds > _ROUNDS_TO_LEARN_FROM

    def win_pile(self, side: int, taken: Collection[str]) -> str:
        """The one that refills that side's draw pile, or else one that grows as it wins."""
        refills, grows = self._refills, self._grows
        signs = {
            name: (
                refills[name][side],
                grows[name][side] - grows[name][1 - side],
                -grows[name][TIE],
            )
            for name in [*refills, *grows]
            if name not in taken and refills[name][side] >= refills[name][1 - side]
        }
        best = max(signs, key=signs.__getitem__, default="")
        return best if best and signs[best][:2] > (0, 0) else ""

    def last_before_the_draw_pile(self, side: int, taken: Collection[str]) -> str:
        """For a win pile that is emptied so soon that it is never seen holding a card."""
        sources: Counter[str] = Counter()
        for history, deal in self._games:
            piles, last = Piles(deal, {}), {}
            for moment in history.find(PUSH, deal.moment, len(history.moves)):
                name, card = stack_name(history.moves[moment]), card_moved(history.moves[moment])
                if piles.pile(name) == SPARE:
                    last[card] = piles.original(name)
                elif piles.pile(name) == DRAW + side and card in last:
                    sources[last.pop(card)] += 1
        return next((name for name, _ in sources.most_common() if name not in taken), "")

    def tie_pile(self, taken: Collection[str]) -> str:
        """A Stack that grows in nearly every round is a record of the game, and no tie pile."""
        for name, outcomes in self._grows.items():
            takes_cards = outcomes[TIE] or name in self._grows_alone
            if name not in taken and takes_cards and outcomes.total() <= 0.8 * self._rounds:
                return name
        return ""

    def _add_step(self, piles: Piles, before: Stacks, after: Stacks) -> None:
        old, new = (
            {piles.original(name): cards for name, cards in s.items()} for s in (before, after)
        )
        hands, hands_after = piles.table(before).draw, piles.table(after).draw
        others = {name: cards for name, cards in new.items() if piles.pile(name) == SPARE}
        grown = [name for name, cards in others.items() if len(cards) > len(old.get(name, ()))]
        if all(hands):
            self._rounds += 1
            for name in grown:
                self._grows[name][round_winner([hand[-1] for hand in hands])] += 1
        if len(grown) == 1 and hands_after == [hand[:-1] for hand in hands]:
            self._grows_alone.update(grown)
        for name, cards in others.items():
            earlier = old.get(name, [])
            for side in SIDES if cards[: len(earlier)] != earlier else ():
                if set(earlier).intersection(hands_after[side]).difference(hands[side]):
                    self._refills[name][side] += 1
