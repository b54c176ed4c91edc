"""What the instructor sets by hand, in a file that the grader only reads."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from grader.errors import UsageError
from grader.model.findings import Finding
from grader.model.late import LatePolicy
from grader.model.result import (
    Deduction,
    OverrideSeen,
    PartScore,
    Result,
    RuleResult,
    parts_of,
    retotal,
    tidy,
)
from grader.model.reviews import Review
from grader.model.spec import NotNegative, Section
from grader.model.submission import Submission
from grader.score.late import charge_days, is_lateness, without_lateness
from grader.score.names import find_students
from grader.text import did_you_mean
from grader.yamlfile import read_yaml

SCORE_SET = "Score set by the instructor"  # the deduction that leads from the parts to that score


class Override(Section, frozen=True):
    """One student's entry in the overrides file."""

    score: NotNegative | None = None  # the final score; it settles every review
    parts: dict[str, NotNegative] = field(default_factory=dict)
    rules: dict[str, Literal["held", "broken"]] = field(default_factory=dict)
    days_late: Annotated[int, Meta(ge=0, le=1000)] | None = None
    review: Literal["settled"] | None = None  # the provisional score stands
    comment: str = ""
    version: str = ""  # of the submission that this is for, as its page shows it


def read_overrides(path: Path, submissions: Sequence[Submission]) -> dict[str, Override]:
    overrides = read_yaml(path, dict[str, Override])
    students = find_students(overrides, submissions, str(path))
    return {students[who]: override for who, override in overrides.items()}


def first_seen(previous: Result | None, override: Override) -> str | None:
    """The version that an override was made for, going by the last run. None if there was none.

    An entry that keeps any of its settings is the same entry. A new one was written while
    looking at the last run's page.
    """
    if previous is None:
        return None
    seen = previous.override_seen
    if seen and set(seen.settings) & set(_settings(override)):
        return seen.version
    return previous.version


def apply_override(
    result: Result,
    override: Override,
    first_seen_on: str | None,
    policy: LatePolicy | None = None,
) -> Result:
    """Comes after `apply_late`. `policy` prices `days_late`."""
    settings = _settings(override)
    if not settings:
        return result
    made_for = override.version or (result.version if first_seen_on is None else first_seen_on)
    result = replace(result, override_seen=OverrideSeen(made_for, settings))
    if made_for.lower() != result.version.lower():
        return _held_back(result, made_for, settings)
    if override.review:
        result = replace(result, reviews=())
    result = _set_rules(_settle_rules(result, override), override)
    result = _set_days_late(_set_parts(result, override), override, policy)
    if override.score is not None:
        result = _set_score(result, override.score)
    return retotal(replace(result, overrides=settings, comment=override.comment.strip()))


def _settings(override: Override) -> tuple[str, ...]:
    """In words. A comment counts only by itself, so rewording it renews no old score."""
    words = [f"rule {rule} set to {state}" for rule, state in override.rules.items()]
    words += [f"part {part} set to {tidy(points)}" for part, points in override.parts.items()]
    if override.days_late is not None:
        words.append(f"days late set to {override.days_late}")
    if override.review:
        words.append("review settled")
    if override.score is not None:
        words.append(f"score set to {tidy(override.score)}")
    return tuple(words or (["comment added"] if override.comment.strip() else []))


def _held_back(result: Result, made_for: str, settings: tuple[str, ...]) -> Result:
    older = f"version {made_for}" if made_for else "a hand-in with nothing to grade"
    keep = f"add `version: {result.version}` to it" if result.version else "grade once without it"
    return _ask(
        result,
        f"The instructor's override ({'; '.join(settings)}) was made for an older submission "
        f"({older}) and is not applied. To apply it to this one, {keep}; otherwise remove it.",
    )


def _ask(result: Result, reason: str) -> Result:
    status = "error" if result.status == "error" else "review"
    return retotal(replace(result, status=status, reviews=(*result.reviews, Review(reason))))


def _set_rules(result: Result, override: Override) -> Result:
    if not override.rules:
        return result
    if not result.rules:
        return _ask(result, "The override sets rules, but none was tried. Set parts or a score.")
    _check_known(result, "rules", override.rules, [rule.id for rule in result.rules])
    rules = tuple(_set_rule(rule, override) for rule in result.rules)
    return replace(result, rules=rules, parts=parts_of(rules))


def _set_rule(rule: RuleResult, override: Override) -> RuleResult:
    match override.rules.get(rule.id):
        case "held":
            return replace(rule, state="held", score=rule.max, finding=None)
        case "broken":
            finding = rule.finding or Finding(message="The instructor found this rule broken.")
            return replace(rule, state="broken", score=0, finding=finding)
    return rule


def _set_parts(result: Result, override: Override) -> Result:
    if not override.parts or not result.parts:
        return result
    _check_known(result, "parts", override.parts, list(result.parts))
    parts = dict(result.parts)
    for name, points in override.parts.items():
        _check_at_most(result, f"parts.{name}", points, parts[name].max)
        parts[name] = PartScore(tidy(points), parts[name].max)
    # After the grader's own fault, the parts that were not set are unknown, not 0.
    unknown = result.status == "error" and len(override.parts) < len(parts)
    return replace(result, parts=parts, status="error" if unknown else "graded")


def _set_days_late(result: Result, override: Override, policy: LatePolicy | None) -> Result:
    if override.days_late is None:
        return result
    if policy:
        days = override.days_late
        return charge_days(without_lateness(result), days, policy, "set by the instructor")
    if override.days_late:
        return _ask(result, "The override sets `days_late`, but no late policy gives their cost.")
    return without_lateness(result)


def _settle_rules(result: Result, override: Override) -> Result:
    """Ends the reviews of unclear rules once each is set, by itself or with its part."""
    settled = [
        rule.id in override.rules or rule.part in override.parts
        for rule in result.rules
        if rule.state == "unclear"
    ]
    if not settled or not all(settled):
        return result
    # A review of unread lines is a rule's, and so is an only one. Any other may be a doubt
    # about the files, which no rule answers.
    others = [review for review in result.reviews if not is_lateness(review)]
    ended = [review for review in others if review.lines or len(others) == 1]
    return replace(result, reviews=tuple(r for r in result.reviews if r not in ended))


def _set_score(result: Result, score: float) -> Result:
    _check_at_most(result, "score", score, result.max)
    earned = sum(part.score for part in result.parts.values())
    gap = tidy(earned - sum(deduction.points for deduction in result.deductions) - score)
    deductions = (*result.deductions, Deduction(SCORE_SET, gap)) if gap else result.deductions
    return replace(result, status="graded", reviews=(), deductions=deductions)


def _check_known(result: Result, key: str, names: Iterable[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            advice = did_you_mean(name, known) or f" They are: {', '.join(known)}."
            raise UsageError(
                f"Overrides, {result.student}.{key}: `{name}` is not one of the assignment's "
                f"{key}.{advice}"
            )


def _check_at_most(result: Result, key: str, points: float, most: float) -> None:
    if points > most:
        raise UsageError(
            f"Overrides, {result.student}.{key}: expected at most {most}, found {tidy(points)}."
        )
