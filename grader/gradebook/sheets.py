"""Finds the students, the grade column and its maximum in a Canvas or Moodle sheet."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError
from grader.gradebook.cells import decimal_mark, number
from grader.intake.table import Record, Table
from grader.text import did_you_mean

_ASSIGNMENT = re.compile(r"(.*?) ?\((\d+)\)", re.DOTALL)  # Canvas: "Lab 2 (4711)"
_PARTICIPANT = re.compile(r"[^\d@]+?(\d+)")  # Moodle: "Participant 12", "Teilnehmer/in12"


class Row(Struct, frozen=True):
    record: Record
    name: str
    ids: dict[str, str]  # by column title; the site's own id comes first
    maximum: float
    locked: bool = False


class Sheet(Struct, frozen=True):
    site: str
    column: int
    title: str  # the column's
    rows: tuple[Row, ...]
    decimal_mark: str


def read_sheet(path: Path, table: Table, column: str | None, assignment: Sequence[str]) -> Sheet:
    """`assignment` holds its name and title, which find the column when none is given."""
    if header := table.header(lambda record: "id" in _titles(record)[1:3]):
        return _canvas(path, table, header, column, assignment)
    filled = [record for record in table.rows() if sum(map(bool, record.cells)) > 2]
    if len(filled) > 1 and _PARTICIPANT.fullmatch(filled[1].cell(0)):
        return _moodle(path, table, filled[0], column)
    raise UsageError(
        f"{path}: expected a Canvas gradebook (columns Student, ID, ...) or a Moodle grading "
        "worksheet (rows that start with Participant and a number). Download it again."
    )


def _titles(header: Record) -> list[str]:
    return [cell.casefold() for cell in header.cells]


def _canvas(
    path: Path, table: Table, header: Record, wanted: str | None, assignment: Sequence[str]
) -> Sheet:
    titles = _titles(header)
    id_column = titles.index("id")
    records = table.rows(header)
    students = [record for record in records if record.cell(id_column)]
    column = _assignment_column(path, header, students, wanted, assignment)
    # The row's label is translated. It is the one above the students that holds a number.
    above = [r.cell(column) for r in records if not students or r.line < students[0].line]
    points = next((cell for cell in above if number(cell) is not None), "")
    maximum = _maximum(points, f"{path}: Points Possible for {header.cells[column]}")
    keys = [i for i, title in enumerate(titles) if title == "id" or title.startswith("sis ")]
    rows = tuple(
        Row(r, " ".join(r.cells[:id_column]), {titles[i]: r.cell(i) for i in keys}, maximum)
        for r in students
    )
    mark = _decimal_mark(table, [points, *(cell for r in records for cell in r.cells[column:])])
    return Sheet("Canvas", column, header.cells[column], rows, mark)


def _assignment_column(
    path: Path,
    header: Record,
    students: list[Record],
    wanted: str | None,
    assignment: Sequence[str],
) -> int:
    matches = {index: _ASSIGNMENT.fullmatch(title) for index, title in enumerate(_titles(header))}
    columns = {index: match for index, match in matches.items() if match}
    names = [name.strip().casefold() for name in ([wanted] if wanted else assignment) if name]
    exact = [i for i, found in columns.items() if {found[0], found[1], found[2]} & set(names)]
    within = [
        index
        for index, found in columns.items()
        if any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", found[1]) for name in names)
    ]
    fitting = exact or within or ([] if wanted else list(columns))
    # An only column under another name that already holds grades may be another assignment's.
    if len(fitting) == 1 and (exact or within or not any(r.cell(fitting[0]) for r in students)):
        return fitting[0]
    if not columns:
        raise UsageError(f"{path}: no column is an assignment's. Create it in Canvas, and export.")
    listed = "".join(f"\n  {header.cells[index]!r}" for index in fitting or columns)
    cause = "cannot tell which column is meant" if fitting else f"no column is called {wanted!r}"
    raise UsageError(f"{path}: {cause}. Name one of these with --column:{listed}")


def _moodle(path: Path, table: Table, header: Record, wanted: str | None) -> Sheet:
    records = [r for r in table.rows(header) if _PARTICIPANT.fullmatch(r.cell(0))]
    column = _grade_column(path, header, records, wanted)
    titles = _titles(header)
    lock = titles.index("grade can be changed") if "grade can be changed" in titles else None
    rows = tuple(
        Row(
            record,
            record.cell(1) if column > 2 else "",  # anonymous marking leaves the names out
            {"id": re.sub(r"\D", "", record.cell(0))}
            | {titles[i]: record.cell(i) for i in range(2, column - 1)},
            _maximum(record.cell(column + 1), f"{path}, line {record.line}: the maximum grade"),
            locked=lock is not None and record.cell(lock).casefold() == "no",
        )
        for record in records
    )
    mark = _decimal_mark(table, [r.cell(column + i) for r in records for i in (1, 0)])
    return Sheet("Moodle", column, header.cells[column], rows, mark)


def _grade_column(path: Path, header: Record, records: list[Record], wanted: str | None) -> int:
    """Titles are translated, but the grade stands left of a maximum that every row repeats."""
    titles = _titles(header)
    if (title := (wanted or "grade").strip().casefold()) in titles:
        return titles.index(title)
    if wanted:
        raise UsageError(
            f"{path}: no column is called {wanted!r}.{did_you_mean(wanted, header.cells)} "
            "A Moodle sheet needs no --column."
        )
    for column in reversed(range(1, len(titles) - 1)):
        maxima = {number(record.cell(column + 1)) for record in records}
        grades = {record.cell(column) for record in records} - {"", "-"}
        if len(maxima) == 1 and all(maxima) and None not in map(number, grades):
            return column
    raise UsageError(
        f"{path}: found no grade column with a maximum beside it. In Moodle, set the assignment's "
        "grade type to points, and download the worksheet again."
    )


def _maximum(cell: str, what: str) -> float:
    maximum = number(cell)
    if maximum is None or maximum <= 0:
        raise UsageError(
            f"{what} is {repr(cell) if cell else 'missing'}; expected a number above 0. Give the "
            "assignment its points on the site, and download the sheet again."
        )
    if re.fullmatch(r"[1-9][.,]\d{3}", cell):
        raise UsageError(f"{what} is {cell}: thousands or decimals? Write it without the mark.")
    return maximum


def _decimal_mark(table: Table, cells: list[str]) -> str:
    """The sheet's own. Where it shows none, semicolons are what decimal commas come with."""
    return next(filter(None, map(decimal_mark, cells)), "," if table.separator == ";" else ".")
