"""Looks for the model's values in a student's runs.

A program may print more than the results: the input again, or the bounds in a prompt. Its runs
together show which places in its wording hold the results, so that a right value printed
elsewhere by chance does not hide a wrong one there.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, zip_longest

from grader.judge.scripted.difference import Difference, Problem
from grader.judge.scripted.numbers import is_number, repeats, same_number, same_text
from grader.judge.scripted.results.answers import IGNORE, Answers, between, in_doubt, question
from grader.judge.scripted.results.model import ModelOutput
from grader.judge.scripted.results.places import repeats_input
from grader.judge.scripted.results.reading import (
    ROW,
    ModelRun,
    Place,
    Printed,
    Value,
    has_no_letter_or_digit,
)
from grader.judge.scripted.results.stand_ins import StandIns
from grader.judge.scripted.results.student import StudentReader, StudentRun
from grader.judge.scripted.results.wording import telling
from grader.model.reviews import UnreadLine

Pairs = list[tuple[Value, Value]]  # each of the student's results, with the model's

_NOT_TEXT = re.compile(r"\\x[89a-f][0-9a-f]")  # as after a string that lacks its zero byte
_MOST_LABELS = 20
_LEVELS_OF_TRUST = (1.0, 0.7, 0.4, 0.001, 0.0)
_OTHER_TURN = (
    "The program prints the right results, but one comes earlier or later than the answer that "
    "asks for it."
)
_OWN_VALUE = "The program prints a message with a value that the model solution does not print."
_OTHER_ORDER = "The program prints the right results under the right labels, in another order."


class ValueFinder:
    def __init__(
        self,
        model: ModelOutput,
        reader: StudentReader,
        answers: Answers,
        runs: Sequence[tuple[StudentRun, float]],
    ) -> None:
        """`runs` come with their tolerance."""
        self._model = model
        self._reader = reader
        self._answers = answers
        self._said = model.messages | model.choices
        printed: Counter[Place] = Counter()
        right: Counter[Place] = Counter()
        self._held: dict[Place, list[tuple[str, ...]]] = defaultdict(list)  # in each run
        for run, tolerance in runs:
            wanted = _Among([value.text for value in run.results.values], tolerance)
            in_run = defaultdict(list)
            for value in run.values:
                printed[value.place] += 1
                in_run[value.place].append(value.text)
            for place, texts in in_run.items():
                self._held[place].append(tuple(texts))
                right[place] += all(map(wanted.has, texts))
        # In what share of its runs each place holds nothing but results.
        self._trust = {place: right[place] / len(held) for place, held in self._held.items()}
        self._idle = self._idle_places([run for run, _ in runs])
        self._stand_ins = StandIns(model, answers, [run for run, _ in runs])
        self._pairs = {run: self._paired(run, run.results.values, each) for run, each in runs}
        used = Counter(got.place for pairs in self._pairs.values() for got, _ in pairs or ())
        # How much of what is printed at each place is a result.
        self._use = {place: used[place] / printed[place] for place in used}

    def pairs(self, run: StudentRun, tolerance: float) -> Pairs | None:
        """None if a result is missing."""
        if run in self._pairs:
            return self._pairs[run]
        return self._paired(run, run.results.values, tolerance)

    def differences(self, run: StudentRun, tolerance: float) -> list[Difference]:
        found = list(self._differences(run, tolerance))
        return [in_doubt(_OTHER_ORDER)] if found and _only_reordered(run, tolerance) else found

    def _differences(self, run: StudentRun, tolerance: float) -> Iterator[Difference]:
        pairs = self.pairs(run, tolerance)
        if pairs is None and (worded := self._stand_ins.of(run, self._lacking(run, tolerance))):
            rest = [each for each in run.results.values if each not in worded]
            pairs = self._paired(run, rest, tolerance)
            for wanted, (line, asked) in worded.items():
                if asked and pairs is not None:
                    yield between("value", line, wanted.line, run.steps, asked)
        if pairs is None:
            yield self._first_wrong(run, tolerance)
            return
        yield from self._out_of_turn(run, pairs)
        yield from self._surplus(run, pairs, tolerance)
        yield from _misplaced(pairs)
        for got, wanted in pairs:
            if _NOT_TEXT.search(got.line.text) and not _NOT_TEXT.search(wanted.line.text):
                yield _between(got, wanted, run)
        yield from self._mislabelled(run, pairs)
        yield from self._misquoted(run, tolerance)

    def _idle_places(self, runs: Sequence[StudentRun]) -> dict[Place, bool]:
        """Those of menus, prompts and echoes, each with whether it always holds the same.

        They are printed before there is any result, and are right only by chance.
        """
        seen: dict[Place, dict[ModelRun, list[Value]]] = defaultdict(dict)
        early = {}
        for run in runs:
            first = min((value.line.step for value in run.results.values), default=0)
            for value in run.values:
                seen[value.place].setdefault(run.results.run, []).append(value)
                if value.line.step < first and self._trust[value.place] < 1 and value.kind != ROW:
                    early[value.place] = self._never_changes(value)
        return {
            place: fixed
            for place, fixed in early.items()
            if fixed or place in self._counting or repeats_input(seen[place])
        }

    def _gives(self, got: Value, wanted: Value, tolerance: float) -> bool:
        return _same(got, wanted, tolerance) and self._may_be_a_result(got, wanted)

    def _may_be_a_result(self, got: Value, wanted: Value) -> bool:
        if got.place not in self._idle or not self._model.varies(wanted):
            return True
        in_its_place = got.line.step == wanted.line.step and not got.line.prompt
        return in_its_place and not self._idle[got.place]

    def _lacking(self, run: StudentRun, tolerance: float) -> Iterator[Value]:
        in_step = defaultdict(list)
        for value in run.values:
            in_step[value.line.step].append(value)
        for wanted in run.results.values:
            if not any(self._gives(got, wanted, tolerance) for got in in_step[wanted.line.step]):
                yield wanted

    def _paired(self, run: StudentRun, values: Sequence[Value], tolerance: float) -> Pairs | None:
        """The results in their order: in their own turns if that can be, and else anywhere."""
        turns = run.results.turns
        in_turn = self._in_order(run, values, tolerance, turns) if turns else None
        return in_turn or self._in_order(run, values, tolerance, frozenset())

    def _in_order(
        self, run: StudentRun, values: Sequence[Value], tolerance: float, turns: frozenset[int]
    ) -> Pairs | None:
        """At the places that are most often right."""
        for least in _LEVELS_OF_TRUST:
            offered = (
                value
                for value in reversed(run.values)  # a result follows what it is made from
                if self._trust.get(value.place, 1) >= least and not (least and value.line.prompt)
            )
            pairs = []
            for wanted in reversed(values):
                step = wanted.line.step
                timely = (e for e in offered if step not in turns or e.line.step == step)
                got = next((each for each in timely if self._gives(each, wanted, tolerance)), None)
                if got is None:
                    break
                pairs.append((got, wanted))
            else:
                return pairs[::-1]
        return None

    def _out_of_turn(self, run: StudentRun, pairs: Pairs) -> Iterator[Difference]:
        """A balance that is right at the end says nothing of the one that was asked for."""
        taken = {id(got) for got, _ in pairs}
        for got, wanted in pairs:
            step = wanted.line.step
            if step in run.results.turns and got.line.step != step:
                left = (v for v in run.values if v.line.step == step and id(v) not in taken)
                wrong = next((v for v in left if v.place == wanted.place), None)
                yield _between(wrong, wanted, run) if wrong else in_doubt(_OTHER_TURN)
                return

    def _first_wrong(self, run: StudentRun, tolerance: float) -> Difference:
        wanted = run.results.values
        kinds = {value.kind for value in wanted}
        given = _Among(run.results.run.given.pieces, tolerance)
        spoken = [v for v in run.values if not v.line.prompt and not run.is_opening(v.line)]
        spoken = [value for value in spoken if self._may_be_a_result(value, wanted[0])]
        offered = [
            value
            for value in spoken
            if self._use.get(value.place, 0) > 0.3
            or not (given.is_repeated_by(value.text) or self._never_changes(value))
        ] or [value for value in spoken if value.kind in kinds][-len(wanted) :]
        for got, right in zip_longest(offered, wanted):
            if not (got and right and _same(got, right, tolerance)):
                right = right or wanted[-1]
                return _between(got, right, run) if got else self._absent(run, right)
        return self._absent(run, wanted[-1])

    def _absent(self, run: StudentRun, wanted: Value) -> Difference:
        """A wrong result can look like wording, as "a" does. The likeliest line is shown for it."""
        labels = {place.label for place in self._use} | {wanted.place.label}
        alone = len({value.line for value in run.results.values}) == 1
        lines = [
            line
            for line in run.lines
            if line.step == wanted.line.step and not line.prompt and (alone or not line.values)
        ]
        if wanted.kind == ROW:
            likely = [line for line in lines if has_no_letter_or_digit(line.text)]
        else:
            likely = [e for e in lines if any(e.words[: len(w)] == w for w in labels if w)]
            likely = likely[::-1] or [line for line in lines if alone and ": " in line.text][::-1]
        problem: Problem = "drawing" if wanted.kind == ROW else "value"
        return between(problem, next(iter(likely), None), wanted.line, run.steps)

    def _surplus(self, run: StudentRun, pairs: Pairs, tolerance: float) -> Iterator[Difference]:
        """Values that the model does not print."""
        results = run.results
        taken = {id(got) for got, _ in pairs}
        beside = {(got.place, got.line.step): wanted for got, wanted in pairs}
        on_line = {got.line: wanted for got, wanted in pairs}
        least_use = min((self._use.get(got.place, 1) for got, _ in pairs), default=0)
        required = set(map(id, results.values))
        spare = {v.text for line in results.run.lines for v in line.values if id(v) not in required}
        left = [value for value in run.values if id(value) not in taken]
        true = _Among(results.printed if left else (), tolerance)
        given = _Among(results.run.given.pieces, tolerance)
        # A value under the model's own label is the one to show.
        labels = {word for _, wanted in pairs for word in telling(wanted.line.words)}
        expected = results.run.expected
        # Where the exit code or a file is the result, what is printed is only remarks.
        remarks = bool(expected.exit_code or (expected.files and not results.values))
        for value in sorted(left, key=lambda each: labels.isdisjoint(telling(each.line.words))):
            line = value.line
            if line.prompt or run.is_opening(line) or self._answers.meaning(line.words) == IGNORE:
                continue
            if value.text in results.printed and self._reader.is_wording(value) and pairs:
                continue  # a word of the label that happens to be the result too
            if (value.place, line.step) in beside and value.text not in spare:
                yield _between(value, beside[value.place, line.step], run, surplus=True)
            elif true.has(value.text):
                continue
            elif (
                self._use.get(value.place, -1) >= least_use
                and self._model.ever_answers(results.run, line.step)
            ) or not (pairs or value.place.label or remarks):
                nearest = on_line.get(line, pairs[-1][1] if pairs else None)
                yield _between(value, nearest, run)
            elif not (remarks or given.is_repeated_by(value.text) or self._is_harmless(value)):
                yield self._unknown(value, run)

    def _unknown(self, value: Value, run: StudentRun) -> Difference:
        label = value.place.label
        if not label or value.kind == ROW:
            return _between(value, None, run)
        if telling(label) in self._model.messages:  # an answer would hold for all who print it
            return in_doubt(_OWN_VALUE)
        # To ignore a line that gives a message would be to lose the message.
        due = (*run.results.messages, *run.results.choices)
        given = (e.words for e in due if self._model.resembles(label, telling(e.words)))
        message = self._said.get(self._model.claimed(label) or ()) or next(given, IGNORE)
        return _between(value, None, run, asked=question(value.line, label, message))

    def _is_harmless(self, value: Value) -> bool:
        meaning = self._answers.meaning(value.place.label)
        if meaning == IGNORE or meaning in self._said:
            return True
        return value.place in self._counting or self._never_changes(value)

    def _never_changes(self, value: Value) -> bool:
        held = self._held.get(value.place, ())
        varies = value.place in self._varying
        return not varies and (len(held) > 1 or self._reader.is_fixed(value))

    @cached_property
    def _varying(self) -> set[Place]:
        return {place for place, held in self._held.items() if len(set(map(frozenset, held))) > 1}

    @cached_property
    def _counting(self) -> set[Place]:
        """The places that number their lines."""

        def counts(texts: tuple[str, ...]) -> bool:
            return any(texts == tuple(map(str, range(at, at + len(texts)))) for at in (0, 1))

        return {place for place, held in self._held.items() if all(map(counts, held))}

    def _mislabelled(self, run: StudentRun, pairs: Pairs) -> Iterator[Difference]:
        """A value under the label that the model gives to another."""
        labels = {telling(wanted.line.words) for _, wanted in pairs} - {()}
        # A line that has its own label's value may have others too.
        fitting = {
            got.line for got, it in pairs if telling(got.line.words) == telling(it.line.words)
        }
        for got, wanted in pairs:
            if wanted.line.words and got.line not in fitting and telling(got.line.words) in labels:
                yield _between(got, wanted, run)

    def _misquoted(self, run: StudentRun, tolerance: float) -> Iterator[Difference]:
        """In the model's own messages, the input that it repeats must be repeated rightly."""
        for words in dict.fromkeys(line.words for line in run.results.messages):
            theirs = [v for line in run.lines if line.words == words for v in line.values]
            ours = [v for line in run.results.messages if line.words == words for v in line.values]
            if len(theirs) == len(ours):
                pairs = zip(theirs, ours, strict=True)
                yield from (_between(a, b, run) for a, b in pairs if not _same(a, b, tolerance))


