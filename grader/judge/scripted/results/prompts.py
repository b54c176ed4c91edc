"""A prompt's words are free, but which question is asked is a result."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from grader.judge.scripted.difference import Difference
from grader.judge.scripted.results.answers import between
from grader.judge.scripted.results.reading import Printed
from grader.judge.scripted.results.student import StudentRun
from grader.judge.scripted.results.wording import Words


class PromptFinder:
    """It sees when a program moves on to its next question where the model asks again."""

    def __init__(self, runs: Iterable[StudentRun]) -> None:
        at_first: dict[Words, Counter[Words]] = defaultdict(Counter)
        asked_for: dict[Words, Counter[Words]] = defaultdict(Counter)
        for run in runs:
            before = None
            for got, wanted in _facing(run):
                asked_for[got.words][wanted.words] += 1
                if wanted.words != before:
                    at_first[wanted.words][got.words] += 1
                before = wanted.words
        # The student's words for each of the model's questions, and the other way round.
        self._theirs = {words: seen.most_common(1)[0][0] for words, seen in at_first.items()}
        self._ours = {words: seen.most_common(1)[0][0] for words, seen in asked_for.items()}

    def differences(self, run: StudentRun) -> Iterator[Difference]:
        for got, wanted in _facing(run):
            meant = self._ours.get(got.words, wanted.words)
            usual = self._theirs.get(wanted.words, got.words)
            if got.words != usual and meant != wanted.words and self._theirs[meant] == got.words:
                yield between("question", got, wanted, run.steps)


def _facing(run: StudentRun) -> list[tuple[Printed, Printed]]:
    expected = run.results.run.expected
    reads = len(expected.steps) - (expected.exit_code is not None)
    theirs, ours = _prompts(run.lines), _prompts(run.results.run.lines)
    return [(theirs[step], ours[step]) for step in range(reads) if step in theirs and step in ours]


def _prompts(lines: Sequence[Printed]) -> dict[int, Printed]:
    last = {line.step: line for line in lines}
    return {
        step: line
        for step, line in last.items()
        if line.words and (line.prompt or line.text.endswith((":", "?")))
    }
