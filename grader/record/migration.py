"""Makes a record for a folder from before there were records.

Such a folder has results.json, a journal of the files written, and pages that list the sources.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from grader.cache import digest
from grader.model.decisions import YES, Decision, now
from grader.model.result import Marked, Result, retotal
from grader.model.submission import SourceFile, Submission
from grader.record.folder import RESULTS
from grader.record.grades import Grades
from grader.record.ledger import Ledger
from grader.record.listing import EARLIER_FILE, Setting, enter
from grader.record.rows import Course, Grade, Student, Version, Written
from grader.record.store import STATE, Record
from grader.score.overrides import ALL_REVIEWS, IN_FILE
from grader.score.questions import EVERY_DOUBT, basis_of
from grader.score.scoring import version_of
from grader.score.stored import read_results

_JOURNAL_LINE = re.compile(r"^([0-9a-f]{32}) ((?:students/)?\w[\w.-]*)$", re.MULTILINE)
_LISTING = re.compile(r'<details class="card source" open>(.*?)</details>', re.DOTALL)
_LINE = re.compile(r'<div data-n="\d+"[^>]*>(.*?)</div>', re.DOTALL)
_SETTING = re.compile(r"(score|part|rule|days late) (?:(.+) )?set to (\S+)")
_LATE, _OVERRIDE = "Late: ", ("The instructor's override", "The override sets")


class _Seen(Struct):
    version: str
    settings: tuple[str, ...]


class _Overridden(Struct):
    override_seen: _Seen | None = None


class _Overrides(Struct):
    submissions: list[_Overridden]


def migrate(record: Record) -> None:
    folder = record.folder
    contents = defaultdict(list)
    for content, name in _JOURNAL_LINE.findall(_text(folder / STATE / "written")):
        contents[name].append(content)
    for name, (*before, content) in contents.items():
        record.written.put(name, Written("", content, tuple(before)))
    if not (folder / RESULTS).exists():
        return
    results = read_results(folder / RESULTS)
    seen = msgspec.json.decode((folder / RESULTS).read_bytes(), type=_Overrides).submissions
    course = Course(assignment=results.assignment, title=results.title, seed=str(results.seed))
    record.course = course
    ledger, listed = Ledger(record), {}
    for result, overridden in zip(results.submissions, seen, strict=True):
        student = _student(result, _sources(result, _text(folder / result.page)))
        found = _undecided(result)
        record.students.put(student.id, student)
        record.grades.put(student.id, Grade(found, result))
        record.evidence.put(student.id, Marked(results.title, found, student.submission.files))
        if student.version and student.has_sources:
            kept = Version(student.version, student.submission, "", now())
            record.versions.put(f"{student.id}/{student.version}", kept)
        for each in _decisions(result, overridden.override_seen):
            decision = replace(each, student=student.id, by=EARLIER_FILE, in_file=True)
            listed[Setting(decision).key] = enter(ledger, decision)
    record.course = replace(course, listed=listed)
    grades = Grades(record, ledger)
    for key, grade in grades.of.items():
        grades.note(key, grade.result, "graded before the class had a record", is_news=False)


def _text(path: Path) -> str:
    return path.read_bytes().decode(errors="replace") if path.is_file() else ""


def _sources(result: Result, page: str) -> tuple[SourceFile, ...]:
    """As the page lists them. It does not show whether a file's last line was ended."""
    texts = [
        html.unescape(re.sub(r"<[^>]*>", "", "\n".join(_LINE.findall(listing))))
        for listing in _LISTING.findall(page)
    ]
    tries = [
        tuple(
            SourceFile(name, origin, text + ("" if unended >> number & 1 else "\n"))
            for number, ((name, origin), text) in enumerate(
                zip(result.files.items(), texts, strict=False)
            )
        )
        for unended in range(2 ** min(len(texts), 8))
    ]
    return next((files for files in tries if version_of(files) == result.version), tries[0])


def _student(result: Result, files: tuple[SourceFile, ...]) -> Student:
    reasons = [each.reason for each in result.reviews if not each.lines]
    submission = Submission(
        student=result.student,
        name=result.name,
        site_id=result.site_id,
        files=files,
        found=result.found,
        refusal="" if result.version else result.problem,
        doubts=tuple(each for each in reasons if not each.startswith((_LATE, *_OVERRIDE))),
        remarks=result.remarks,
        submitted_at=result.submitted_at,
        marked_late=any(each.startswith(_LATE) for each in reasons),
    )
    return Student(
        id=digest(result.student)[:12],
        submission=submission,
        version=result.version,
        has_sources=version_of(files) == result.version,
    )


def _undecided(result: Result) -> Result:
    """Without what lateness and decisions will add again."""
    added = (_LATE, "Score set by", *_OVERRIDE)
    bare = replace(
        result,
        status=result.status if result.version else "missing",
        deductions=tuple(each for each in result.deductions if not each.reason.startswith(added)),
        reviews=tuple(each for each in result.reviews if not each.reason.startswith(added)),
    )
    return retotal(bare)


def _decisions(result: Result, seen: _Seen | None) -> Iterator[Decision]:
    if seen is None:
        return
    made = [_decision(words) for words in seen.settings if words != "comment added"]
    if result.comment:
        made.append(Decision(kind="comment", subject=IN_FILE, text=result.comment))
    for each in made:
        basis = each.basis or (basis_of(each, result) if seen.version == result.version else "")
        yield replace(each, version=seen.version.lower(), basis=basis)


def _decision(words: str) -> Decision:
    match = _SETTING.fullmatch(words)
    if match is None:
        return Decision(kind="settle", subject=ALL_REVIEWS, text=YES, basis=EVERY_DOUBT)
    kind, subject, value = match.groups("")
    if kind == "rule":
        return Decision(kind="rule", subject=subject, text=value)
    if kind == "days late":
        return Decision(kind="days-late", points=float(value))
    return Decision(kind="part" if subject else "score", subject=subject, points=float(value))
