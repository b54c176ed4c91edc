"""The server's hold on a record. An action is saved at once, and slow work follows it."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from werkzeug.datastructures import MultiDict

from grader.cache import Cache, digest
from grader.config.course import read_vocabulary
from grader.errors import MachineError, UsageError
from grader.model.decisions import Decision
from grader.model.result import Marked
from grader.pipeline.class_marking import assignment_of, mark_students, marker_for
from grader.pipeline.failures import mark_or_fail
from grader.pipeline.jobs import Workers
from grader.pipeline.marker import Marker
from grader.pipeline.publish import bring_up_to_date, make_pages_ahead
from grader.record.grades import Grades
from grader.record.ledger import WHOLE_CLASS
from grader.record.opening import opened
from grader.record.rows import Student
from grader.record.store import connected
from grader.review.actions import Form

_LULL_SECONDS = 0.3  # files are written once the keys have been still this long
_WAITED_SECONDS = 0.04  # how long an answer may spend judging again before the page is shown
_BATCH_SECONDS = 1
_GAP_SECONDS = 0.03  # between an action and the request for its page
_OF_SCRIPTS = ("ignore", "wrong")  # the other meanings there are the model's own messages


class Desk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble = ""  # why the files are behind the record, if they are
        self.waiting = 0  # how many students are still to be judged again
        self._writing = threading.Lock()  # the record's own lock keeps out other processes only
        self._judging = threading.Lock()
        self._changed = threading.Event()
        self._requests: set[int] = set()  # the threads that are answering one
        self._last_request = 0.0
        self._marker: tuple[str, Marker] | None = None

    def request_begins(self) -> None:
        self._requests.add(threading.get_ident())

    def request_ends(self, _: BaseException | None) -> None:
        self._last_request = time.monotonic()
        self._requests.discard(threading.get_ident())

    def _give_way(self) -> None:
        """Threads take turns on one core, so slow work waits while somebody is being answered."""
        while threading.get_ident() not in self._requests and (
            self._requests or time.monotonic() < self._last_request + _GAP_SECONDS
        ):
            time.sleep(_GAP_SECONDS)

    @contextmanager
    def reading(self) -> Iterator[Grades]:
        with connected(self.folder) as record:
            yield Grades(record)

    @contextmanager
    def writing(self) -> Iterator[Grades]:
        with self._writing, opened(self.folder) as record:
            yield Grades(record)
            record.commit()

    @cached_property
    def meanings(self) -> list[str]:
        """What a phrase can mean, the usual answers first."""
        with self.reading() as grades:
            assignment = assignment_of(grades.record)
        if assignment.spec.checks:
            return list(read_vocabulary(assignment))
        proposed = {*grades.proposals(), *grades.ledger.phrases.values()}
        return [*_OF_SCRIPTS, *sorted(proposed - {"", *_OF_SCRIPTS})]

    def act(
        self,
        action: Callable[[Form], Iterator[Decision]],
        fields: "MultiDict[str, str]",
        by: str,
        browser: str,
    ) -> None:
        with self.writing() as grades:
            decisions = list(action(Form(fields, grades, lambda: self.meanings)))
            grades.ledger.act(decisions, by, seen=fields.get("seen", type=int), tag=browser)
            about = {each.student for each in decisions}
            if any(each.kind != "phrase" for each in decisions):  # which waits for the judging
                grades.rescore(() if WHOLE_CLASS in about else about)
            undone = {each.subject for each in decisions if each.kind == "undo"}
            touched = (*decisions, *(d for d in grades.ledger.all.values() if d.action in undone))
            may_judge = any(each.kind in ("phrase", "file", "version") for each in touched)
        try:
            if may_judge:
                self._judge_some(_WAITED_SECONDS)
        except (UsageError, MachineError) as error:
            self.trouble = str(error)
        finally:
            self._changed.set()

    def keep_up(self) -> None:
        """Runs for as long as the server does."""
        self._changed.set()
        while self._changed.wait():
            self._changed.clear()
            if self._changed.wait(_LULL_SECONDS):
                continue
            try:
                self.finish()
                self.prepare()
                self.trouble = ""
            except (UsageError, MachineError, OSError) as error:
                self.trouble = str(error)

    def finish(self) -> None:
        """Brings the files into line with the record. It holds the record only at the end."""
        while self._judge_some(_BATCH_SECONDS):
            pass
        with self.reading() as grades:
            make_pages_ahead(grades, self._give_way)
        self._give_way()
        with self._writing, opened(self.folder) as record:
            bring_up_to_date(record)

    def prepare(self) -> None:
        """Judges one student for nothing, since a process's first judging is slow."""
        with self.reading() as grades, self._judging:
            asked = (each for each in grades.graded() if each.has_sources and _unread(grades, each))
            if self._marker is None and (student := next(asked, None)):
                mark_or_fail(self._marker_for(grades), grades.work_of(student))

    def _judge_some(self, seconds: float) -> bool:
        """Those who used an answered phrase go first. Tells whether any are left."""
        deadline, judged = time.monotonic() + seconds, []
        with self.reading() as grades:
            answered = grades.ledger.phrases
            waiting = sorted(
                grades.unjudged(), key=lambda s: _unread(grades, s).isdisjoint(answered)
            )
            for student in waiting:
                judged.append(
                    (student.id, grades.judging_key(student), self._mark(grades, student))
                )
                if time.monotonic() > deadline:
                    break
        if judged:
            self._take(judged)
        self.waiting = len(waiting) - len(judged)
        return bool(self.waiting)

    def _mark(self, grades: Grades, student: Student) -> Marked:
        self._give_way()
        with self._judging:
            here = Workers(in_this_process=True)
            ((_, marked),) = mark_students(grades, [student], self._marker_for(grades), here)
        return marked

    def _marker_for(self, grades: Grades) -> Marker:
        key = digest(grades.record.course, grades.ledger.phrases)
        if self._marker is None or self._marker[0] != key:
            self._marker = key, marker_for(grades, assignment_of(grades.record), Cache())
        return self._marker[1]

    def _take(self, judged: Sequence[tuple[str, str, Marked]]) -> None:
        self._give_way()
        with self.writing() as grades:
            for student_id, key, marked in judged:
                student = grades.students.get(student_id)
                # Another answer, or a run of `grade`, may have come meanwhile.
                if student and grades.judging_key(student) == key != grades.of[student_id].judged:
                    grades.take(student, marked)
            grades.rescore({each for each, _, _ in judged})


def _unread(grades: Grades, student: Student) -> set[str]:
    return {line.phrase for review in grades.of[student.id].found.reviews for line in review.lines}
