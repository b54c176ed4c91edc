"""Fills in the sheet that the instructor downloaded. Only grade cells change."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from grader.errors import UsageError
from grader.gradebook.cells import number, with_cell
from grader.gradebook.matching import match_rows
from grader.gradebook.sheets import Row, Sheet, read_sheet
from grader.intake.table import read_table
from grader.model.result import ClassResults, Result
from grader.overwrite import write_export
from grader.text import one_line

_NOT_FINAL = {
    "review": "Left as they were, in review",
    "error": "Left as they were, since the grader failed",
    # They may have an extension, or have handed in elsewhere. A 0 is the instructor's to give.
    "missing": "Left as they were, with nothing to grade (`score: 0` in the overrides gives 0)",
}


def fill_gradebook(
    sheet: Path, results: ClassResults, out: Path, column: str | None
) -> tuple[str, ...]:
    """Writes `out`, and returns lines to print."""
    table = read_table(sheet)
    if out.exists() and out.samefile(sheet):
        raise UsageError(f"{out} is the sheet that you downloaded. Choose another name to write.")
    layout = read_sheet(sheet, table, column, (results.assignment, results.title))
    matching = match_rows(layout.rows, results.submissions)
    if not matching.results:
        raise UsageError(
            f"{sheet}: none of its students is among those graded. Download the sheet from the "
            "same course and assignment as the submissions."
        )
    raws = {record.line: record.raw for record in table.records}
    lists: dict[str, list[str]] = defaultdict(list)
    filled = 0
    for row in layout.rows:
        result, old = matching.results.get(row.record.line), row.record.cell(layout.column)
        who = f"{row.name} ({row.ids['id']})".strip()
        if result is None:
            lists["Left as they were, in the sheet but not among those graded"].append(who)
        elif reason := _reason_to_leave(row, old, result):
            lists[reason].append(who)
        else:
            filled += 1
            grade = _grade(result, row, layout)
            if number(old) != number(grade):
                raws[row.record.line] = with_cell(
                    row.record.raw, table.separator, layout.column, grade
                )
                if number(old) is not None:
                    lists["Had another grade, now replaced"].append(f"{who}: {old} to {grade}")
    placed = {result.student for result in matching.results.values()}
    lists["Matched by name alone"] = [result.student for result in matching.by_name]
    lists["Not found in the sheet, so given no grade"] = [
        result.student for result in results.submissions if result.student not in placed
    ]
    write_export(out, table.encode(raws.values()))
    summary = (
        f"Wrote {out}: {filled} of {len(layout.rows)} grades in {layout.site}'s column "
        f"{layout.title!r}, out of {layout.rows[0].maximum:g}."
    )
    return (one_line(summary), *listing(lists))


def listing(lists: Mapping[str, list[str]]) -> Iterator[str]:
    for heading, entries in lists.items():
        if entries:
            yield f"{heading}:"
            yield from (f"  {one_line(entry)}" for entry in entries)


def _reason_to_leave(row: Row, old: str, result: Result) -> str:
    if old.upper() == "EX":
        return "Left as they were, excused"
    if old not in ("", "-") and number(old) is None:
        return f"Left as they were, since the cell holds {old!r} and not points"
    if row.locked:
        return "Left as they were, since the site has locked the grade"
    return _NOT_FINAL.get(result.status, "")


def _grade(result: Result, row: Row, layout: Sheet) -> str:
    scaled = round((result.score or 0) * row.maximum / (result.max or 1), 2)
    # Moodle silently skips a grade above the maximum, which rounding up could give.
    text = f"{scaled:.2f}" if scaled <= row.maximum else str(row.maximum)
    return text.replace(".", layout.decimal_mark)
