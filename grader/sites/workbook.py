"""Reads and fills an .xlsx workbook, through openpyxl."""

import csv
import io
import warnings
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

from openpyxl import load_workbook

from grader.errors import UsageError
from grader.sites.cells import number
from grader.sites.table import MAX_SHEET_BYTES, Changes, Row, Table

# openpyxl warns of each of Excel's extensions that it does not know.
warnings.filterwarnings("ignore", module="openpyxl")


class Worksheet(Table):
    def __init__(self, data: bytes, title: str, values: Iterable[tuple[object, ...]]) -> None:
        super().__init__(Row(tuple(map(_text, row)), line) for line, row in enumerate(values, 1))
        self._data, self._title = data, title

    def saved(self, changes: Changes, suffix: str) -> bytes:
        if suffix == ".csv":  # which is all that the sites take back
            return self._as_csv(changes)
        book, data = load_workbook(io.BytesIO(self._data)), io.BytesIO()
        for (line, column), value in changes.items():
            book[self._title].cell(line, column + 1).value = number(value)
        book.save(data)
        return data.getvalue()

    def _as_csv(self, changes: Changes) -> bytes:
        text = io.StringIO()
        columns = range(max(len(row.cells) for row in self.rows))
        for row in self.rows:
            cells = dict(enumerate(row.cells))
            csv.writer(text).writerow(changes.get((row.line, n), cells.get(n)) for n in columns)
        return text.getvalue().encode("utf-8-sig")


def read_worksheets(path: Path, data: bytes) -> list[Table]:
    """Those that are not hidden."""
    try:
        if sum(each.file_size for each in ZipFile(io.BytesIO(data)).infolist()) > MAX_SHEET_BYTES:
            raise ValueError(f"unpacked, it is past the limit of {MAX_SHEET_BYTES // 10**6} MB")
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in shown:
            sheet.reset_dimensions()  # exporters often misstate them
        return [Worksheet(data, each.title, each.iter_rows(values_only=True)) for each in shown]
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise UsageError(
            f"{path} cannot be read as .xlsx ({error}). Save it from your spreadsheet as CSV."
        ) from error


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
