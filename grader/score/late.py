"""The late policy. It uses only what the course site recorded."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import ceil
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from grader.model.late import Extension, LatePolicy
from grader.model.result import Deduction, Result, retotal, tidy
from grader.model.reviews import Review
from grader.model.submission import Submission
from grader.sites.moodle import STALE_TIME
from grader.text import counted


def untimed_notice(policy: LatePolicy | None, submissions: Sequence[Submission]) -> tuple[str, ...]:
    """A line to print if the policy cannot reach everyone."""
    handed_in = [submission for submission in submissions if submission.files]
    untimed = [each for each in handed_in if each.submitted_at is None and each.late_by is None]
    if policy is None or not untimed:
        return ()
    marked = sum(submission.marked_late for submission in untimed)
    return (
        f"Late policy: the download has no time for {len(untimed)} of {len(handed_in)} hand-ins, "
        "so nothing was taken off them. "
        + (f"Marked late by the site, and so in review: {marked}. " if marked else "")
        + "Give the days in `grader review`, or as `days_late`, for those that were late.",
    )


def apply_late(
    result: Result,
    submission: Submission,
    policy: LatePolicy | None,
    extension: Extension | None = None,
) -> Result:
    if policy is None:
        return result
    due = _due(submission, policy, extension)
    if submission.submitted_at is not None:
        handed_in = _on_the_clock(submission.submitted_at, policy)
        result = replace(result, submitted_at=handed_in.replace(tzinfo=ZoneInfo(policy.zone)))
        # Due at 23:59 includes all of that minute.
        past = handed_in.replace(second=0, microsecond=0) - due
    elif submission.late_by is not None:  # measured from the due time that the site has
        past = submission.late_by - (due - _due(submission, policy, None))
    elif submission.marked_late or submission.unread_time:
        return _ask(result, submission, due)
    else:
        return result
    days = ceil((past - timedelta(minutes=policy.grace_minutes)) / timedelta(days=1))
    return charge_days(result, days, policy, f"due {due:%Y-%m-%d %H:%M}")


def charge_days(result: Result, days: int, policy: LatePolicy, because: str) -> Result:
    if days <= 0:
        return result
    percent = min(days * policy.percent_per_day, policy.cap_percent)
    capped = f", capped at {percent:g}%" if percent < days * policy.percent_per_day else ""
    rate = f"{counted(days, 'day')} at {policy.percent_per_day:g}% a day{capped}"
    deduction = Deduction(f"Late: {rate} ({because})", tidy(result.max * percent / 100), "late")
    return retotal(replace(result, deductions=(*result.deductions, deduction)))


def _ask(result: Result, submission: Submission, due: datetime) -> Result:
    if submission.marked_late:
        said = "the site marks this as late and gives no time"
    elif submission.unread_time == STALE_TIME:
        said = "the worksheet is older than this work, and has no time for it"
    else:
        said = f"the time that the site gives, {submission.unread_time!r}, cannot be used"
    review = Review(
        f"Late: {said} (due {due:%Y-%m-%d %H:%M}).\n"
        "Give the days in `grader review`, or as `days_late` in the overrides.",
        kind="late",
        for_student="Your instructor will check whether this was late, and by how much.",
    )
    return retotal(replace(result, reviews=(*result.reviews, review)))


def _due(submission: Submission, policy: LatePolicy, extension: Extension | None) -> datetime:
    if isinstance(extension, datetime):
        return _on_the_clock(extension, policy)
    if extension is not None:
        return _on_the_clock(policy.due, policy) + timedelta(days=extension)
    return _on_the_clock(submission.extended_to or policy.due, policy)


def _on_the_clock(moment: datetime, policy: LatePolicy) -> datetime:
    """As the course's wall clock shows it, so a day ends at the same hour after clocks change."""
    if moment.tzinfo is None:
        return moment
    return moment.astimezone(ZoneInfo(policy.zone)).replace(tzinfo=None)
