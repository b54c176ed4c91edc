"""The class that an assignment's checks.py extends."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from grader.errors import UsageError
from grader.model.cases import Calls, Dialogue
from grader.model.config import Settings
from grader.model.findings import Judgement
from grader.model.recording import Recording, Step

CaseT = TypeVar("CaseT", Dialogue, Calls)


@dataclass(frozen=True)
class Run(Generic[CaseT]):
    """A case, and what the student's program did in it."""

    case: CaseT
    recording: Recording


class Checks(ABC, Generic[CaseT]):
    """Says which cases to run, and what their recordings show. One object judges a whole class."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def random(self, purpose: str) -> random.Random:
        """A generator fixed by the grading seed. What it yields does not give that seed away."""
        return random.Random(f"{self.settings.seed}:{purpose}")  # a string is hashed with SHA-512

    @abstractmethod
    def cases(self) -> Sequence[CaseT]:
        """The same cases for the same seed, with distinct names, short ones first."""

    @abstractmethod
    def judge(self, runs: Sequence[Run[CaseT]]) -> Judgement:
        """A pure function of the runs: those of `cases()`, then any of `Judgement.shorter`."""

    def expected(self, case: CaseT) -> Sequence[Step]:
        """What the reference prints in a dialogue, for `grader replay` to show."""
        return ()

    def play(self) -> None:
        """Lets a person use the reference on the terminal, for `grader play`."""
        raise UsageError("This assignment has nothing to play.")
