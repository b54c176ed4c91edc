"""Arguments, piped input, files, generated and hidden cases, and what `verify` says of a spec."""

import json
from itertools import product

import pytest
from authoring_examples import ROOT, assignment, edited, lost, mark, marker, program

from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.export.student import student_export
from grader.judge.scripted.generating import Generator
from grader.model.config import AssignmentOptions
from grader.pipeline.scripted_spec_checks import refuse_unused_files, warnings

SUM = (
    'int n, x, sum = 0; scanf("%d", &n); while (n--) { scanf("%d", &x); sum += x; }'
    'printf("%d\\n", sum);'
)
COPY = (
    'FILE *in = fopen(argv[1], "r"); if (!in) { puts("No such file"); return 1; }'
    'FILE *out = fopen(argv[2], "w"); int c; while ((c = fgetc(in)) != EOF) fputc(toupper(c), out);'
)


def drawn(tmp_path, generate, seed=1, **files):
    folder = assignment(tmp_path / f"hw{seed}", SUM, {"any": f"generate: {generate}"}, **files)
    made = Assignment(folder)
    return [
        each.case for each in Generator(made, "any", made.spec.rules["any"].generate).drawn(seed)
    ]


def ordering(numbers):
    return tuple(sorted(set(numbers)).index(each) for each in numbers)


def test_drawn_cases_have_the_bounds_zero_and_every_ordering(tmp_path):
    pattern = "{answers: ['{int -50..50} {int -50..50} {int -50..50}']}"
    triples = [tuple(map(int, case.answers[0].split())) for case in drawn(tmp_path, pattern)]
    assert len(set(triples)) == 30
    assert {(0, 0, 0), (-50, -50, -50), (50, 50, 50)} <= set(triples)
    assert set(map(ordering, triples)) == set(map(ordering, product(range(3), repeat=3)))
    assert {case.answers for case in drawn(tmp_path, pattern, 2)} != {
        case.answers for case in drawn(tmp_path, pattern, 3)
    }


def test_each_field_gives_what_it_says(tmp_path):
    lines = "'{int 0..4 as n}', '{n lines} {word} {float -1.5..2}', "
    lines += "'{n times one-of a|b c}', '{{{text}}}'"
    for case in drawn(tmp_path, f"{{stdin: [{lines}]}}"):
        count, *pairs, picks, text = case.stdin.decode().split("\n")[:-1]
        assert len(pairs) == int(count) == len(picks.replace("b c", "b").split())
        assert all(a.isalpha() and -1.5 <= float(b) <= 2 for a, b in map(str.split, pairs))
        assert (text[0], text[-1]) == ("{", "}")


@pytest.mark.parametrize(
    ("pattern", "complaint"),
    [
        ("{integer 1..2}", "a field such as"),
        ("{int 5..1}", "lower bound first"),
        ("{n times word}", "before n is used"),
        ("{word", "braces in pairs"),
    ],
)
def test_a_pattern_that_cannot_be_read_is_named(tmp_path, pattern, complaint):
    with pytest.raises(UsageError, match=rf"any\.generate: .*{complaint}"):
        drawn(tmp_path, f"{{answers: ['{pattern}']}}")


SHAPES = b"""
def numbers(random):
    count = random.randint(1, 20)
    return {"answers": [count, *(random.randrange(1000) for _ in range(count))]}
"""


@pytest.mark.parametrize(
    "generate",
    [
        "{answers: ['{int 1..20 as n}', '{n lines} {int 0..999}']}",
        "{function: 'shapes.py::numbers'}",
    ],
)
def test_a_failure_shrinks_to_the_smallest_input(tmp_path, generate):
    rules = {"any": f"generate: {generate}"}
    marking = marker(assignment(tmp_path, SUM, rules, **{"shapes.py": SHAPES}))
    assert mark(marking, program(SUM)).passes
    wrong = program(edited(SUM, "sum += x", "sum += x < 613 ? x : 0"))
    assert lost(mark(marking, wrong))["any"].inputs == ("1", "613")


def test_generated_decimals_are_fair_to_a_float(tmp_path):
    model = 'double c; scanf("%lf", &c); printf("%.1f C is %.1f F\\n", c, c * 9 / 5 + 32);'
    rules = {"any": "generate: {answers: ['{float -50..100}'], count: 60}"}
    marking = marker(assignment(tmp_path, model, rules))
    assert mark(marking, program(edited(model, "double", "float", "%lf", "%f"))).passes
    assert mark(marking, program(edited(model, "%.1f C is ", "", ", c, c", ", c"))).passes
    assert mark(marking, program(edited(model, "c * 9 / 5", "9 / 5 * c"))).score == 0


def test_a_written_text_file_is_compared_line_by_line(tmp_path):
    rules = {"copies": "scripts: [{args: [in.txt, out.txt], writes: [out.txt]}]"}
    marking = marker(
        assignment(tmp_path, COPY, rules, "data: data", **{"data/in.txt": b"a\nb c\n"})
    )
    assert mark(marking, program(COPY + 'fputs("\\n", out); puts("Copied 6 bytes");')).passes
    found = lost(mark(marking, program(edited(COPY, "toupper(c)", "c == 99 ? c : toupper(c)"))))
    assert (found["copies"].got, found["copies"].evidence.caption) == ("B c", "The file out.txt")
    assert lost(mark(marking, program("")))["copies"].cause == "file not written"


