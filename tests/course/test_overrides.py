from datetime import datetime

import msgspec
import pytest
from course_examples import UNREAD, result, submission, unrun

from grader.errors import UsageError
from grader.model.late import LatePolicy
from grader.model.result import Deduction, Result
from grader.model.reviews import Review
from grader.score.late import apply_late
from grader.score.overrides import Override, apply_override, first_seen, read_overrides

POLICY = LatePolicy(due=datetime(2026, 10, 30, 23, 59), zone="UTC", percent_per_day=10)
CLASS = [
    submission("same_1", name="Same Name", site_id="1"),
    submission("same_2", name="Same Name", site_id="2"),
    submission("two_007", name="Two Attempts", site_id="007"),
]
UNCLEAR = result(states={"ties": "unclear", "order": "unclear"}, reviews=(UNREAD,))


def outcome(before, **settings):
    after = apply_override(before, Override(**settings), None, POLICY)
    return after.status, after.score


def run(previous, graded, override):
    """One `grade`, with the result passed through JSON as between two runs."""
    after = apply_override(graded, override, first_seen(previous, override))
    return msgspec.json.decode(msgspec.json.encode(after), type=Result)


@pytest.mark.parametrize("who", ["two_007", "007", "Two Attempts", "attempts, two"])
def test_a_student_may_be_named_in_any_way(tmp_path, who):
    (tmp_path / "o.yaml").write_text(f"{who}:\n  score: 90\n  version: 12345e67\n")
    expected = {"two_007": Override(score=90, version="12345e67")}
    assert read_overrides(tmp_path / "o.yaml", CLASS) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Two Atempts: {score: 1}", "not in this class. Did you mean `Two Attempts`"),
        ("Same Name: {score: 1}", "could be same_1 or same_2"),
        ("1: {score: 1}\nsame_1: {score: 2}", "the same student"),
        ("same_1: 90", "line 1: same_1: expected a section with keys from: score"),
    ],
)
def test_an_entry_must_be_one_students(tmp_path, text, message):
    (tmp_path / "o.yaml").write_text(text)
    with pytest.raises(UsageError, match=message):
        read_overrides(tmp_path / "o.yaml", CLASS)


@pytest.mark.parametrize("score", [0, 12.5, 100])
@pytest.mark.parametrize(
    "before",
    [UNCLEAR, result(deductions=(Deduction("flags", 110),)), unrun("a", "error")],
)
def test_a_score_is_final_and_still_adds_up(before, score):
    after = apply_override(before, Override(score=score), None)
    assert (after.status, after.score, after.reviews) == ("graded", score, ())
    earned = sum(part.score for part in after.parts.values())
    assert earned - sum(each.points for each in after.deductions) == score


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"comment": "Seen."}, ("review", 30)),
        ({"review": "settled"}, ("graded", 30)),
        ({"rules": {"ties": "held"}}, ("review", 50)),
        ({"rules": {"ties": "held", "order": "broken"}}, ("graded", 50)),
        ({"parts": {"play": 65}}, ("graded", 95)),
        ({"parts": {"deal": 10}}, ("review", 10)),
    ],
)
def test_settling_a_review(settings, expected):
    assert outcome(UNCLEAR, **settings) == expected


def test_settling_rules_leaves_other_doubts():
    doubted = result(states={"ties": "unclear"}, reviews=(Review("Two files."), UNREAD))
    after = apply_override(doubted, Override(rules={"ties": "held"}), None)
    assert (after.status, after.reviews) == ("review", (Review("Two files."),))


def test_days_late_replace_what_the_site_said():
    marked = apply_late(result(), submission(marked_late=True), POLICY)
    timed = apply_late(result(), submission(submitted_at=datetime(2026, 11, 4)), POLICY)
    for before in (marked, timed, result()):
        assert outcome(before, days_late=2) == ("graded", 80)
        assert outcome(before, days_late=0) == ("graded", 100)
    assert outcome(marked, parts={"play": 1}) == ("review", 31)
    assert apply_override(result(), Override(days_late=2), None).status == "review"


def test_results_without_rules():
    assert outcome(unrun("a", "missing"), score=0) == ("graded", 0)
    assert outcome(unrun("a", "missing"), comment="See me.") == ("missing", 0)
    assert outcome(unrun("a", "error"), parts={"deal": 30}) == ("error", None)
    assert outcome(unrun("a", "error"), parts={"deal": 30, "play": 5}) == ("graded", 35)
    assert outcome(unrun("a", "graded"), rules={"ties": "held"}) == ("review", 0)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"score": 850}, "at most 100"),
        ({"parts": {"deal": 31}}, "at most 30"),
        ({"parts": {"paly": 3}}, "Did you mean `play`"),
        ({"rules": {"tie": "held"}}, "Did you mean `ties`"),
    ],
)
def test_slips_are_refused(settings, message):
    with pytest.raises(UsageError, match=message):
        outcome(result(), **settings)


def test_an_override_for_an_older_submission_stays_flagged_until_it_is_renewed():
    override, newer = Override(score=70), result(version="bbbb2222")
    first = run(run(None, result(), override), result(), override)
    assert (first.status, first.score) == ("graded", 70)
    flagged = run(first, newer, override)
    assert (flagged.status, flagged.score) == ("review", 100)
    assert "version: bbbb2222" in flagged.reviews[0].reason
    assert run(flagged, newer, override) == flagged
    assert run(flagged, newer, Override(score=70, comment="Reworded.")).status == "review"
    assert run(flagged, newer, Override(score=70, version="bbbb2222")).score == 70
    assert run(flagged, newer, Override(score=75)).score == 75


def test_an_override_written_between_two_downloads_is_for_the_first():
    assert run(result(), result(version="bbbb2222"), Override(score=70)).status == "review"


def test_a_zero_for_nothing_does_not_hide_a_later_hand_in():
    zero = run(None, unrun("a", "missing"), Override(score=0))
    assert run(zero, result("a"), Override(score=0)).status == "review"


def test_a_typed_version_needs_no_earlier_run():
    assert outcome(result(), score=70, version="0ld00000") == ("review", 100)
