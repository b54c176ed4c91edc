"""Works out which assignment the user means."""

from pathlib import Path

from grader.config.assignment import SPEC, Assignment, locate, shipped
from grader.config.course import CONFIG
from grader.errors import UsageError
from grader.intake import guess_assignment
from grader.model.config import Config


def named_assignment(name: str, config: Config) -> Assignment:
    """One that config.yaml lists, a shipped one, or the one in that folder."""
    if not (Path(name) / SPEC).is_file():
        name = name.rstrip("/") or name  # a shell adds one where a class's folder has that name
    folder = config.options(name).folder
    assignment = Assignment(locate(folder or name))
    if folder and assignment.spec.name != name:
        raise UsageError(
            f"{CONFIG}: assignments.{name}: expected the key {assignment.spec.name}, "
            f"which is the name in {folder}'s spec."
        )
    return assignment


def choose_assignment(name: str | None, handed_in: Path, config: Config) -> Assignment:
    if not handed_in.exists():
        raise UsageError(f"There is no {handed_in}.")
    if name:
        assignment = named_assignment(name, config)
    else:
        own = [key for key, options in config.assignments.items() if options.folder]
        choices = {key: named_assignment(key, config) for key in own}
        for key, folder in shipped().items():
            stock = Assignment(folder)
            # A course's adapted copy stands in for the shipped one.
            if all(stock.spec.files != each.spec.files for each in choices.values()):
                choices.setdefault(key, stock)
        wanted = {key: each.wanted for key, each in choices.items()}
        # A student's export knows one assignment, which holds before any file is written.
        key = next(iter(choices)) if len(choices) == 1 else guess_assignment(handed_in, wanted)
        assignment = choices[key]
    _check_listed(config, assignment)
    return assignment


def _check_listed(config: Config, chosen: Assignment) -> None:
    """A misspelt name would leave its weights and late policy silently unused."""
    for key, options in config.assignments.items():
        if key not in (chosen.spec.name, *shipped()) and not options.folder:
            raise UsageError(
                f"{CONFIG}: assignments.{key}: expected one of {', '.join(shipped())}, "
                "or a `folder` under it that holds the assignment."
            )
