"""Runs on Gradescope, as root, in the unpacked zip's folder, and grades the one submission."""

import os
import sys
import traceback
from argparse import ArgumentParser
from pathlib import Path

import msgspec

from grader.cache import Cache
from grader.config.choice import named_assignment
from grader.config.course import read_config
from grader.errors import MachineError
from grader.export.scoresheet import Scoresheet, not_graded, scoresheet
from grader.files import write_whole
from grader.intake.choose import choose
from grader.intake.contents import Contents
from grader.intake.layout import existing
from grader.intake.sites import inside
from grader.pipeline.marker import Marker
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined
from grader.sandbox.user import can, check_user
from grader.text import one_line

_CACHE = "cache"
_LAYOUT = ("source", "submission", "results")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("prepare", "grade"))
    parser.add_argument("top", type=Path, help="holds source, submission and results")
    parser.add_argument("user", help="runs the student's code")
    arguments = parser.parse_args()
    top = arguments.top
    os.umask(0o022)
    os.environ["XDG_CACHE_HOME"] = str(top / _CACHE)
    if arguments.job == "prepare":
        _marker(top, arguments.user).prepare()
        return 0
    (top / "results").mkdir(exist_ok=True)
    # This stands if we are killed, as we are when time or memory runs out.
    _write(top, not_graded("The grader was stopped before it had finished."))
    try:
        _write(top, _grade(top, arguments.user))
    except Exception:
        traceback.print_exc()
        _write(top, not_graded(traceback.format_exc()))
        return 3
    return 0


def _grade(top: Path, user: str) -> Scoresheet:
    marker = _marker(top, user)
    # Read as `grade` reads one student of a class, where `check` would be more lenient.
    contents = Contents(inside(existing(top / "submission")))
    marked = marker.mark(choose("submission", contents, marker.assignment.wanted))
    lack = why_unconfined()
    held = f"as {user}, " + (f"with no kernel sandbox: {lack}" if lack else "in the kernel sandbox")
    print(f"{marked.result.status}: {marked.result.score}. The code ran {held}.")
    print(*map(one_line, marked.result.remarks), sep="\n")  # Gradescope shows this to staff only
    return scoresheet(marked)


def _marker(top: Path, user: str) -> Marker:
    _close_to(user, top)
    config = read_config()
    (name,) = config.assignments
    if config.seed is None:
        raise MachineError("config.yaml has lost its seed. Export the assignment again.")
    confinement = Confinement(kernel=not why_unconfined(), user=user)
    assignment = named_assignment(name, config)
    return Marker(assignment, config.options(name), config.seed, confinement, Cache(enabled=False))


def _close_to(user: str, top: Path) -> None:
    """Leaves it the compiler's kit alone. On every run, as the service adds files for each."""
    top.chmod(0o711)
    # Any other link may lead to one of the system's own files.
    private = [
        path
        for path in top.iterdir()
        if path.name in _LAYOUT or not (path.name == _CACHE or path.is_symlink())
    ]
    for path in private:
        path.chmod(path.stat().st_mode & 0o700)
    check_user(user)
    for path in private:
        if any(can(user, access, path) for access in "rwx"):
            raise MachineError(f"{path} cannot be closed to {user}, so no student's code is run.")


def _write(top: Path, sheet: Scoresheet) -> None:
    write_whole(top / "results" / "results.json", msgspec.json.format(msgspec.json.encode(sheet)))


if __name__ == "__main__":
    sys.exit(main())
