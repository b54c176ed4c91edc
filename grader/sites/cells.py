"""Numbers and ids, as spreadsheets write them."""

import re

_NUMBER = re.compile(r"([-+]?(?:\d+|\d{1,3}(?:[., '’\xa0\u202f]\d{3})+(?=[.,])))(?:[.,](\d+))?")


def number(cell: str) -> float | None:
    """The last point or comma is the decimal mark."""
    if re.fullmatch(r"-?\d([.,]\d+)?[eE][-+]?\d\d?", cell):
        return float(cell.replace(",", "."))
    found = _NUMBER.fullmatch(cell)
    return float(re.sub(r"[^\d-]", "", found[1]) + "." + (found[2] or "0")) if found else None


def decimal_mark(cell: str) -> str:
    """Empty unless the cell is a number with decimals."""
    found = _NUMBER.fullmatch(cell)
    return cell[found.start(2) - 1] if found and found[2] else ""


def id_in(cell: str) -> str:
    """A spreadsheet may have turned the id 1007 into 1007.0, 1,007 or ="1007"."""
    text = re.sub(r"""^="(.*)"$|^['#]""", r"\1", cell)
    found = re.fullmatch(r"(\d{1,3}(?:[., '’\xa0\u202f]\d{3})+|\d+)(?:[.,]00?)?", text)
    if found:
        return re.sub(r"\D", "", found[1])
    return "" if text.casefold() in ("-", "n/a", "none", "null", "?") else text
