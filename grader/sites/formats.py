"""The sites that are known, and the one way to read any sheet."""

from pathlib import Path

from grader.errors import UsageError
from grader.files import decode, read_saved
from grader.sites import blackboard, brightspace, canvas, github, gradescope, lists, moodle
from grader.sites.csvfile import CsvFile
from grader.sites.download import ReadNames
from grader.sites.sheet import Sheet
from grader.sites.table import MAX_SHEET_BYTES, Table

# In both, the loosest patterns come last.
DOWNLOADS: dict[str, ReadNames] = {
    moodle.SITE: moodle.read_names,
    "Blackboard": blackboard.read_names,
    "Brightspace": brightspace.read_names,
    "Gradescope": gradescope.read_names,
    canvas.SITE: canvas.read_names,
    "GitHub Classroom": github.read_names,
}
_SHEETS = (canvas.read_sheet, moodle.read_sheet, lists.read_headed)


def read_sheet(path: Path) -> Sheet:
    """Of a workbook's worksheets, a site's own is taken first, and then the longest list."""
    tables = _read_tables(path)
    for read in _SHEETS:
        if sheets := [sheet for table in tables if (sheet := read(table))]:
            return max(sheets, key=lambda sheet: len(sheet.people))
    return lists.read_plain(max(tables, key=lambda table: len(table.rows)))


def _read_tables(path: Path) -> list[Table]:
    data = read_saved(path, MAX_SHEET_BYTES, "a sheet")
    if data.startswith(b"PK\x03\x04"):
        from grader.sites.workbook import read_worksheets  # slow to import

        if worksheets := read_worksheets(path, data):
            return worksheets
    if decode(data) is None or data.startswith((b"%PDF", b"{\\rtf")):
        raise UsageError(f"{path} is neither CSV nor .xlsx. Save it from your spreadsheet as CSV.")
    return [CsvFile(path, data)]
