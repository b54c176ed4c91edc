import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report_examples import WRONG_ROUND, a_round

from grader.model.findings import Exchange
from grader.report.difference import Split, difference
from grader.report.outline import typed
from grader.report.transcript import Row, aligned, folded
from grader.text import one_line, printable

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)
any_text = st.text(st.characters(exclude_categories=()) | st.sampled_from("\x1b\u202e\udc80 a"))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b[2J", "\\x1b[2J"),
        ("\x9b1m", "\\x9b1m"),
        ("a\rb\0", "a\\rb\\x00"),
        ("\u202egpj", "\\u202egpj"),
        ("\udcff", "\\xff"),
        ("Zoë ♠\n\t名\u200c", "Zoë ♠\n\t名\u200c"),
    ],
)
def test_printable(text, shown):
    assert printable(text) == shown


@quick
@given(any_text)
def test_one_line_can_be_written_and_holds_no_control(text):
    shown = one_line(text).encode().decode()
    assert len(shown.splitlines()) <= 1
    assert not any(unicodedata.category(c) == "Cc" or c == "\u202e" for c in shown)


def test_the_words_that_differ_are_marked():
    got, expected, invisible = difference("You have 15 cards.", "You have 13 cards.")
    assert got == Split("You have ", "15", " cards.")
    assert expected == Split("You have ", "13", " cards.")
    assert not invisible


def test_unrelated_lines_are_not_marked():
    assert difference("Mine.", "You win.").got == Split("Mine.")


@pytest.mark.parametrize(
    ("got", "drawn"),
    [("a b ", "a·b·"), ("a  b", "a··b"), ("a\tb", "a→b"), ("a\xa0b", "a\\xa0b"), ("ab", "ab")],
)
def test_invisible_differences_are_drawn(got, drawn):
    found = difference(got, "a b")
    assert found.invisible
    assert ("".join(found.got), "".join(found.expected)) == (drawn, "a·b")


def test_long_lines_are_shown_where_they_differ():
    got, expected, _ = difference("AS " * 500 + "2C " + "KD " * 500, "AS " * 500 + "3C")
    assert got.differing.startswith("2C")
    assert expected.differing == "3C"
    assert len("".join(got)) < 700


def test_repeated_answers_are_counted():
    assert typed(["4", "y", "y", "", *"yyyyy", "n"]) == "4, y, y, Enter, y (5 times), n"


def test_a_wrong_line_faces_its_counterpart():
    *_, wrong, prompt = aligned([WRONG_ROUND])
    assert wrong == Row("You win this round.", "Computer wins this round.", wrong=True)
    assert prompt == Row(WRONG_ROUND.got[-1], WRONG_ROUND.expected[-1], "n")


def test_a_missing_line_faces_nothing():
    rows = aligned([Exchange(("a", "? "), ("a", "b", "? "), "y", expected_line=1)])
    assert rows == [Row("a", "a"), Row("", "b", wrong=True), Row("? ", "? ", "y")]


lines = st.lists(st.text("abc", min_size=1), max_size=5).map(tuple)
index = st.none() | st.integers(0, 6)


@quick
@given(st.builds(Exchange, lines, lines, st.none() | st.just("y"), index, index))
def test_aligning_keeps_every_line_in_order(exchange):
    rows = aligned([exchange])
    assert tuple(row.got for row in rows if row.got) == exchange.got
    assert tuple(row.expected for row in rows if row.expected) == exchange.expected


def test_what_precedes_the_mistake_is_folded():
    cut = folded([*map(a_round, range(200)), WRONG_ROUND])
    assert len(cut.shown) < 12
    assert any(row.wrong for row in cut.shown)
    assert cut.dropped + len(cut.earlier) + len(cut.shown) == 200 * 3 + 4


def test_without_a_wrong_line_the_last_lines_printed_stay_in_view():
    crash = Exchange(("Last words",), ("More",) * 20)
    assert Row("Last words", "More") in folded([*map(a_round, range(20)), crash]).shown


def test_lines_that_agree_face_each_other_around_a_missing_one():
    got, expected = ("head", "tail", "? "), ("head", "a", "b", "tail", "c", "? ")
    rows = aligned([Exchange(got, expected, expected_line=4)])
    assert [row[:2] for row in rows] == [(line if line in got else "", line) for line in expected]
    assert [row.expected for row in rows if row.wrong] == ["c"]
