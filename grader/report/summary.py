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
        full = sum(student.score == student.max for student in students)
        spread = f"from {scores[0]} to {scores[-1]}"
        lines.append(f"  Median {tally.median(scores)}, {spread}; {full:,} with full marks")
    if broken := tally.broken_rules(results)[:3]:
        lines.append("  Most broken: " + ", ".join(f"{b.rule.id} ({b.broken_by})" for b in broken))
    for status, label in (("error", "Not graded"), ("review", "To review"), ("missing", "Missing")):
        if names := [one_line(student.student) for student in students if student.status == status]:
            lines.append(f"  {label}: {listed(names, _MOST_NAMES)}")
    return "\n".join(lines)
