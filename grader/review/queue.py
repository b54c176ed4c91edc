"""What needs a person, grouped so that one answer serves as many students as it can."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from markupsafe import Markup

from grader.model.decisions import Decision
from grader.model.result import Result
from grader.model.reviews import Review, UnreadLine
from grader.model.submission import SourceFile
from grader.record.grades import Grades
from grader.record.ledger import WHOLE_CLASS
from grader.report.highlight import highlighted
from grader.score.questions import about_conflict, conflicts

_MOST_COMPARED_LINES = 1500


class Row(NamedTuple):
    """A student, as the pages need them."""

    id: str
    result: Result

    @property
    def who(self) -> str:
        return f"{self.id}:{self.result.version}"

    @property
    def name(self) -> str:
        return self.result.name or self.result.student


class Question(NamedTuple):
    kind: str
    rows: list[Row]
    review: Review | None = None
    line: UnreadLine | None = None  # for wording
    proposals: tuple[str, ...] = ()
    rivals: tuple[Decision, ...] = ()  # for a conflict
    files: tuple[SourceFile, ...] = ()  # for candidates; the first was graded


ORDER = (
    "conflict",
    "wording",
    "files",
    "late",
    "held-back",
    "outdated",
    "doubt",
    "error",
    "missing",
)


def questions(grades: Grades, rows: Iterable[Row]) -> list[Question]:
    """In the order that they are best taken. Rules without a mark are not among them."""
    found: dict[object, Question] = {}
    proposals: dict[object, list[str]] = defaultdict(list)
    for rivals in conflicts(grades.ledger.standing(WHOLE_CLASS)):
        found[rivals[0].id] = Question("conflict", [], rivals=tuple(rivals))
    for row in rows:
        for key, question in _of(grades, row):
            users = found.setdefault(key, question).rows
            if not users or users[-1] is not row:
                users.append(row)
            proposals[key] += question.proposals
    merged = (q._replace(proposals=tuple(dict.fromkeys(proposals[k]))) for k, q in found.items())
    return sorted(merged, key=lambda each: (ORDER.index(each.kind), -len(each.rows)))


def _of(grades: Grades, row: Row) -> Iterator[tuple[object, Question]]:
    if row.result.status in ("missing", "error"):
        yield row.id, Question(row.result.status, [])
    for review in row.result.reviews:
        if review.lines:
            yield from _wording(grades, row, review)
        elif review.kind == "conflict":
            for rivals in conflicts(grades.ledger.standing(row.id)):
                if about_conflict(rivals, grades.ledger.remarks).id == review.id:
                    yield rivals[0].id, Question("conflict", [], rivals=tuple(rivals))
        elif review.kind == "doubt" and (files := _candidates(grades, row, review)):
            yield (row.id, review.id), Question("files", [], review, files=files)
        elif review.kind != "unmarked":
            yield (row.id, review.id), Question(review.kind, [], review)


def _wording(grades: Grades, row: Row, review: Review) -> Iterator[tuple[object, Question]]:
    unanswered = [line for line in review.lines if line.phrase not in grades.ledger.phrases]
    for line in unanswered:
        proposed = (line.proposal,) if line.proposal else ()
        yield ("wording", line.phrase), Question("wording", [], review, line, proposed)
    if not unanswered and not grades.is_unjudged(grades.students[row.id]):
        yield (row.id, review.id), Question("doubt", [], review)  # the answers did not settle it


def _candidates(grades: Grades, row: Row, review: Review) -> tuple[SourceFile, ...]:
    work = grades.work_of(grades.students[row.id])
    rivals = [each for each in work.candidates if each.origin in review.reason]
    taken = [each for each in work.files if rivals and each.name == rivals[0].name]
    return (*taken, *(each for each in rivals if taken and each.name == taken[0].name))


def compared(file: SourceFile, others: Iterable[SourceFile]) -> list[tuple[Markup, bool]]:
    """Its lines, each with whether some other file lacks it."""
    own = file.text.split("\n")[:_MOST_COMPARED_LINES]
    differing: set[int] = set()
    for other in others:
        matcher = SequenceMatcher(None, own, other.text.split("\n")[:_MOST_COMPARED_LINES])
        for change, start, end, _, _ in matcher.get_opcodes():
            if change != "equal":
                differing.update(range(start, max(end, start + 1)))
    lines = highlighted(file.name, "\n".join(own))
    return [(line, index in differing) for index, line in enumerate(lines)]
