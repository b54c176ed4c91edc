"""Canvas: the names in its download, and its gradebook."""

import re
from collections import defaultdict
from collections.abc import Iterator

from grader.sites.cells import id_in, number
from grader.sites.download import Claim, Claims, Entry, matching
from grader.sites.names import lasting_ids, name_key
from grader.sites.sheet import GradeColumn, Person, Sheet
from grader.sites.table import Row, Table

SITE = "Canvas"
_NAME = re.compile(
    r"(?:(?P<early>LATE_)?anon_(?P<anon>[^\W_]+)|(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?:\d+_)?(?P<instead>text|link)\.html|(?P<attachment>\d+)_(?P<file>.+))",
    re.DOTALL,
)
_ASSIGNMENT = re.compile(r"(.*?) ?\((\d+)\)", re.DOTALL)  # a column's title: "Lab 2 (4711)"


def read_names(_: str, entries: list[Entry]) -> Claims:
    matches = matching(_NAME, entries)
    teams = _teams(matches, entries)
    claims = {index: [_claim(match, teams)] for index, match in matches.items()}
    # Plain names such as ann_2027_01_15.cc fit the pattern too, but share their "id".
    students = {claim.student for (claim,) in claims.values()}
    ids = {claim.site_id for (claim,) in claims.values()}
    files = sum(entries[index].size is not None for index in claims)
    return claims if 2 * len(ids) > len(students) and 3 * files >= len(entries) else {}


def is_anonymous(student: str, site_id: str) -> bool:
    return student == f"anon_{site_id}"


def _student(match: re.Match[str]) -> str:
    return f"anon_{match['anon']}" if match["anon"] else f"{match['name']}_{match['id']}"


def _teams(matches: dict[int, re.Match[str]], entries: list[Entry]) -> dict[str, str]:
    """When a group's members are graded one by one, each is given the group's one attachment."""
    holders = defaultdict(list)
    for index, match in matches.items():
        if match["attachment"]:
            holders[match["attachment"]].append(index)
    teams: dict[str, str] = {}
    for indexes in holders.values():
        members = sorted({_student(matches[index]) for index in indexes})
        if len(members) > 1 and len({(matches[i]["file"], entries[i].size) for i in indexes}) == 1:
            teams |= dict.fromkeys(members, " & ".join(members))
    return teams


def _claim(match: re.Match[str], teams: dict[str, str]) -> Claim:
    return Claim(
        student=_student(match),
        site_id=match["id"] or match["anon"],
        ids=lasting_ids(canvas=match["id"], anonymous=match["anon"]),
        team=teams.get(_student(match), ""),
        late=bool(match["late"] or match["early"]),
        own_name=match["file"],
        instead={"text": "a text entry", "link": "a link"}.get(match["instead"], ""),
    )


def read_sheet(table: Table) -> Sheet | None:
    """Its headings are in English on every site. The label "Points Possible" may not be."""
    header = table.header(lambda row: row.columns("id") and row.columns("student|lastname"))
    if header is None:
        return None
    rows, user = table.below(header), header.column("id")
    columns = tuple(_grade_columns(header, [row for row in rows if not row.cell(user)]))
    if not columns and not header.columns("sis(user|login)id"):
        # Anyone's own list may have these headings, with ids that are not Canvas's.
        return None
    return Sheet(table, list(_people(header, rows)), SITE, columns)


def _people(header: Row, rows: list[Row]) -> Iterator[Person]:
    names = header.columns("student") or header.columns("lastname") + header.columns("firstname")
    ids = [header.column(heading) for heading in ("id", "sisuserid", "sisloginid")]
    section = header.column("section")
    for row in rows:
        name = ", ".join(filter(None, map(row.cell, names)))
        user, student_number, login = (id_in(row.cell(column)) for column in ids)
        if user and not is_test_student(name, login):
            yield Person(
                row=row,
                name=name,
                site_id=user,
                ids=lasting_ids(canvas=user, id=student_number, login=login),
                section=row.cell(section),
            )


def is_test_student(name: str, login: str = "") -> bool:
    """The instructor's own view as a student, whose login is a digest."""
    return name_key(name) == ("student", "test") or bool(re.fullmatch("[0-9a-f]{40}", login))


def _grade_columns(header: Row, rows_without_id: list[Row]) -> Iterator[GradeColumn]:
    for index, title in enumerate(header.cells):
        if match := _ASSIGNMENT.fullmatch(title):
            cells = (row.cell(index) for row in rows_without_id)
            points = next((cell for cell in cells if number(cell) is not None), "")
            yield GradeColumn(index, title, points, (title, *match.groups()))
