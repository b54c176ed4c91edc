"""The three card functions, as the handout and cards.h define them. A card is a string: "10H"."""

import random
from collections.abc import Sequence

# Each runs from weakest to strongest.
FACES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
DECK = tuple(face + suit for face in FACES for suit in SUITS)


def face(card: str) -> str:
    return card[:-1]


def suit(card: str) -> str:
    return card[-1]


def compare_two_cards(first: str, second: str) -> bool:
    """Whether `first` beats `second`."""
    return DECK.index(first) > DECK.index(second)


def deal_two_hands(deck: Sequence[str], top: int, count: int) -> tuple[list[str], list[str]]:
    """The two hands. The C function returns how many cards they hold together."""
    dealt = list(reversed(deck[: top + 1]))[: 2 * count]
    return dealt[0::2], dealt[1::2]


def shuffle(unshuffled: Sequence[str], generator: random.Random) -> list[str]:
    """One of the right answers, all equally likely."""
    return generator.sample(unshuffled, len(unshuffled))
