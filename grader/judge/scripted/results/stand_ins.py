"""Finds words that a student prints in place of a number, as in "The first player wins"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from grader.judge.scripted.results.answers import Answers, meaning_of, question
from grader.judge.scripted.results.model import ModelOutput
from grader.judge.scripted.results.reading import Printed, Value
from grader.judge.scripted.results.student import StudentRun
from grader.judge.scripted.results.wording import Words
from grader.model.reviews import UnreadLine

_OFTEN_WORDED = ("0", "1")  # "no coins", "a coin"


class StandIn(NamedTuple):
    line: Printed
    asked: UnreadLine | None  # None once the instructor has said that it means this


class StandIns:
    def __init__(self, model: ModelOutput, answers: Answers, runs: Sequence[StudentRun]) -> None:
        self._model = model
        self._answers = answers
        self._beside: dict[Words, Counter[str]] = defaultdict(Counter)
        self._elsewhere: Counter[Words] = Counter()
        # Words that hold a result in some run have a wrong one beside them, and replace none.
        self._labels = {
            line.words
            for run in runs
            for line in run.lines
            if any(value.text not in run.results.run.given.pieces for value in line.values)
        }
        for run in runs:
            meanings = defaultdict(set)
            for wanted in run.results.values:
                meanings[wanted.line.step].add(meaning_of(wanted))
            for line in self._only_words(run):
                self._beside[line.words].update(meanings[line.step])
                self._elsewhere[line.words] += not meanings[line.step]

    def of(self, run: StudentRun, missing: Iterable[Value]) -> dict[Value, StandIn]:
        lines = list(self._only_words(run))
        found = {}
        for wanted in filter(self._may_be_worded, missing):
            near = [line for line in lines if line.step == wanted.line.step]
            if line := next((e for e in near if self._answers.stands_for(e.words, wanted)), None):
                found[wanted] = StandIn(line, None)
            elif line := next((e for e in near if self._goes_with(e.words, wanted)), None):
                asked = question(line, line.words, (meaning_of(wanted),))
                found[wanted] = StandIn(line, asked)
        return found

    def _may_be_worded(self, wanted: Value) -> bool:
        in_a_message = wanted.kind == "number" and self._model.is_in_source(wanted)
        return in_a_message or wanted.text in _OFTEN_WORDED

    def _goes_with(self, words: Words, wanted: Value) -> bool:
        """Whether they come mostly with this value. A faulty program strays with them too."""
        seen = self._beside[words]
        count = seen[meaning_of(wanted)]
        most = max(self._elsewhere[words], *seen.values(), 1)
        return count >= most and self._answers.meaning(words) is None

    def _only_words(self, run: StudentRun) -> Iterator[Printed]:
        for line in run.lines:
            spoken = line.words and not (line.prompt or run.is_opening(line))
            own = line.words not in self._labels
            if spoken and own and self._model.claimed(line.words) not in self._model.messages:
                yield line
