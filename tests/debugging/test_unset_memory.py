"""A program that reads unset memory is graded as if that were zero, and loses one rule."""

import pytest
from debugging_examples import lost, mark, marked_line, marker, only_finding, program
from engine_examples import edited, line_of, model
from engine_examples import mark as mark_shipped

from grader.languages.c.builder import Builder
from grader.languages.c.debugging.hooks import Hooks
from grader.pipeline.examination import Examination

READS = {
    "sum": ("c", program(sum="int sum; /* here */")),
    "k": ("c", program(last="for (int k; k < 2; k++) /* here */\nsum += k - 1;\nsum++;")),
    "quick": ("c", program(last="register int quick; /* here */\nsum += quick;")),
    "twice": (
        "c",
        program(top="int twice(int n) { /* here */\nn = 2 * n;\n}", last="sum = twice(sum) / 2;"),
    ),
    "counts": ("c", program(last="int counts[4]; /* here */\ncounts[0] = 0; sum += counts[1];")),
    "text": (
        "c",
        program(last="char text[9]; /* here */\ntext[0] = 'a'; sum += strlen(text) - 1;"),
    ),
    "ties": (
        "c",
        program(
            top="typedef struct { int wins, ties; } Score;",
            last="Score score; /* here */\nscore.wins = 0; sum += score.wins + score.ties;",
        ),
    ),
    "more": (
        "c",
        program(last="int *more = realloc(calloc(1, 4), 400); /* here */\nsum += more[50];"),
    ),
    "is_huge": (
        "c",
        program(
            top="int is_huge(int n) { /* here */\nif (n > 1000) return 1;\n}",
            last="if (is_huge(sum)) sum = 0;",
        ),
    ),
    "has_huge": (
        "cc",
        program(
            last="bool has_huge; /* here */\nif (sum > 99) has_huge = true;\nif (has_huge) sum = 0;"
        ),
    ),
    "block": ("cc", program(last="int *block = new int[4]; /* here */\nsum += block[2];")),
    "extra": (
        "cc",
        program(
            top="class Bonus {\nint base;\nint extra; /* here */\npublic:\n"
            "Bonus(int b) : base(b) {}\nint all() { return base + extra; }\n};",
            last="sum = Bonus(sum).all();",
        ),
    ),
}


@pytest.fixture
def builds(monkeypatch):
    """The builds that are made after the first."""
    made, rebuilt = [], Builder.rebuilt
    marker()
    monkeypatch.setattr(Builder, "rebuilt", lambda *all: made.append(all[1]) or rebuilt(*all))
    return made


@pytest.mark.parametrize("name", READS)
def test_it_costs_the_cheapest_rule_and_is_named_with_its_line(name):
    suffix, text = READS[name]
    result = mark(text, suffix)
    assert (result.status, [*lost(result)]) == ("graded", ["one"])
    finding = only_finding(result)
    assert f" {name} " in finding.message and finding.place.line == marked_line(text)


def test_it_is_found_alike_without_the_sandbox():
    text = READS["counts"][1]
    assert lost(mark(text, kernel=False)) == lost(mark(text))


def test_a_memory_rule_takes_the_cost():
    assert [*lost(mark(READS["sum"][1], memory=True))] == ["sound"]


def test_a_rule_that_zero_breaks_is_the_one_cost_and_stays_hidden():
    """The compiler's pattern is a very low number, with which this program would pass."""
    text = program(largest="int largest; /* here */")
    result = mark(text)
    assert [*lost(result)] == ["negative"]
    assert only_finding(result).place.line == marked_line(text)
    assert "31415" not in repr(result)


def test_luck_that_is_anything_but_zero_costs_one_rule_too():
    text = program(last="int going; /* here */\nif (count > 99) going = 0;\nif (!going) return 0;")
    result = mark(text)
    assert [*lost(result)] == ["one"] and only_finding(result).place.line == marked_line(text)


def test_a_program_that_fails_with_zero_too_is_graded_so():
    text = program(last="int factor; /* here */\nsum *= factor;")
    result = mark(text)
    notes = [note for finding in lost(result).values() for note in finding.explained_by]
    assert result.score == 0
    assert {note.place.line for note in notes if " factor " in note.text} == {marked_line(text)}


def test_another_mistake_keeps_its_own_finding():
    text = program(sum="int sum; /* here */", last="if (count == 3) largest = 0;")
    findings = lost(mark(text))
    assert [*findings] == ["three", "one"]
    assert findings["one"].place.line == marked_line(text) and findings["three"].place is None


def test_a_value_that_zero_gets_wrong_too_takes_no_further_rule():
    text = program(last="int more;\nif (count == 3) sum = 0;\nsum += more;")
    assert [*lost(mark(text))] == ["three"]


def test_a_format_that_fills_half_a_variable_stands_with_the_finding():
    text = program(last='long wide; /* here */\nsscanf("0", "%d", &wide);\nif (wide) sum = 0;')
    finding = only_finding(mark(text))
    assert finding.place.line == marked_line(text)
    assert "%d is for a variable of type int" in finding.explained_by[0].text