class _Among:
    """A set of printed values, in which a number is also found by those nearest to it."""

    def __init__(self, texts: Iterable[str], tolerance: float) -> None:
        self._texts = frozenset(texts)
        self._tolerance = tolerance

    def has(self, text: str) -> bool:
        return text in self._texts or any(
            same_number(text, near, self._tolerance) for near in self._nearest(text)
        )

    def is_repeated_by(self, text: str) -> bool:
        return self.has(text) or any(repeats(text, near) for near in self._nearest(text))

    def _nearest(self, text: str) -> list[str]:
        if not is_number(text):
            return []
        at = bisect(self._numbers, float(text), key=float)
        return self._numbers[max(0, at - 2) : at + 1]

    @cached_property
    def _numbers(self) -> list[str]:
        return sorted(filter(is_number, sorted(self._texts)), key=float)


def _same(got: Value, wanted: Value, tolerance: float) -> bool:
    if got.kind == wanted.kind == "number":
        return same_number(got.text, wanted.text, tolerance)
    if (got.kind == ROW) != (wanted.kind == ROW):
        # With piped input, a prompt stands on the same line as a drawing's first row.
        row, other = (got, wanted) if got.kind == ROW else (wanted, got)
        if row is got:
            return row.text.strip() == other.text
        return (
            bool(other.line.words)
            and other.line.text.endswith(row.text)
            and other.text == row.text.strip()
        )
    return same_text(got.text, wanted.text, tolerance)


