"""A passing and a failing example of each style rule, and the habits that must not be blamed."""

from pathlib import Path

import msgspec
import pytest

from grader.analysis.style.review import MAX_CHARACTERS, MAX_PROBLEMS, review_style
from grader.model.style import StyleSpec
from grader.model.submission import SourceFile

ROOT = Path(__file__).parents[2]
RULES = {
    "prologue": {"fields": ["name", "course", "section", "date", "assignment", "purpose"]},
    "function_comments": {"conditions": True},
    "functions": {"at_least": 3, "max_statements": 30},
    "names": True,
    "indentation": True,
    "no_break": True,
    "types": {"required": {"Stack": 5}, "not_replaced_by": ["vector"], "holding": ["Card"]},
    "checked_calls": {"calls": ["top", "pop", "push"], "guards": ["empty", "size"]},
}
EVERY_RULE = msgspec.convert(RULES, StyleSpec)
WORK = "    step();\n" * 20


def review(text, spec=EVERY_RULE, name="war.cc"):
    return review_style([SourceFile(name, name, text)], spec)


def problems(rule, text, name="war.cc"):
    (check,) = review(text, msgspec.convert({rule: RULES[rule]}, StyleSpec), name)
    assert all(note.kind == "style" and note.place.file == name for note in check.problems)
    return [(note.place.line, note.text) for note in check.problems]


def lines(rule, text, name="war.cc"):
    return [line for line, _ in problems(rule, text, name)]


def test_the_model_solution_meets_every_rule():
    checks = review((ROOT / "reference/war/war.cc").read_text())
    assert len(checks) == len(RULES)
    assert [check for check in checks if check.problems] == []


def test_a_rule_that_is_left_out_is_not_checked():
    assert review("int a;", StyleSpec()) == ()
    assert [check.id for check in review("int a;", StyleSpec(names=True))] == ["names"]


def test_a_misspelt_option_is_refused():
    with pytest.raises(msgspec.ValidationError, match="at_lest"):
        msgspec.convert({"functions": {"at_lest": 2}}, StyleSpec)


PROLOGUE = {
    "your name": "Full Marks",
    "the class": "CSCI 132",
    "your section": "Section 2",
    "the date": "Feb. 14, 2014",
    "the assignment number": "Homework #2",
    "a description of what the file is for": "Deals two hands and compares them.",
}


@pytest.mark.parametrize(
    "opening",
    [
        "".join(f"// {line}\n" for line in PROLOGUE.values()),
        "#include <iostream>\n/* by full marks\n cs132-01 hw2 2/14/14\n plays war */\n",
        "/*****\n * Élan O'Marks    CSCI132 (MWF)  *\n * 14 February, asst 2\n * A card game */\n",
        "// Author:\tX\n// Course: DS\n// Lecture: B\n// Date: today\n// Assignment: War\n"
        "// Purpose:\n//   War\n",
    ],
)
def test_prologue_fields_may_be_labelled_or_bare(opening):
    assert problems("prologue", opening + "int main() {}") == []


@pytest.mark.parametrize("left_out", PROLOGUE)
def test_the_missing_prologue_field_is_named(left_out):
    opening = "".join(f"// {line}\n" for field, line in PROLOGUE.items() if field != left_out)
    assert problems("prologue", f"// war.cc\n{opening}int main() {{}}") == [
        (1, f"Add {left_out} to the comment at the top of the file.")
    ]


def test_empty_labels_and_later_comments_are_no_prologue():
    assert "your name, the class" in problems("prologue", "// Name:\n// Class:\nint x;")[0][1]
    assert "Start the file" in problems("prologue", "int x;\n// Name: Full Marks\n")[0][1]


@pytest.mark.parametrize(
    "text",
    [
        "// Pre: none\n// Post: done\n\nvoid deal(int n) {}",
        "void deal(int n)\n/* PRECONDITION: none\n POSTCONDITION: done */\n{}",
        "void deal(int n) {\n  // pre-condition: none. Returns nothing.\n  run();\n}",
        "// @pre none @post done\nint *deal(int n);\nint x;\nint *deal(int n) {}",
        "void deal(int n);\n// Pre: none\n// Post: done\nint x;\nvoid deal(int n) {}",
        "class Game {\n// Pre: a Post: b\nvoid deal(int n);\n};\nvoid Game::deal(int n) {}",
        "// Pre: none Post: done\ntemplate <class T>\nvoid deal(T n) {}",
        "// Post: done\nvoid greet() {}",
        "struct Side { int total() { return 1; } };\nint main() {}",
    ],
)
def test_conditions_may_stand_wherever_textbooks_put_them(text):
    assert problems("function_comments", text) == []


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("int x; // Pre: a Post: b\nvoid deal(int n) {}", "`deal` has no comment"),
        ("// Post: dealt\nvoid deal(int n) {}", "`deal` needs a precondition"),
        ("// Pre: prepared\nvoid deal(int n) {}", "`deal` needs a postcondition"),
    ],
)
def test_a_function_without_conditions(text, advice):
    ((line, said),) = problems("function_comments", text)
    assert line == 2
    assert said.startswith(advice)


def test_work_is_split_into_functions():
    helpers = "void deal() {}\nvoid play() {}\n"
    assert lines("functions", f"{helpers}int main() {{{WORK}}}") == []
    assert lines("functions", f"{helpers}int main() {{{WORK * 2}}}") == [3]
    assert "has 1 function." in problems("functions", "int main() {}")[0][1]


