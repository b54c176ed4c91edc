"""The games that every submission plays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from war_oracle import LARGEST_HAND, Table

from grader.api import Dialogue

Pair = tuple[int, int]  # the player's and the computer's

BASELINE = "you lead"  # the game that those with refused sizes must then match

_AFTERWARDS = ("n", "n", "n")  # stops the game, then declines another
# Each round's two values (0 is Ace), and how many rounds to play.
_DIRECTED: dict[str, tuple[Sequence[Pair], int]] = {
    "stop at once": ([(8, 3)], 0),
    "one card, won": ([(8, 3)], 1),
    "one card, lost": ([(2, 9)], 1),
    "both out": ([(5, 5)], 1),
    BASELINE: ([(7, 2), (4, 6)], 1),
    "the computer leads": ([(1, 10), (6, 4)], 1),
    "out by a tie": ([(3, 8), (11, 11)], 2),
    "both turn over": ([(9, 2), (4, 6)], 3),
    "two ties": ([(0, 0), (7, 7), (2, 7), (6, 4)], 3),
    "out after a turn-over": ([(12, 4), (11, 3), (1, 6)], 5),
    "you turn over alone": ([(3, 9), (2, 8), (6, 5)], 7),
    "the computer turns over alone": ([(9, 3), (8, 2), (5, 6)], 7),
}
_REFUSED = (("27", "0", "52", "-3", "1000", "27"), ("0", "28", "-26"))
_MOST_ROUNDS = LARGEST_HAND - 1  # so that no long pile has to be turned over


def deck_of(case: Dialogue) -> list[int]:
    return [ord(letter) - ord("0") for letter in case.setup]


def is_hand_size(answer: str) -> bool:
    return answer.isdecimal() and 1 <= int(answer) <= LARGEST_HAND


def game_on(
    name: str, deck: Sequence[int], answers: Sequence[str], *, probe: bool = False
) -> Dialogue:
    """The deck is filled up with the cards that it lacks."""
    whole = [*deck, *sorted(set(range(52)).difference(deck))]
    setup = "".join(chr(ord("0") + card) for card in whole)
    seed = sum(place * card for place, card in enumerate(whole))
    return Dialogue(name, tuple(answers), setup, seed, probe)


def game_of(name: str, deck: Sequence[int], size: int, rounds: int, *before: str) -> Dialogue:
    return game_on(name, deck, [*before, str(size), *"y" * rounds, *_AFTERWARDS])


def deck_for(rounds: Sequence[Pair]) -> list[int]:
    """The deck whose first rounds show these cards."""
    return [card for players, computers in reversed(rounds) for card in (computers, players)]


def all_games(chance: Random) -> list[Dialogue]:
    """The short ones come first."""
    games = [
        game_of(name, _with_suits(values), len(values), rounds)
        for name, (values, rounds) in _DIRECTED.items()
    ]
    values, rounds = _DIRECTED[BASELINE]
    for refused in _REFUSED:
        deck = _with_suits(values)
        games.append(game_of(f"refuse {refused[0]}", deck, len(values), rounds, *refused))
    # For a program that asks before each card, and so needs more than one y for a round.
    games.append(game_on("spare answers", _with_suits([(8, 3)]), "1yyynnn", probe=True))
    games.append(_rout())
    return [*games, *_other_pairs(games, chance)]


def _with_suits(values: Sequence[Pair], size: int = 0, turn: int = 0) -> list[int]:
    """A deck that opens with rounds of these values, and has other cards beneath them."""
    left = [list(range(value, 52, 13)) for value in range(13)]

    def take(value: int, choice: int) -> int:
        return left[value].pop((choice + turn) % len(left[value]))

    top = deck_for([(take(p, 2 * i + p + c), take(c, i + p)) for i, (p, c) in enumerate(values)])
    others = sorted(card for cards in left for card in cards)
    return others[: max(0, 2 * size - len(top))] + top


def _rout() -> Dialogue:
    """Full hands, played past the turn-over of a pile that holds nearly every card."""
    values = [((value + gap) % 13, value) for gap in (1, 2) for value in range(13)]
    return game_of("rout", _with_suits(values), LARGEST_HAND, LARGEST_HAND + 2)


def _other_pairs(games: Sequence[Dialogue], chance: Random) -> Iterator[Dialogue]:
    """Random games, in which each pair of values meets that has not met in the others."""
    pairs = sorted(set(product(range(13), range(13))).difference(*map(_pairs_met, games)))
    chance.shuffle(pairs)
    number = 0
    while pairs:
        values: list[Pair] = []
        used: Counter[int] = Counter()
        # The values that are left most often go first, so that the last deck can hold the rest.
        left = Counter(value for pair in pairs for value in pair)
        for pair in sorted(pairs, key=lambda pair: -left[pair[0]] - left[pair[1]]):
            if len(values) < _MOST_ROUNDS and all(used[v] + pair.count(v) <= 4 for v in pair):
                values.append(pair)
                used.update(pair)
                pairs.remove(pair)
        chance.shuffle(values)
        number, size = number + 1, len(values) + 1
        deck = _with_suits(values, size, chance.randrange(12))
        yield game_of(f"random {number}", deck, size, len(values))


def _pairs_met(game: Dialogue) -> Iterator[Pair]:
    if is_hand_size(game.answers[0]) and not game.probe:
        table = Table.deal(deck_of(game), int(game.answers[0]))
        for _ in range(game.answers.count("y")):
            players, computers = table.play()
            yield players % 13, computers % 13
