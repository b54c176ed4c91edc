"""Finds the two hands among a program's Stacks, and judges how they were dealt."""

from typing import NamedTuple

from war_oracle import COMPUTER, PLAYER, SIDES, Table

from ..pictures import piles_picture
from ..played import Mistake, Played
from .history import ASSIGN, POP, PUSH, History, Stacks, is_copy, stack_name


class Deal(NamedTuple):
    step: int
    moment: int  # at which it was finished
    names: tuple[str, str]  # of the Stack that got the second card, and that which got the first
    is_right: bool

    def hands(self, history: History) -> list[list[int]]:
        stacks = history.at(self.moment)
        return [stacks.get(name, []) for name in self.names]


def find_deal(game: Played, history: History) -> Deal | None:
    for step in range(game.size_step, history.whole_steps):
        start, end = history.start_of(step), history.ends[step]
        if any(move.text[0] == PUSH for move in history.moves[start:end]):
            return _right_deal(game, history, step) or _wrong_deal(history, step)
    return None


def _right_deal(game: Played, history: History, step: int) -> Deal | None:
    start, end = history.start_of(step), history.ends[step]
    hands = Table.deal(game.deck, game.size).draw
    if names := _holders(hands, history.after[step]):
        return Deal(step, end, names, is_right=True)
    for moment, stacks in history.states(0, end):  # it may have begun to play
        if moment > start and (names := _holders(hands, stacks)):
            later = (move.text[0] for move in history.moves[moment:end])
            if next((action for action in later if action in PUSH + POP), "") == POP:
                return Deal(step, moment, names, is_right=True)
        if game.deck in stacks.values():  # a deck that is put on a Stack deals from its other end
            hands = Table.deal(game.deck[::-1], game.size).draw
    names = _holders(hands, history.after[step])
    return Deal(step, end, names, is_right=True) if names else None


def _holders(hands: list[list[int]], stacks: Stacks) -> tuple[str, str] | None:
    names = [next((name for name, held in stacks.items() if held == hand), "") for hand in hands]
    return (names[PLAYER], names[COMPUTER]) if all(names) else None


def _wrong_deal(history: History, step: int) -> Deal:
    start, end = history.start_of(step), history.ends[step]
    sizes = [len(cards) for cards in history.after[step].values() if cards]
    if not (len(sizes) == 2 and sizes[0] == sizes[1]):
        first_push = history.find(PUSH, start, end)[0]
        end = min(history.find(POP, first_push, end), default=end)
    stacks = history.at(end)
    given = (stack_name(move) for move in history.moves[start:end] if move.text[0] in PUSH + ASSIGN)
    first, second, *_ = *(name for name in dict.fromkeys(given) if stacks.get(name)), "", ""
    return Deal(step, end, (second, first), is_right=False)


def deal_mistake(game: Played, history: History, deal: Deal, real: Table) -> Mistake:
    """For a deal that is wrong, or that is right only with the sides exchanged."""
    right = Table.deal(game.deck, game.size)
    pushes = [
        history.moves[at] for at in history.find(PUSH, history.start_of(deal.step), deal.moment)
    ]
    sizes = [len(hand) for hand in real.draw]
    if deal.is_right:
        message = "The first card was dealt to you. It should go to the computer."
        cause, hint = (
            "player dealt first",
            "Check which pile gets a card first in the dealing loop.",
        )
    elif sizes != [game.size] * 2:
        message = (
            f"With a hand size of {game.size}, your hand holds {sizes[PLAYER]} "
            f"and the computer's {sizes[COMPUTER]}."
        )
        cause = "too few cards dealt" if sum(sizes) < 2 * game.size else "too many cards dealt"
        hint = "Check where the dealing loop starts and stops. Each pass gives each side one card."
        if not all(sizes) and any(is_copy(stack_name(push)) for push in pushes):
            cause = "dealt onto a copy"
            hint = "The cards went onto a copy of the pile. Pass each Stack by reference."
    elif all(sorted(real.draw[side]) == sorted(right.draw[side]) for side in SIDES):
        message = "Each side has the right cards, in the wrong order."
        cause, hint = "hands out of order", "The last card dealt to a side is the first it plays."
    else:
        message = "The cards were not dealt to the two sides in turn."
        cause = "not dealt in turn"
        hint = "In one loop, deal a new card to the computer and then a new card to the player."
    return Mistake(
        ("deal-order",),
        game,
        deal.step,
        message,
        cause,
        hint,
        move=pushes[-2:][0],  # of the last pass, when the harness knows a helper for what it is
        picture=piles_picture("after the deal", real, right),
    )
