"""Numbers in a sheet, and changing one cell without touching another byte."""

import re

_NUMBER = re.compile(r"(-?(?:\d+|\d{1,3}(?:[., \xa0]\d{3})+(?=[.,])))(?:[.,](\d+))?")


def number(cell: str) -> float | None:
    """The last point or comma is the decimal mark."""
    found = _NUMBER.fullmatch(cell)
    return float(re.sub(r"[^\d-]", "", found[1]) + "." + (found[2] or "0")) if found else None


def decimal_mark(cell: str) -> str:
    """Empty unless the cell is a number with decimals."""
    found = _NUMBER.fullmatch(cell)
    return cell[found.start(2) - 1] if found and found[2] else ""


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
