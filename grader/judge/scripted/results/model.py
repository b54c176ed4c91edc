"""Works out which of the model's values and messages are results, by comparing its runs."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import TypeVar

from grader.judge.scripted.expected import Expected, Reference
from grader.judge.scripted.numbers import masked
from grader.judge.scripted.results.places import Places
from grader.judge.scripted.results.reading import (
    ROW,
    TEXT,
    Given,
    ModelRun,
    Printed,
    Value,
    around,
    has_no_letter_or_digit,
    printed_lines,
    take_apart,
    tokens,
)
from grader.judge.scripted.results.wording import GRADE, LIST_MARKS, NOT, Words, telling
from grader.judge.templates import Slot

SHORTEST_DIVIDER = 4

_NO_GRADE = re.compile(rf"(?!{GRADE}).")
_NO_NUMBER = re.compile(r"(?!-\d|(?<=\d)\.\d)\D")

Key = TypeVar("Key")


@dataclass(eq=False)
class Results:
    """What a student's program must print in one case."""

    run: ModelRun
    values: list[Value]
    messages: list[Printed]  # lines that are a result by their words alone
    choices: list[Printed]  # lines with values, where the model has other words for other inputs
    fixed: set[Printed]  # lines whose numbers are all wording, as in a menu

    @cached_property
    def turns(self) -> frozenset[int]:
        """The steps that end in a question which was asked before. Their results answer a turn."""
        last = {line.step: line for line in self.run.lines if self.run.asks_after(line)}
        asked = {
            step: masked(e.text)
            for step, e in last.items()
            if _introduces(self.run, e, None) or e.prompt
        }
        first = {text: step for step, text in reversed(asked.items())}
        return frozenset(step for step, text in asked.items() if first[text] < step)

    @cached_property
    def printed(self) -> frozenset[str]:
        """What the model prints, which is true if a student prints it too. A menu is not."""
        lines = [line for line in self.run.lines if line not in self.fixed]
        texts = [value.text for line in lines for value in line.values]
        return frozenset({*texts, *(slot.text for line in lines for slot in tokens(line.text))})

    @property
    def anything(self) -> bool:
        expected = self.run.expected
        return bool(self.values or self.messages or expected.files or expected.exit_code)


