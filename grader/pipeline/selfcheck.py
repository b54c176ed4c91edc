"""A student's check of their own work."""

from functools import partial
from pathlib import Path

from grader.cache import Cache
from grader.config.assignment import Assignment
from grader.config.choice import choose_assignment
from grader.config.course import read_config
from grader.intake import read_submission
from grader.languages.tools import warm_up_meanwhile
from grader.model.config import Config
from grader.model.result import Marked
from grader.model.submission import Submission
from grader.pipeline.marker import Marker
from grader.sandbox.launching import launcher
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined

# Fixed, so that a second check shows what an edit changed. `grade` draws a seed of its own.
PRACTICE_SEED = 0


def own_code_marker(assignment: Assignment, config: Config, seed: int | None = None) -> Marker:
    """For the user's own code, which runs even where the kernel cannot confine it."""
    seed = next(each for each in (seed, config.seed, PRACTICE_SEED) if each is not None)
    confinement = Confinement(kernel=not why_unconfined())
    return Marker(assignment, config.options(assignment.spec.name), seed, confinement, Cache())


class SelfCheck:
    def __init__(self, path: Path, assignment: str | None) -> None:
        launcher()  # it starts up while the assignment loads
        config = read_config()
        self.path = path
        self._has_run = False
        self.marker = own_code_marker(choose_assignment(assignment, path, config), config)

    def read(self) -> Submission:
        return read_submission(self.path, self.marker.assignment.wanted)

    def run(self) -> Marked:
        submission = self.read()
        if not self._has_run:  # the first review of style loads the parser, and most of its rules
            warm_up_meanwhile(partial(self.marker.style, submission))
        self._has_run = True
        return self.marker.mark(submission)
