"""Tells a student's wording from the values that their program prints."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.judge.scripted.numbers import masked
from grader.judge.scripted.results.model import SHORTEST_DIVIDER, ModelOutput, Results
from grader.judge.scripted.results.reading import (
    ROW,
    TEXT,
    Printed,
    Value,
    around,
    has_no_letter_or_digit,
    printed_lines,
    take_apart,
    tokens,
)
from grader.judge.scripted.results.wording import (
    GRADE,
    LIST_MARKS,
    source_strings,
    visible_lines,
    words_of,
)
from grader.judge.templates import Slot
from grader.model.recording import Step

_GRADE = re.compile(GRADE)
_TRUTH = frozenset({"true", "false"})  # a language prints them with no string in the source
_THOUSANDS = re.compile(r"-?\b\d{1,3}(?:,\d{3})+(?:\.\d+)?\b")


@dataclass(eq=False)
class StudentRun:
    results: Results
    lines: list[Printed]
    errors: list[Printed]  # standard error, which is free, but may hold a message
    steps: int

    @cached_property
    def values(self) -> list[Value]:
        return [value for line in self.lines for value in line.values]

    def has_own_values(self, line: Printed) -> bool:
        """Whether it holds a value that is neither the input nor the model's."""
        known = self.results.printed | self.results.run.given.pieces
        return any(value.text not in known for value in line.values)

    def is_opening(self, line: Printed) -> bool:
        """Whether it is printed before the program has had any input."""
        expected = self.results.run.expected
        asks = len(expected.steps) > 1 or expected.exit_code is None
        return line.step == 0 and asks and not expected.case.args


class StudentReader:
    def __init__(self, model: ModelOutput, sources: Iterable[str]) -> None:
        sources = list(sources)
        self._ink = model.ink
        self._strings = frozenset(source_strings(sources))
        self._text = "\n".join(self._strings)
        self._words = frozenset(words_of(self._text)) | (_TRUTH - model.worked_out)
        self._numbers = frozenset(re.findall(r"\d+(?:\.\d+)?", "\n".join(sources)))

    def read(
        self, results: Results, steps: Sequence[Step], errors: str, *, asks_at_end: bool
    ) -> StudentRun:
        sought = _Sought(results)
        lines = printed_lines(steps, asks_at_end=asks_at_end)
        on_errors = printed_lines([Step("\n".join(visible_lines(errors)))], asks_at_end=False)
        for each in (lines, on_errors):
            take_apart(each, lambda line: self._slots(line, sought))
        return StudentRun(results, lines, on_errors, len(steps))

    def is_fixed(self, value: Value) -> bool:
        """Whether it stands in the source as it is printed."""
        if value.kind == "number":
            return value.text.lstrip("-") in self._numbers
        return value.kind != ROW and value.text in self._text

    def _slots(self, line: Printed, sought: "_Sought") -> list[Slot]:
        text = line.text
        if not line.prompt and (masked(text) in sought.rows or self._is_row(text)):
            return [Slot(ROW, text, 0, len(text))]
        if has_no_letter_or_digit(text) and sought.tokens.isdisjoint(s.text for s in tokens(text)):
            return []
        return [
            slot
            for slot in around(text, sought.stretches(text))
            if (sought.has(slot, text) and not line.prompt) or not self.is_wording(slot)
        ]

    def _is_row(self, text: str) -> bool:
        bare = text.strip()
        divider = len(bare) >= SHORTEST_DIVIDER and bare in self._strings
        return has_no_letter_or_digit(bare) and not divider and not self._ink.isdisjoint(bare)

    def is_wording(self, slot: Slot | Value) -> bool:
        if slot.kind == "symbol":
            character = slot.text[0]
            known = character in self._text or character in LIST_MARKS
            return known and character not in self._ink
        if slot.kind != "word":
            return False
        word, own = slot.text.casefold(), self._words
        # "point" and "s", or "Fizz" and "Buzz", are printed as one word.
        joined = (word[:at] in own and word[at:] in own for at in range(2, min(len(word), 20)))
        return word in own or any(joined)


class _Sought:
    """The results of one case, by which the parts of a student's line are recognised."""

    def __init__(self, results: Results) -> None:
        values = results.values
        self.tokens = {value.text for value in values}
        self.rows = {masked(value.text) for value in values if value.kind == ROW}
        printed = (value for line in results.run.lines for value in line.values)
        self._grades = any(len(value.text) == 1 and value.text.isupper() for value in printed)
        texts = [value.text for value in values if value.kind == TEXT]
        self._texts = [*dict.fromkeys(texts), *results.run.given.phrases] if texts else []

    def has(self, slot: Slot, line: str) -> bool:
        """Where a letter is expected, any other in its place is a value too."""
        return slot.text in self.tokens or (self._grades and bool(_GRADE.match(line, slot.start)))

    def stretches(self, line: str) -> list[Slot]:
        """Whole texts, and numbers that are written with commas, in order."""
        found: list[Slot] = []
        candidates = [
            Slot(TEXT, text, start, start + len(text))
            for text in self._texts
            if (start := line.rfind(text)) >= 0
        ]
        if "," in line:
            numbers = ((match[0].replace(",", ""), match) for match in _THOUSANDS.finditer(line))
            candidates += [
                Slot("number", n, *match.span()) for n, match in numbers if n in self.tokens
            ]
        for slot in candidates:
            if all(slot.end <= other.start or other.end <= slot.start for other in found):
                found.append(slot)
        return sorted(found, key=lambda slot: slot.start)
