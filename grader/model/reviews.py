"""Questions for the instructor."""

from typing import Literal

from msgspec import Struct

ReviewKind = Literal[
    "doubt",  # about the files, or about what the program did
    "late",
    "unmarked",  # a rule that a person marks has no mark yet
    "held-back",  # a decision was made for other work of this student's
    "outdated",  # a decision no longer fits what the grader found
    "conflict",  # two people decided the same thing differently
]


class UnreadLine(Struct, frozen=True, omit_defaults=True):
    """Output that the vocabulary does not cover."""

    text: str  # one line as it was printed
    phrase: str  # the part of it to add under `phrases` in config.yaml
    proposal: str = ""  # the meaning that fits when it was printed, if one does
    context: tuple[str, ...] = ()  # the round or run in which it was printed


class Review(Struct, frozen=True, omit_defaults=True):
    """Something that the grader could not tell."""

    reason: str  # a second line, if there is one, says how to answer
    lines: tuple[UnreadLine, ...] = ()
    kind: ReviewKind = "doubt"
    rules: tuple[str, ...] = ()  # those that are unclear until it is answered
    decision: str = ""  # the id of the one that is `outdated`
    id: str = ""  # given when a class is graded; the same for as long as the question is
    for_student: str = ""  # where `reason` is in the instructor's terms

    @property
    def told(self) -> str:
        """What the student reads."""
        return self.for_student or self.reason
