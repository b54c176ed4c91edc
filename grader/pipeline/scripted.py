"""Makes the checks of an assignment that has cases in its spec instead of Python."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache as once

from grader.cache import Cache, digest
from grader.config.assignment import Assignment
from grader.judge.scripted.checks import ScriptedChecks
from grader.judge.scripted.expected import Expected
from grader.model.config import Settings
from grader.model.spec import Spec
from grader.pipeline.executor import Executor
from grader.pipeline.model_solution import Model, built_model
from grader.pipeline.model_transcripts import generators_of, reference_for
from grader.sandbox.policy import Confinement


class Scripted:
    def __init__(
        self,
        assignment: Assignment,
        spec: Spec,
        settings: Settings,
        confinement: Confinement,
        cache: Cache,
    ) -> None:
        self._cache = cache
        self._executor = Executor(assignment, spec, (), confinement)
        generators = generators_of(assignment)
        self._solution = assignment.solution() if generators else {}
        self.reference = reference_for(assignment, self._executor, generators, cache, settings.seed)
        self.checks = ScriptedChecks(settings, spec, self.reference, generators)
        # Changes whenever the same recordings could be judged otherwise.
        self.key = digest(self.reference, self._solution)

    @contextmanager
    def judging(self, files: Mapping[str, str]) -> Iterator[ScriptedChecks]:
        """The checks for one submission. The model is built only if a failing case is shrunk."""
        with ExitStack() as cleanup:

            @once
            def model() -> Model:
                return cleanup.enter_context(built_model(self._executor, self._solution))

            def oracle(cases: Sequence[Expected]) -> list[Expected]:
                key = digest(self._executor.key, self._solution, cases)
                answered = self._cache.get(key, list[Expected])
                if answered is None:
                    answered = model().steady(model().answered(cases))
                    self._cache.put(key, answered)
                return answered

            yield self.checks.for_submission([*files.values()], oracle if self._solution else None)
