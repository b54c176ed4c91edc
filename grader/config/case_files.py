"""Finds a course's files of input, and the expected output beside each."""

import glob
import re
from pathlib import Path

from grader.config.assignment import Assignment

EXPECTED_SUFFIXES = (".out", ".ans")


def case_files(assignment: Assignment, rule: str) -> dict[Path, Path | None]:
    """Each file that the rule's `cases` match, with the file of its expected output."""
    home = assignment.folder
    found: dict[Path, Path | None] = {}
    for pattern in assignment.spec.rules[rule].cases:
        # Unlike Path.glob, this takes a pattern that leads out of the folder.
        paths = [home / name for name in glob.glob(pattern, root_dir=home, recursive=True)]  # noqa: PTH207
        inputs = [p for p in paths if p.is_file() and p.suffix.lower() not in EXPECTED_SUFFIXES]
        if not inputs:
            raise assignment.mistake(f"{rule}.cases", f"files to pipe, but none matches {pattern}")
        found |= {path: expected_file(path) for path in sorted(inputs, key=by_number)}
    return found


def expected_file(given: Path) -> Path | None:
    suffixes = (each for suffix in EXPECTED_SUFFIXES for each in (suffix, suffix.upper()))
    return next((path for path in map(given.with_suffix, suffixes) if path.is_file()), None)


def by_number(path: Path) -> list[str]:
    """A key that sorts 2.in before 10.in."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", str(path))]
