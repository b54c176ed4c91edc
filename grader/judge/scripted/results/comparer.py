"""Compares all of one student's runs with the model's results."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import zip_longest

from grader.judge.scripted.comparing import loose
from grader.judge.scripted.difference import Difference
from grader.judge.scripted.numbers import same_text
from grader.judge.scripted.results.answers import Answers, between, question
from grader.judge.scripted.results.messages import MessageFinder
from grader.judge.scripted.results.model import ModelOutput
from grader.judge.scripted.results.prompts import PromptFinder
from grader.judge.scripted.results.reading import Printed
from grader.judge.scripted.results.student import StudentReader, StudentRun
from grader.judge.scripted.results.values import ValueFinder
from grader.judge.scripted.results.wording import telling
from grader.judge.scripted.runs import ComparedRun


class ResultsComparer:
    """It learns the program's wording from `played`, and can then compare any other run too."""

    def __init__(
        self,
        model: ModelOutput,
        sources: Iterable[str],
        phrases: Mapping[str, str],
        played: Sequence[ComparedRun],
    ) -> None:
        self._model = model
        self._reader = StudentReader(model, sources)
        self._runs = {compared.expected.case.name: self._read(compared) for compared in played}
        runs = [(self._runs[each.expected.case.name], each.compare.tolerance) for each in played]
        self._answers = answers = Answers(phrases)
        self._values = ValueFinder(model, self._reader, answers, runs)
        pairs = {run: self._values.pairs(run, tolerance) for run, tolerance in runs}
        self._prompts = PromptFinder(pairs)
        self._messages = MessageFinder(model, answers, pairs)

    def differences(self, compared: ComparedRun) -> list[Difference]:
        run = self._runs.get(compared.expected.case.name) or self._read(compared)
        if not self._model.has_results:
            return list(_as_text(run, compared.compare.tolerance, whole=True))
        found = [
            *self._values.differences(run, compared.compare.tolerance),
            *self._messages.differences(run, self._values.pairs(run, compared.compare.tolerance)),
            *self._prompts.differences(run),
        ]
        found.sort(key=lambda each: each.step)
        return found or list(self._silence(run, compared.compare.tolerance))

    def _read(self, compared: ComparedRun) -> StudentRun:
        results = self._model.results(compared.expected)
        return self._reader.read(
            results, compared.steps, compared.recording.errors, asks_at_end=compared.asks_at_end
        )

    def _silence(self, run: StudentRun, tolerance: float) -> Iterator[Difference]:
        """Where no result is printed, a program must not pass by saying nothing."""
        model = run.results.run
        expected = model.expected
        if expected.exit_code:
            complaint = next(filter(model.complains_in, model.lines), None)
            if (complaint or expected.errors.strip()) and not self._messages.says_something_new(
                run
            ):
                yield between("silence", None, complaint, run.steps)
        elif not run.results.anything:
            if expected.exit_code is None and len(expected.steps) == 1:  # a test of the banner
                yield from _as_text(run, tolerance, whole=False)
            elif expected.rule not in self._model.rules_with_results:
                yield from self._fixed_words(run)
            if not self._ever_prints:
                yield between("silence", None, next(iter(model.lines), None), run.steps)

    def _fixed_words(self, run: StudentRun) -> Iterator[Difference]:
        """A rule whose output never varies, such as a farewell, has only its words to go by."""
        last = len(run.results.run.expected.steps) - 1

        def closing(lines: Sequence[Printed]) -> list[Printed]:
            said = (e for e in lines if e.step == last and e.words and not e.prompt)
            return [line for line in said if not line.text.endswith((":", "?"))]

        ours, theirs = closing(run.results.run.lines), closing(run.lines)
        ours = [line for line in ours if line.words not in self._model.headings]
        if not ours:
            return
        words = telling(ours[-1].words)
        said = {word for line in run.lines for word in telling(line.words)}
        meanings = [self._answers.meaning(line.words) for line in theirs]
        if not (said.issuperset(words) or words in meanings):
            got = theirs[-1] if theirs else None
            asked = question(got, got.words, ours[-1].words) if got and not meanings[-1] else None
            yield between("message", got, ours[-1], run.steps, asked)

    @cached_property
    def _ever_prints(self) -> bool:
        runs = self._runs.values()
        return any(run.lines for run in runs) or not any(run.results.run.lines for run in runs)


def _as_text(run: StudentRun, tolerance: float, *, whole: bool) -> Iterator[Difference]:
    """Output that never varies must be the model's, but for prompts, case and spacing."""
    theirs = [line for line in run.lines if not line.prompt]
    ours = [line for line in run.results.run.lines if not line.prompt]
    got, wanted = (loose(" ".join(line.text for line in side)) for side in (theirs, ours))
    if same_text(got, wanted, tolerance) or (not whole and wanted in got):
        return
    for one, other in zip_longest(theirs, ours):
        if not (one and other and loose(one.text) == loose(other.text)):
            yield between("line", one, other, run.steps)
            return
