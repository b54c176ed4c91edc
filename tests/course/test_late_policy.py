from datetime import datetime, timedelta

import pytest
from course_examples import result, submission
from msgspec.structs import replace

from grader.errors import UsageError
from grader.model.late import LatePolicy
from grader.score.late import apply_late, untimed_notice
from grader.yamlfile import read_yaml

POLICY = LatePolicy(due=datetime(2026, 10, 30, 23, 59), zone="America/New_York", percent_per_day=10)


def score(when, extension=None, **changed):
    handed_in = submission(
        name="Two Attempts", site_id="007", submitted_at=datetime.fromisoformat(when)
    )
    return apply_late(result(), handed_in, replace(POLICY, **changed), extension).score


@pytest.mark.parametrize(
    ("when", "changed", "expected"),
    [
        ("2026-10-20 09:00", {}, 100),
        ("2026-10-30 23:59:59", {}, 100),
        ("2026-10-31 00:00", {}, 90),
        ("2026-10-31 23:59", {}, 90),
        ("2026-11-01 00:00", {}, 80),
        ("2026-10-31 00:14", {"grace_minutes": 15}, 100),
        ("2026-10-31 00:15", {"grace_minutes": 15}, 90),
        ("2026-11-20 00:00", {"cap_percent": 35}, 65),
        ("2026-12-20 00:00", {}, 0),
        ("2026-10-31 03:59+00:00", {}, 100),
        ("2026-10-31 04:00+00:00", {}, 90),
        ("2026-11-01 23:30-05:00", {}, 80),  # the clocks went back, so that day had 25 hours
        ("2026-11-02 12:00", {"extension": 2}, 90),
        ("2026-11-02 12:00", {"extension": datetime(2026, 11, 2, 12)}, 100),
        ("2026-11-02 12:00", {}, 70),
    ],
)
def test_days_late_cost_their_share(when, changed, expected):
    assert score(when, **changed) == expected


def test_a_late_mark_gives_review_only_under_a_policy():
    marked = submission(marked_late=True)
    assert apply_late(result(), marked, None) == result()
    late = apply_late(result(), marked, POLICY)
    assert (late.status, late.score) == ("review", 100)
    assert "days_late" in late.reviews[0].reason


def test_no_time_costs_nothing_and_is_told():
    assert apply_late(result(), submission(), POLICY) == result()
    assert "no time for 1 of 1" in untimed_notice(POLICY, [submission()])[0]
    assert untimed_notice(POLICY, [submission(submitted_at=POLICY.due)]) == ()


def test_what_moodles_worksheet_says_counts():
    late = submission(late_by=timedelta(days=3, hours=2))
    assert apply_late(result(), late, POLICY).score == 60
    assert apply_late(result(), late, POLICY, extension=3).score == 90
    extended = submission(submitted_at=datetime(2026, 11, 3), extended_to=datetime(2026, 11, 4))
    assert apply_late(result(), extended, POLICY).score == 100


def test_a_time_that_cannot_be_read_is_a_question():
    (review,) = apply_late(result(), submission(unread_time="3 Brumaire"), POLICY).reviews
    assert "3 Brumaire" in review.reason and "days_late" not in review.told


def test_reads_a_policy_as_typed(tmp_path):
    path = tmp_path / "late.yaml"
    text = "due: 2026-10-30 23:59\nzone: {}\npercent_per_day: 10\nextensions:\n  007: 2\n  x: {}\n"
    path.write_text(text.format("America/New_York", "2026-11-02 9:00"))
    extensions = {"007": 2, "x": datetime(2026, 11, 2, 9)}
    assert read_yaml(path, LatePolicy) == replace(POLICY, extensions=extensions)
    for zone, advice in [("EST", "a place such as"), ("berlin", "mean `Europe/Berlin`")]:
        path.write_text(text.format(zone, 1))
        with pytest.raises(UsageError, match=f"line 2: zone: .*{advice}"):
            read_yaml(path, LatePolicy)
