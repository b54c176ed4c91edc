"""Ways in which a program can move cards wrongly, yet consistently.

Once such a habit is known, the referee follows it, and so can go on judging every other rule.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from war_oracle import COMPUTER, PLAYER, SIDES, Table

from ..reading.notation import SUITLESS

OWN, OTHER = 0, 1
_STACK_HOLDS = 52


class Habit(NamedTuple):
    rule: str  # that it breaks; empty if another finding covers it
    cause: str
    hint: str


class Habits(NamedTuple):
    """Each field is a key of the table of the same name, or empty for the right way."""

    hands: str = ""
    labels: str = ""
    taker: str = ""
    collects: str = ""
    ties: str = ""
    turns: str = ""


_HANDS: dict[str, Callable[[int], tuple[int, int]]] = {
    "one card too many": lambda n: (n + 1, n + 1),
    "one card too many, up to 26": lambda n: (min(n + 1, 26), min(n + 1, 26)),
    "one card too few": lambda n: (n - 1, n - 1),
    "half as many cards": lambda n: (n // 2, n // 2),
    "half as many cards, rounded up": lambda n: ((n + 1) // 2, (n + 1) // 2),
    "that many cards in all": lambda n: (n // 2, (n + 1) // 2),
    "twice as many cards": lambda n: (2 * n, 2 * n),
    "26 cards whatever the answer": lambda _: (26, 26),
    "a card too few to the player": lambda n: (n - 1, n),
    "a card too many to the computer": lambda n: (n, n + 1),
}
# For each side, whose label its card is shown under.
_LABELS = {
    "each card is shown as the other side's": (COMPUTER, PLAYER),
    "the player's card is shown twice": (PLAYER, None),
    "the computer's card is shown twice": (None, COMPUTER),
}
_BORROWED = {
    f"{whose} card is shown with the other card's {part}": (side, part)
    for side, whose in ((PLAYER, "the player's"), (COMPUTER, "the computer's"))
    for part in ("suit", "value")
}
_PUSHES = {
    "the loser's card first": (OTHER, OWN),
    "neither card": (),
    "only the winner's card": (OWN,),
    "only the loser's card": (OTHER,),
    "the winner's card twice": (OWN, OWN),
    "the loser's card twice": (OTHER, OTHER),
}
_WHOSE = {"each": SIDES, "your": (PLAYER,), "the computer's": (COMPUTER,)}
_COLLECTS = {
    f"{whose} win pile gets {what}": [pushes if side in sides else (OWN, OTHER) for side in SIDES]
    for what, pushes in _PUSHES.items()
    for whose, sides in _WHOSE.items()
}
_TAKERS: dict[str, Callable[[int, int], int]] = {
    "the higher card": lambda _, higher: higher,
    "the loser": lambda named, _: 1 - named,
    "the player": lambda *_: PLAYER,
    "the computer": lambda *_: COMPUTER,
}
_TIES = {
    "the player": (PLAYER, PLAYER),
    "the computer": (COMPUTER, COMPUTER),
    "their owners": (PLAYER, COMPUTER),
}
_STAYS = {f"{whose} draw pile keeps its tied card": sides for whose, sides in _WHOSE.items()}
_BOTH = "both piles turned over"
_EVERY_ROUND = {
    f"{whose} win pile is turned over every round": sides for whose, sides in _WHOSE.items()
}
_COPIED = "win pile not emptied"
_DROPS = {"a turn-over loses its first card": 0, "a turn-over loses its last card": -1}
_UNREVERSED = {f"{whose} win pile keeps its order": sides for whose, sides in _WHOSE.items()}

CHOICES: dict[str, dict[str, Habit]] = {
    "hands": {
        key: Habit("deal-order", f"deals {key}", f"It deals {key}. Check where the loop stops.")
        for key in _HANDS
    },
    "labels": {
        key: Habit("ask-and-show", key, f"The rounds go as they should, but {key}.")
        for key in (*_LABELS, *_BORROWED)
    },
    "taker": {
        key: Habit("win-pile", f"cards go to {key}", f"Whoever is named, the cards go to {key}.")
        for key in _TAKERS
    }
    | {"the higher card": Habit("", "", "")},
    "collects": {
        key: Habit("win-pile", key, f"It seems that {key}. Look at what is pushed after a win.")
        for key in _COLLECTS
    },
    "ties": {
        key: Habit("tie", f"tied cards go to {key}", f"Tied cards go to {key}, and come back.")
        for key in _TIES
    }
    | {key: Habit("tie", key, f"It seems that {key}, and plays it again.") for key in _STAYS},
    "turns": {
        _BOTH: Habit(
            "turn-over",
            _BOTH,
            "Both win piles are turned over when either draw pile empties. Each side should "
            "turn over only its own, when its own draw pile is empty.",
        ),
        _COPIED: Habit("turn-over", _COPIED, "The cards stay on the win pile as well."),
        **{
            key: Habit("turn-over", key, "Won cards come back before the draw pile is empty.")
            for key in _EVERY_ROUND
        },
        **{
            key: Habit("turn-over", key, f"It seems that {key}. Check both ends of the loop.")
            for key in _DROPS
        },
        **{
            key: Habit("turn-over", key, f"It seems that {key}. Turning it over reverses it.")
            for key in _UNREVERSED
        },
    },
}


def neighbours(habits: Habits) -> Iterator[Habits]:
    """With one more habit, or with a pair that hide each other."""
    for field, choices in CHOICES.items():
        if not getattr(habits, field):
            yield from (habits._replace(**{field: key}) for key in choices)
    if not habits.collects and not habits.turns:
        for collects in list(_COLLECTS)[: len(_WHOSE)]:
            yield from (habits._replace(collects=collects, turns=key) for key in CHOICES["turns"])


def as_meant(habits: Habits, shown: list[int | None]) -> list[int | None]:
    """Each side's card, from those shown under the two labels."""
    if habits.labels in _BORROWED:
        return _without_borrowed(shown, *_BORROWED[habits.labels])
    labels = _LABELS.get(habits.labels, SIDES)
    if None in labels and shown[PLAYER] != shown[COMPUTER]:
        return shown
    return [None if label is None else shown[label] for label in labels]


