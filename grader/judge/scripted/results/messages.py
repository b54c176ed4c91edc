"""Looks for the model's messages in a student's runs, in the model's words or in others."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property

from grader.judge.scripted.difference import Difference
from grader.judge.scripted.results.answers import (
    IGNORE,
    WRONG,
    Answers,
    between,
    in_doubt,
    question,
)
from grader.judge.scripted.results.model import ModelOutput
from grader.judge.scripted.results.reading import Printed
from grader.judge.scripted.results.student import StudentRun
from grader.judge.scripted.results.values import Pairs
from grader.judge.scripted.results.wording import NOT, Words, telling

Counts = dict[Words, Counter[Hashable]]  # how often each wording is printed in each situation

_WITH_VALUES = (
    "The program prints the expected messages. It also prints the words of a message beside "
    "values of its own, and the grader cannot tell whether that line is a result."
)


class MessageFinder:
    def __init__(
        self, model: ModelOutput, answers: Answers, runs: Mapping[StudentRun, Pairs | None]
    ) -> None:
        self._model = model
        self._answers = answers
        self._runs = runs
        self._key_words = {word for message in model.messages for word in message} | {NOT}

    def differences(self, run: StudentRun, pairs: Pairs | None) -> Iterator[Difference]:
        for line in run.lines:
            if self._answers.meaning(line.words) == WRONG:
                yield between("message", line, None, run.steps)
        if self._model.messages and not self._has_the_same_words(run):
            yield from self._messages(run)
        for wanted in run.results.choices:
            got = next((got.line for got, right in pairs or () if right.line is wanted), None)
            if got and (difference := self._choice(run, got, wanted)):
                yield difference

    def says_something_new(self, run: StudentRun) -> bool:
        """Whether it prints more than its banner and prompts, on either stream."""
        return any(line.words not in self._usual for line in (*run.lines, *run.errors))

    def _has_the_same_words(self, run: StudentRun) -> bool:
        """However the lines are broken, and whatever else is said."""
        spoken = (line for line in run.lines if not line.prompt and not run.is_opening(line))
        said = [word for line in spoken for word in telling(line.words)]
        wanted = [word for line in run.results.messages for word in telling(line.words)]
        answered = any(self._answers.meaning(line.words) for line in run.lines)
        return not answered and wanted == [word for word in said if word in self._key_words]

    def _messages(self, run: StudentRun) -> Iterator[Difference]:
        model, results = self._model, run.results
        lines = [line for line in run.lines if line.words and not run.is_opening(line)]
        unmatched = list(lines)
        missing, matched = [], []
        for wanted in results.messages:
            got = self._find(wanted, unmatched) or self._find(wanted, run.errors)
            if got is None:
                missing.append(wanted)
                continue
            message = telling(wanted.words)
            if got in unmatched:
                unmatched.remove(got)
                matched.append((got, wanted))
            if not (self._understood(got, message) or results.run.complains_in(wanted)):
                asked = question(got, got.words, wanted.words)
                yield between("message", got, wanted, run.steps, asked)
        said = {(got.step, telling(wanted.words)): got.words for got, wanted in matched}
        for line in unmatched:
            meant = self._known(line.words) or self._claimed(line)
            if meant not in model.messages:
                continue
            # A message may take two lines, and a guess alone never costs a point.
            second_line = said.get((line.step, meant), line.words) != line.words
            sure = self._known(line.words) or self._learned.get(line.words) == meant
            if sure and not missing and run.has_own_values(line):
                yield in_doubt(_WITH_VALUES)
            elif missing or (sure and not second_line and not line.prompt):
                yield between("message", line, missing.pop(0) if missing else None, run.steps)
        for wanted in missing:
            if not results.run.complains_in(wanted):
                yield between("message", self._in_place_of(wanted, unmatched), wanted, run.steps)
        in_order = sorted(matched, key=lambda pair: (pair[0].step, pair[0].number))
        for (got, _), (_, wanted) in zip(in_order, matched, strict=True):
            if self._meaning(got) != telling(wanted.words):
                yield between("message", got, wanted, run.steps)

    def _find(self, wanted: Printed, lines: Sequence[Printed]) -> Printed | None:
        """The first line that says it: in words that are understood, if there is such a line."""
        message = telling(wanted.words)
        first = None
        for line in lines:
            if self._meaning(line) == message:
                if self._understood(line, message):
                    return line
                first = first or line
                if line.words in self._alone:
                    break
        return first

    def _in_place_of(self, wanted: Printed, lines: Sequence[Printed]) -> Printed | None:
        spoken = (line for line in lines if line.step == wanted.step and not line.prompt)
        unknown = (line for line in spoken if not self._meaning(line))
        return next((line for line in unknown if line.words not in self._usual), None)

    def _choice(self, run: StudentRun, got: Printed, wanted: Printed) -> Difference | None:
        """The values are right. Do the words beside them say what the model's do?"""
        choice = telling(wanted.words)
        nearby = [got, *(line for line in run.lines if line.step == got.step and not line.prompt)]
        if self._answers.meaning(got.words) == IGNORE:
            return None
        if self._known(got.words) in self._model.choices.keys() - {choice}:
            return between("message", got, wanted, run.steps)
        if own := [line for line in nearby if self._meaning(line) == choice]:
            if any(self._understood(line, choice) for line in own):
                return None
            asked = question(own[0], own[0].words, wanted.words)
            return between("message", own[0], wanted, run.steps, asked)
        meant = self._claimed(got) or self._learned.get(got.words)
        if meant in self._model.choices or not got.words:
            return between("message", got, wanted, run.steps)
        return between("message", got, wanted, run.steps, question(got, got.words, IGNORE))

    def _known(self, words: Words) -> Words | None:
        """The message that has these very words, or that the instructor has given them."""
        model, own = self._model, telling(words)
        return self._answers.meaning(words) or (
            own if own in model.messages or own in model.choices or own in model.free else None
        )

    def _claimed(self, line: Printed) -> Words | None:
        """The message whose words it has. A banner that names it does not count."""
        claimed = self._model.claimed(line.words)
        banner = line.words in self._usual and self._says_it_otherwise(line.words, claimed)
        return None if banner else claimed

    def _says_it_otherwise(self, words: Words, claimed: Words | None) -> bool:
        return words in self._openings or any(
            other.words != words and self._model.claimed(other.words) == claimed
            for run in self._runs
            for other in run.lines
        )

    def _meaning(self, line: Printed) -> Words | None:
        return self._known(line.words) or self._claimed(line) or self._learned.get(line.words)

    def _understood(self, line: Printed, message: Words) -> bool:
        known = self._known(line.words) or self._claimed(line)
        return known == message or self._model.resembles(line.words, message)

    @cached_property
    def _openings(self) -> set[Words]:
        return {line.words for run in self._runs for line in run.lines if run.is_opening(line)}

    @cached_property
    def _usual(self) -> set[Words]:
        """The words that come before any input, or in every run."""
        each_run = [{line.words for line in (*run.lines, *run.errors)} for run in self._runs]
        kinds = {
            (run.results.run.expected.exit_code, *(telling(m.words) for m in run.results.messages))
            for run in self._runs
        }
        return self._openings | (set.intersection(*each_run) if len(kinds) > 1 else set())

    @cached_property
    def _alone(self) -> set[Words]:
        """Learned words for a message that the program never says in words that are understood."""
        said = {self._known(e.words) or self._claimed(e) for run in self._runs for e in run.lines}
        return {words for words, message in self._learned.items() if message not in said}

    @cached_property
    def _learned(self) -> dict[Words, Words]:
        """The message that each of the student's wordings goes with, where that shows."""
        by_step = self._going_together(in_steps=True)
        found = set(by_step.values())
        by_run = self._going_together(in_steps=False)
        return {
            words: message for words, message in by_run.items() if message not in found
        } | by_step

    def _going_together(self, *, in_steps: bool) -> dict[Words, Words]:
        ours: Counts = defaultdict(Counter)
        theirs: Counts = defaultdict(Counter)
        beside_results = set()
        for run, pairs in self._runs.items():
            for line in (*run.results.messages, *run.results.choices):
                ours[telling(line.words)][run, in_steps and line.step] += 1
            for line in run.lines if in_steps else (*run.lines, *run.errors):
                if line.words and line.words not in self._openings:
                    theirs[line.words][run, in_steps and line.step] += 1
            beside_results |= {got.line.words for got, _ in pairs or ()}
        everywhere = set.intersection(
            *({telling(line.words) for line in run.results.messages} for run in self._runs)
        )
        learned = {}
        for words, counts in theirs.items():
            # Words that come in every run can only stand for a message that does so too.
            shared = {
                message: (counts & other).total()
                for message, other in ours.items()
                if words not in self._usual or (in_steps and message in everywhere)
            }
            # A faulty program prints its message in some wrong places too. But a line that has
            # other work, or that is printed in another step, must never stray.
            strict = not in_steps or words in beside_results
            fitting = [
                message
                for message, count in shared.items()
                if count == counts.total() or (count > counts.total() / 2 and not strict)
            ]
            if fitting:
                learned[words] = max(fitting, key=lambda m: shared[m] / (counts | ours[m]).total())
        return learned
