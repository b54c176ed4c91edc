from datetime import datetime

import pytest
from course_examples import UNREAD, overridden, result, submission, unrun

from grader.errors import UsageError
from grader.model.late import LatePolicy
from grader.model.result import Deduction
from grader.model.reviews import Review
from grader.record.identity import Names
from grader.record.inputs import whereabouts
from grader.record.listing import read_settings
from grader.record.rows import Input, Student
from grader.score.late import apply_late

POLICY = LatePolicy(due=datetime(2026, 10, 30, 23, 59), zone="UTC", percent_per_day=10)
CLASS = [
    submission("same_1", name="Same Name", site_id="1"),
    submission("same_2", name="Same Name", site_id="2"),
    submission("two_007", name="Two Attempts", site_id="007"),
]
UNCLEAR = result(states={"ties": "unclear", "order": "unclear"}, reviews=(UNREAD,))


def outcome(before, **settings):
    after = overridden(before, POLICY, **settings)
    return after.status, after.score


def read(path, text):
    path.write_text(text)
    names = Names([Student(id=each.student, submission=each) for each in CLASS])
    source = Input("overrides", whereabouts(path, path))
    return read_settings({source: path}, names, result())


@pytest.mark.parametrize("who", ["two_007", "007", "7", "Two Attempts", "attempts, two"])
def test_a_student_may_be_named_in_any_way(tmp_path, who):
    ((made, version, _),) = read(tmp_path / "o.yaml", f"{who}:\n  score: 90\n  version: 12345e67")
    assert (made.student, made.points, version) == ("two_007", 90, "12345e67")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Two Atempts: {score: 1}", "not in this class. Did you mean `Two Attempts`"),
        ("Same Name: {score: 1}", "could be same_1 or same_2"),
        ("1: {score: 1}\nsame_1: {score: 2}", "the same student"),
        ("same_1: 90", "line 1: same_1: expected a section with keys from: adjust"),
        ("same_1: {score: 850}", "at most 100"),
        ("same_1: {score: +3}", "adjust"),
        ("same_1: {parts: {play: +3}}", "adjust"),
        ("same_1:\n  comment: See item #3", "quotes"),
        ("same_1: {parts: {deal: 31}}", "at most 30"),
        ("same_1: {parts: {paly: 3}}", "Did you mean `play`"),
        ("same_1: {rules: {tie: held}}", "Did you mean `ties`"),
        ("same_1: {marks: {ties: 3}}", "marked by hand"),
    ],
)
def test_slips_are_refused_with_their_cause(tmp_path, text, message):
    with pytest.raises(UsageError, match=message):
        read(tmp_path / "o.yaml", text)


@pytest.mark.parametrize("score", [0, 12.5, 100])
@pytest.mark.parametrize(
    "before",
    [UNCLEAR, result(deductions=(Deduction("flags", 110),)), unrun("a", "error")],
)
def test_a_score_is_final_and_still_adds_up(before, score):
    after = overridden(before, score=score)
    assert (after.status, after.score, after.reviews) == ("graded", score, ())
    earned = sum(part.score for part in after.parts.values())
    assert earned - sum(each.points for each in after.deductions) == score


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"comment": "Seen."}, ("review", 30)),
        ({"review": ("settled",)}, ("graded", 30)),
        ({"rules": {"ties": "held"}}, ("review", 50)),
        ({"rules": {"ties": "held", "order": "broken"}}, ("graded", 50)),
        ({"parts": {"play": 65}}, ("graded", 95)),
        ({"parts": {"deal": 10}}, ("review", 10)),
    ],
)
def test_settling_a_review(settings, expected):
    assert outcome(UNCLEAR, **settings) == expected


def test_settling_rules_leaves_other_doubts():
    unread = Review("Unread.", rules=("ties",))
    doubted = result(states={"ties": "unclear"}, reviews=(Review("Two files."), unread))
    after = overridden(doubted, rules={"ties": "held"})
    assert (after.status, [each.reason for each in after.reviews]) == ("review", ["Two files."])


def test_days_late_replace_what_the_site_said():
    marked = apply_late(result(), submission(marked_late=True), POLICY)
    timed = apply_late(result(), submission(submitted_at=datetime(2026, 11, 4)), POLICY)
    for before in (marked, timed, result()):
        assert outcome(before, days_late=2) == ("graded", 80)
        assert outcome(before, days_late=0) == ("graded", 100)
    assert outcome(marked, parts={"play": 1}) == ("review", 31)
    assert overridden(result(), days_late=2).status == "review"


def test_results_without_rules():
    assert outcome(unrun("a", "missing"), score=0) == ("graded", 0)
    assert outcome(unrun("a", "missing"), comment="See me.") == ("missing", 0)
    assert outcome(unrun("a", "error"), parts={"deal": 30}) == ("error", None)
    assert outcome(unrun("a", "error"), parts={"deal": 30, "play": 5}) == ("graded", 35)
    assert outcome(unrun("a", "graded"), rules={"ties": "held"}) == ("review", 0)


def test_settling_a_doubt_waives_no_lateness():
    doubted = result(reviews=(Review("Two files."),))
    late = submission(marked_late=True)
    after = overridden(apply_late(doubted, late, POLICY), POLICY, review=("settled",))
    assert [each.kind for each in after.reviews] == ["late"]
    assert outcome(apply_late(result(), late, POLICY), review=("settled",)) == ("graded", 100)


def test_a_settled_rule_no_longer_waits():
    after = overridden(UNCLEAR, review=("settled",))
    assert [rule.id for rule in after.rules if rule.decided] == ["ties", "order"]


@pytest.mark.parametrize(("adjust", "score"), [(-3, 77), (3, 83), (25, 105), (-90, 0)])
def test_adjust_moves_the_score(adjust, score):
    assert outcome(result(states={"ties": "broken"}), adjust=adjust) == ("graded", score)


def test_points_given_are_not_swallowed_by_deductions_below_zero():
    assert outcome(result(deductions=(Deduction("flags", 110),)), adjust=3) == ("graded", 3)
