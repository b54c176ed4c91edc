"""What intake hands to the later stages."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from msgspec import Struct


class SourceFile(Struct, frozen=True):
    name: str  # what the build calls it: "maze.cc"
    origin: str  # where it was in the hand-in: "hw2.zip/src/Maze.cpp"
    text: str  # decoded, with "\n" line ends


class Submission(Struct, frozen=True, kw_only=True):
    """One student's latest hand-in."""

    student: str  # unique in the class
    name: str = ""  # the person's name, where the site or the roster gives one
    site: str = ""  # where it was handed in: "Canvas"; empty for a plain folder
    site_id: str = ""  # what the site's gradebook knows them by
    # Every lasting id, as "kind:value", the site's own first: "canvas:12", "email:a@example.edu".
    # Two submissions that share one are the same person's, whatever their names.
    ids: tuple[str, ...] = ()
    section: str = ""
    team: str = ""  # the same for all who handed this in together; each has a Submission
    files: tuple[SourceFile, ...] = ()  # empty when there is nothing to grade
    candidates: tuple[SourceFile, ...] = ()  # rivals to `files` that were not taken
    found: tuple[str, ...] = ()  # every file handed in, used or not
    refusal: str = ""  # why `files` is empty
    doubts: tuple[str, ...] = ()  # each one puts the submission in review
    remarks: tuple[str, ...] = ()  # for the instructor; they cost nothing
    unused_headers: tuple[str, ...] = ()  # their copies of the starter's, which differ from it
    submitted_at: datetime | None = None  # as the site recorded it; naive if it gave no zone
    marked_late: bool = False  # the site says late, and gives no time
    late_by: timedelta | None = None  # the site's own measure, past the student's own due time
    unread_time: str = ""  # what the site printed as the time, if that cannot be read as one
    extended_to: datetime | None = None  # a due time of their own, which the site gave them


class Wanted(Struct, frozen=True):
    """The files that an assignment asks for."""

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    provided: Mapping[str, str] = {}  # the starter's file names and text

    @property
    def known(self) -> tuple[str, ...]:
        return (*self.required, *self.optional, *self.provided)


class Intake(Struct, frozen=True):
    """A whole class."""

    site: str  # "Canvas", "plain folder", ...
    submissions: tuple[Submission, ...]  # sorted by student
    understood: tuple[str, ...] = ()  # what was read, and what was passed over
