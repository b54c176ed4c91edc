"""Answers a program's questions from a script, and keeps what it says."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, repeat

from grader.model.cases import Aside, Dialogue
from grader.model.recording import EndingKind, Observation, Step
from grader.run.terminal import Terminal
from grader.text import screen_lines

FLOOD_BYTES = 2048  # this much in one step, from a program that had to be stopped, is a flood
_ENDS_OF_INPUT = 3
_ASIDES_IN_A_ROW = 60
_MARK = b"\x1e\x1d\x1c"  # what `grader_observe` prints
_NUMBER = re.compile(r"\d+")
_MOST_MARKS = 1 << 16
_OBSERVATIONS_OF_A_RUNAWAY = 300


class Conversation:
    def __init__(
        self,
        terminal: Terminal,
        case: Dialogue,
        asides: tuple[Aside, ...],
        most_bytes: int,
        usual_step_bytes: int | None,
    ) -> None:
        """Given `usual_step_bytes`, a step that prints far more than that is cut short."""
        self.is_piped = case.stdin is not None
        self.turns = 0
        self.ends_of_input = 0
        self.largest_step_bytes = 0  # of those that came to an end
        self._terminal = terminal
        self._other_answers = dict(case.other_answers)
        self._most_ends = _ENDS_OF_INPUT if case.end_input else 0
        self._answers = iter(case.answers)
        self._asides = asides
        self._asides_in_a_row = 0
        self._bytes_left = self._most_step_bytes = most_bytes
        if usual_step_bytes is not None:
            self._most_step_bytes = 4 * FLOOD_BYTES + 2 * usual_step_bytes
        self._steps: list[Step] = []
        self._marked_steps: list[int] = []  # where each mark was printed
        self._marked_offsets: list[int] = []
        self._printed = b""  # in this step, with its marks
        self.step_bytes = 0  # without them

    @property
    def overrun(self) -> EndingKind | None:
        if self.step_bytes > self._bytes_left or self.step_bytes > self._most_step_bytes:
            return "flooding"
        return "waiting" if self.ends_of_input > self._most_ends else None

    def listen(self) -> bool:
        """Takes in what has been printed, and says whether there was any."""
        printed = self._terminal.read(self._bytes_left - self.step_bytes)
        if printed:
            self._printed += printed
            marks = min(self._printed.count(_MARK), _MOST_MARKS)
            self.step_bytes = len(self._printed) - marks * len(_MARK)
        return bool(printed)

    def answer(self) -> None:
        """Call it when the program reads its input."""
        if self.is_piped or self._terminal.has_unread_input():
            return
        self.listen()
        if self.overrun == "flooding":  # whether we saw that before this read is chance
            return
        self.turns += 1
        answer = self._aside()
        self._asides_in_a_row = 0 if answer is None else self._asides_in_a_row + 1
        scripted = answer is None
        if scripted:
            answer = next(self._answers, None)
        if answer is None:
            self.ends_of_input += 1
            if self._most_ends:
                self._terminal.end_input()
        else:
            self._terminal.type(answer)
            self._end_step(self._printed.split(_MARK), answer, aside=not scripted)

    def finish(
        self, observed: Sequence[tuple[str, int]], *, stopped: bool
    ) -> tuple[tuple[Step, ...], tuple[Observation, ...]]:
        """How far a stopped program got is chance, so only the start of its last step is kept."""
        pieces, earlier = self._printed.split(_MARK), len(self._marked_steps)
        if stopped and self.overrun != "waiting":
            observed = observed[: earlier + _OBSERVATIONS_OF_A_RUNAWAY]
            if self.step_bytes > min(FLOOD_BYTES, self._bytes_left):
                pieces = _cut(pieces, min(FLOOD_BYTES, self._bytes_left))
                observed = observed[: earlier + len(pieces) - 1]
            self.step_bytes = 0
        self._end_step(pieces, None)
        # A program that died may not have flushed its last marks.
        steps = chain(self._marked_steps, repeat(len(self._steps) - 1))
        offsets = chain(self._marked_offsets, repeat(len(self._steps[-1].output)))
        texts, callers = zip(*observed, strict=True) if observed else ((), ())
        return tuple(self._steps), tuple(map(Observation, texts, callers, steps, offsets))

    def _end_step(self, pieces: list[bytes], answer: str | None, *, aside: bool = False) -> None:
        printed = b"".join(pieces)
        output = printed.decode(errors="replace")
        texts = (
            pieces if len(output) == len(printed) else [p.decode(errors="replace") for p in pieces]
        )
        self._marked_steps += [len(self._steps)] * (len(pieces) - 1)
        self._marked_offsets += accumulate(map(len, texts[:-1]))
        self._steps.append(Step(output, answer, aside, printed if "\ufffd" in output else b""))
        self.largest_step_bytes = max(self.largest_step_bytes, self.step_bytes)
        self._bytes_left -= self.step_bytes
        self._printed, self.step_bytes = b"", 0

    def _aside(self) -> str | None:
        if not self._asides or self._asides_in_a_row >= _ASIDES_IN_A_ROW:
            return None
        prompt = _last_line(self._printed[-1200:].replace(_MARK, b"").decode(errors="replace"))
        if self._other_answers and prompt_of(prompt) in self._other_answers:
            return self._other_answers[prompt_of(prompt)]
        return _answer_to(prompt, self._asides, len(self._steps) == self._asides_in_a_row)


def prompt_of(output: str) -> str:
    """The last line printed. Its numbers are made alike, as they may change at each asking."""
    return _NUMBER.sub("0", _last_line(output))


def _last_line(output: str) -> str:
    return output[-300:].rstrip().rpartition("\n")[2]


def _cut(pieces: list[bytes], most_bytes: int) -> list[bytes]:
    """As far as the last whole line within that many bytes."""
    start = b"".join(pieces)[:most_bytes]
    left = len(start.rpartition(b"\n")[0] or start)
    kept = []
    for piece in pieces:
        kept.append(piece[:left])
        left -= len(piece)
        if left < 0:
            break
    return kept


@lru_cache(maxsize=256)
def _answer_to(prompt: str, asides: tuple[Aside, ...], opening: bool) -> str | None:
    shown = "".join(screen_lines(prompt))
    for aside in asides:
        if (opening or not aside.opening) and re.search(aside.prompt, shown, re.IGNORECASE):
            return aside.answer
    return None
