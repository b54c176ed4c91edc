"""From a marked submission to a student's result and page."""

from msgspec import Struct, structs

from grader.cache import Cache, code_digest, digest
from grader.model.late import LatePolicy
from grader.model.result import Marked, Result
from grader.model.submission import Submission
from grader.score.late import apply_late
from grader.score.overrides import Override, apply_override
from grader.score.stored import without_evidence


class Task(Struct, frozen=True):
    submission: Submission
    page: str
    override: Override | None
    override_made_for: str | None


class Done(Struct, frozen=True):
    result: Result
    html: bytes


def finished(task: Task, marked: Marked, late: LatePolicy | None, cache: Cache) -> Done:
    key = digest(code_digest(), marked, late, task)
    if done := cache.get(key, Done):
        return done
    from grader.report.student import student_page

    result = apply_late(marked.result, task.submission, late)
    if task.override:
        result = apply_override(result, task.override, task.override_made_for, late)
    result = structs.replace(result, page=task.page)
    html = student_page(structs.replace(marked, result=result))
    done = Done(without_evidence(result), html.encode())
    cache.put(key, done)
    return done