def _without_borrowed(shown: list[int | None], side: int, part: str) -> list[int | None]:
    meant, card, other = list(shown), shown[side], shown[1 - side]
    if card is not None and other is not None:
        if part == "suit" and card // 13 == other // 13:
            meant[side] = SUITLESS + card % 13
        elif part == "value" and card % 13 == other % 13:
            meant[side] = None
    return meant


def deal(habits: Habits, deck: list[int], size: int) -> Table:
    if not habits.hands:
        return Table.deal(deck, size)
    sizes = _HANDS[habits.hands](size)
    table = Table.deal(deck + [0] * 52, max(sizes))  # an empty deck gives the Ace of Clubs
    table.draw = [pile[:count] for pile, count in zip(table.draw, sizes, strict=True)]
    return table


def turn_over(habits: Habits, table: Table) -> list[list[int]]:
    """Turns over what is due, and gives each pile that was moved."""
    always = _EVERY_ROUND.get(habits.turns, ())
    due = [side for side in SIDES if side in always or not table.draw[side]]
    if habits.turns == _BOTH and due:
        due = list(SIDES)
    moved = []
    for side in due:
        beneath, table.draw[side] = table.draw[side], []
        moved.append(table.turn_over(side))
        if habits.turns in _DROPS and len(moved[-1]) > 1:
            del moved[-1][_DROPS[habits.turns]]
            table.draw[side] = list(moved[-1])
        if habits.turns == _COPIED:
            table.win[side] = table.draw[side][::-1]
        if side in _UNREVERSED.get(habits.turns, ()):
            table.draw[side].reverse()
        table.draw[side][:0] = beneath
    return [pile for pile in moved if pile]


def collect(habits: Habits, table: Table, cards: list[int], named: int, higher: int) -> None:
    """Puts a round's cards away."""
    taker = named
    if habits.taker and (named in SIDES or habits.taker == "the higher card"):
        taker = _TAKERS[habits.taker](named, higher)
    if taker in SIDES:
        pushes = _COLLECTS[habits.collects][taker] if habits.collects else (OWN, OTHER)
        table.win[taker] += [cards[taker ^ whose] for whose in pushes]
    elif habits.ties in _TIES:
        takers = _TIES[habits.ties]
        for side in (takers[0], 1 - takers[0]):
            table.win[takers[side]].append(cards[side])
    else:
        table.ties += cards
        for side in _STAYS.get(habits.ties, ()):
            table.draw[side].append(cards[side])


def may_overflow(table: Table) -> bool:
    """A habit that copies cards can fill a Stack. What happens then is still that one mistake."""
    nearly_full = max(map(len, table.win)) + 2 > _STACK_HOLDS
    return nearly_full and sum(map(table.total, SIDES)) > _STACK_HOLDS
