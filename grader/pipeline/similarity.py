"""Compares a class with itself and with earlier work, and makes the instructor's page of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.cache import Cache, code_digest, digest
from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.intake import read_class
from grader.model.submission import Submission


class Similarity(Struct, frozen=True):
    page: bytes  # empty if no two are at all alike
    groups: tuple[tuple[str, ...], ...]  # the students whose likeness stands out

    @property
    def standing_out(self) -> int:
        return len(self.groups)


def read_earlier(against: Sequence[Path], assignment: Assignment) -> list[Submission]:
    """Work that is only compared. Each is named with its path, to tell it from the class's."""
    earlier = []
    for path in dict.fromkeys(against):
        found = [each for each in read_class(path, assignment.wanted).submissions if each.files]
        if not found:
            wanted = ", ".join(assignment.wanted.required)
            raise UsageError(f"--against {path}: nobody there has {wanted}. Name another download.")
        earlier += [replace(each, student=f"{each.student} (in {path.name})") for each in found]
    return earlier


@contextmanager
def comparing(
    submissions: Sequence[Submission],
    assignment: Assignment,
    cache: Cache,
    against: Sequence[Path] = (),
) -> Iterator[Callable[[], Similarity]]:
    """Compares them beside whatever is done meanwhile. Gives what waits for the outcome."""
    earlier = read_earlier(against, assignment)
    seen = [
        [digest(s.student, s.name, s.team, s.files) for s in part]
        for part in (submissions, earlier)
    ]
    key = digest("similarity", code_digest(), assignment.title, assignment.starter, seen)
    if known := cache.get(key, Similarity):
        yield lambda: known
        return
    from grader.pipeline.pool import in_background

    def compare_and_keep() -> Similarity:
        similarity = _compare(submissions, earlier, assignment)
        cache.put(key, similarity)
        return similarity

    with in_background(compare_and_keep) as outcome:
        yield outcome


def _compare(
    submissions: Sequence[Submission], earlier: Sequence[Submission], assignment: Assignment
) -> Similarity:
    # A class that has not changed is spared these imports.
    from grader.analysis.similarity import compare
    from grader.report.similarity import comparison_page

    found = compare(submissions, assignment.starter, earlier)
    page = ""
    if found.groups or found.other_pairs:
        counts = (sum(bool(each.files) for each in part) for part in (submissions, earlier))
        page = comparison_page(found, assignment.title, *counts)
    groups = tuple(tuple(each.student for each in group.members) for group in found.groups)
    return Similarity(page.encode(), groups)
