"""Fills in the sheet that the instructor downloaded. Only grade cells change."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from grader.errors import UsageError
from grader.gradebook.column import choose_column, decimal_mark_of, is_blank, maximum_of
from grader.model.result import ClassResults, Result
from grader.model.submission import Submission
from grader.sites import canvas, moodle
from grader.sites.cells import number
from grader.sites.formats import read_sheet
from grader.sites.matching import Matching
from grader.sites.sheet import GradeColumn, Person, Sheet
from grader.text import one_line

_NOT_FINAL = {
    "review": "Left as they were, in review",
    "error": "Left as they were, since the grader failed",
    # They may have an extension, or have handed in elsewhere. A 0 is the instructor's to give.
    "missing": "Left as they were, with nothing to grade "
    "(`grader review`, or `score: 0` in the overrides, gives 0)",
}
_UNTIMED = (
    "Late or a draft by this sheet, but graded without its times "
    "(give it to `grader grade` as --roster)"
)
_NEWER = (
    "Warning: handed in later, by this sheet, than the work that was graded "
    "(download and grade it before you upload)"
)


class GradedClass(Protocol):
    """A class's results, and its record of the files that were written for upload."""

    @property
    def results(self) -> ClassResults: ...

    def wrote(self, path: Path) -> bool: ...

    def wrote_itself(self, path: Path) -> bool: ...

    def write(self, path: Path, data: bytes) -> None: ...


def fill_gradebook(
    path: Path, graded: GradedClass, out: Path, column: str | None
) -> tuple[str, ...]:
    """Writes `out`, and returns lines to print."""
    sheet, results = read_sheet(path), graded.results
    if out.exists() and out.samefile(path):
        raise UsageError(f"{out} is the sheet that you downloaded. Choose another name to write.")
    if not sheet.site:
        raise UsageError(
            f"{path}: expected a Canvas gradebook (columns Student, ID, ...) or a Moodle grading "
            "worksheet (rows that start with Participant and a number). Download it again."
        )
    chosen = choose_column(path, sheet, column, (results.assignment, results.title))
    filling = _Filling(sheet, chosen, maximum_of(path, chosen))
    if not filling.enter(results.submissions):
        raise UsageError(f"{path}: {_why_nobody_matches(results.submissions)}")
    if graded.wrote(out):
        if len(sheet.grade_columns) == 1 and not graded.wrote_itself(out):
            raise UsageError(
                f"{out} holds another assignment's grades in the sheet's only column. Download "
                "this assignment's own sheet, or choose another name with --out."
            )
        filling.keep_other_columns(read_sheet(out), out.stat().st_mtime >= path.stat().st_mtime)
    graded.write(out, sheet.table.saved(filling.changes, out.suffix.lower()))
    summary = (
        f"Wrote {out}: {filling.filled} of {len(sheet.people)} grades in {sheet.site}'s column "
        f"{chosen.title!r}, out of {filling.maximum:g}."
    )
    return (one_line(summary), *listing(filling.lists))


def listing(lists: Mapping[str, list[str]]) -> Iterator[str]:
    for heading, entries in lists.items():
        if entries:
            yield f"{heading}:"
            yield from (f"  {one_line(entry)}" for entry in entries)


