"""Every hang and crash is one finding, with the student's line and a plain cause."""

import pytest
from debugging_examples import mark, marked_line, only_finding, program

from grader.judge.delays import time_doubts
from grader.judge.endings import ending_finding
from grader.languages.c.builder import Builder
from grader.model.cases import Dialogue
from grader.model.recording import Ending, EndingKind, Place, Recording, Step

HELPER = "int nothing(int n) {\nfor (int k = 0; k < n; k++) n += 0;\nreturn 0;\n}"
OUTER = program(
    top=HELPER,
    last="while (count > 0) { /* here */\nfor (int k = 0; k < 50; k++)\nsum += nothing(k);\n}",
)
NULL = program(last="int *nowhere = NULL;\n*nowhere = 1; /* here */")
FAILURES = {
    "outer loop": ("c", OUTER, "This loop does not end"),
    "inner loop": (
        "c",
        program(last="for (int k = 0; k < 3; k++)\nwhile (count > 0); /* here */"),
        "semicolon",
    ),
    "flood after a long loop": (
        "c",
        program(
            top=HELPER,
            last='nothing(300000);\ndo {\nfor (int k = 0; k < 5; k++)\nputs("again");\n'
            "} while (count > 0); /* here */",
        ),
        "printed without end",
    ),
    "goto": (
        "c",
        program(
            last="again:\nfor (int k = 0; k < 5; k++) rand();\nif (count) goto again; /* here */"
        ),
        "This loop does not end",
    ),
    "question that never ends": (
        "c",
        program(
            last="char key = 0;\nwhile (key != 'q' || key != 'Q') { /* here */\n"
            'printf("More? "); scanf(" %c", &key);\n}'
        ),
        "more input",
    ),
    "recursion": (
        "c",
        program(
            top='int down(int n) {\nchar text[20]; sprintf(text, "%d", n);\n'
            "return n + down(n - 1); /* here */\n}",
            last="sum = down(3);",
        ),
        "calls itself without end",
    ),
    "null": ("c", NULL, "null pointer"),
    "scanf": (
        "c",
        program(number="int number;").replace(
            "&number) != 1) return 1;", "number) != 1) return 1; /* here */"
        ),
        "address of a variable",
    ),
    "division": ("c", program(last="\nsum /= count - count; /* here */"), "divided by zero"),
    "assert": (
        "c",
        program(top="#include <assert.h>", last="\nassert(!count); /* here */"),
        "assert",
    ),
    "damage that shows later": (
        "c",
        program(
            last="char *room = malloc(4);\nmemset(room, 1, 100); /* here */\n"
            "free(room); malloc(5000);"
        ),
        "writes outside an array",
    ),
    "double delete": (
        "cc",
        program(last="int *one = new int(1); delete one;\ndelete one; /* here */"),
        "frees the same memory twice",
    ),
    "exception": (
        "cc",
        program(top="struct Empty {};", last="\nthrow Empty(); /* here */"),
        "An exception of type Empty",
    ),
    "index in a template": (
        "cc",
        program(top="#include <vector>", last="std::vector<int> none;\nnone.at(3); /* here */"),
        "position that a string or a container does not have",
    ),
}


@pytest.mark.parametrize("name", FAILURES)
def test_it_is_one_finding_with_its_line_and_cause(name):
    suffix, text, words = FAILURES[name]
    result = mark(text, suffix)
    finding = only_finding(result)
    assert words in finding.message and finding.place.line == marked_line(text)
    assert result.status == "graded" and "31415" not in repr(result)


@pytest.mark.parametrize("text", [OUTER, NULL])
def test_the_line_is_found_without_the_sandbox(text):
    assert only_finding(mark(text, kernel=False)).place.line == marked_line(text)


def test_with_no_addr2line_only_the_line_is_lost(monkeypatch):
    monkeypatch.setattr(Builder, "locate", lambda *_: {})
    result = mark(NULL)
    assert result.score == 0 and only_finding(result).place is None
    assert "null pointer" in only_finding(result).message


def test_a_telling_warning_stands_with_the_finding_and_another_does_not():
    text = program(last="int unused;\nif (sum = 1) sum++; /* here */")
    result = mark(text)
    notes = [note for rule in result.rules for note in rule.finding.explained_by]
    assert {note.place.line for note in notes} == {marked_line(text)}
    assert any("unused" in note.text for note in result.notes)
    assert {note.text.startswith("warning: ") for note in notes} == {False, True}


def test_an_index_out_of_range_stands_with_the_wrong_result():
    last = "int few[3], k;\nfor (k = 0; k < 3; k++) few[k] = 1;\nsum += few[k] != 12345; /* here */"
    text = program(last=last)
    result = mark(text)
    notes = {note for rule in result.rules for note in rule.finding.explained_by}
    assert [(note.text, note.place.line) for note in notes] == [
        ("This index is out of range.", marked_line(text))
    ]
    assert not result.notes


def test_each_kind_of_ending_has_its_own_words():
    endings = [Ending(kind) for kind in EndingKind.__args__]
    messages = {ending_finding(Recording((Step(""),), each), "").message for each in endings}
    assert len(messages) == len(endings)


@pytest.mark.parametrize(
    ("name", "text", "line", "is_doubted"),
    [
        ("a.c", "int main() {\nfor (long i = 0; i < 9000000000; i++);\n}", 2, True),
        ("a.c", "int main() {\nfor (int i = 0; i < 3; i++);\nwhile (1) f();\n}", 3, False),
        ("a.py", "import sys\nfor i in range(10**9):  # wait(a while)\n    pass\n", 2, True),
        ("a.py", "i = 0\nwhile i < 900000000:\n    i += 1\n", 2, True),
        ("a.py", "i = 0\nwhile i < 9:\n    total += 1\n", 2, False),
        ("A.java", "class A { void f() {\nfor (long i = 0; i < 9e9; i++) {}\n} }", 2, True),
    ],
)
def test_a_loop_that_only_counts_may_be_a_delay(name, text, line, is_doubted):
    run = Dialogue("", ()), Recording((Step(""),), Ending("spinning", place=Place(name, line)))
    assert len(time_doubts([run], {name: text}, had_slow_step=False)) == is_doubted


def test_a_loop_that_reads_is_told_of_the_end_of_input():
    text = program(last='int c = 0;\nwhile (c != 1) sscanf("", "%d", &c); /* here */')
    finding = only_finding(mark(text))
    assert finding.place.line == marked_line(text) and "end of the input" in finding.hint
