"""Makes the files of a reports folder from its record."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from grader.cache import Cache, code_digest, digest
from grader.model.result import ClassResults, Marked, Result
from grader.overwrite import content_of, is_from_before_records, write_guarded
from grader.record.folder import GRADES, INDEX, RESULTS, SIMILARITY, NewFiles, neighbours
from grader.record.grades import Grades
from grader.record.inputs import Inputs
from grader.record.opening import opened
from grader.record.store import Record, connected
from grader.report.sheet import grades_csv
from grader.score.stored import as_json, with_evidence
from grader.text import one_line

_MOST_CHANGES = 500


def page_key(evidence: str, result: Result) -> str:
    return digest("page", code_digest(), evidence, result)


def page_of(marked: Marked, result: Result) -> bytes:
    from grader.report.student import student_page

    return student_page(replace(marked, result=with_evidence(result, marked.result))).encode()


def recorded_page(record: Record, student: str, result: Result) -> bytes:
    return page_of(record.evidence.get(student) or Marked("", result), result)


def publish(grades: Grades, files: NewFiles) -> ClassResults:
    """Commits the record too."""
    record, results = grades.record, grades.results()
    for student in grades.graded():
        grade = grades.of[student.id]
        key = page_key(grade.evidence, grade.result)
        files.want(grade.result.page, key, partial(_page, record, student.id, grade.result, key))
    similarity = record.pages.get(SIMILARITY)
    if similarity:
        files.want(SIMILARITY, digest(similarity), lambda: similarity)
    course = record.course
    shown = (results, course.understood, _changes(grades), course.similar if similarity else None)
    key = digest(code_digest(), shown)

    def index() -> bytes:
        from grader.report.classpage import class_page

        return class_page(*shown).encode()

    files.want(INDEX, key, index)
    files.want(GRADES, key, lambda: grades_csv(results).encode())
    files.want(RESULTS, key, lambda: as_json(results))
    files.commit()
    return results


def make_pages_ahead(grades: Grades, pause: Callable[[], None]) -> None:
    """Into the cache, for a caller that wants to hold the record only briefly."""
    cache, written = Cache(), grades.record.written.all()
    for student in grades.graded():
        grade = grades.of[student.id]
        key, there = page_key(grade.evidence, grade.result), written.get(grade.result.page)
        if there is None or there.made_from != key:
            pause()
            cache.put(key, _page(grades.record, student.id, grade.result, key))


def _page(record: Record, student: str, result: Result, key: str) -> bytes:
    return Cache().get(key, bytes) or recorded_page(record, student, result)


def _changes(grades: Grades) -> list[str]:
    return [
        one_line(f"{step.at.astimezone():%Y-%m-%d %H:%M} {student.label}: {step.words}")
        for step in grades.record.history.last(_MOST_CHANGES)
        if step.is_news and (student := grades.students.get(step.student))
    ]


def bring_up_to_date(record: Record) -> ClassResults:
    """Finishes whatever a stopped command left undone."""
    grades = Grades(record)
    if record.course.options is None:  # its files are older than its record, and stand
        return grades.results()
    if waiting := grades.unjudged():
        from grader.pipeline.class_marking import judge_again

        judge_again(grades, waiting)
    grades.rescore()
    return publish(grades, NewFiles(record, tolerant=True))


class FinishedClass:
    """Results that the pages agree with, and the memory of what was handed out."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.results = bring_up_to_date(record)

    def warnings(self) -> list[str]:
        inputs = Inputs(self._record.course.inputs, self._record.folder)
        return [
            f"Warning: {path} has changed since the class was graded, and the change is not in "
            f"this. Run `grader grade {self._record.folder}`, and then this command again."
            for path in inputs.edited("overrides")
        ]

    def wrote_itself(self, path: Path) -> bool:
        is_recorded = self._record.exports.get(content_of(path)) is not None
        return is_recorded or is_from_before_records(path)

    def wrote(self, path: Path) -> bool:
        """Several assignments fill one sheet, so their records count too."""
        content = content_of(path)
        if not content or self.wrote_itself(path):
            return bool(content)
        for folder in neighbours(self._record.folder):
            with connected(folder) as other:
                if other.exports.get(content):
                    return True
        return False

    def write(self, path: Path, data: bytes) -> None:
        self._record.exports.put(digest(data), one_line(path.name))
        self._record.commit()
        write_guarded(path, data, [content_of(path)] if self.wrote(path) else [])


@contextmanager
def finished_class(reports: Path) -> Iterator[FinishedClass]:
    with opened(reports) as record:
        yield FinishedClass(record)
