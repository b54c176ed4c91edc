"""How calls are laid out in C. A course with other prototypes in cards.h adapts this file alone.

Elsewhere a card is the oracle's string ("10H"), and `top` is the index of the top card.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache

from cards_oracle import DECK

from grader.api import Argument, Returned

COMPARE = "compare_two_cards"
DEAL = "deal_two_hands"
SHUFFLE = "shuffle"

CARD_BYTES = 4
DECK_SIZE = len(DECK)
HAND_SIZE = 26

Arguments = tuple[Argument, ...]


def pack(cards: Sequence[str]) -> bytes:
    return b"".join(card.encode().ljust(CARD_BYTES, b"\0") for card in cards)


def slots(array: bytes) -> tuple[bytes, ...]:
    return struct.unpack(f"{CARD_BYTES}s" * (len(array) // CARD_BYTES), array)


@lru_cache(maxsize=1024)
def text(slot: bytes) -> str:
    """What one element of an array of cards holds, which may be no card at all."""
    return slot.partition(b"\0")[0].decode("ascii", "replace")


def unpack(array: bytes) -> list[str]:
    return list(map(text, slots(array)))


def blank(size: int) -> bytes:
    return bytes(size * CARD_BYTES)


def junk(size: int) -> bytes:
    """No element is a string. The last byte ends them, so a debug print stays within bounds."""
    return b"#" * (size * CARD_BYTES - 1) + b"\0"


def number(call: Returned) -> int:
    """The result of a function that returns `int`."""
    assert isinstance(call.value, int)
    return call.value


def compare_arguments(first: str, second: str) -> Arguments:
    return first.encode() + b"\0", second.encode() + b"\0"


def compare_example(first: str, second: str) -> str:
    return f'{COMPARE}("{first}", "{second}")'


def deal_arguments(deck: bytes, top: int, count: int, hand: bytes) -> Arguments:
    return deck, top, count, hand, hand


def deal_example(top: int, count: int) -> str:
    return f"{DEAL}(deck, {top}, {count}, hand1, hand2)"


def hands_after(call: Returned) -> tuple[bytes, bytes]:
    _deck, hand1, hand2 = call.arrays
    return hand1, hand2


def shuffle_arguments(unshuffled: bytes, shuffled: bytes) -> Arguments:
    return unshuffled, shuffled


def shuffle_example() -> str:
    return f"{SHUFFLE}(unshuffled, shuffled)"


def unshuffled_after(call: Returned) -> bytes:
    return call.arrays[0]


def shuffled_after(call: Returned) -> bytes:
    return call.arrays[1]
