import csv
import io
import subprocess
import sys

import pytest
from msgspec.structs import replace
from report_examples import (
    ACE_HIGH,
    CRASH,
    WRONG_ROUND,
    a_class,
    large_class,
    marked,
    nasty,
    not_run,
    result,
    unread,
)

from grader.model.findings import Note
from grader.model.result import Deduction
from grader.report.classpage import class_page
from grader.report.columns import side_by_side
from grader.report.sheet import grades_csv
from grader.report.student import student_page
from grader.report.summary import class_summary
from grader.report.terminal import check_text, finding_text


def check(result, width=80):
    return check_text(marked(result), colour=False, width=width)


def test_one_bug_fits_one_screen():
    text = check(result(broken={"higher-wins": ACE_HIGH}))
    assert len(text.splitlines()) <= 24
    assert text.startswith("War: 92 / 100")
    for fact in (ACE_HIGH.example, ACE_HIGH.got, ACE_HIGH.expected, ACE_HIGH.hint, "27 / 35"):
        assert fact in text
    assert "grader replay higher-wins" in text


def test_prose_wraps_to_the_width():
    assert max(map(len, check(result(broken={"ties": ACE_HIGH}), 44).splitlines())) <= 44


def test_one_crash_is_told_once():
    text = check(result(broken={"ties": CRASH, "totals": CRASH}, unshown=["deals"]))
    assert text.count(CRASH.message) == 1
    for fact in ("-92", "war.cc:6", "Dealing cards.", "Deals one card"):
        assert fact in text
    assert "grader replay" not in text


def test_a_long_compiler_message_is_cut():
    output = "\n".join(f"war.cc:{n}: error" for n in range(1, 100))
    text = check(not_run("x", "war.cc does not compile.", compiler_output=output))
    assert "war.cc:1: error" in text
    assert len(text.splitlines()) <= 24


def test_says_whether_the_files_are_right():
    assert "the right name" in check(result())
    assert "Name it war.cc" in check(result(files={"war.cc": "src/War.cpp"}))
    nothing = not_run("x", "No war.cc.", status="missing", files={}, found=("war.pdf",))
    assert "Found: war.pdf" in check(nothing)


def test_an_error_shows_no_score():
    assert "/ 100" not in check(not_run("x", "The disk is full.", status="error", score=None))


def test_only_our_own_escape_codes_reach_the_terminal():
    hostile = nasty()
    rule = next(rule for rule in hostile.result.rules if rule.finding)
    transcript = rule.finding.evidence.transcript
    plain = [
        check_text(hostile, colour=False, width=80),
        side_by_side(transcript, colour=False, width=200),
        finding_text(rule),
        class_summary(a_class(hostile.result)),
    ]
    for text in plain:
        assert "\\x1b[2J" in text
        assert text.replace("\n", "").isprintable()
    coloured = check_text(hostile, colour=True, width=80)
    assert "\x1b[1m" in coloured
    assert "\x1b[2J" not in coloured


def test_finding_text_explains_a_rule_that_was_not_shown():
    assert "did not get far enough" in finding_text(result(unshown=["deals"]).rules[0])


def test_side_by_side_marks_the_wrong_line():
    lines = side_by_side([WRONG_ROUND], colour=False, width=70).splitlines()
    (wrong,) = (line for line in lines if line.startswith("✗"))
    assert [side.strip("✗ ") for side in wrong.split("│")] == [ACE_HIGH.got, ACE_HIGH.expected]
    assert max(map(len, lines)) <= 70


def test_class_summary_stays_short():
    text = class_summary(large_class(200))
    assert len(text.splitlines()) <= 6
    for fact in ("200 students", "20 error", "Median 100", "higher-wins (20)", "and 16 more"):
        assert fact in text
    assert class_summary(a_class()) == "War: 0 students"


def test_the_terminal_needs_no_heavy_import():
    code = "import sys, grader.report.terminal; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "grader.report.terminal" in modules
    assert not {"jinja2", "tree_sitter"} & set(modules)


def test_the_sheet():
    late = result("late", name="Late, By A Day", score=89.5, deductions=(Deduction("Late", 10.5),))
    failed = not_run("failed", "", status="error", score=None)
    assert grades_csv(a_class(failed, late)).splitlines() == [
        "\ufeffstudent,name,status,score,deal,play,finish,deductions,style",
        "failed,,error,,,,,,",
        'late,"Late, By A Day",graded,89.5,30,35,35,10.5,1',
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\r=1", "a;=1"])
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula(name, separator):
    sheet = grades_csv(a_class(replace(result(name), name=name)))
    _, row = csv.reader(io.StringIO(sheet), delimiter=separator)
    assert not any(cell.strip().startswith(tuple("=+-@")) for cell in row)


def test_compiler_errors_are_not_called_free():
    error = Note("A semicolon is missing.", "compiler")
    text = check(not_run("x", "No build.", compiler_output="error: expected ';'", notes=(error,)))
    assert text.count(error.text) == 1
    assert "cost nothing" not in text
    assert "cost nothing" in check(result(notes=(Note("warning: unused", "compiler"),)))


def test_a_raised_score_reads_as_a_gain_everywhere():
    raised = result(
        broken={"higher-wins": ACE_HIGH}, deductions=(Deduction("Set by hand", -5, "instructor"),)
    )
    assert "✓ Set by hand (+5)" in check(raised)
    assert '<td class="number"><b>+5</b>' in student_page(marked(raised))
    assert "Set by hand (+5)" in class_page(a_class(raised), (), (), None)


def test_points_on_hold_do_not_read_as_lost():
    waiting = result(unshown=["higher-wins"], status="review", reviews=unread("x", "yay").reviews)
    rules = [replace(r, state="unclear") if r.state == "unshown" else r for r in waiting.rules]
    waiting = replace(waiting, rules=tuple(rules))
    assert "? play" in check(waiting) and "✗" not in check(waiting)
    for text in (check(waiting), student_page(marked(waiting))):
        assert "8 more points on hold" in text and "not lost" in text
    assert "on hold" not in student_page(marked(replace(waiting, status="graded", reviews=())))
