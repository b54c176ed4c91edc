"""The checks of an assignment that has cases in its spec instead of Python."""

import copy
from collections.abc import Mapping, Sequence
from functools import cache, partial

from msgspec import structs

from grader.judge.checks import Checks, Run
from grader.judge.scripted.comparing import comparison
from grader.judge.scripted.expected import Expected, Reference
from grader.judge.scripted.generating import Generator
from grader.judge.scripted.mistakes import Comparer, Mistakes, identity
from grader.judge.scripted.results.model import ModelOutput
from grader.judge.scripted.runs import ComparedRun
from grader.judge.scripted.shrinking import Failure, Oracle, Shrinker, costs_time
from grader.model.cases import Dialogue
from grader.model.config import Settings
from grader.model.findings import Judgement
from grader.model.recording import Recording, Step
from grader.model.spec import Spec

_MOST_SHRUNK = 3  # mistakes of one submission


class ScriptedChecks(Checks[Dialogue]):
    def __init__(
        self,
        settings: Settings,
        spec: Spec,
        reference: Reference,
        generators: Mapping[str, Generator],
    ) -> None:
        super().__init__(settings)
        self._spec = spec
        self._generators = generators
        # Programs that print just what the model does never need this worked out.
        self._model = cache(partial(ModelOutput, reference))
        played = sorted(
            reference.without_probes,
            key=lambda each: (each.role == "twin", each.role == "generated", len(each.steps)),
        )
        self._expected = {each.case.name: each for each in played}
        self._sources: Sequence[str] = ()
        self._oracle: Oracle | None = None
        self._judged: dict[tuple[int, ...], tuple[Mistakes, dict[object, Shrinker]]] = {}

    def for_submission(self, sources: Sequence[str], oracle: Oracle | None) -> "ScriptedChecks":
        """The sources show the student's own wording. With no oracle, nothing is shrunk."""
        own = copy.copy(self)
        own._sources, own._oracle, own._judged = sources, oracle, {}
        return own

    def cases(self) -> Sequence[Dialogue]:
        return [each.played for each in self._expected.values()]

    def expected(self, case: Dialogue) -> Sequence[Step]:
        """Nothing for a shrunk case, whose finding has the expected side."""
        known = self._expected.get(case.name)
        return known.steps if known and not case.hidden else ()

    def judge(self, runs: Sequence[Run[Dialogue]]) -> Judgement:
        own, more = runs[: len(self._expected)], runs[len(self._expected) :]
        key = tuple(id(run.recording) for run in own)  # the mistakes keep the recordings alive
        if key not in self._judged:
            self._judged[key] = self._mistakes(own)
        mistakes, shrinkers = self._judged[key]
        for shrinker in shrinkers.values() if more else ():
            shrinker.take({run.case.name: run.recording for run in more})
        smallest = {mistake: shrinker.smallest for mistake, shrinker in shrinkers.items()}
        shorter = [case for shrinker in shrinkers.values() for case in shrinker.wanted()]
        return structs.replace(mistakes.judgement(smallest), shorter=tuple(dict.fromkeys(shorter)))

    def _mistakes(self, runs: Sequence[Run[Dialogue]]) -> tuple[Mistakes, dict[object, Shrinker]]:
        compared = [self._compared(self._expected[run.case.name], run.recording) for run in runs]
        comparer = Comparer(compared, self._model, self._sources, self.settings.phrases)
        mistakes = Mistakes(compared, comparer, {n: r.points for n, r in self._spec.rules.items()})

        def fails_alike(
            mistake: object, expected: Expected, recording: Recording
        ) -> Failure | None:
            run = self._compared(expected, recording)
            found = (each for each in comparer.differences(run) if not each.is_open)
            first = next(found, None)
            return (run, first) if first and identity(run, first) == mistake else None

        shrinkers: dict[object, Shrinker] = {}
        for mistake, failure in mistakes.generated().items():
            run = failure[0]
            if self._oracle and len(shrinkers) < _MOST_SHRUNK and not costs_time(run.recording):
                generator = self._generators[run.expected.rule]
                alike = partial(fails_alike, mistake)
                shrinkers[mistake] = Shrinker(failure, generator, self._oracle, alike)
        return mistakes, shrinkers

    def _compared(self, expected: Expected, recording: Recording) -> ComparedRun:
        exact = self.settings.wording == "exact"
        return ComparedRun(expected, recording, comparison(self._spec, expected, exact=exact))