def test_a_courses_tests_become_an_assignment(cli, tmp_path):
    tests = {"1.in": b"2 3 4", "1.out": b"\xef\xbb\xbf7\r\n", "10.in": b"0\n", "10.ans": b"0"}
    (tmp_path / "old").mkdir()
    for name, data in tests.items():
        (tmp_path / "old" / name).write_bytes(data)
    cli(tmp_path, "new", "hw", "--from-tests", "old")
    assert "would earn test-1, test-10" in cli(tmp_path, "verify", "hw").stdout
    marking = marker(tmp_path / "hw")
    assert mark(marking, program(SUM)).score == 100
    assert mark(marking, program(edited(SUM, "sum += x", "sum = x"))).score == 50
    (tmp_path / "old/10.ans").unlink()
    assert "10.in has no .out" in cli(tmp_path, "new", "x", "--from-tests", "old", exits=2).stderr


def test_a_case_whose_right_output_is_empty(tmp_path):
    model = 'int x; while (scanf("%d", &x) == 1) if (x < 0) printf("%d\\n", x);'
    rules = {"some": "cases: some.in", "none": "cases: none.in"}
    files = {"some.in": b"1 -2 " * 3000, "none.in": b"1 2"}
    marking = marker(assignment(tmp_path, model, rules, **files))
    assert mark(marking, program(model)).passes
    assert list(lost(mark(marking, program(edited(model, "< 0", "< 2"))))) == ["some", "none"]
    assert mark(marking, program("")).score == 0


@pytest.mark.parametrize(
    ("rule", "top", "complaint"),
    [
        ("scripts: [{args: [in.txt, o]}]", "", "fails in every case"),
        (
            "scripts: [{args: [data/in.txt]}, {args: [/dev/null, o]}]",
            "",
            "data: .*holds data/in.txt",
        ),
        ("scripts: [{args: [in.txt, o], writes: [p]}, {args: [x]}]", "data: data", "but not p"),
        ("scripts: [{args: [/dev/null, o]}, {args: [x]}]", "data: data", "the same without it"),
        ("cases: tests/*.in", "", "none matches"),
        ("driver: main.c", "", "no file main.c"),
    ],
)
def test_a_spec_that_cannot_do_its_job_is_refused(tmp_path, rule, top, complaint):
    folder = assignment(tmp_path, COPY, {"r": rule}, top, **{"data/in.txt": b"a\n"})
    with pytest.raises(UsageError, match=complaint):
        refuse_unused_files(Assignment(folder))


SECRETS = (b"4711", b"8123", b"9377")


@pytest.fixture(scope="module")
def with_hidden(tmp_path_factory):
    rules = {
        "open": "scripts: [{answers: [1, 2]}, {answers: [1, 4711], hidden: true}]",
        "closed": "cases: secret.in, hidden: true",
        "filed": "scripts: [{stdin: 9377.txt, hidden: true}]",
    }
    files = {"secret.in": b"1 8123", "9377.txt": b"1 9377"}
    return assignment(tmp_path_factory.mktemp("hidden") / "hw", SUM, rules, **files)


def test_a_hidden_case_is_in_no_report_and_no_replay(cli, tmp_path, with_hidden):
    (tmp_path / "main.c").write_text(program(edited(SUM, "sum += x", "sum += x % 100")))
    mine = ("--assignment", with_hidden)
    shown = cli(tmp_path, "check", "--json", "--html", "page.html", *mine, exits=1).stdout
    assert json.loads(shown)["score"] == 0
    shown += cli(tmp_path, "replay", "open", *mine, exits=2).stderr
    assert "only in a hidden test" in shown
    everything = shown.encode() + (tmp_path / "page.html").read_bytes()
    assert [each for each in SECRETS if each in everything] == []


def test_a_hidden_case_is_not_exported(with_hidden):
    files = student_export(Assignment(with_hidden), AssignmentOptions(weights={"all": 60}))
    texts = [name.encode() + data for name, data in files.items() if not name.endswith(".whl")]
    assert [each for each in SECRETS if any(each in text for text in texts)] == []
    assert b"open: 20" in files["hw/config.yaml"]
    assert b"checked only then" in files["hw/README.md"]


def test_only_rules_with_nothing_unknown_can_be_recited(with_hidden):
    assert list(warnings(Assignment(with_hidden))) == []
    (warning,) = warnings(Assignment(ROOT / "examples/median"))
    assert "would earn sample." in warning


def test_recording_with_arguments_and_piped_input(cli, tmp_path):
    assignment(tmp_path, SUM, {"r": ""}, **{"given.txt": b"2 20 22"})
    shown = cli(tmp_path, "record", ".", "--args", "-v 'a b'", "--stdin", "given.txt", "--hidden")
    assert "42" in shown.stdout
    (script,) = Assignment(tmp_path).spec.rules["r"].scripts
    assert (script.args, script.stdin, script.hidden) == (("-v", "a b"), "given.txt", True)
