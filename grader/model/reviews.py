"""Questions for the instructor."""

from msgspec import Struct


class UnreadLine(Struct, frozen=True, omit_defaults=True):
    """Output that the vocabulary does not cover."""

    text: str  # one line as it was printed
    phrase: str  # the part of it to add under `phrases` in config.yaml
    proposal: str = ""  # the meaning that fits when it was printed, if one does
    context: tuple[str, ...] = ()  # the round or run in which it was printed


class Review(Struct, frozen=True, omit_defaults=True):
    """Something that the grader could not tell."""

    reason: str
    lines: tuple[UnreadLine, ...] = ()
