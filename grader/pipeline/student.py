"""The whole job for one student of a class: a submission in, a result and a page out."""

import traceback

from msgspec import Struct, structs

from grader.cache import digest
from grader.errors import MachineError, UsageError
from grader.intake.submission import Submission
from grader.pipeline.marker import Marker
from grader.score.late import LatePolicy, apply_late
from grader.score.overrides import Override, apply_override
from grader.score.result import Marked, Result
from grader.score.stored import without_evidence


class Task(Struct, frozen=True):
    submission: Submission
    page: str
    override: Override | None
    override_made_for: str | None


class Done(Struct, frozen=True):
    result: Result
    html: bytes


class StudentJob:
    def __init__(self, marker: Marker, late: LatePolicy | None) -> None:
        self._marker = marker
        self._late = late

    def remembered(self, task: Task) -> Done | None:
        return self._marker.cache.get(self._key(task), Done)

    def __call__(self, task: Task) -> Done:
        try:
            marked = self._marker.mark(task.submission)
            done = self._finish(task, marked)
        except UsageError:
            raise
        except (MachineError, OSError) as error:
            return self.failed(task, str(error))
        except Exception:  # a fault of ours must not stop the class
            return self.failed(task, traceback.format_exc(limit=-3))
        if marked.repeatable:
            self._marker.cache.put(self._key(task), done)
        return done

    def failed(self, task: Task, detail: str = "The process that was grading it died.") -> Done:
        blank = self._marker.scoring.blank(task.submission)
        result = structs.replace(
            blank,
            status="error",
            score=None,
            problem="The grader itself failed on this submission, so it has no score yet.",
            remarks=(*blank.remarks, detail),
        )
        return self._finish(task, Marked(self._marker.assignment.title, result))

    def _finish(self, task: Task, marked: Marked) -> Done:
        from grader.report.student import student_page

        result = apply_late(marked.result, task.submission, self._late)
        if task.override:
            result = apply_override(result, task.override, task.override_made_for, self._late)
        result = structs.replace(result, page=task.page)
        html = student_page(structs.replace(marked, result=result))
        return Done(without_evidence(result), html.encode())

    def _key(self, task: Task) -> str:
        return digest(self._marker.key, self._late, task)