class _Filling:
    def __init__(self, sheet: Sheet, column: GradeColumn, maximum: float) -> None:
        self._sheet, self._column, self.maximum = sheet, column, maximum
        self._decimal_mark = decimal_mark_of(sheet, column)
        self.changes: dict[tuple[int, int], str] = {}
        self.lists: dict[str, list[str]] = defaultdict(list)
        self.filled = 0

    def enter(self, results: Sequence[Result]) -> bool:
        """Whether any of them has a row."""
        matching = Matching(self._sheet, list(map(_who, results)), must_be_own=True)
        owners = {
            person.row.line: each.student for person, each in matching.members + matching.pairs
        }
        by_student = {result.student: result for result in results}
        for person in self._sheet.people:
            self._enter(person, by_student.get(owners.get(person.row.line, "")))
        placed = set(owners.values())
        self.lists["Matched by name alone"] = [each.student for each in matching.by_name]
        self.lists["Given their team's grade"] = [
            f"{p.name} ({p.team})" for p, _ in matching.members
        ]
        self.lists["Not found in the sheet, so given no grade"] = [
            student for student in by_student if student not in placed
        ]
        return bool(owners)

    def _enter(self, person: Person, result: Result | None) -> None:
        old, who = person.row.cell(self._column.index), _shown(person)
        if result is None:
            self.lists["Left as they were, in the sheet but not among those graded"].append(who)
            return
        if reason := _reason_to_leave(person, old, result):
            self.lists[reason].append(who)
            return
        self.filled += 1
        if (person.late_by or person.draft) and person.submitted_at and not result.submitted_at:
            self.lists[_UNTIMED].append(who)
        if _has_newer_work(person, result):
            self.lists[_NEWER].append(who)
        points = round((result.score or 0) * self.maximum / (result.max or 1), 2)
        grade = f"{points:.2f}"
        # Moodle silently skips a grade above the maximum. Canvas takes it as extra credit.
        has_extra = (result.score or 0) > result.max
        if points > self.maximum and (self._sheet.site == moodle.SITE or not has_extra):
            if has_extra:
                self.lists["Given the maximum, as the site takes no more"].append(f"{who}: {grade}")
            grade = f"{self.maximum:.2f}" if self.maximum.is_integer() else str(self.maximum)
        if self._set(person, self._column, grade) and number(old) is not None:
            self.lists["Had another grade, now replaced"].append(f"{who}: {old} to {grade}")

    def _set(self, person: Person, column: GradeColumn, grade: str) -> bool:
        """Whether that changes the cell."""
        if changed := number(person.row.cell(column.index)) != number(grade):
            written = grade.replace(",", ".").replace(".", self._decimal_mark)
            self.changes[person.row.line, column.index] = written
        return changed

    def keep_other_columns(self, earlier: Sheet, is_newer: bool) -> None:
        """Takes over what was filled in for other assignments. A later download's grades stand."""
        rows = {person.site_id: person.row for person in earlier.people}
        indexes = {column.title: column.index for column in earlier.grade_columns}
        for column in self._sheet.grade_columns:
            if column == self._column or column.title not in indexes:
                continue
            kept = 0
            for person in self._sheet.people:
                row = rows.get(person.site_id)
                grade = row.cell(indexes[column.title]) if row else ""
                if number(grade) is not None and (
                    is_newer or is_blank(person.row.cell(column.index))
                ):
                    kept += self._set(person, column, grade)
            if kept:
                self.lists["Kept, as filled in before"].append(f"{column.title}: {kept}")


def _who(result: Result) -> Submission:
    keys = ("student", "name", "site", "site_id", "ids", "team")
    return Submission(**{key: getattr(result, key) for key in keys})


def _shown(person: Person) -> str:
    return f"{person.name} ({person.site_id})".strip()


def _has_newer_work(person: Person, result: Result) -> bool:
    if person.submitted_at and result.submitted_at:  # both are the site's wall clock
        return person.submitted_at.replace(tzinfo=None) > result.submitted_at.replace(tzinfo=None)
    return bool(person.handed_in) and not (person.draft or result.version or result.found)


def _reason_to_leave(person: Person, old: str, result: Result) -> str:
    if old.upper() == "EX":
        return "Left as they were, excused"
    if not is_blank(old) and number(old) is None:
        return f"Left as they were, since the cell holds {old!r} and not points"
    if person.locked:
        return "Left as they were, since the site has locked the grade"
    return _NOT_FINAL.get(result.status, "")


def _why_nobody_matches(results: Sequence[Result]) -> str:
    if any(canvas.is_anonymous(result.student, result.site_id) for result in results):
        return (
            "the submissions were downloaded while grading was anonymous, and no Canvas sheet has "
            "their ids. Enter the grades from grades.csv in SpeedGrader. Or turn anonymous grading "
            "off, download the submissions and the sheet again, and run `grader grade` on them: "
            "your decisions follow the work."
        )
    return (
        "none of its students is among those graded. Download the sheet from the same course and "
        "assignment as the submissions."
    )
