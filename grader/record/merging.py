"""Takes into a record the decisions that were made on a copy of it."""

from typing import NamedTuple

from msgspec.structs import replace

from grader.errors import UsageError
from grader.record.identity import recognised
from grader.record.ledger import WHOLE_CLASS, Ledger
from grader.record.store import Record


class Merged(NamedTuple):
    decisions: int
    strangers: list[str]  # those whom the copy has decisions for, and this class does not have


def merge(record: Record, copy: Record) -> Merged:
    """Doing it again adds nothing, and the order of the copies makes no difference."""
    if copy.course.assignment != record.course.assignment:
        raise UsageError(
            f"{copy.folder} holds {copy.course.assignment}, and {record.folder} holds "
            f"{record.course.assignment}. Only copies of one class can be merged."
        )
    ledger, ours, theirs = Ledger(record), record.students.all(), copy.students.all()
    by_label = recognised([each.submission for each in theirs.values()], ours, "")
    ids = {key: by_label.get(each.label) for key, each in theirs.items()}
    ids[WHOLE_CLASS] = WHOLE_CLASS
    before, strangers = len(ledger.all), set()
    for decision in copy.decisions.all().values():
        student = ids.get(decision.student)
        if student is not None:
            ledger.add(replace(decision, student=student))
        elif decision.student in theirs:
            strangers.add(theirs[decision.student].label)
    return Merged(len(ledger.all) - before, sorted(strangers))
