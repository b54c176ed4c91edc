"""From what was handed in, in any site's layout and any state, to the text of the wanted files."""

from grader.intake.guess import guess_assignment
from grader.intake.read import read_class, read_submission
from grader.model.submission import Intake, Wanted

__all__ = ["Intake", "Wanted", "guess_assignment", "read_class", "read_submission"]
