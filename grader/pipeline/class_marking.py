"""Marks students of a record, with the phrases that were answered in it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from grader.cache import Cache
from grader.config.assignment import Assignment, locate
from grader.config.course import read_vocabulary
from grader.errors import UsageError
from grader.model.config import AssignmentOptions
from grader.model.result import Marked
from grader.pipeline.jobs import Workers, mark_all
from grader.pipeline.marker import Marker
from grader.record.grades import Grades
from grader.record.inputs import located
from grader.record.ledger import Ledger
from grader.record.rows import Student
from grader.record.store import FILE, Record, connected
from grader.sandbox.policy import Confinement


def assignment_of(record: Record) -> Assignment:
    course = record.course
    if course.folder is None:
        return Assignment(locate(course.assignment))
    folder = located(course.folder, record.folder)
    if folder is None:
        raise UsageError(
            f"The assignment is no longer in {course.folder.absolute}. Say where it is, with "
            f"`grader grade {record.folder} --assignment FOLDER`."
        )
    return Assignment(locate(str(folder.resolve())))


def with_answers(
    options: AssignmentOptions, assignment: Assignment, reports: Path
) -> AssignmentOptions:
    """Adds the phrases that were answered for the class in `reports`, if there is one."""
    if not (reports / FILE).is_file():
        return options
    with connected(reports) as record:
        if record.is_empty or record.course.assignment != assignment.spec.name:
            return options
        return _with_phrases(options, assignment, Ledger(record).phrases)


def _with_phrases(
    options: AssignmentOptions, assignment: Assignment, answered: Mapping[str, str]
) -> AssignmentOptions:
    """Where config.yaml lists a phrase too, it wins."""
    phrases = dict(options.phrases)
    if answered:
        listed = {phrase for each in phrases.values() for phrase in each}
        meanings = read_vocabulary(assignment)
        for phrase, meaning in sorted(answered.items()):
            if phrase not in listed and (meaning in meanings or not assignment.spec.checks):
                phrases[meaning] = (*phrases.get(meaning, ()), phrase)
    return replace(options, phrases=phrases)


def marker_for(grades: Grades, assignment: Assignment, cache: Cache) -> Marker:
    course = grades.record.course
    options = _with_phrases(
        course.options or AssignmentOptions(), assignment, grades.ledger.phrases
    )
    confinement = Confinement(kernel=course.sandboxed, user=course.user)
    return Marker(assignment, options, int(course.seed), confinement, cache)


def mark_students(
    grades: Grades, students: Sequence[Student], marker: Marker, workers: Workers
) -> Iterator[tuple[Student, Marked]]:
    by_label = {each.label: each for each in students}
    for marked in mark_all(marker, [grades.work_of(each) for each in students], workers):
        yield by_label[marked.result.student], marked


def judge_again(grades: Grades, students: Sequence[Student]) -> None:
    marker = marker_for(grades, assignment_of(grades.record), Cache())
    for student, marked in mark_students(grades, students, marker, Workers(in_this_process=True)):
        grades.take(student, marked)
