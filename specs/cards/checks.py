"""The checks of the cards assignment. Each of the three functions is judged on its own."""

from collections.abc import Sequence

from grader.api import Calls, Checks, Judgement, Run, Settings

from .comparing import Comparing
from .dealing import Dealing
from .shuffling import Shuffling


class CardsChecks(Checks[Calls]):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.parts = (Comparing(), Dealing(self.random("deal")), Shuffling(self.random("shuffle")))

    def cases(self) -> Sequence[Calls]:
        return [case for part in self.parts for case in part.cases]

    def judge(self, runs: Sequence[Run[Calls]]) -> Judgement:
        by_name = {run.case.name: run for run in runs}
        parts = [part.judge([by_name[case.name] for case in part.cases]) for part in self.parts]
        return Judgement(
            held=frozenset(rule for part in parts for rule in part.held),
            broken={rule: finding for part in parts for rule, finding in part.broken.items()},
            unclear={rule: review for part in parts for rule, review in part.unclear.items()},
            notes=tuple(note for part in parts for note in part.notes),
            pictures=tuple(picture for part in parts for picture in part.pictures),
        )
