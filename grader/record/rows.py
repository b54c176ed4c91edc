"""What the record holds. A field may be added with a default, and never renamed."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from grader.model.config import AssignmentOptions
from grader.model.late import Extension
from grader.model.result import Points, Result, Status
from grader.model.submission import Submission

InputKind = Literal["roster", "overrides", "against", "ignored"]


class Whereabouts(Struct, frozen=True):
    """A path that is still found after the reports move, alone or with the course's folder."""

    from_reports: str
    absolute: str


class Input(Struct, frozen=True):
    """A file that a run was given, and that later runs use too."""

    kind: InputKind
    path: Whereabouts
    content: bytes = b""  # as last read, for when the file is gone
    run: int = 0  # of two files that disagree, the one named in a later run wins


class Course(Struct, frozen=True, kw_only=True):
    """How the class was last graded."""

    assignment: str
    title: str = ""
    seed: str = ""  # text, since a seed may have any size
    folder: Whereabouts | None = None  # of an assignment that is not shipped
    options: AssignmentOptions | None = None  # None until a run has finished with this record
    sandboxed: bool = True
    user: str | None = None
    understood: tuple[str, ...] = ()
    similar: int = 0  # how many groups of programs stand out
    inputs: tuple[Input, ...] = ()
    listed: dict[str, str] = {}  # the id of the decision for each setting in the overrides


class Student(Struct, frozen=True, kw_only=True):
    id: str
    submission: Submission  # who they are now, and the work that counts
    version: str = ""
    former_names: tuple[str, ...] = ()
    entries: dict[str, str] = {}  # the version that each download's entry for them last held
    times: dict[str, str] = {}  # the version that each time in a Moodle worksheet was given for
    download: str = ""  # where the work that counts came from
    doubts: tuple[str, ...] = ()  # about whether that is the right work
    extension: Extension | None = None
    has_sources: bool = True  # False if only a page is left of the work, so its result is kept

    @property
    def label(self) -> str:
        return self.submission.student

    @property
    def handed_in(self) -> bool:
        return bool(self.version or self.submission.found)


class Version(Struct, frozen=True):
    version: str
    submission: Submission
    download: str
    first_seen: datetime


class Grade(Struct, frozen=True):
    found: Result  # by the grader alone
    result: Result  # after lateness and decisions
    evidence: str = ""  # a digest of what the table `evidence` holds for them
    judged: str = ""  # a digest of the work and the answered phrases that `found` is for


class Change(Struct, frozen=True):
    """A step in the history of a grade."""

    at: datetime
    student: str
    version: str
    status: Status
    score: Points | None
    max: Points
    words: str
    is_news: bool = True  # False for the grades that a class starts with


class Written(Struct, frozen=True):
    """A file in the reports folder."""

    made_from: str  # a digest of all that decides its content
    content: str
    before: tuple[str, ...] = ()  # what may still be there if a run was killed