def test_poor_names_are_reported_where_declared():
    text = f"Stack s1;\nvoid func2() {{\n  Card q;\n{WORK}  show(q);\n}}"
    assert lines("names", text) == [1, 2, 3]


@pytest.mark.parametrize(
    "text",
    [
        "void swap(Card &a, Card &b);\nvoid swap(Card &a, Card &b) { Card t = a; a = b; b = t; }",
        f"void run() {{ int i, n; bool ok; for (int r = 0;;) {{ {WORK} use(r, i, n, ok); }} }}",
        f'void run() {{ Card a, b; use(a, b); {WORK} say("a b"); // a b\n }}',
        "Deck d;",
    ],
)
def test_short_names_in_view_are_fine(text):
    assert problems("names", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "void run() {\n  a();\n  if (x) {\n    b();\n  } else if (y)\n    c();\n  d();\n}\n",
        "void run()\n    {\n    a();\n    if (x)\n        {\n        b();\n        }\n    }\n",
        "void run() {\n    if (x) {\n\ta();\n        b();\n    }\n    c();\n}\n",
        "void run() {\n    a();\n\tb();\n    c();\n}\n",
        "void run() {\n  switch (x) {\n  case 1:\n    a();\n    break;\n  }\n}\n",
        "void run(int a,\n         int b) {\n  say(a,\nb);\n// old\n#if X\n  c();\n#endif\n}\n",
    ],
)
def test_any_consistent_indentation_will_do(text):
    assert problems("indentation", text * 4) == []


@pytest.mark.parametrize("name", ["war.cc", "cards.c"])
def test_ragged_and_flat_indentation(name):
    ragged = "void run() {\n  a();\n     b();\n  c();\n d();\n  if (x)\n  e();\n}"
    assert lines("indentation", ragged, name) == [3, 5, 7]
    assert len(lines("indentation", "void run() {\n" + "a();\n" * 9 + "}", name)) == MAX_PROBLEMS


def test_a_break_out_of_the_main_loop():
    text = (
        f"int main() {{ while (true) {{\n if (done) break;\n play(); }} }} void play() {{{WORK}}}"
    )
    assert lines("no_break", text) == [2]


@pytest.mark.parametrize(
    "inner",
    ["switch (x) { case 1: break; }", "while (true) { cin >> x; if (x > 0) break; complain(); }"],
)
def test_other_breaks_are_fine(inner):
    assert lines("no_break", f"int main() {{ while (playing) {{ {inner} {WORK} }} }}") == []


@pytest.mark.parametrize(
    "text",
    [
        "Stack a, b, c, d, e;",
        "Stack a[2], b[2]; static Stack c;",
        "Stack a[PILES];",
        "struct Side { Stack a, b; }; class Game { Side c[2]; Stack d; }; Game e;",
        "typedef struct { Stack a, b; } side; using Pile = Stack; side c, d; Pile e;",
        "struct Side { Stack *a; Side() { a = new Stack; } };",
        "std::vector<Stack> a(5);",
        "struct Game { Stack a[5]; }; int main() { Game().run(); }",
        "Stack a[5]; vector<Card> shown;",
    ],
)
def test_required_objects_may_be_held_in_any_way(text):
    assert problems("types", text + " void run() { use(a, b, c, d, e); }") == []


def test_too_few_required_objects():
    text = "void run(Stack &a, Stack b) { Stack c, d, unused, &e = a; use(c, d, e); }"
    assert problems("types", text) == [
        (1, "The assignment asks for 5 `Stack` objects, and the program uses 2.")
    ]


def test_a_library_container_in_their_place():
    assert lines("types", "vector<string> names;\nstd::vector<Card> a;\nint main() {}") == [2, 3]


@pytest.mark.parametrize(
    "text",
    [
        "void take() { if (pile.top(card) == success) pile.pop(); other.push(card); }",
        "void take() { while (!pile->empty()) { pile->top(card); pile->pop(); } }",
        "void take() { do { pile.top(card); pile.pop(); } while (pile.size() > 0); }",
        "bool left() { return !pile.empty(); } void take() { pile.pop(); }"
        "int main() { while (left()) take(); }",
    ],
)
def test_a_result_or_a_guard_is_error_checking(text):
    assert problems("checked_calls", text) == []


def test_unchecked_calls():
    text = "void take() {\n pile.top(card);\n pile.pop();\n pile.pop();\n say(pile.size());\n}"
    assert lines("checked_calls", text) == [2, 3]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\0\ufeff\udc80 }{ int ( ;",
        "int main() {" + "while (x) { break;" * 3000 + "}" * 3001,
        "int x = " + "f(" * 20000 + ")" * 20000 + ";",
        "struct A {" * 3000 + "Stack a;" + "} b;" * 3000,
        "int " + "*" * 20000 + "p;",
    ],
    ids=["empty", "junk", "loops", "calls", "structs", "pointers"],
)
def test_odd_code_still_gets_a_review(text):
    checks = review(text)
    assert len(checks) == len(RULES)
    assert "Start the file" in checks[0].problems[0].text


def test_code_too_long_to_review_meets_no_rule():
    checks = review("int x;\n" * MAX_CHARACTERS)
    assert [check.problems[0].text[:11] for check in checks] == ["Not checked"] * len(RULES)