class ModelOutput:
    def __init__(self, reference: Reference) -> None:
        self._strings = frozenset(reference.strings)
        self._symbols = frozenset("".join(reference.strings))
        self._wording = _wording_pattern(reference.strings)
        runs = [self._lines(each) for each in reference.runs if each.source != "tests"]
        self._dividers = _alike_in_all(runs, lambda line: line.text)
        self.ink = self._ink(runs)
        for run in runs:
            self._take_apart(run)
        self._opens_alike = len({run.expected.steps[0].output for run in runs if _opens(run)}) == 1
        self._places = Places(runs, self.is_in_source)
        self.free: set[Words] = set()  # the words of prompts, banners and labels
        self.messages: dict[Words, Words] = {}  # each message's words, by those that tell
        self.choices: dict[Words, Words] = {}  # the same for those that stand beside values
        self._sort_wording(runs)
        self._results = {run.expected.case.name: self._results_of(run) for run in runs}
        telling_runs = [each.run.expected for each in self._results.values() if each.anything]
        self.has_results = bool(telling_runs)
        self.rules_with_results = {each.rule for each in telling_runs if each.role != "probe"}
        self._keys = self._key_words()
        self.worked_out = {v.text.casefold() for r in runs for e in r.lines for v in e.values}
        self.headings: set[Words] = set()  # the words of lines that a result comes after
        self._answered: set[object] = set()  # what leads to the steps that have values
        for each in self._results.values():
            last = {value.line.step: value.line.number for value in each.values}
            self.headings |= {e.words for e in each.run.lines if e.number < last.get(e.step, 0)}
            self._answered |= {_what_led_to(each.run, step) for step in last}

    def results(self, expected: Expected) -> Results:
        if known := self._results.get(expected.case.name):
            return known
        run = self._lines(expected)
        self._take_apart(run)
        return self._results_of(run)

    def varies(self, value: Value) -> bool:
        return value.place not in self._places.constant

    def ever_answers(self, run: ModelRun, step: int) -> bool:
        """Whether it prints a value, in any run, after the question that leads to this step."""
        return step >= len(run.expected.steps) - 1 or _what_led_to(run, step) in self._answered

    def claimed(self, words: Words) -> Words | None:
        """The one message whose own words these are, with at most a few more."""
        said = set(telling(words))
        fitting = [
            message
            for message, key in self._keys.items()
            if key <= said and (NOT in said) == (NOT in message) and len(said - set(message)) <= 2
        ]
        return fitting[0] if len(fitting) == 1 else None

    def resembles(self, words: Words, message: Words) -> bool:
        """Whether it only adds words, or only drops some. A changed one may say the opposite."""
        said, key = set(telling(words)), self._keys.get(message, set())
        near = key <= said or said <= set(message)
        return near and bool(said & key) and (NOT in said) == (NOT in message)

    def _key_words(self) -> dict[Words, set[str]]:
        """For each message, the words that no other has."""
        every = [*self.messages, *self.choices]
        uses = Counter(word for message in every for word in set(message))
        free = {word for words in self.free for word in words}
        keys = {}
        for message in every:
            plain = set(message) - {NOT} or set(message)
            own = {word for word in plain if uses[word] == 1}
            keys[message] = own - free or own or plain
        return keys

    def _lines(self, expected: Expected) -> ModelRun:
        lines = printed_lines(expected.steps, asks_at_end=expected.exit_code is None)
        return ModelRun(expected, Given(expected.case), lines)

    def _ink(self, runs: Sequence[ModelRun]) -> frozenset[str]:
        """The characters that the model draws with, in rows or in bars of varying length."""
        lengths = defaultdict(set)
        rows: set[str] = set()
        for run in runs:
            rows.update(*(line.text for line in self._drawing(run)))
            for line in run.lines:
                for slot in tokens(self._wording.sub(" ", line.text)):
                    if slot.kind == "symbol" and not self._is_divider(line):
                        lengths[slot.text[0]].add(len(slot.text))
        bars = {symbol for symbol, seen in lengths.items() if len(seen) > 1}
        return frozenset(each for each in rows | bars if not each.isalnum() and not each.isspace())

    def _is_divider(self, line: Printed) -> bool:
        text = line.text.strip()
        if len(text) < SHORTEST_DIVIDER or not has_no_letter_or_digit(text):
            return False
        return line.text in self._dividers or (text in self._strings and len(set(text)) == 1)

    def _drawing(self, run: ModelRun) -> Iterator[Printed]:
        """Lines with no wording, where one has only symbols, or where they make a shape."""

        def block_of(line: Printed) -> int | None:
            return None if line.prompt or self._wording.search(line.text) else line.step

        for step, lines in groupby(run.lines, block_of):
            block = list(lines)
            kept = [at for at, line in enumerate(block) if not self._is_divider(line)]
            if step is None or not kept:
                continue
            block = block[kept[0] : kept[-1] + 1]
            if len(block) == 1 and {s.text for s in tokens(block[0].text)} <= run.given.pieces:
                continue  # it only passes on marks that were typed
            shapes = {(len(e.text) - len(e.text.lstrip()), len(e.text.split())) for e in block}
            shaped = all(len(set(measures)) > 1 for measures in zip(*shapes, strict=True))
            if shaped or any(has_no_letter_or_digit(line.text) for line in block):
                yield from block

    def _take_apart(self, run: ModelRun) -> None:
        drawing = set(self._drawing(run))

        def slots(line: Printed) -> list[Slot]:
            if line in drawing:
                return [Slot(ROW, line.text, 0, len(line.text))]
            if self._is_divider(line):
                return []
            # A number or a grade stays, as it may tell two messages apart: "Player 2 wins".
            blanked = _NO_NUMBER if re.search(r"\d", line.text) else _NO_GRADE
            rest = self._wording.sub(lambda match: blanked.sub(" ", match[0]), line.text)
            found = list(around(rest, _changed_phrase(rest, run.given)))
            if len(found) == 1 and found[0].text not in self._strings:
                return found  # whatever it is, it is all that the line works out
            return [slot for slot in found if slot.kind != "symbol" or self._counts(slot, run)]

        take_apart(run.lines, slots)

    def is_in_source(self, value: Value) -> bool:
        return any(value.text in wording for wording in self._wording.findall(value.line.text))

    def _counts(self, symbol: Slot, run: ModelRun) -> bool:
        """Other symbols only set values apart."""
        character = symbol.text[0]
        worked_out = character not in LIST_MARKS or symbol.text in run.given.pieces
        own = character in self._symbols
        return character in self.ink or (not own and (worked_out or bool(run.expected.case.driver)))

    def _is_opening(self, run: ModelRun, line: Printed) -> bool:
        return line.step == 0 and self._opens_alike and _opens(run)

    def _computed(self, run: ModelRun, line: Printed) -> list[Value]:
        """Its values, less those that only repeat the input, count turns or never change."""
        if run.expected.case.driver and not line.words:
            return line.values
        if self._is_opening(run, line) or run.complains_in(line):
            return []
        values = [value for value in line.values if value.place not in self._places.wording]
        own = [value for value in values if value.place not in self._places.repeated]
        varying = [value for value in own if value.place not in self._places.constant]
        if varying or run.asks_after(line):
            return varying
        return [] if len(own) < len(values) and line.words else own

    def _sort_wording(self, runs: Sequence[ModelRun]) -> None:
        """Sorts each line's words into free wording, messages and choices."""
        said: dict[Words, Words] = {}
        labels: dict[Words, Words] = {}
        labels_after: dict[object, list[set[Words]]] = defaultdict(list)
        for run in runs:
            in_step = defaultdict(set)
            for line, following in zip(run.lines, [*run.lines[1:], None], strict=False):
                if not (key := telling(line.words)):
                    continue
                if line.prompt or self._is_opening(run, line) or _introduces(run, line, following):
                    self.free.add(key)
                elif self._computed(run, line):
                    labels[key] = line.words
                    in_step[line.step].add(key)
                else:
                    said[key] = line.words
            for step, keys in in_step.items():
                labels_after[_what_led_to(run, step)].append(keys)
        self.free |= self._always_said(runs)
        for seen in labels_after.values():
            distinct = {frozenset(keys) for keys in seen}
            rivals = {key for a in distinct for b in distinct if b - a for key in a - b}
            self.choices |= {key: labels[key] for key in sorted(rivals - self.free)}
        self.free |= labels.keys() - self.choices.keys()
        self.messages = {k: w for k, w in said.items() if k not in self.free and k not in labels}

    def _always_said(self, runs: Sequence[ModelRun]) -> set[Words]:
        """Lines such as "Goodbye", which come with any result."""

        def key(line: Printed) -> Words:
            return telling(line.words)

        working = [run for run in runs if any(self._computed(run, line) for line in run.lines)]
        always = _alike_in_all(working or runs, key, fewest=1)
        played = [run for run in runs if run.expected.role != "probe" and run.succeeded]
        if len({frozenset(map(key, run.lines)) for run in played}) > 1:
            always |= _alike_in_all(played, key)
        return always

    def _results_of(self, run: ModelRun) -> Results:
        spoken = [line for line in run.lines if not line.prompt and not self._is_opening(run, line)]
        messages = [line for line in spoken if telling(line.words) in self.messages]
        computed = {line: self._computed(run, line) for line in run.lines}
        choices = [line for line in spoken if telling(line.words) in self.choices]
        has_others = bool(messages or any(computed.values()) or run.expected.files)
        for line in spoken:
            # Input that is only repeated is a result where it is all that a line has to say.
            if not (computed[line] or line in messages or run.complains_in(line)):
                repeated = [value for value in line.values if value.place in self._places.repeated]
                names = not line.text.endswith(":") and not run.expected.files
                computed[line] = [
                    value
                    for value in repeated
                    if not (has_others and line.words) or (names and value.kind == "word")
                ]
        values = [value for line in run.lines for value in computed[line]]
        fixed = {
            line
            for line in run.lines
            if not computed[line]
            and line not in messages
            and all(map(self.is_in_source, line.values))
        }
        return Results(run, values, messages, choices, fixed)


