"""The card game War. A card is its index in a new deck: 13 * suit + value."""

from collections.abc import Sequence
from dataclasses import dataclass, field

VALUES = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
LARGEST_HAND = 26

PLAYER, COMPUTER, TIE = 0, 1, 2
SIDES = (PLAYER, COMPUTER)


def card_name(card: int) -> str:
    return f"{VALUES[card % 13]} of {SUITS[card // 13]}"


def larger(players: int, computers: int) -> int:
    """The side with the larger number, or TIE."""
    return TIE if players == computers else PLAYER if players > computers else COMPUTER


def round_winner(cards: Sequence[int]) -> int:
    return larger(cards[PLAYER] % 13, cards[COMPUTER] % 13)


@dataclass
class Table:
    """The five piles. The top of each is the end of its list."""

    draw: list[list[int]]
    win: list[list[int]] = field(default_factory=lambda: [[], []])
    ties: list[int] = field(default_factory=list)

    @classmethod
    def deal(cls, deck: Sequence[int], size: int) -> "Table":
        return cls(draw=[list(deck[1 : 2 * size : 2]), list(deck[0 : 2 * size : 2])])

    def copy(self) -> "Table":
        draw, win = self.draw, self.win
        return Table([draw[0][:], draw[1][:]], [win[0][:], win[1][:]], self.ties[:])

    def total(self, side: int) -> int:
        return len(self.draw[side]) + len(self.win[side])

    @property
    def over(self) -> bool:
        return not all(self.draw) and not (self.total(PLAYER) and self.total(COMPUTER))

    def turn_over(self, side: int) -> list[int]:
        """Turns this side's win pile over if its draw pile is empty. Gives the cards as moved."""
        if self.draw[side]:
            return []
        self.draw[side], self.win[side] = self.win[side][::-1], []
        return list(self.draw[side])

    def play(self) -> list[int]:
        """Plays one round, and gives each side's card."""
        for side in SIDES:
            self.turn_over(side)
        cards = [self.draw[side].pop() for side in SIDES]
        winner = round_winner(cards)
        if winner == TIE:
            self.ties += cards
        else:
            self.win[winner] += [cards[winner], cards[1 - winner]]
        return cards
