"""Reads a run's output as lines, each with its wording and its values."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.judge.scripted.expected import Expected
from grader.judge.scripted.results.wording import SENTENCE_END, WORD, Words, visible_lines, words_of
from grader.judge.templates import NUMBER, Slot
from grader.model.cases import Dialogue
from grader.model.recording import Step

TOKEN = re.compile(rf"(?P<number>{NUMBER})|(?P<word>{WORD})|(?P<symbol>(\S)\4*)")
ROW = "row"  # the kind of a slot that is a whole line of a drawing
TEXT = "text"  # the kind of a slot that is a stretch of text, exact with its spacing

_LEAD = re.compile(rf"{WORD}|[^\w\s,'\"]")  # commas and quotes only set a list's items apart
_MOST_INPUT_LINES = 20  # that are sought whole in the output


class Place(NamedTuple):
    """Where in a program's wording a value is printed. The items of a list share one place."""

    label: Words  # the words of its line, or of the last line before it that has any
    lead: Words  # what stands between it and the last value that has another place
    kind: str
    below: bool  # the label is on an earlier line


@dataclass(eq=False)
class Printed:
    """A line, or one sentence of a line that ends in a prompt."""

    text: str
    step: int
    number: int  # among the lines of its step, from 0
    whole: str  # the line that it is part of
    prompt: bool  # a read follows it on the same line
    words: Words = ()
    values: list["Value"] = field(default_factory=list)


class Value(NamedTuple):
    text: str
    place: Place
    line: Printed

    @property
    def kind(self) -> str:
        return self.place.kind


def printed_lines(steps: Sequence[Step], *, asks_at_end: bool) -> list[Printed]:
    """Without blank lines. Their wording and values are yet to be told apart."""
    lines = []
    for index, step in enumerate(steps):
        *finished, last = visible_lines(step.output)
        asks = asks_at_end or index < len(steps) - 1
        for number, text in enumerate(finished if asks else [*finished, last]):
            if text := text.rstrip():
                lines.append(Printed(text, index, number, text, prompt=False))
        if asks and (last := last.rstrip()):
            # "Too high. Guess again:" holds a message and a prompt.
            *said, prompt = SENTENCE_END.split(last)
            lines += [Printed(text, index, len(finished), last, prompt=False) for text in said]
            lines.append(Printed(prompt, index, len(finished), last, prompt=True))
    return lines


def take_apart(lines: Iterable[Printed], slots: Callable[[Printed], Sequence[Slot]]) -> None:
    """Gives each line its words and values. `slots` says which parts of a line are values."""
    label: Words = ()
    step = 0
    for line in lines:
        found = slots(line)
        edges = [0, *(edge for slot in found for edge in (slot.start, slot.end)), len(line.text)]
        between = [line.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        line.words = words_of(" ".join(between))
        label = without_an(dict.fromkeys(line.words)) or (label if line.step == step else ())
        step = line.step
        lead: Words = ()
        for slot, before in zip(found, between, strict=False):
            lead = without_an(_LEAD.findall(before.casefold())) or lead
            line.values.append(
                Value(slot.text, Place(label, lead, slot.kind, not line.words), line)
            )


def without_an(words: Iterable[str]) -> Words:
    """The value itself decides between "an A" and "a B"."""
    return tuple("a" if word == "an" else word for word in words)


def tokens(text: str, start: int = 0, end: int | None = None) -> Iterator[Slot]:
    for match in TOKEN.finditer(text, start, len(text) if end is None else end):
        yield Slot(match.lastgroup or "", match[0], *match.span())


def around(text: str, stretches: Sequence[Slot]) -> Iterator[Slot]:
    """These stretches, which are in order, and the tokens of the rest."""
    start = 0
    for stretch in stretches:
        yield from tokens(text, start, stretch.start)
        yield stretch
        start = stretch.end
    yield from tokens(text, start)


def has_no_letter_or_digit(text: str) -> bool:
    return not any(map(str.isalnum, text))


class Given:
    """A case's input, in the pieces that a program may repeat."""

    def __init__(self, case: Dialogue) -> None:
        piped = visible_lines(case.stdin.decode(errors="replace")) if case.stdin else []
        lines = [line.strip() for line in (*case.args, *case.answers, *piped)]
        self.tokens = [slot.text for line in lines for slot in tokens(line)]
        self.phrases = [  # lines of text, which are repeated or changed as a whole
            line
            for line in lines[:_MOST_INPUT_LINES]
            if re.search(WORD, line) and not re.fullmatch(WORD, line)
        ]
        self.pieces = frozenset({*self.tokens, *self.phrases})


@dataclass(eq=False)
class ModelRun:
    expected: Expected
    given: Given
    lines: list[Printed]

    @property
    def succeeded(self) -> bool:
        return self.expected.exit_code == 0

    def asks_after(self, line: Printed) -> bool:
        return self.expected.exit_code is None or line.step < len(self.expected.steps) - 1

    def complains_in(self, line: Printed) -> bool:
        """What is said before a failing exit code may be said in any words."""
        return bool(self.expected.exit_code) and not self.asks_after(line) and bool(line.words)