def _wording_pattern(strings: Sequence[str]) -> re.Pattern[str]:
    """Finds the strings that hold words. A single letter, such as a grade, is a value."""
    worded = [each for each in strings if len(set(filter(str.isalpha, each.lower()))) > 1]
    either = "|".join(map(re.escape, sorted(worded, key=len, reverse=True))) or "(?!)"
    letter = r"[^\W\d_]"
    edge = rf"(?:(?<!{letter})|(?!{letter}))"
    return re.compile(rf"{edge}(?:{either})+(?:s\b|{edge})")


def _opens(run: ModelRun) -> bool:
    """Whether its first step comes before a typed answer."""
    return run.expected.exit_code is None or len(run.expected.steps) > 1


def _introduces(run: ModelRun, line: Printed, following: Printed | None) -> bool:
    """Whether it is a heading, or a prompt on a line of its own."""
    if following and following.step == line.step:
        return line.text.endswith(":")
    return run.asks_after(line) and line.text.endswith((":", "?", ">"))


def _what_led_to(run: ModelRun, step: int) -> object:
    """The last prompt, and its answer if that is a word: the model's words may follow from them."""
    before = [line.words for line in run.lines if line.step == step - 1]
    answer = run.expected.steps[step - 1].answer if step else ""
    return tuple(before[-1:]), answer if len(answer or "") == 1 and (answer or "").isalpha() else ""


def _alike_in_all(
    runs: Sequence[ModelRun], key: Callable[[Printed], Key], fewest: int = 2
) -> set[Key]:
    """What each successful run prints equally often, if at least `fewest` of them differ."""
    outputs = {run.expected.steps: run for run in runs if run.succeeded}
    counts = [set(Counter(map(key, run.lines)).items()) for run in outputs.values()]
    alike = dict(set.intersection(*counts)) if len(counts) >= fewest else {}
    unfinished = [Counter(map(key, run.lines)) for run in runs if not run.succeeded]
    return {
        each for each, count in alike.items() if all(seen[each] <= count for seen in unfinished)
    }


def _changed_phrase(text: str, given: Given) -> list[Slot]:
    """A line of the input with other letters in it, as a cipher prints."""
    outline = re.sub(r"[^\W\d_]", "a", text) if given.phrases else ""
    for phrase in sorted(given.phrases, key=len, reverse=True):
        start = outline.find(re.sub(r"[^\W\d_]", "a", phrase))
        end = start + len(phrase)
        if start >= 0 and not (outline[start - 1 : start] + outline[end : end + 1]).count("a"):
            return [Slot(TEXT, text[start:end], start, end)]
    return []
