"""The people on a roster or in a gradebook, and where their grades go."""

from datetime import datetime, timedelta

from msgspec import Struct

from grader.sites.table import Row, Table


class Person(Struct, frozen=True, kw_only=True):
    """One row. `Submission` describes most of these fields."""

    row: Row
    name: str = ""
    site_id: str = ""
    ids: tuple[str, ...] = ()
    section: str = ""
    team: str = ""
    # The rest is what Moodle's worksheet says of their hand-in.
    handed_in: bool | None = None
    draft: bool = False
    submitted_at: datetime | None = None
    unread_time: str = ""
    late_by: timedelta | None = None
    extended_to: datetime | None = None
    locked: bool = False


class GradeColumn(Struct, frozen=True):
    index: int
    title: str
    maximum: str  # as the sheet writes it
    names: tuple[str, ...] = ()  # what it may be called; empty where a sheet is one assignment's


class Sheet(Struct, frozen=True):
    table: Table
    people: list[Person]
    site: str = ""  # whose gradebook it is; empty for any other list
    grade_columns: tuple[GradeColumn, ...] = ()
