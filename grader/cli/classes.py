"""What the commands about a graded class share."""

import os
from pathlib import Path

from grader.config.course import read_config
from grader.errors import UsageError
from grader.model.config import Config
from grader.record.folder import holds_a_class


def usual_folder(config: Config, assignment: str) -> Path:
    return Path(config.options(assignment).out or f"reports/{assignment}")


def graded_folders(config: Config, only: str | None = None) -> list[Path]:
    names = [only] if only else [*config.assignments, *(p.name for p in Path("reports").glob("*"))]
    return sorted({each for name in names if holds_a_class(each := usual_folder(config, name))})


def chosen_folder(named: str | None) -> Path:
    if named or holds_a_class(Path()):
        return Path(named or ".")
    folders = graded_folders(read_config())
    if len(folders) != 1:
        found = " or ".join(map(str, folders)) or "the one that `grader grade` wrote"
        raise UsageError(f"Name the reports folder: {found}.")
    return folders[0]


def user_name() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"user {os.getuid()}"
