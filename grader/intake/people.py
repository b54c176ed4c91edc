"""Reads the people on a roster: a gradebook sheet, any CSV with a header, or a plain list."""

import re
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError
from grader.intake.table import Record, Table, read_table

# Headings, in lower case and without spaces or punctuation.
_ID = re.compile(
    r"(sis|student|user|github|org|orgdefined|net)?(user|login)?(id|idnumber|number|no|username)"
    r"|sid|login|user|identifier|folder|github|e?mail(address)?"
)
_NAME = re.compile(r"students?|(student|full|display|sortable)?names?")
_FIRST = re.compile(r"(first|given|fore)(name)?")
_LAST = re.compile(r"(last|family|sur)(name)?")
_PARTICIPANT = re.compile(r"([^\d@]{4,})(\d+)")
_CANVAS_EXTRAS = ("Points Possible", "Student, Test", "Test Student")


class Person(Struct, frozen=True):
    name: str
    ids: tuple[str, ...]  # the one that the gradebook uses comes first
    site: str = ""  # whose gradebook the roster is


def read_people(path: Path) -> list[Person]:
    table = read_table(path)
    people = _canvas(table) or _moodle(table) or _headed(table)
    if people is None:
        rows = [row for row in table.rows() if not row.cells[0].startswith("#")]
        people = [_listed(row) for row in rows]
    people = [each for each in people if re.search(r"\w", each.name + "".join(each.ids))]
    if not people:
        raise UsageError(f"{path} names no students. Give each a row, with a name or an id.")
    # A repeated id is one person in two sections. A repeated name may be two people.
    return list({each.ids or index: each for index, each in enumerate(people)}.values())


def _headings(record: Record) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.casefold()) for cell in record.cells]


def _columns(record: Record, heading: re.Pattern[str]) -> list[int]:
    return [index for index, text in enumerate(_headings(record)) if heading.fullmatch(text)]


def _cells(row: Record, columns: list[int]) -> tuple[str, ...]:
    """Those that are filled. A spreadsheet may have turned the id 7 into 7.0."""
    return tuple(re.sub(r"^(\d+)\.0+$", r"\1", cell) for cell in map(row.cell, columns) if cell)


def _canvas(table: Table) -> list[Person]:
    header = table.header(lambda row: {"student", "id", "section"} <= set(_headings(row)))
    if header is None:
        return []
    name, user = map(_headings(header).index, ("student", "id"))
    ids = [user, *(column for column in _columns(header, _ID) if column != user)]
    return [
        Person(row.cell(name), _cells(row, ids), "Canvas")
        for row in table.rows(header)
        if row.cell(user) and row.cell(name) not in _CANVAS_EXTRAS
    ]


def _moodle(table: Table) -> list[Person]:
    """Known by its rows, "Participant 7", since the headings are in the site's language."""
    full = [row for row in table.rows() if sum(map(bool, row.cells)) > 2]
    headings = _headings(full[0]) if full else []
    at = headings.index("identifier") if "identifier" in headings else 0
    rows = [(row, match) for row in full[1:] if (match := _PARTICIPANT.fullmatch(row.cell(at)))]
    words = {match[1] for _, match in rows}
    if len(rows) != len(full) - 1 or len(words) != 1:
        return []
    heading = headings[at]
    another_kind = _ID.fullmatch(heading) or _NAME.fullmatch(heading) or re.search(r"\d", heading)
    # In German the heading is "ID", above "Teilnehmer/in7".
    if another_kind and not (heading in ("id", "identifier") and re.search("[ /]", words.pop())):
        return []
    blind_marking = headings[1] == "status"
    name = _columns(full[0], _NAME)[:1] or ([] if blind_marking else [1])
    return [
        Person("".join(_cells(row, name)), (match[2], *_emails(row)), "Moodle")
        for row, match in rows
    ]


def _emails(row: Record) -> list[str]:
    return [cell for cell in row.cells if "@" in cell and " " not in cell]


def _headed(table: Table) -> list[Person] | None:
    def known(row: Record) -> int:
        return sum(len(_columns(row, heading)) for heading in (_ID, _NAME, _FIRST, _LAST))

    # A title such as "Students" is a heading too, but the real header has more of them.
    header = max(table.rows()[:10], key=known, default=None)
    if header is None or not known(header):
        return None
    ids = sorted(_columns(header, _ID), key=lambda column: "mail" in _headings(header)[column])
    parts = _columns(header, _FIRST)[:1] + _columns(header, _LAST)[:1]
    name = parts if len(parts) == 2 else (_columns(header, _NAME)[:1] or parts)
    rows = [row for row in table.rows(header) if row.cells != header.cells]
    if len(header.cells) == 1:
        return [_listed(row) for row in rows]
    return [Person(" ".join(_cells(row, name)), _cells(row, ids)) for row in rows]


def _listed(row: Record) -> Person:
    """A row with no heading above it: "id", "First Last", "Last, First" or "id,First Last"."""
    cells = [cell for cell in row.cells if cell]
    ids = [c for c in cells if " " not in c and (re.search(r"[\d@]", c) or not c[0].isupper())]
    return Person(", ".join(cell for cell in cells if cell not in ids), tuple(ids))
