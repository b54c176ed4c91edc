"""Rosters that are no site's gradebook: any sheet with headings, or a plain list."""

import re
from collections.abc import Iterable

from grader.sites.canvas import is_test_student
from grader.sites.cells import id_in
from grader.sites.names import lasting_ids, name_key
from grader.sites.sheet import Person, Sheet
from grader.sites.table import Row, Table

# Patterns for `Row.columns`. A column of ids is of the first kind that fits.
_IDS = {
    "canvas": "canvas(user)?id",
    "github": "github(user)?(name|login|id)?",
    "login": "(sis|student|user)?(login(id|name)?|username|netid)|user|folder",
    "id": "(sis|student|user|org|orgdefined|university)?(user)?id(number|no)?|sid|identifier"
    "|(student|matriculation|matrikel)(number|nummer|no|nr)",
    "email": "(student|school)?e?mail(address|adresse)?",
}
_NAME = "students?|(student|full|display|sortable)?names?|nom|nombre|nome|naam"
_FIRST = "(student)?(first|given|fore)(names?)?|vorname|prenom|voornaam"
_LAST = "(student)?(last|family|sur)(name)?|nachname|apellidos?|cognome|achternaam"
_SECTION = "(lab|course|class)?sections?(name)?"
_TEAM = "(team|group)(name)?"
_KNOWN = "|".join([*_IDS.values(), _NAME, _FIRST, _LAST])
_NOBODY = {("points", "possible"), ("total",), ("totals",), ("average",)}


def read_headed(table: Table) -> Sheet | None:
    # A title such as "Students" is a heading too, but the real header has more of them.
    header = max(reversed(table.rows[:20]), key=lambda row: len(row.columns(_KNOWN)), default=None)
    if header is None or not header.columns(_KNOWN):
        return None
    if sum(map(bool, header.cells)) == 1:
        return _sheet(table, map(_unlabelled, table.below(header)))
    kinds = {n: kind for kind, heading in reversed(_IDS.items()) for n in header.columns(heading)}
    columns = sorted(kinds, key=lambda column: (kinds[column] == "email", column))
    first, whole, last = (header.columns(heading)[:1] for heading in (_FIRST, _NAME, _LAST))
    name = first + last if first and last else first + whole + last
    section, team = header.column(_SECTION), header.column(_TEAM)

    def person(row: Row) -> Person:
        ids = [(kinds[n], value) for n in columns if (value := id_in(row.cell(n)))]
        parts = [row.cell(column) for column in name]
        # Beside one part of a name, "Name" may be the other part or the whole.
        parts = [p for p in parts if not any(set(name_key(p)) < set(name_key(q)) for q in parts)]
        return Person(
            row=row,
            name=" ".join(filter(None, parts)),
            site_id=ids[0][1] if ids else "",
            ids=tuple(each for kind, value in ids for each in lasting_ids(**{kind: value})),
            section=row.cell(section),
            team=row.cell(team),
        )

    return _sheet(table, map(person, table.below(header)))


def read_plain(table: Table) -> Sheet:
    return _sheet(table, map(_unlabelled, table.rows))


def _unlabelled(row: Row) -> Person:
    """A row with no heading above it: "id", "First Last", "Last, First" or "id,First Last"."""
    cells = [] if row.cells[0].startswith("#") else [cell for cell in row.cells if cell]
    ids = [c for c in cells if " " not in c and (re.search(r"[\d@]", c) or c[0].islower())]
    return Person(
        row=row,
        name=", ".join(cell for cell in cells if cell not in ids),
        site_id=id_in(ids[0]) if ids else "",
        ids=tuple(each for cell in ids for each in lasting_ids(id=id_in(cell))),
    )


def _sheet(table: Table, people: Iterable[Person]) -> Sheet:
    return Sheet(table, [person for person in people if _is_somebody(person)])


def _is_somebody(person: Person) -> bool:
    words = name_key(person.name or person.site_id)
    if re.match(r"#\s", person.row.cells[0]) or is_test_student(person.name):
        return False
    return bool(words) and words not in _NOBODY