def test_a_wrong_program_is_not_blamed_for_memory_that_it_never_reads(builds):
    result = mark(program(last="int spare[9]; spare[0] = 1; sum += spare[0];"))
    assert result.score == 0 and "given a value" not in repr(result)
    assert builds == ["zeroed", "sanitized"]


def test_a_correct_program_is_built_once(builds):
    assert not lost(mark(program(last="int spare[9]; spare[0] = 0; sum += spare[0];")))
    assert builds == []


def test_a_wrong_program_that_sets_everything_is_built_once(builds):
    assert mark(program(last="int more; more = 1; sum += more;")).score == 0
    assert builds == []


def test_a_missing_return_is_free_if_nothing_reads_it():
    text = program(top="int add(int *to) { *to += 0; }", last="add(&sum);")
    assert not lost(mark(text, "cc"))


def test_a_last_call_hands_on_its_value_and_costs_once():
    top = "int same(int n, int left) { /* here */\nif (!left) return n;\nelse same(n, left - 1);\n}"
    text = program(top=top, last="sum = same(sum, 2);")
    result = mark(text)
    assert [*lost(result)] == ["one"] and only_finding(result).place.line == marked_line(text)


def test_filling_a_large_array_at_every_call_is_no_hang():
    top = "#define MOST 200000\nint same(int n) { int room[MOST]; room[0] = n; return room[0]; }"
    assert not lost(mark(program(top=top, last="for (int k = 0; k < 999999; k++) same(k);")))


def test_code_that_the_hooks_break_is_still_graded_as_with_zero():
    text = program(sum="int sum;", top="#define grader_junk 1")
    assert not lost(mark(text))


def test_called_functions_lose_one_rule_too():
    unset = "int dealt = 0;\nint skipped[2];\nskipped[0] = 0;\nif (skipped[1]) return 0;"
    text = edited(model("cards"), "int dealt = 0;", unset)
    result = mark_shipped("cards", text)
    (finding,) = lost(result).values()
    assert " skipped " in finding.message and finding.place.line == line_of(text, "int skipped")


@pytest.mark.parametrize("start", ["long waits[2];", "long waits[2]; waits[0] = 0;"])
def test_a_program_that_the_pattern_hangs_is_never_waited_for(start, monkeypatch):
    runs, run = [], Examination.run
    monkeypatch.setattr(Examination, "run", lambda *all: runs.append(all[1:]) or run(*all))
    text = program(last=f"{start} /* here */\nwhile (waits[1] != 3) waits[1]++;")
    result = mark(text)
    assert [*lost(result)] == ["one"] and only_finding(result).place.line == marked_line(text)
    with_pattern = [each[0] for each in runs if each[1:] in ((), ("usual",))]
    assert all(case.probe for cases in with_pattern for case in cases)


RISKS = {
    "int n; n = 1; use(n);": None,
    "int n; if (a) n = 1; else n = 2; use(n + 1);": None,
    "int n; if (a) n = 1; else return; use(n + 1);": None,
    "int n; while (true) { n = a; if (n) break; } use(n + 1);": None,
    "int n; do { n = a; } while (n); use(n + 1);": None,
    "int n; switch (a) { case 1: n = a; break; default: n = 2; } use(n + 1);": None,
    "static int n; std::string s; Stack pile; use(n + 1, s, pile);": None,
    "int n; cin >> n; use(n + 1);": "if input fails",
    "int n; scanf(format, &n); use(n + 1);": "possible",
    "int n; fill(n); use(n + 1);": "possible",
    "int n; while (a) n = a--; use(n + 1);": "possible",
    "int n; switch (a) { case 1: n = a; break; } use(n + 1);": "possible",
    "int n; if (a) goto end; n = 1; end: use(n + 1);": "possible",
    "int n; if (a) { int n; n = 1; return; } use(n + 1);": "likely",
    "int n; a && (n = a); use(n + 1);": "possible",
    "int n; try { n = risky(); } catch (...) {} use(n + 1);": "possible",
    "int n[3]; for (a = 0; a < 3; a++) n[a] = 0; use(n[0] + 1);": "possible",
    "int n; if (a > n) n = a;": "likely",
    "int n; if (a) n = 0; if (n) use();": "likely",
    "int n[3]; n[a]++;": "likely",
}


@pytest.mark.parametrize("code", RISKS)
def test_the_source_tells_how_likely_a_read_is(code):
    files = {"main.cc": f"void f(int a) {{ {code} }}"}
    hooks = Hooks(files, ["class Stack { public: Stack(); };"], is_cpp=True)
    assert [hook.unset.risk for hook in hooks.unset] == [RISKS[code]] * bool(RISKS[code])


def test_a_variable_that_the_parser_cannot_see_is_graded_as_zero_with_no_finding():
    text = "#define START int sum;\n" + program(sum="START")
    assert not lost(mark(text))
