"""Moodle: the names in its download, and its grading worksheet.

A team's folder is named like a person's, but with the group's name and id. Only the worksheet's
Group column tells who is in it.
"""

import re
from collections import Counter
from datetime import timedelta

from msgspec.structs import replace

from grader.sites.cells import id_in, number
from grader.sites.download import Claim, Claims, Entry, matching, printed_time
from grader.sites.names import lasting_ids
from grader.sites.sheet import GradeColumn, Person, Sheet
from grader.sites.table import Row, Table

SITE = "Moodle"
STALE_TIME = "none, since the worksheet is older than the work"  # for `Submission.unread_time`
NOT_DOWNLOADED = (
    "The worksheet shows a later hand-in than any that was graded. The instructor will download it."
)
# Those who are in no group make up a team with no id.
_NAME = re.compile(r"(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?", re.DOTALL)
# "Participant 12" or "Teilnehmer/in12", but not a username such as "student12".
_PARTICIPANT = re.compile(r"(?![A-Za-z_.-]{1,7}\d)([^\d@]{3,}?)\s*(\d+)")
_DRAFT = re.compile("draft|entwurf|brouillon|borrador|rascunho|bozza|concept", re.IGNORECASE)
_LATE = re.compile(r"(?:\d+ \w+ )+(?=late\b)", re.IGNORECASE)
_SECONDS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "min": 60, "sec": 1}
_EXTENSION = re.compile("extension granted until: (.*)", re.IGNORECASE)


def read_names(_: str, entries: list[Entry]) -> Claims:
    claims = {}
    for index, match in matching(_NAME, entries).items():
        name, number, kind, file = match.groups("")
        claim = Claim(
            student=f"{name}_{number}" if number else name,
            name=name,
            site_id=number,
            ids=lasting_ids(moodle=number),
            own_name=file,
            instead="a text entry" if kind == "onlinetext" else "",
        )
        claims[index] = [claim]
    return claims


def feedback_name(name: str, participant: str) -> str:
    """What Moodle takes back as that participant's feedback. The id follows the first "_"."""
    plain = re.sub(r"[\W_]+", " ", name).strip()
    return f"{plain}_{participant}_assignsubmission_file_feedback.html"


def read_sheet(table: Table) -> Sheet | None:
    """It is known by its rows, since its headings are in the site's language."""
    wide = [row for row in table.rows if sum(map(bool, row.cells)) > 2]
    header = table.header(lambda row: row.columns("identifier")) or next(iter(wide), None)
    if header is None:
        return None
    identifier = header.column("identifier") or 0
    below = [row for row in table.below(header) if sum(map(bool, row.cells)) > 2]
    found = [(row, m) for row in below if (m := _PARTICIPANT.fullmatch(row.cell(identifier)))]
    words = {match[1].casefold() for _, match in found}
    if len(words) != 1 or len(found) < len(below) - 1:  # someone may have added a row of totals
        return None
    rows = [row for row, _ in found]
    grades = _grade_columns(header, rows)
    if not grades and not re.match("participant|teilnehmer", words.pop()):
        return None
    columns = _Columns(header, rows, grades[0].index if grades else 0)
    people = [columns.person(row, match[2]) for row, match in found]
    return Sheet(table, people, SITE, grades)


def _grade_columns(header: Row, rows: list[Row]) -> tuple[GradeColumn, ...]:
    """In any language, the grade stands left of a maximum that every row repeats."""
    grade, maximum = header.column("grade"), header.column("maximumgrade")
    if grade is not None and maximum is not None:
        return (GradeColumn(grade, header.cells[grade], _usual(rows, maximum)),)
    for column in reversed(range(1, len(header.cells) - 1)):
        maxima = {number(row.cell(column + 1)) for row in rows}
        grades = {row.cell(column) for row in rows} - {"", "-"}
        if len(maxima) == 1 and all(maxima) and None not in map(number, grades):
            return (GradeColumn(column, header.cells[column], rows[0].cell(column + 1)),)
    return ()


def _usual(rows: list[Row], column: int | None) -> str:
    return Counter(row.cell(column) for row in rows).most_common(1)[0][0]


class _Columns:
    def __init__(self, header: Row, rows: list[Row], grade: int) -> None:
        self._status = header.column("status|statut|estado|stato")
        self._team = header.column("group|gruppe|groupe|grupo|gruppo|groep")
        self._login = header.column("username")
        self._number = header.column("idnumber")
        self._open = header.column("gradecanbechanged")
        self._due = header.column("duedate")  # there only if someone has a due time of their own
        self._usual_due = _usual(rows, self._due)
        self._email = next((n for r in rows for n, c in enumerate(r.cells) if _is_email(c)), None)
        self._name = header.column("(full)?name")
        if self._name is None and 1 not in (self._status, self._team, grade):  # else it is blind
            self._name = 1
        self._time = header.column("lastmodifiedsubmission")
        times = [n for n, title in enumerate(header.cells) if n > grade and title.endswith(")")]
        if self._time is None and len(times) == 2:  # the submission's, then the grade's
            self._time = times[0]

    def person(self, row: Row, participant: str) -> Person:
        # A group's id can be the same number as a participant's, so the two get different kinds.
        own = {"moodle" if self._team is None else "moodle-member": participant}
        login, number = id_in(row.cell(self._login)), id_in(row.cell(self._number))
        person = Person(
            row=row,
            name=row.cell(self._name),
            site_id=participant,
            ids=lasting_ids(**own, email=id_in(row.cell(self._email)), login=login, id=number),
            team=row.cell(self._team),
            locked=row.cell(self._open).casefold() in ("no", "false"),
        )
        return self._with_times(person)

    def _with_times(self, person: Person) -> Person:
        status = person.row.cell(self._status)
        time, due = person.row.cell(self._time).strip("-"), person.row.cell(self._due).strip("-")
        if extension := _EXTENSION.search(status):
            due = extension[1]
        submitted_at, unread_time = printed_time(time) if time else (None, "")
        own_due = due and (extension or due != self._usual_due)
        return replace(
            person,
            handed_in=True if time else False if "no submission" in status.lower() else None,
            draft=bool(_DRAFT.match(status)),
            submitted_at=submitted_at,
            unread_time=unread_time,
            late_by=_late_by(status),
            extended_to=printed_time(due)[0] if own_due else None,
        )


def _is_email(cell: str) -> bool:
    return bool(re.fullmatch(r"[^\s@]+@[^\s@]+", cell))


def _late_by(status: str) -> timedelta | None:
    """From "Submitted for grading - 3 days 2 hours late"."""
    if not (late := _LATE.search(status)):
        return None
    counts = re.findall(rf"(\d{{1,4}}) ({'|'.join(_SECONDS)})", late[0].lower())
    return timedelta(seconds=sum(int(count) * _SECONDS[unit] for count, unit in counts))
