"""Finds the student whom an instructor means by a `student`, a site id or a name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from grader.errors import UsageError
from grader.model.submission import Submission
from grader.text import did_you_mean

Label = str | tuple[str, ...]


def name_key(name: str) -> tuple[str, ...]:
    """The same for "Last, First" and "first last"."""
    return tuple(sorted(re.findall(r"[^\s,._-]+", unicodedata.normalize("NFKC", name).casefold())))


def known_as(submission: Submission) -> set[Label]:
    labels: list[Label] = [submission.student, submission.site_id, name_key(submission.name)]
    return {label for label in labels if label}


def readings(who: str) -> set[Label]:
    """`who` means a submission if one of these is in its `known_as`."""
    return {who, name_key(who)}


def find_students(
    names: Iterable[str], submissions: Sequence[Submission], where: str
) -> dict[str, str]:
    """For each name, the one `student` that it means. No student may be named twice."""
    index: dict[Label, set[str]] = defaultdict(set)
    for submission in submissions:
        for label in known_as(submission):
            index[label].add(submission.student)
    named: dict[str, str] = {}
    for who in names:
        students = sorted({student for label in readings(who) for student in index[label]})
        if not students:
            known = (text for s in submissions for text in (s.name, s.site_id, s.student) if text)
            raise UsageError(
                f"{where}: `{who}` is not in this class.{did_you_mean(who, known)} Name students "
                "as grades.csv does. One who handed in nothing is known only from a roster."
            )
        if len(students) > 1:
            raise UsageError(f"{where}: `{who}` could be {' or '.join(students)}. Write which.")
        if named.setdefault(students[0], who) != who:
            raise UsageError(
                f"{where}: `{named[students[0]]}` and `{who}` are the same student. Keep one."
            )
    return {who: student for student, who in named.items()}