def _only_reordered(run: StudentRun, tolerance: float) -> bool:
    """Whether each result has a line to itself, with the label that the model gives it alone."""
    wanted = run.results.values
    labels = [set(telling(value.line.words)) for value in wanted]
    if run.results.run.expected.case.driver or not 1 < len(wanted) <= _MOST_LABELS:
        return False
    lines = []
    for value, label in zip(wanted, labels, strict=True):
        own = label.difference(*(other for other in labels if other is not label))
        under = [
            got
            for got in run.values
            if own and got.line.step == value.line.step and own <= set(telling(got.line.words))
        ]
        if len(under) != 1 or not _same(under[0], value, tolerance):
            return False
        lines.append((value.line.step, under[0].line.number))
    return lines != sorted(lines)


def _misplaced(pairs: Pairs) -> Iterator[Difference]:
    """The rows of a drawing must follow one another, and those of a table must stay rows."""
    bare = Counter(wanted.line for _, wanted in pairs if not wanted.line.words)
    table = {line for line, count in bare.items() if count > 1} if len(bare) > 1 else set()
    for (got_before, before), (got, wanted) in pairwise(pairs):
        gap, got_gap = _gap(before.line, wanted.line), _gap(got_before.line, got.line)
        if before.kind == wanted.kind == ROW:
            wrong = gap is not None and gap <= 2 and got_gap != gap
        else:
            wrong = wanted.line in table and before.line in bare and (gap == 0) != (got_gap == 0)
        if wrong:
            yield between("layout", got.line, wanted.line, got.line.step + 1)


def _gap(first: Printed, second: Printed) -> int | None:
    return second.number - first.number if first.step == second.step else None


def _between(
    got: Value | None,
    wanted: Value | None,
    run: StudentRun,
    *,
    surplus: bool = False,
    asked: UnreadLine | None = None,
) -> Difference:
    drawn = any(each and each.kind == ROW for each in (got, wanted))
    theirs, ours = got.line if got else None, wanted.line if wanted else None
    if surplus and theirs and len(theirs.values) == 1:
        ours = None
    return between("drawing" if drawn else "value", theirs, ours, run.steps, asked)
