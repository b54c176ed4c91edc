import pytest
from course_examples import POINTS, UNREAD, overridden, result, unrun

from grader.model.result import Deduction
from grader.score.changes import change

BEFORE = result("a", {"ties": "broken"})
REWEIGHTED = POINTS | {"ties": ("play", 10), "order": ("play", 60)}


@pytest.mark.parametrize(
    ("after", "seed", "line"),
    [
        (result("a", version="b"), 2, "100/100: new submission; now held: ties"),
        (result("a"), 2, "100/100: now held: ties; the seed changed"),
        (result("a", {"ties": "broken", "order": "broken"}), 1, "30/100: now broken: order"),
        (result("a", {"ties": "broken"}, REWEIGHTED), 1, "90/100: weights changed"),
        (
            result("a", {"ties": "broken"}, deductions=(Deduction("Late: 1 day", 10),)),
            1,
            "70/100: -10 for Late: 1 day",
        ),
        (overridden(BEFORE, score=85), 1, "85/100: override: score set to 85"),
        (
            result("a", {"ties": "unclear"}, reviews=(UNREAD,)),
            1,
            "80/100 (review): now unclear: ties; to review: A line cannot be read",
        ),
        (unrun("a", "missing", problem="A PDF."), 1, "missing: the submission is gone; A PDF"),
    ],
)
def test_says_why(after, seed, line):
    assert change(BEFORE, after, new_seed=seed != 1) == f"80/100 -> {line}"


def test_says_what_was_taken_back():
    line = change(overridden(BEFORE, parts={"play": 70}), BEFORE)
    assert line == "100/100 -> 80/100: override no longer applied: part play set to 70"


def test_the_same_scores_are_no_change():
    assert change(result(), result(version="b"), new_seed=True) == ""


@pytest.mark.parametrize(
    ("status", "version", "line"),
    [
        ("error", "aaaa1111", "error -> 100/100: the grader failed last time, and not this time"),
        ("missing", "", "missing -> 100/100: new submission"),
        ("graded", "b", "0/100 -> 100/100: new submission; it compiles now"),
    ],
)
def test_a_problem_that_has_gone(status, version, line):
    before = unrun("a", status, version=version, problem="It went wrong.")
    assert change(before, result("a")) == line
