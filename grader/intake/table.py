"""Reads a CSV sheet as people and spreadsheets save it, and keeps what writing it back needs."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError
from grader.files import as_saved, decode, read_saved

MAX_SHEET_BYTES = 50_000_000
_SEPARATORS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\r\n]', re.IGNORECASE)


class Record(Struct, frozen=True):
    """One row. A quoted cell may carry it over several lines."""

    cells: tuple[str, ...]  # unquoted and trimmed
    raw: str  # as in the file, line end included; only `Table.encode` can write it
    line: int  # where it starts, from 1

    def cell(self, column: int) -> str:
        """Spreadsheets leave out the empty cells at the end of a row."""
        return self.cells[column] if column < len(self.cells) else ""


class Table(Struct, frozen=True):
    records: tuple[Record, ...]  # all of them: titles and empty rows too
    separator: str
    encoding: str

    def header(self, looks_right: Callable[[Record], object]) -> Record | None:
        """The first row that looks like the header. Rows above it are titles."""
        return next(filter(looks_right, self.records), None)

    def rows(self, below: Record | None = None) -> list[Record]:
        """The rows that are not empty."""
        start = below.line if below else 0
        return [record for record in self.records if record.line > start and any(record.cells)]

    def encode(self, raws: Iterable[str]) -> bytes:
        """Given each record's `raw`, the file's own bytes."""
        return "".join(raws).encode(self.encoding)


def read_table(path: Path) -> Table:
    data = read_saved(path, MAX_SHEET_BYTES, "a sheet")
    if decode(data) is None:
        raise UsageError(f"{path}: this is not a CSV file. Save it from your spreadsheet as CSV.")
    saved = as_saved(data)
    text, encoding = str(saved), saved.encoding.replace("_8", "_8_sig" if saved.bom else "_8")
    try:
        separator = _separator(text)
        records = tuple(_records(text, separator))
    except csv.Error as error:
        raise UsageError(f"{path}: {error}. Look for a quote that is never closed.") from error
    if records and _never_closed(records[-1], separator):
        raise UsageError(f"{path}, line {records[-1].line}: a quote is never closed. Close it.")
    return Table(records, separator, encoding)


def _records(text: str, separator: str) -> Iterator[Record]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for row in reader:
        cells = tuple(cell.strip() for cell in row)
        yield Record(cells, "".join(lines[start : reader.line_num]), start + 1)
        start = reader.line_num


def _never_closed(last: Record, separator: str) -> bool:
    """An open quote swallows every row after it, so it would swallow one more."""
    return len(list(_records(last.raw.rstrip("\r\n") + "\nmore", separator))) == 1


def _separator(text: str) -> str:
    """The one that gives most rows the same width. `csv.Sniffer` is misled by title rows."""
    if hint := _EXCEL_HINT.match(text):
        return hint[1]

    def agreement(separator: str) -> tuple[int, int]:
        cell = f'(?: *"[^"]*(?:""[^"]*)*" *|[^"{separator}]*)'
        well_quoted = re.compile(f"{cell}(?:[{separator}]{cell})*").fullmatch
        rows = list(islice(_records(text[:100_000], separator), 200))
        good = [row for row in rows if well_quoted(row.raw.rstrip("\r\n"))]
        widths = Counter(len(row.cells) for row in good if len(row.cells) > 1)
        count, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
        return count - (len(rows) - len(good)), width

    return max(_SEPARATORS, key=agreement)
