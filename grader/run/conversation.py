"""Answers a program's questions from a script, and keeps what it says."""

import re
from collections.abc import Sequence
from functools import lru_cache

from grader.model.cases import Aside
from grader.model.recording import EndingKind, Step
from grader.run.terminal import Terminal
from grader.text import screen_lines

FLOOD_BYTES = 2048  # this much in one step, from a program that had to be stopped, is a flood
_ENDS_OF_INPUT = 3
_ASIDES_IN_A_ROW = 60


class Conversation:
    def __init__(
        self,
        terminal: Terminal,
        answers: Sequence[str],
        asides: tuple[Aside, ...],
        most_bytes: int,
        *,
        end_input: bool = True,
        impatient: bool = False,
    ) -> None:
        self.turns = 0
        self.ends_of_input = 0
        self._terminal = terminal
        self._most_ends = _ENDS_OF_INPUT if end_input else 0
        self._answers = iter(answers)
        self._asides = asides
        self._asides_in_a_row = 0
        self._bytes_left = most_bytes
        self._most_step_bytes = 4 * FLOOD_BYTES if impatient else most_bytes
        self._steps: list[Step] = []
        self._printed = b""

    @property
    def step_bytes(self) -> int:
        return len(self._printed)

    @property
    def overrun(self) -> EndingKind | None:
        if self._bytes_left < 0 or self.step_bytes > self._most_step_bytes:
            return "flooding"
        return "waiting" if self.ends_of_input > self._most_ends else None

    def listen(self) -> bool:
        """Takes in what has been printed, and says whether there was any."""
        printed = self._terminal.read(self._bytes_left)
        self._printed += printed
        self._bytes_left -= len(printed)
        return bool(printed)

    def answer(self) -> None:
        """Call it when the program reads its input."""
        if self._terminal.has_unread_input():
            return
        self.listen()
        if self.overrun == "flooding":  # whether we saw that before this read is chance
            return
        self.turns += 1
        output = self._printed.decode(errors="replace")
        answer = self._aside(output)
        self._asides_in_a_row = 0 if answer is None else self._asides_in_a_row + 1
        scripted = answer is None
        if scripted:
            answer = next(self._answers, None)
        if answer is None:
            self.ends_of_input += 1
            if self._most_ends:
                self._terminal.end_input()
        else:
            self._steps.append(Step(output, answer, aside=not scripted))
            self._printed = b""
            self._terminal.type(answer)

    def steps(self, *, stopped: bool) -> tuple[Step, ...]:
        """How much a stopped program had printed is chance, so only the start of that is kept."""
        last = self._printed[: len(self._printed) + min(0, self._bytes_left)]
        if stopped and self.overrun != "waiting" and len(last) > FLOOD_BYTES:
            last = last[:FLOOD_BYTES].rpartition(b"\n")[0] or last[:FLOOD_BYTES]
        return (*self._steps, Step(last.decode(errors="replace")))

    def _aside(self, output: str) -> str | None:
        if self._asides_in_a_row >= _ASIDES_IN_A_ROW:
            return None
        prompt = output[-300:].rstrip().rpartition("\n")[2]
        return _answer_to(prompt, self._asides, len(self._steps) == self._asides_in_a_row)


@lru_cache(maxsize=256)
def _answer_to(prompt: str, asides: tuple[Aside, ...], opening: bool) -> str | None:
    shown = "".join(screen_lines(prompt))
    for aside in asides:
        if (opening or not aside.opening) and re.search(aside.prompt, shown, re.IGNORECASE):
            return aside.answer
    return None
