"""Which programs build, and what a flawed build costs."""

import subprocess

import pytest
from engine_examples import edited, mark, marker, model

from grader.sandbox.process import why_unconfined

SANDBOX = not why_unconfined()
CARDS = model("cards")
STRICT = ["-ansi", "-pedantic", "-Wall", "-Werror"]
MAIN = "\nint main() { std::cout << 1; }\n"
OPENINGS = {
    "no namespace": "#include <iostream>\nint main() { cout << 1; }\n",
    "comment that runs on": "// a path\\\n#include <iostream>" + MAIN,
    "header switched off": "#if 0\n#include <iostream>\n#endif" + MAIN,
    "macro first": "#define _GLIBCXX_IOSTREAM\n#include <iostream>" + MAIN,
    "name that iostream takes": "/* #include <iostream> */\nint div;\nint main() {}\n",
    "starter's header": '#include "stack.h"' + MAIN,
    "wide strings": '#include <iostream>\nint main() { std::wstring s(L"a", 1); }\n',
    "undefined function": "void f();\nint main() { f(); }\n",
}


def cards(text, header=None):
    return mark("cards", text, header and {"cards.h": header}, kernel=SANDBOX)


def parts(result):
    return [part.score for part in result.parts.values()]


@pytest.mark.parametrize("name", OPENINGS)
def test_the_shortcuts_build_what_a_plain_compiler_does(name, tmp_path):
    war = marker("war", SANDBOX)
    (tmp_path / "war.cc").write_text(OPENINGS[name])
    plain = subprocess.run(["g++", f"-I{war.assignment.folder}/starter", "war.cc"], cwd=tmp_path)
    with war.executor.build({"war.cc": OPENINGS[name]}) as built:
        assert (built.report.built and not built.report.habits) == (plain.returncode == 0)


def test_a_global_named_size_builds_under_an_older_standard():
    text = model("war") + "int size;\nint get() { return size; }\n"
    assert mark("war", text, kernel=SANDBOX).score == 100


@pytest.mark.parametrize(
    "extra",
    [
        "// a comment of C99",
        "int f(void) { int a = 1; a++; int b = a; return b; }",
        "int f(void) { int unused; return 1; }",
        "int f(void) { int unset; return unset; }",
        "int f(void) { int unset[2]; return unset[1]; }",
        'int f(void) { char c[2]; strcpy(c, "10H"); return c[0]; }',
        "int f(int a) { if (a) return 1; }",
        "int f(int a) { return a; }",
    ],
)
def test_ten_points_go_exactly_when_the_strict_flags_fail(extra, tmp_path):
    (tmp_path / "cards.c").write_text(text := f"{CARDS}{extra}\n")
    starter = marker("cards", SANDBOX).assignment.folder / "starter"
    plain = subprocess.run(["gcc", *STRICT, f"-I{starter}", "-c", "cards.c"], cwd=tmp_path)
    assert cards(text).score == (90 if plain.returncode else 100)


def test_a_leftover_main_costs_nothing():
    assert cards(CARDS + "int main(void) { return 3; }\n").score == 100


def test_a_missing_function_loses_its_own_part():
    result = cards(CARDS[: CARDS.index("void shuffle(")])  # which leaves its helper unused
    assert (result.status, parts(result), result.score) == ("graded", [30, 35, 0], 65)
    messages = {rule.finding.message for rule in result.rules if rule.finding}
    assert messages == {"The function shuffle is not defined."}


def test_an_undefined_helper_fails_only_the_function_that_calls_it():
    text = edited(CARDS, "int dealt = 0;", "int dealt = never_written();")
    result = cards("int never_written(void);\n" + text)
    assert (parts(result), result.score) == ([30, 0, 35], 65)


@pytest.mark.parametrize("own_header", [False, True])
def test_a_changed_signature_goes_to_review(own_header):
    old, new = "int top, int count", "int top, long count"
    header = edited(marker("cards", SANDBOX).assignment.header_text, old, new)
    result = cards(edited(CARDS, old, new), header if own_header else None)
    assert result.status == "review"
    assert "deal_two_hands" in result.reviews[0].reason


def test_a_prototype_added_to_the_header_costs_nothing():
    header = marker("cards", SANDBOX).assignment.header_text + "int helper(void);\n"
    result = cards(CARDS, header)
    assert (result.status, result.score) == ("graded", 100)


def test_the_compiler_names_a_starter_header_as_students_know_it():
    result = mark("war", model("war") + "void f(Stack s) { s.push(1, 2); }\n", kernel=SANDBOX)
    assert "\nstack.h:" in result.compiler_output
