"""What `grader grade` prints about a class."""

from collections import Counter

from grader.intake.names import listed
from grader.model.result import ClassResults
from grader.report import tally
from grader.text import counted, one_line

_MOST_NAMES = 4


def class_summary(results: ClassResults) -> str:
    students, scores = results.submissions, tally.scored(results)
    statuses = Counter(student.status for student in students)
    counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
    title = one_line(results.title or results.assignment)
    lines = [f"{title}: {counted(len(students), 'student')}" + (f" ({counts})" if counts else "")]
    if scores:
        full = sum((student.score or 0) >= student.max for student in students)
        spread = f"from {scores[0]} to {scores[-1]}"
        lines.append(f"  Median {tally.median(scores)}, {spread}; {full:,} with full marks")
    if broken := tally.mistakes(results)[:3]:
        listing = ", ".join(f"{b.id or 'could not be run'} ({b.students})" for b in broken)
        lines.append(f"  Most broken: {listing}")
    for status, label in (("error", "Not graded"), ("review", "To review"), ("missing", "Missing")):
        if names := [one_line(student.student) for student in students if student.status == status]:
            lines.append(f"  {label}: {listed(names, _MOST_NAMES)}")
    return "\n".join(lines)
