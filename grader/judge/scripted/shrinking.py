"""Shrinks a generated case that fails to the smallest input that fails in the same way."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from grader.judge.scripted.difference import Difference
from grader.judge.scripted.expected import Expected
from grader.judge.scripted.generating import Generator
from grader.judge.scripted.runs import ComparedRun
from grader.model.cases import Dialogue
from grader.model.recording import Recording

Failure = tuple[ComparedRun, Difference]
Oracle = Callable[[Sequence[Expected]], list[Expected]]  # leaves out those that the model fails

_AT_A_TIME = 6
_MOST_TRIED = 180


class Shrinker:
    """Asks for a few cases to be run, looks at their recordings, and asks again."""

    def __init__(
        self,
        failure: Failure,
        generator: Generator,
        oracle: Oracle,
        fails_alike: Callable[[Expected, Recording], Failure | None],
    ) -> None:
        self.smallest = failure
        self._generator = generator
        self._oracle = oracle
        self._fails_alike = fails_alike
        self._tried: set[str] = set()
        self._candidates = generator.smaller(failure[0].expected)
        self._waiting: list[Expected] = []

    def wanted(self) -> list[Dialogue]:
        """The cases to run next. None once it is done."""
        while not self._waiting and len(self._tried) < _MOST_TRIED:
            batch = list(islice(filter(self._is_new, self._candidates), _AT_A_TIME))
            if not batch:
                break
            self._waiting = self._oracle(batch)
        return [each.played for each in self._waiting]

    def take(self, recordings: Mapping[str, Recording]) -> None:
        """By the names of their cases."""
        if not all(each.case.name in recordings for each in self._waiting):
            return
        waiting, self._waiting = self._waiting, []
        for each in waiting:
            recording = recordings[each.case.name]
            if costs_time(recording):
                self._candidates = iter(())
                return
            if failure := self._fails_alike(each, recording):
                self.smallest = failure
                self._candidates = self._generator.smaller(each)
                return

    def _is_new(self, candidate: Expected) -> bool:
        known = candidate.case.name in self._tried
        self._tried.add(candidate.case.name)
        return not known


def costs_time(recording: Recording) -> bool:
    """A program that has to be stopped is not worth many more runs."""
    return recording.ending.kind not in ("exited", "crashed", "waiting")
