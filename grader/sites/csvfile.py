"""Reads a CSV sheet as people and spreadsheets save it, and changes cells but no other byte."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from grader.errors import UsageError
from grader.files import as_saved
from grader.sites.table import Changes, Row, Table

_SEPARATORS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\r\n]', re.IGNORECASE)


class CsvFile(Table):
    def __init__(self, path: Path, data: bytes) -> None:
        saved = as_saved(data)
        text = str(saved)
        self._encoding = "utf_8_sig" if saved.bom and saved.encoding == "utf_8" else saved.encoding
        try:
            self.separator = _separator(text)
            rows = list(_rows(text, self.separator))
        except csv.Error as error:
            raise UsageError(f"{path}: {error}. Look for a quote that is never closed.") from error
        if rows and _never_closed(rows[-1][1], self.separator):
            raise UsageError(f"{path}, line {rows[-1][0].line}: a quote is never closed. Close it.")
        self._raw = {row.line: raw for row, raw in rows}
        self.usual_decimal_mark = "," if self.separator == ";" else "."
        super().__init__(row for row, raw in rows if not _EXCEL_HINT.match(raw))

    def saved(self, changes: Changes, suffix: str) -> bytes:
        if suffix == ".xlsx":
            raise UsageError("A CSV sheet is filled in as CSV. Choose a name that ends in .csv.")
        raw = dict(self._raw)
        for (line, column), value in changes.items():
            raw[line] = with_cell(raw[line], self.separator, column, value)
        return "".join(raw.values()).encode(self._encoding)


def with_cell(raw: str, separator: str, column: int, value: str) -> str:
    """The row's text with one cell set. The cell keeps its quotes, or gets them if it must."""
    row = raw.rstrip("\r\n")
    plain = f"[^{re.escape(separator)}]*"
    field = re.compile(f' *"(?:[^"]|"")*"{plain}|{plain}')
    cells: list[str] = []
    start = 0
    while start <= len(row) and (found := field.match(row, start)):
        cells.append(found[0])
        start = found.end() + 1
    cells += [""] * (column + 1 - len(cells))
    quoted = cells[column].lstrip(" ").startswith('"') or separator in value
    cells[column] = f'"{value}"' if quoted else value
    return separator.join(cells) + raw[len(row) :]


def _rows(text: str, separator: str) -> Iterator[tuple[Row, str]]:
    """Each with its text in the file. A quoted cell may carry a row over several lines."""
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for row in reader:
        cells = tuple(cell.strip() for cell in row)
        yield Row(cells, start + 1), "".join(lines[start : reader.line_num])
        start = reader.line_num


def _never_closed(last: str, separator: str) -> bool:
    """An open quote swallows every row after it, so it would swallow one more."""
    return len(list(_rows(last.rstrip("\r\n") + "\nmore", separator))) == 1


def _separator(text: str) -> str:
    """The one that gives most rows the same width. `csv.Sniffer` is misled by title rows."""
    if hint := _EXCEL_HINT.match(text):
        return hint[1]

    def agreement(separator: str) -> tuple[int, int]:
        cell = f'(?: *"[^"]*(?:""[^"]*)*" *|[^"{separator}]*)'
        well_quoted = re.compile(f"{cell}(?:[{separator}]{cell})*").fullmatch
        rows = list(islice(_rows(text[:100_000], separator), 200))
        good = [row for row, raw in rows if well_quoted(raw.rstrip("\r\n"))]
        widths = Counter(len(row.cells) for row in good if len(row.cells) > 1)
        count, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
        return count - (len(rows) - len(good)), width

    return max(_SEPARATORS, key=agreement)
