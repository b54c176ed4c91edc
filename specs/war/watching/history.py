"""What each of a program's Stacks held at each moment of a game, from the harness's reports."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from grader.api import Observation, Recording

PUSH, POP, ASSIGN, DESTROY, UNDERFLOW = "+-=~?"
_NO_MORE_ROOM = "!"
_FIRST_CARD = ord("0")

Stacks = dict[str, list[int]]  # by name; a list is replaced and never changed


def stack_name(move: Observation) -> str:
    return move.text.partition(" ")[2]


def card_moved(move: Observation) -> int:
    return ord(move.text[1]) - _FIRST_CARD


def is_copy(name: str) -> bool:
    return "." in name


class History:
    """Moment n is just before move n. Steps are counted without side questions."""

    def __init__(self, recording: Recording) -> None:
        self.moves = moves = recording.observations
        raw_steps = [move.step for move in moves]
        self._steps = [0, *accumulate(not step.aside for step in recording.steps)]
        self.ends = [  # the moment at which each step ends
            bisect_right(raw_steps, index)
            for index, step in enumerate(recording.steps)
            if not step.aside
        ]
        is_cut_short = bool(moves) and moves[-1].text == _NO_MORE_ROOM
        self.whole_steps = self.step_of(len(moves) - 1) if is_cut_short else len(self.ends)
        # When the program ends, its piles are destroyed. We want them as they were until then.
        self._closing_step = raw_steps[-1] if moves else 0
        self.after: list[Stacks] = []  # each step
        stacks: Stacks = {}
        for start, end in zip([0, *self.ends], self.ends, strict=False):
            stacks = self._apply(dict(stacks), start, end)
            self.after.append(stacks)

    def step_of(self, moment: int) -> int:
        return self._steps[self.moves[moment].step]

    def start_of(self, step: int) -> int:
        return self.ends[step - 1] if step else 0

    def at(self, moment: int) -> Stacks:
        step = bisect_right(self.ends, moment)
        earlier = self.after[step - 1] if step else {}
        return self._apply(dict(earlier), self.start_of(step), moment)

    def states(self, start: int, end: int) -> Iterator[tuple[int, Stacks]]:
        """Each moment after `start`, with one dictionary that is kept up to date."""
        stacks = self.at(start)
        for moment in range(start, end):
            yield moment + 1, self._apply(stacks, moment, moment + 1)

    def find(self, action: str, start: int, end: int) -> list[int]:
        return [moment for moment in range(start, end) if self.moves[moment].text[0] == action]

    def _apply(self, stacks: Stacks, start: int, end: int) -> Stacks:
        for move in self.moves[start:end]:
            text = move.text
            action = text[0]
            if action == PUSH:
                name = text[3:]
                stacks[name] = [*stacks.get(name, ()), ord(text[1]) - _FIRST_CARD]
            elif action == POP:
                name = text[3:]
                stacks[name] = stacks.get(name, [])[:-1]
            elif action == ASSIGN:
                cards, _, name = text[1:].partition(" ")
                stacks[name] = [ord(card) - _FIRST_CARD for card in cards]
            elif action == DESTROY and (move.step < self._closing_step or is_copy(text)):
                stacks.pop(text[2:], None)
        return stacks
