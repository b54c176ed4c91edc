"""What the grader guessed at or denied never costs a point silently."""

import pytest
from engine_examples import DEAL, mark, war_with

from grader.sandbox.process import why_unconfined

pytestmark = pytest.mark.skipif(bool(why_unconfined()), reason=why_unconfined())


def outcome(result):
    return result.status, result.score


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("if (fork() < 0) return 1;", "starting another process"),
        ('if (!fopen("/etc/passwd", "r")) return 1;', "opening /etc/passwd"),
        ('if (mkdir("saves", 0700)) abort();', "making a folder"),
    ],
)
def test_a_failure_after_a_refusal_names_it_and_goes_to_review(code, named):
    result = mark("war", war_with(code, DEAL, top="#include <sys/stat.h>"))
    assert result.status == "review"
    assert any(named in review.reason for review in result.reviews)
    assert all(named in rule.finding.message for rule in result.rules if rule.finding)


def test_a_refusal_that_does_no_harm_is_not_mentioned():
    result = mark("war", war_with('fopen("/etc/passwd", "r");', DEAL))
    assert outcome(result) == ("graded", 100)


def test_a_long_banner_costs_nothing():
    banner = (
        'for (int i = 0; i < 200; i++) puts("*************************************************");'
    )
    assert outcome(mark("war", war_with(banner, "    Deck deck;"))) == ("graded", 100)


def test_unflushed_prompts_cost_nothing_and_get_a_note():
    untied = "ios::sync_with_stdio(false); cin.tie(nullptr);"
    result = mark("war", war_with(untied, "    Deck deck;"))
    assert outcome(result) == ("graded", 100)
    assert any("Flush" in note.text for note in result.notes)


def test_a_side_question_that_was_guessed_wrongly_is_answered_the_other_way():
    asks = (
        'char ready; cout << "You know the rules. Ready to begin (y/n)? "; cin >> ready;'
        "if (ready != 'y') return 0;"
    )
    assert outcome(mark("war", war_with(asks, "    Deck deck;"))) == ("graded", 100)
