"""A sheet's rows as text, whatever kind of file held them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from grader.sites.names import squashed

MAX_SHEET_BYTES = 50_000_000

Changes = Mapping[tuple[int, int], str]  # the new number for each (line, column)


class Row(Struct, frozen=True):
    cells: tuple[str, ...]  # unquoted and trimmed
    line: int  # where it starts, from 1

    def cell(self, column: int | None) -> str:
        """With plain spaces. Spreadsheets leave out the empty cells at the end of a row."""
        is_there = column is not None and column < len(self.cells)
        return " ".join(self.cells[column or 0].split()) if is_there else ""

    def columns(self, heading: str) -> list[int]:
        """Those whose heading fits this pattern, without case, accents, spaces or punctuation."""
        return [n for n, cell in enumerate(self.cells) if re.fullmatch(heading, squashed(cell))]

    def column(self, heading: str) -> int | None:
        return next(iter(self.columns(heading)), None)


class Table(ABC):
    """A CSV file, or one worksheet of a workbook."""

    usual_decimal_mark = "."

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = [row for row in rows if any(row.cells)]

    def header(self, looks_right: Callable[[Row], object]) -> Row | None:
        """The first row that looks like the header. Rows above it are titles."""
        return next(filter(looks_right, self.rows[:50]), None)

    def below(self, header: Row) -> list[Row]:
        """Sheets that were pasted together repeat their header."""
        return [row for row in self.rows if row.line > header.line and row.cells != header.cells]

    @abstractmethod
    def saved(self, changes: Changes, suffix: str) -> bytes:
        """The file with these cells set and no other changed, for a name that ends in `suffix`."""
