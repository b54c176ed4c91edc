"""A game as the program played it, and what was wrong or unclear in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from war_oracle import Table, card_name

from grader.api import (
    Dialogue,
    LineReader,
    Note,
    Observation,
    Review,
    Run,
    Tiles,
    UnreadLine,
    screen_lines,
    scripted_steps,
)

from .games import deck_of, is_hand_size

NAMES = ("you", "the computer")
OWNERS = ("your", "the computer's")
_READER = LineReader()


class Round(NamedTuple):
    game: "Played"
    first_step: int  # of those that tell it
    step: int  # in which its cards were put away
    cards: Sequence[int]  # the player's and the computer's
    outcome: int  # the side that got them, or TIE
    text: str  # all that is printed in those steps


class TurnOver(NamedTuple):
    game: "Played"
    step: int
    cards: Sequence[int]  # as they were moved
    rounds_before: int


class Mistake(NamedTuple):
    """Something that the program was seen to do wrong. With no message, it crashed or hung."""

    rules: tuple[str, ...]  # those that could be at fault, the likeliest first
    game: "Played"
    step: int
    message: str = ""
    cause: str = ""
    hint: str = ""
    got: str = ""  # the wrong line
    expected: str = ""
    move: Observation | None = None
    picture: Tiles | None = None
    cards: Sequence[int] = ()  # of a round that went to the wrong side
    outcome: int | None = None  # where that round went


class Played:
    """Step 0 is what the program prints first, and each later step follows one answer."""

    def __init__(self, run: Run[Dialogue]) -> None:
        self.case, self.recording = run.case, run.recording
        self.steps = scripted_steps(run.recording.steps)
        self.last_step = len(self.steps) - 1
        self.died = not run.recording.ending.clean
        self.refused = next(i for i, answer in enumerate(run.case.answers) if is_hand_size(answer))
        self.size = int(run.case.answers[self.refused])
        self.size_step = self.refused + 1

        self.table: Table | None = None  # the piles as last seen, once it has dealt
        self.tables: dict[int, Table] = {}  # as each step began
        self.rounds: list[Round] = []
        self.turn_overs: list[TurnOver] = []
        self.mistakes: list[Mistake] = []
        self.followed_to_the_end = True
        self.miscounted = False  # a wrong move has lost or doubled a card
        self.tie_pile: Sequence[int] | None = None  # its own, if that is a Stack
        self.tie_move: Observation | None = None

    @cached_property
    def deck(self) -> list[int]:
        return deck_of(self.case)

    @property
    def round_step(self) -> int:
        """The step of the last round, or of the deal."""
        return self.rounds[-1].step if self.rounds else self.size_step

    @property
    def is_over(self) -> bool:
        return self.table is not None and self.table.over

    def add_round(self, step: int, cards: Sequence[int], outcome: int) -> None:
        first = min(self.round_step + 1, step)
        self.rounds.append(Round(self, first, step, cards, outcome, self.output(first, step)))

    def add_turn_over(self, step: int, cards: Sequence[int]) -> None:
        self.turn_overs.append(TurnOver(self, step, cards, len(self.rounds)))

    def rounds_in(self, step: int) -> int:
        return sum(each.step == step for each in self.rounds)

    def step_of(self, move: Observation) -> int:
        return sum(not step.aside for step in self.recording.steps[: move.step])

    def output(self, first: int, last: int) -> str:
        if first == last:
            return self.steps[first].output
        return "\n".join(step.output for step in self.steps[first : last + 1])

    def lines(self, step: int) -> list[str]:
        return [line for line in screen_lines(self.steps[step].output) if line.strip()]

    def prompt(self, step: int) -> str:
        """The last line of words that it printed in this step."""
        worded = (line for line in reversed(self.lines(step)) if any(map(str.isalpha, line)))
        return next(worded, "")


def wording(line: str) -> str:
    """The same for lines that differ only in their numbers."""
    return _READER.read(line).template


def counted(cards: int) -> str:
    return f"{cards} card{'s' * (cards != 1)}"


def meeting(cards: Sequence[int]) -> str:
    return f"Your {card_name(cards[0])} met the computer's {card_name(cards[1])}"


@dataclass
class Marks:
    """What the games have shown so far."""

    held: set[str] = field(default_factory=set)
    mistakes: list[Mistake] = field(default_factory=list)
    unclear: dict[str, Review] = field(default_factory=dict)
    if_unshown: Review | None = None  # for each rule that nothing shows, of a game not followed
    notes: list[Note] = field(default_factory=list)

    def is_broken(self, rule: str) -> bool:
        return any(mistake.rules == (rule,) for mistake in self.mistakes)

    def ask(self, rules: Sequence[str], reason: str, lines: Sequence[UnreadLine] = ()) -> None:
        for rule in rules:
            self.unclear.setdefault(rule, Review(reason, tuple(lines)))
