"""What a person decided about a grade."""

from datetime import datetime, timezone
from typing import Literal

from msgspec import Struct, field

from grader.model.recording import Place

Kind = Literal[
    # About one version of one student's work:
    "score",  # `points` is the whole score
    "part",  # `points` for the part `subject`
    "rule",  # `text` is "held" or "broken", for the rule `subject`
    "mark",  # `points` for the rule `subject`, which is marked by hand
    "days-late",  # `points` is the number of days
    "adjust",  # `points` are given, or taken if below 0
    "comment",
    "line",  # a comment on the line at `place`
    "remark",  # the reusable remark `subject` applies
    "settle",  # the reviews whose ids are in `basis` are answered
    "file",  # `text` is the origin of the candidate file to grade as `subject`
    "version",  # `text` is an earlier version, to grade in this one's place
    "remove",  # the student has left the class
    "drop",  # the decision `subject`, made for other work, is not asked about again
    # About the whole class:
    "define",  # the reusable remark `subject` says `text`, and gives `points`
    "phrase",  # the words `subject` have the meaning `text`
    "undo",  # the action `subject` did not happen
]
YES = "yes"  # the `text` of a decision that needs no value


def now() -> datetime:
    return datetime.now(timezone.utc)


class Decision(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It is never changed or deleted. A later one replaces it, or undoes it."""

    kind: Kind
    student: str = ""  # the record's id for them
    version: str = ""  # of the work that it was made for
    subject: str = ""
    points: float | None = None
    text: str = ""
    rule: str = ""  # the rule whose mark a reusable remark moves, if it is tied to one
    place: Place | None = None
    basis: str = ""  # what the person was looking at: the parts' points, or the open reviews
    id: str = ""
    action: str = ""  # the same for all that one key press decided
    by: str = ""  # a person, or an overrides file
    in_file: bool = False
    at: datetime = field(default_factory=now)
    replaces: tuple[str, ...] = ()  # the earlier ones on this question that its maker had seen

    @property
    def question(self) -> tuple[str, str, Kind, str]:
        return self.student, self.version, self.kind, self.subject

    @property
    def answer(self) -> tuple[float | None, str, str]:
        return self.points, self.text, self.rule

    @property
    def is_blank(self) -> bool:
        """It only takes back those that it replaces."""
        return self.points is None and not self.text
