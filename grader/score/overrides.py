"""The overrides file: what the instructor writes by hand, and the grader only reads."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from grader.errors import UsageError
from grader.model.decisions import YES, Decision
from grader.model.result import STYLE, Result, tidy
from grader.model.spec import Section
from grader.text import did_you_mean

ALL_REVIEWS = "settled"
NO_VERSION = "none"  # that of a student who handed in nothing
IN_FILE = "file"  # the subject that keeps the file's comment and `adjust` beside the browser's

_SIGNED = (r"^[-+]", "this sets the points. To give or take some, write `adjust: +3` or `-3`.")
_CUT_SHORT = (r"(^|\S )#|#\S", "YAML drops all from the # on. Put the comment in straight quotes.")
Absolute = Annotated[float, Meta(ge=0, extra={"refuse": _SIGNED})]


class Override(Section, frozen=True):
    """One student's entry."""

    adjust: Annotated[float, Meta(ge=-1e6, le=1e6)] | None = None
    score: Absolute | None = None
    parts: dict[str, Absolute] = field(default_factory=dict)
    marks: dict[str, Absolute] = field(default_factory=dict)
    rules: dict[str, Literal["held", "broken"]] = field(default_factory=dict)
    days_late: Annotated[int, Meta(ge=0, le=1000)] | None = None
    review: tuple[str, ...] = ()  # `settled`, or the ids of reviews
    comment: Annotated[str, Meta(extra={"refuse": _CUT_SHORT})] = ""
    version: str = ""  # of the work that this is for


def settings_of(override: Override) -> Iterator[Decision]:
    """Not yet tied to a student. Each comes after those that can change what it rests on."""
    for rule, state in override.rules.items():
        yield Decision(kind="rule", subject=rule, text=state)
    for rule, points in override.marks.items():
        yield Decision(kind="mark", subject=rule, points=points)
    for part, points in override.parts.items():
        yield Decision(kind="part", subject=part, points=points)
    if override.days_late is not None:
        yield Decision(kind="days-late", points=float(override.days_late))
    if override.score is not None:
        yield Decision(kind="score", points=override.score)
    if override.adjust:
        yield Decision(kind="adjust", subject=IN_FILE, points=override.adjust)
    if override.comment.strip():
        yield Decision(kind="comment", subject=IN_FILE, text=override.comment.strip())
    for review in override.review:
        yield Decision(kind="settle", subject=review.strip().lower(), text=YES)


def check_setting(setting: Decision, full: Result, where: str) -> None:
    """Raises UsageError unless it fits the assignment. `full` lists every rule and part."""
    most: dict[str, float]
    match setting.kind:
        case "rule" if STYLE in full.parts and setting.subject.startswith(f"{STYLE}-"):
            return  # which style rules there are is known only once code has been read
        case "rule":
            key, most = "rules", {rule.id: rule.max for rule in full.rules}
        case "mark":
            key, most = "marks", {rule.id: rule.max for rule in full.rules if rule.by_hand}
        case "part":
            key, most = "parts", {part: most_for(full, part) for part in full.parts}
        case "score":
            key, most = "score", {"": most_for(full)}
        case _:
            return
    name = setting.subject
    if name not in most:
        things = "rules that are marked by hand" if key == "marks" else key
        advice = did_you_mean(name, most) or f" They are: {', '.join(most) or 'none'}."
        raise UsageError(
            f"{where}.{key}: `{name}` is not one of the assignment's {things}.{advice}"
        )
    if setting.points is not None and not 0 <= setting.points <= most[name]:
        place = f"{where}.{key}.{name}".rstrip(".")
        raise UsageError(
            f"{place}: expected at most {most[name]} and at least 0, found {setting.points:g}."
        )


def most_for(result: Result, part: str | None = None) -> float:
    """What a part, or the whole, can earn with its extra credit."""
    extra = sum(rule.max for rule in result.rules if rule.extra and part in (None, rule.part))
    return tidy(extra + (result.max if part is None else result.parts[part].max))
