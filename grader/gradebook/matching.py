"""Which result belongs in which row of a sheet."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from grader.gradebook.sheets import Row
from grader.model.result import Result
from grader.score.names import name_key


class Matching(Struct, frozen=True):
    results: dict[int, Result]  # by the row's line
    by_name: tuple[Result, ...]  # the less certain ones


def match_rows(rows: Sequence[Row], results: Sequence[Result]) -> Matching:
    # One kind of id for the whole class: one student's SIS id can be another's Canvas id.
    by_id = _unique_by_id(results)
    tries = (
        {row.record.line: by_id[key] for row in rows if (key := _plain(row.ids[kind])) in by_id}
        for kind in (rows[0].ids if rows else ())
    )
    matched: dict[int, Result] = max(tries, key=len, default={})
    named = _by_name(rows, results, matched)
    return Matching(matched | named, tuple(named.values()))


def _plain(identifier: str) -> str:
    """Spreadsheets drop the zeros in front of a number."""
    return identifier.lstrip("0") if identifier.isdigit() else identifier.casefold()


def _unique_by_id(results: Sequence[Result]) -> dict[str, Result]:
    holders = defaultdict(list)
    for result in results:
        holders[_plain(result.site_id or result.student)].append(result)
    return {key: found[0] for key, found in holders.items() if key and len(found) == 1}


def _by_name(
    rows: Sequence[Row], results: Sequence[Result], matched: dict[int, Result]
) -> dict[int, Result]:
    """Only for results with no id. Moodle's ids differ by assignment, and so tell a wrong sheet."""
    placed = {result.student for result in matched.values()}
    keys = [name_key(result.name or result.student) for result in results]
    in_results, in_sheet = Counter(keys), Counter(name_key(row.name) for row in rows)
    free = {
        key: result
        for key, result in zip(keys, results, strict=True)
        if key and in_results[key] == in_sheet[key] == 1
        if not result.site_id and result.student not in placed
    }
    return {
        row.record.line: free[key]
        for row in rows
        if row.record.line not in matched and (key := name_key(row.name)) in free
    }
