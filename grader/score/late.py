"""The late policy. It uses only times that the course site recorded."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import ceil
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from grader.model.late import LatePolicy
from grader.model.result import Deduction, Result, retotal, tidy
from grader.model.reviews import Review
from grader.model.submission import Submission
from grader.score.names import find_students, known_as, readings

_LATE = "Late: "  # starts the reason of each deduction and review made here


def check_extensions(
    policy: LatePolicy | None, submissions: Sequence[Submission]
) -> tuple[str, ...]:
    """Raises UsageError unless each extension names one student. Returns lines to print."""
    if policy is None:
        return ()
    find_students(policy.extensions, submissions, "late.extensions")
    handed_in = [submission for submission in submissions if submission.files]
    untimed = [submission for submission in handed_in if submission.submitted_at is None]
    if not untimed:
        return ()
    marked = sum(submission.marked_late for submission in untimed)
    return (
        f"Late policy: the download has no time for {len(untimed)} of {len(handed_in)} hand-ins, "
        "so nothing was taken off them. "
        + (f"Marked late by the site, and so in review: {marked}. " if marked else "")
        + "Give `days_late` in the overrides for those that were late.",
    )


def apply_late(result: Result, submission: Submission, policy: LatePolicy | None) -> Result:
    if policy is None:
        return result
    if submission.submitted_at is None:
        return _review_mark(result, submission, policy) if submission.marked_late else result
    # Due at 23:59 includes all of that minute.
    handed_in = _on_the_clock(submission.submitted_at, policy).replace(second=0, microsecond=0)
    due = _due(submission, policy)
    days = ceil((handed_in - due - timedelta(minutes=policy.grace_minutes)) / timedelta(days=1))
    times = f"handed in {handed_in:%Y-%m-%d %H:%M}, due {due:%Y-%m-%d %H:%M}"
    return charge_days(result, days, policy, times)


def charge_days(result: Result, days: int, policy: LatePolicy, because: str) -> Result:
    if days <= 0:
        return result
    percent = min(days * policy.percent_per_day, policy.cap_percent)
    capped = f", capped at {percent:g}%" if percent < days * policy.percent_per_day else ""
    count = "1 day" if days == 1 else f"{days} days"
    reason = f"{_LATE}{count} at {policy.percent_per_day:g}% a day{capped} ({because})"
    deduction = Deduction(reason, tidy(result.max * percent / 100))
    return retotal(replace(result, deductions=(*result.deductions, deduction)))


def is_lateness(item: Deduction | Review) -> bool:
    return item.reason.startswith(_LATE)


def without_lateness(result: Result) -> Result:
    return replace(
        result,
        deductions=tuple(each for each in result.deductions if not is_lateness(each)),
        reviews=tuple(each for each in result.reviews if not is_lateness(each)),
    )


def _review_mark(result: Result, submission: Submission, policy: LatePolicy) -> Result:
    due = _due(submission, policy)
    review = Review(
        f"{_LATE}the site marks this as late and gives no time (due {due:%Y-%m-%d %H:%M}). "
        "The instructor settles it with `days_late` in the overrides."
    )
    return retotal(replace(result, reviews=(*result.reviews, review)))


def _due(submission: Submission, policy: LatePolicy) -> datetime:
    labels = known_as(submission)
    extension = next((e for who, e in policy.extensions.items() if readings(who) & labels), 0)
    if isinstance(extension, datetime):
        return _on_the_clock(extension, policy)
    return _on_the_clock(policy.due, policy) + timedelta(days=extension)


def _on_the_clock(moment: datetime, policy: LatePolicy) -> datetime:
    """As the course's wall clock shows it, so a day ends at the same hour after clocks change."""
    if moment.tzinfo is None:
        return moment
    return moment.astimezone(ZoneInfo(policy.zone)).replace(tzinfo=None)
