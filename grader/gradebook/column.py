"""Which column of a sheet is this assignment's, and how a grade is written in it."""

import re
from collections.abc import Sequence
from pathlib import Path

from grader.errors import UsageError
from grader.sites.cells import decimal_mark, number
from grader.sites.sheet import GradeColumn, Sheet
from grader.text import did_you_mean


def choose_column(
    path: Path, sheet: Sheet, wanted: str | None, assignment: Sequence[str]
) -> GradeColumn:
    """`assignment` holds its name and title, which find the column when none is `wanted`."""
    columns = sheet.grade_columns
    if not columns:
        raise UsageError(
            f"{path}: no column takes an assignment's points. Give the assignment points in "
            f"{sheet.site}, and download the sheet again."
        )
    names = [_plain(name) for name in ([wanted] if wanted else assignment) if name]
    if not columns[0].names:  # the whole sheet is one assignment's
        if wanted and names != [_plain(columns[0].title)]:
            advice = did_you_mean(wanted, [columns[0].title])
            raise UsageError(
                f"{path}: no grade column is called {wanted!r}.{advice} "
                f"A {sheet.site} sheet needs no --column."
            )
        return columns[0]
    exact = [each for each in columns if set(map(_plain, each.names)) & set(names)]
    loose = [each for each in columns if any(_has_words(each.names[1], name) for name in names)]
    fitting = exact or loose or ([] if wanted else list(columns))
    # A column under another name that already holds grades may be another assignment's.
    if len(fitting) == 1 and (exact or not _has_grades(sheet, fitting[0])):
        return fitting[0]
    cause = "cannot tell which column is meant" if fitting else f"no column is called {wanted!r}"
    if len(fitting) == 1:
        cause += f", since {fitting[0].title!r} has another name and already holds grades"
    listed = "".join(f"\n  {each.title!r}" for each in (fitting if len(fitting) > 1 else columns))
    raise UsageError(f"{path}: {cause}. Name one of these with --column:{listed}")


def _plain(title: str) -> str:
    return " ".join(title.casefold().split())


def _has_words(title: str, words: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", _plain(title)))


def is_blank(cell: str) -> bool:
    return cell in ("", "-")


def _has_grades(sheet: Sheet, column: GradeColumn) -> bool:
    cells = (person.row.cell(column.index) for person in sheet.people)
    return any(not is_blank(cell) and cell.upper() not in ("N/A", "EX") for cell in cells)


def maximum_of(path: Path, column: GradeColumn) -> float:
    cell = column.maximum
    what = f"Points Possible for {column.title}" if column.names else "the maximum grade"
    maximum = number(cell)
    if maximum is None or maximum <= 0:
        raise UsageError(
            f"{path}: {what} is {repr(cell) if cell else 'missing'}; expected a number above 0. "
            "Give the assignment its points on the site, and download the sheet again."
        )
    if re.fullmatch(r"[1-9][.,]\d{3}", cell):
        raise UsageError(f"{path}: {what} is {cell}: thousands or decimals? Leave the mark out.")
    return maximum


def decimal_mark_of(sheet: Sheet, column: GradeColumn) -> str:
    """The sheet's own, if it shows one."""
    columns = [column, *sheet.grade_columns]
    cells = [each.maximum for each in columns]
    cells += [person.row.cell(each.index) for each in columns for person in sheet.people]
    return next(filter(None, map(decimal_mark, cells)), sheet.table.usual_decimal_mark)
