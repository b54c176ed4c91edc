"""Grades a class, and writes its reports."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from grader.cache import Cache, code_digest, digest
from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.intake import read_class, with_roster
from grader.model.config import AssignmentOptions
from grader.model.result import ClassResults, Marked
from grader.model.submission import Submission
from grader.pipeline.jobs import Workers, mark_all
from grader.pipeline.marker import Marker
from grader.pipeline.outfolder import (
    GRADES,
    INDEX,
    RESULTS,
    SIMILARITY,
    OutFolder,
    page_names,
    reports_within,
)
from grader.pipeline.student import Task, finished
from grader.report.classpage import class_page
from grader.report.sheet import grades_csv
from grader.sandbox.policy import Confinement
from grader.score.changes import changes
from grader.score.late import check_extensions
from grader.score.overrides import first_seen, read_overrides
from grader.score.stored import as_json

_STANDS_OUT = 0.6  # independent solutions of our examples share under 0.4

Progress = Callable[[Iterable[Marked], int], Iterable[Marked]]


class Request(Struct, frozen=True, kw_only=True):
    assignment: Assignment
    options: AssignmentOptions
    submissions: Path
    out: Path
    seed: int | None
    workers: Workers
    confinement: Confinement
    cache: Cache


class Graded(Struct, frozen=True):
    results: ClassResults
    understood: tuple[str, ...]
    changes: tuple[str, ...]


def grade_class(request: Request, progress: Progress) -> Graded:
    assignment, options = request.assignment, request.options
    if request.out.resolve() == request.submissions.resolve():
        raise UsageError(f"{request.out} is the class itself. Choose another folder with --out.")
    skip = [request.out, *reports_within(request.submissions)]
    intake = read_class(request.submissions, assignment.wanted, skip)
    if options.roster:
        intake = with_roster(intake, Path(options.roster))
    understood = (*intake.understood, *check_extensions(options.late, intake.submissions))
    with OutFolder(request.out) as out:
        out.claim([RESULTS])
        before = out.previous(assignment.spec.name)
        tasks = _tasks(intake.submissions, options, before)
        out.claim([INDEX, GRADES, SIMILARITY, *(task.page for task in tasks)])
        seed = out.seed(request.seed)
        marker = Marker(assignment, options, seed, request.confinement, request.cache)
        pairs, similarity = _similarity(intake.submissions, assignment, request.cache)
        by_student = {}
        task_of = {task.submission.student: task for task in tasks}
        for marked in progress(mark_all(marker, intake.submissions, request.workers), len(tasks)):
            done = finished(task_of[marked.result.student], marked, options.late, request.cache)
            out.write(done.result.page, done.html)
            by_student[done.result.student] = done.result
        results = ClassResults(
            assignment=assignment.spec.name,
            title=assignment.title,
            seed=seed,
            submissions=tuple(by_student[each.student] for each in intake.submissions),
        )
        changed = changes(before, results) if before else ()
        if similarity:
            out.write(SIMILARITY, similarity)
        out.write(
            INDEX, class_page(results, understood, changed, pairs if similarity else None).encode()
        )
        out.write(GRADES, grades_csv(results).encode())
        out.write(RESULTS, as_json(results))
        out.finish()
    return Graded(results, understood, changed)


def _tasks(
    submissions: Sequence[Submission], options: AssignmentOptions, before: ClassResults | None
) -> list[Task]:
    overrides = read_overrides(Path(options.overrides), submissions) if options.overrides else {}
    earlier = {result.student: result for result in before.submissions} if before else {}
    pages = page_names([each.student for each in submissions])
    tasks = []
    for each in submissions:
        override = overrides.get(each.student)
        made_for = first_seen(earlier.get(each.student), override) if override else None
        tasks.append(Task(each, pages[each.student], override, made_for))
    return tasks


def _similarity(
    submissions: Sequence[Submission], assignment: Assignment, cache: Cache
) -> tuple[int, bytes]:
    """How many pairs stand out, and the page of the most alike, which is empty if none is."""
    key = digest(
        code_digest(), assignment.title, assignment.starter, list(map(digest, submissions))
    )
    if known := cache.get(key, tuple[int, bytes]):
        return known
    from grader.analysis.similarity import rank_pairs
    from grader.report.similarity import similarity_page

    pairs = rank_pairs(submissions, assignment.starter)
    alike = sum(pair.share >= _STANDS_OUT for pair in pairs)
    page = similarity_page(pairs, submissions, assignment.title).encode() if pairs else b""
    cache.put(key, (alike, page))
    return alike, page
