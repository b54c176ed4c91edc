"""The games that every submission plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from random import Random

from war_oracle import LARGEST_HAND, Table

from grader.api import Dialogue

Pair = tuple[int, int]  # the player's and the computer's

# What the starter's own shuffle deals with glibc's unseeded rand: 6S 2C 7H 6H 6D 8S 7S QD.
SAMPLE_CARDS = (44, 1, 32, 31, 18, 46, 45, 24)
BASELINE = "lead"  # the game that those with refused sizes must then match

_AFTERWARDS = ("n", "n", "n")  # stops the game, then declines another
# Each round's two values (0 is Ace), and how many rounds to play. Each is played from both sides.
_DIRECTED: dict[str, tuple[Sequence[Pair], int]] = {
    "one card": ([(8, 3)], 1),
    BASELINE: ([(8, 3), (4, 6)], 1),
    "out by a tie": ([(8, 3), (5, 5)], 2),
    "tie pile": ([(8, 3), (5, 5), (4, 6)], 2),
    "lead without the last round": ([(8, 3), (7, 2), (5, 6)], 3),
    "pile order": ([(8, 3), (4, 6)], 3),
    "out after a turn-over": ([(8, 3), (7, 2), (1, 6)], 5),
    "one side turns over": ([(8, 3), (7, 2), (5, 6)], 8),
}
_REFUSED = (("27",), ("0",), ("-3", "52", "0", "27", "1000", "28", "-26", "53", "0", "100", "27"))
_RANDOM_GAMES = ((4, 8), (9, 16), (LARGEST_HAND, LARGEST_HAND))  # ranges of hand sizes
_ROUNDS_PAST_THE_DEAL = 22


@dataclass(frozen=True)
class Game:
    """A dialogue, read back as a game."""

    case: Dialogue

    @cached_property
    def deck(self) -> list[int]:
        return [ord(letter) - ord("0") for letter in self.case.setup]

    @cached_property
    def refused(self) -> int:
        """How many answers come before the hand size that is to be accepted."""
        return next(i for i, answer in enumerate(self.case.answers) if is_hand_size(answer))

    @cached_property
    def size(self) -> int:
        return int(self.case.answers[self.refused])


def is_hand_size(answer: str) -> bool:
    return answer.isdecimal() and 1 <= int(answer) <= LARGEST_HAND


def game_on(
    name: str, deck: Sequence[int], answers: Sequence[str], *, probe: bool = False
) -> Dialogue:
    """The deck is filled up with the cards that it lacks."""
    whole = [*deck, *(card for card in range(52) if card not in deck)]
    setup = "".join(chr(ord("0") + card) for card in whole)
    seed = sum(place * card for place, card in enumerate(whole))
    return Dialogue(name, tuple(answers), setup, seed, probe)


def game_of(name: str, deck: Sequence[int], size: int, rounds: int, *before: str) -> Dialogue:
    """Asks for that many rounds, or for as many as the game has."""
    table, played = Table.deal(deck, size), 0
    while played < rounds and not table.over:
        table.play()
        played += 1
    return game_on(name, deck, [*before, str(size), *"y" * played, *_AFTERWARDS])


def deck_for(rounds: Sequence[Pair]) -> list[int]:
    """The deck whose first rounds show these cards."""
    return [card for players, computers in reversed(rounds) for card in (computers, players)]


def all_games(chance: Random) -> list[Dialogue]:
    games = [
        *_directed(),
        *_samples(),
        *_refusals(),
        *_every_size_and_pair(),
        _every_tie(),
        _rout(),
    ]
    for smallest, largest in _RANDOM_GAMES:
        size = chance.randint(smallest, largest)
        deck = chance.sample(range(52), 52)
        games.append(game_of(f"random, to {largest}", deck, size, size + _ROUNDS_PAST_THE_DEAL))
    return games


def _with_suits(values: Sequence[Pair], size: int = 0) -> list[int]:
    """A deck that opens with rounds of these values, and has other cards beneath them."""
    left = list(range(52))

    def take(value: int, turn: int) -> int:
        choices = [card for card in left if card % 13 == value]
        left.remove(card := choices[turn % len(choices)])
        return card

    top = deck_for([(take(p, 2 * i + p + c), take(c, i + p)) for i, (p, c) in enumerate(values)])
    return left[: max(0, 2 * size - len(top))] + top


def _directed() -> Iterator[Dialogue]:
    yield game_of("stop at once", _with_suits([(8, 3)]), 1, 0)
    for name, (values, rounds) in _DIRECTED.items():
        yield game_of(name, _with_suits(values), len(values), rounds)
        mirrored = [(computers, players) for players, computers in values]
        yield game_of(f"{name}, mirrored", _with_suits(mirrored), len(values), rounds)
    yield game_of("both out", _with_suits([(5, 5)]), 1, 1)
    yield game_of("ties leave play", _with_suits([(5, 5), (8, 3), (4, 6)]), 3, 6)
    # For a program that asks before each card, and so needs more than one y for a round.
    yield game_on("spare answers", _with_suits([(8, 3)]), ["1", *"yyy", *_AFTERWARDS], probe=True)


def _samples() -> Iterator[Dialogue]:
    yield game_of("sample run 1", SAMPLE_CARDS, 4, 5, "27", "0")
    yield game_of("sample run 2", SAMPLE_CARDS, 3, 7)


def _refusals() -> Iterator[Dialogue]:
    values, rounds = _DIRECTED[BASELINE]
    for refused in _REFUSED:
        yield game_of(f"refuse {refused[0]}", _with_suits(values), len(values), rounds, *refused)


def _every_size_and_pair() -> Iterator[Dialogue]:
    """The sizes that no directed game has, sharing out the 156 pairs of different values."""
    pairs = [(value, (value + gap) % 13) for gap in range(1, 13) for value in range(13)]
    for size in range(4, LARGEST_HAND + 1):
        count = min(size - 1, 8)
        values, pairs = pairs[:count] or [(8, 3)], pairs[count:]
        yield game_of(f"hands of {size}", _with_suits(values, size), size, len(values))


def _every_tie() -> Dialogue:
    """Each value ties, and so does each pair of suits."""
    suits = list(permutations(range(4), 2))
    rounds = [(13 * suits[v % 12][0] + v, 13 * suits[v % 12][1] + v) for v in range(13)]
    spare = [card for card in range(52) if card not in deck_for(rounds)]
    return game_of("every tie", [*spare[:2], *deck_for(rounds)], 14, 13)


def _rout() -> Dialogue:
    """Full hands, played to the end, with the largest win pile that is ever turned over."""
    values = [(value + 1, value) for value in range(12)] * 2 + [(12, 0), (0, 12)]
    return game_of("rout", _with_suits(values), LARGEST_HAND, 2 * LARGEST_HAND)
