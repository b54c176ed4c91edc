"""The story of one grade, for when a student asks."""

from datetime import datetime
from typing import NamedTuple

from grader.record.grades import Grades
from grader.score.describing import described


class Event(NamedTuple):
    at: datetime
    words: str


def history_of(grades: Grades, student: str) -> list[Event]:
    """The earliest first."""
    record, events = grades.record, []
    for each in record.versions.under(student):
        at = each.submission.submitted_at
        details = [f"in {each.download}"] * bool(each.download)
        details += [f"handed in {at:%Y-%m-%d %H:%M}"] if at else []
        events.append(Event(each.first_seen, ", ".join([f"version {each.version}", *details])))
    for decision in grades.ledger.about(student):
        words = described(decision, grades.ledger.remarks)
        if decision.kind in ("comment", "line") and decision.text:
            words += f" (“{decision.text}”)"
        made_for = f"version {decision.version}" if decision.version else "nothing handed in"
        undone = ", since undone" if decision.action in grades.ledger.undone else ""
        events.append(Event(decision.at, f"{decision.by}: {words}, for {made_for}{undone}"))
    events += [Event(step.at, step.words) for step in record.history.under(student)]
    return sorted(events, key=lambda event: event.at)
