"""One run of `grade`: it adds to a class's record, and takes effect whole or not at all."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.cache import Cache
from grader.config.assignment import Assignment, shipped
from grader.errors import UsageError
from grader.intake.names import listed
from grader.model.config import AssignmentOptions
from grader.model.result import ClassResults, Marked
from grader.pipeline import class_intake
from grader.pipeline.class_marking import mark_students, marker_for
from grader.pipeline.jobs import Workers
from grader.pipeline.marker import Marker
from grader.pipeline.publish import page_key, page_of, publish
from grader.pipeline.similarity import comparing
from grader.record.folder import SIMILARITY, NewFiles
from grader.record.grades import Grades
from grader.record.identity import Names
from grader.record.inputs import Inputs, located, whereabouts
from grader.record.joining import Joining
from grader.record.ledger import Ledger
from grader.record.listing import Listing, read_settings
from grader.record.opening import opened
from grader.record.rows import Course, Student
from grader.record.store import Record
from grader.sandbox.policy import Confinement
from grader.score.late import untimed_notice

Finished = tuple[Student, Marked]
Progress = Callable[[Iterable[Finished], int], Iterable[Finished]]


class Request(Struct, frozen=True, kw_only=True):
    assignment: Assignment
    options: AssignmentOptions
    downloads: tuple[Path, ...]  # with none, the record's class is graded again
    out: Path
    seed: int | None
    workers: Workers
    confinement: Confinement
    cache: Cache
    rosters: tuple[Path, ...] = ()
    overrides: tuple[Path, ...] = ()
    against: tuple[Path, ...] = ()
    forget: tuple[Path, ...] = ()
    other_overrides: tuple[Path, ...] = ()  # those that config.yaml gives other assignments
    section: str = ""
    remove: tuple[str, ...] = ()
    restore: tuple[str, ...] = ()
    by: str = ""


class Graded(Struct, frozen=True):
    results: ClassResults
    understood: tuple[str, ...]
    changes: tuple[str, ...]


def grade_class(request: Request, progress: Progress) -> Graded:
    assignment, options = request.assignment, request.options
    downloads = class_intake.read_downloads(request.downloads, assignment.wanted, request.out)
    with opened(request.out, create=bool(downloads)) as record:
        before = _begin(record, request)
        inputs, ledger = _inputs(request, before), Ledger(record)
        joining = Joining(record, ledger, has_new_roster=inputs.differ("roster", before.inputs))
        with inputs.files("roster") as paths:
            rosters = list(paths.values())
            lines = list(class_intake.join_downloads(joining, downloads, rosters, request.section))
            if request.forget and joining.has_new_roster:
                joining.forget_absent(class_intake.roster_people(rosters))
        del downloads  # the record's students have all of it that is needed
        names = Names(joining.students.values())
        class_intake.give_extensions(joining, names, options.late)
        class_intake.refuse_unnamed_overrides(record, inputs, names, request.other_overrides)
        grades = Grades(record, ledger, joining.students)
        class_intake.set_enrolment(grades, names, request.remove, request.restore, request.by)
        marker = marker_for(grades, assignment, request.cache)
        with inputs.files("overrides") as paths:
            settings = read_settings(paths, names, marker.scoring.full())
            reread = {*joining.arrived, *(s.decision.student for s in settings)} if paths else ()

        shown, files = grades.found(), NewFiles(record, tolerant=False)
        work = [grades.work_of(each) for each in grades.enrolled()]
        with (
            inputs.files("against") as paths,
            comparing(work, assignment, request.cache, list(paths.values())) as compared,
        ):
            _mark(grades, marker, files, request.workers, progress)
            similarity = compared()
        listing = Listing(ledger, shown, grades.found(), grades.decided)
        in_files = listing.update(before.listed, settings, reread)
        changes = grades.rescore(new_seed=before.seed != record.course.seed)

        record.pages.put(SIMILARITY, similarity.page)
        lines += [*untimed_notice(options.late, work), *_in_use(inputs, grades)]
        record.course = replace(
            record.course,
            understood=tuple(lines),
            similar=similarity.standing_out,
            inputs=tuple(inputs.all),
            listed=in_files,
        )
        return Graded(publish(grades, files), tuple(lines), tuple(changes))


def _begin(record: Record, request: Request) -> Course:
    """Puts in this run's settings, and gives the last run's."""
    assignment, name = request.assignment, request.assignment.spec.name
    if record.is_empty or not (record.course.options or record.students.last(1)):
        # It is kept at once, so that a stopped run's recordings serve the next.
        # Under 2**53, so that every reader of JSON keeps it whole.
        seed = str(secrets.randbits(52)) if record.is_empty else record.course.seed
        record.course = Course(assignment=name, seed=seed)
        record.commit()
    before = record.course
    if before.assignment != name:
        raise UsageError(
            f"{request.out} holds the results of {before.assignment}, which grading "
            f"{name} there would replace. Choose another folder with --out."
        )
    is_shipped = shipped().get(name) == assignment.folder
    record.course = replace(
        before,
        title=assignment.title,
        seed=before.seed if request.seed is None else str(request.seed),
        folder=None if is_shipped else whereabouts(assignment.folder, request.out),
        options=request.options,
        sandboxed=request.confinement.kernel,
        user=request.confinement.user,
    )
    return before


def _inputs(request: Request, before: Course) -> Inputs:
    inputs, options = Inputs(before.inputs, request.out), request.options
    for path in request.forget:
        inputs.forget(path)
    if options.roster and not request.rosters:
        inputs.name("roster", [Path(options.roster)], outranks=False)
    if options.overrides:
        inputs.name("overrides", [Path(options.overrides)], outranks=False)
    inputs.name("roster", request.rosters)
    inputs.name("overrides", request.overrides)
    inputs.name("against", request.against)
    inputs.read_again()
    return inputs


def _mark(
    grades: Grades, marker: Marker, files: NewFiles, workers: Workers, progress: Progress
) -> None:
    students, pages = [each for each in grades.enrolled() if each.has_sources], grades.pages()
    for student, marked in progress(
        mark_students(grades, students, marker, workers), len(students)
    ):
        old = grades.of.get(student.id)
        grades.take(student, marked)
        evidence = grades.of[student.id].evidence
        if old is None or old.evidence != evidence:  # its page is made while the workers go on
            result = grades.final(student, pages)
            files.want(result.page, page_key(evidence, result), partial(page_of, marked, result))


def _in_use(inputs: Inputs, grades: Grades) -> Iterator[str]:
    if overrides := inputs.of("overrides"):
        yield f"Overrides: {', '.join(map(inputs.shown, overrides))}."
    if against := inputs.of("against"):
        found = [each for each in against if located(each.path, grades.record.folder)]
        gone = [each.path.absolute for each in against if each not in found]
        yield from [f"Compared with: {', '.join(map(inputs.shown, found))}."] * bool(found)
        yield from [f"Not compared with, since it is gone: {', '.join(gone)}."] * bool(gone)
    if removed := sorted(
        each.label for each in grades.students.values() if grades.is_removed(each)
    ):
        yield f"Removed, until `--restore` or new work: {listed(removed)}."
