"""How a score or a status changed, and why."""

from collections.abc import Iterator

from grader.model.findings import RuleState
from grader.model.result import Result
from grader.score.deciding import ADJUSTED, SCORE_SET

_NOW: dict[RuleState, str] = {
    "held": "now held",
    "broken": "now broken",
    "unshown": "no longer shown to hold",
    "unclear": "now unclear",
}


def change(old: Result, new: Result, *, new_seed: bool = False) -> str:
    """Empty if the score and the status are the same."""
    if (old.score, old.max, old.status) == (new.score, new.max, new.status):
        return ""
    why = "; ".join(_reasons(old, new, new_seed)) or "the assignment or the grader changed"
    return f"{standing(old)} -> {standing(new)}: {why}"


def standing(result: Result) -> str:
    if result.status in ("missing", "error"):
        return result.status
    return f"{result.score}/{result.max}" + (" (review)" if result.status == "review" else "")


def _reasons(old: Result, new: Result, new_seed: bool) -> Iterator[str]:
    resubmitted = old.version != new.version
    if resubmitted:
        yield "new submission" if new.version else "the submission is gone"
    yield from (f"override: {each}" for each in new.overrides if each not in old.overrides)
    if old.overrides and not set(old.overrides) <= set(new.overrides):
        dropped = ", ".join(each for each in old.overrides if each not in new.overrides)
        yield f"override no longer applied: {dropped}"
    if old.problem != new.problem:
        yield from _problem_change(old, new)
    rules = list(_rule_changes(old, new))
    yield from rules
    if rules and new_seed and not resubmitted:
        yield "the seed changed"
    if _reweighted(old, new):
        yield "weights changed"
    yield from _deduction_changes(old, new)
    if new.status == "review" != old.status:
        yield from (f"to review: {_sentence(review.reason)}" for review in new.reviews[:1])
    elif old.status == "review" and new.status == "graded":
        yield "nothing is left to review"


def _problem_change(old: Result, new: Result) -> Iterator[str]:
    if new.problem:
        yield _sentence(new.problem)
    elif old.status == "error":
        yield "the grader failed last time, and not this time"
    elif old.status != "missing":
        yield "it compiles now"


def _sentence(text: str) -> str:
    return text.partition("\n")[0].rstrip(".")


def _rule_changes(old: Result, new: Result) -> Iterator[str]:
    states = {rule.id: rule.state for rule in old.rules if not rule.by_hand}
    for state, words in _NOW.items():
        ids = [r.id for r in new.rules if r.state == state != states.get(r.id, state)]
        if ids:
            yield f"{words}: {', '.join(ids)}"


def _reweighted(old: Result, new: Result) -> bool:
    if old.was_run and new.was_run:
        return {r.id: r.max for r in old.rules} != {r.id: r.max for r in new.rules}
    return [part.max for part in old.parts.values()] != [part.max for part in new.parts.values()]


def _deduction_changes(old: Result, new: Result) -> Iterator[str]:
    for each in new.deductions:
        if each not in old.deductions and each.reason not in (SCORE_SET, ADJUSTED):
            yield f"{-each.points:+g} for {_sentence(each.reason)}"
    reasons = {SCORE_SET, ADJUSTED, *(each.reason for each in new.deductions)}
    for each in old.deductions:
        if each.reason not in reasons:
            yield f"no longer {-each.points:+g} for {_sentence(each.reason)}"
