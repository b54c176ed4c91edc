"""Plain words for the wrong moves that students make."""

from typing import NamedTuple

from war_oracle import Table

from ..played import OWNERS

BY_REFERENCE = "The change was made to a copy of the pile. Pass each Stack by reference."


class Words(NamedTuple):
    message: str
    cause: str
    hint: str


ON_A_COPY = Words("The round left a pile as it was.", "pile passed by value", BY_REFERENCE)


def from_one_pile(side: int) -> Words:
    return Words(
        f"Both of the round's cards came from {OWNERS[side]} draw pile.",
        "both cards from one pile",
        "Check which pile each card is taken from.",
    )


def not_taken_once(side: int, times: int) -> Words:
    hint = "Pop each draw pile exactly once in a round, however the round ends."
    if times:
        return Words(
            f"One round took {times} cards off {OWNERS[side]} draw pile.", "popped twice", hint
        )
    return Words(
        f"The card that was played stayed on {OWNERS[side]} draw pile.", "not popped", hint
    )


def turn_over_words(side: int, before: Table, after: Table, *, early: bool) -> Words:
    won, draw, left = before.win[side], after.draw[side], after.win[side]
    pile = f"{OWNERS[side]} win pile"
    if before.draw[side]:
        return Words(
            f"Cards moved between {OWNERS[side]} piles while the draw pile still had cards.",
            "turned over too soon",
            "Turn a side's win pile over only when that same side's draw pile is empty.",
        )
    if draw == won and not left:
        return Words(
            f"The cards of {pile} kept their order on the draw pile.",
            "not reversed",
            "Turning a pile over reverses it. Move the cards one at a time, straight across.",
        )
    if left and len(draw) + len(left) > len(won):
        return Words(
            f"Cards went onto the draw pile, and stayed on {pile} too.",
            "win pile not emptied",
            "Pop each card that you move, from the win pile itself and not from a copy.",
        )
    if left and early and left == won[-2:]:
        return Words(
            f"The round's two cards reached {pile} only after it had been turned over.",
            "turned over before the round ended",
            "Put the round's cards away first, and then look for an empty draw pile.",
        )
    if left:
        return Words(
            f"Only {len(draw)} of the {len(won)} cards on {pile} moved to the draw pile.",
            "part of the pile turned over",
            "Check the loop's condition. The pile's size shrinks with every pop.",
        )
    return Words(
        f"The {len(won)} cards of {pile} did not reach the draw pile once each, in reverse.",
        "cards lost in the turn-over",
        "For each card, look at it, pop it, and push it onto the same side's draw pile.",
    )
